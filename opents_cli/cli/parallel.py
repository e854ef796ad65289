"""Running one function over many items, on every core, with a progress bar."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final, TypeVar

import click

from opents_cli.core.problems import InputError

Item = TypeVar("Item")
Result = TypeVar("Result")

BAR_WIDTH: Final = 24
MOST_WORKERS: Final = 61
"""Windows cannot wait on more."""

jobs_option = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(min=1),
    metavar="N",
    help="Run this many at once. Default: one for each core.",
)


@contextmanager
def in_parallel(
    work: Callable[[Item], Result], items: Sequence[Item], jobs: int | None, label: str
) -> Iterator[Iterator[Result]]:
    """The results in the items' order. Leaving the block, however it is left, ends the workers.

    Windows starts workers afresh, so `work` is a module's function or a partial of one, and it,
    the items and the results can all be pickled.
    """
    workers = min(jobs or _cores(), len(items), MOST_WORKERS)
    if workers <= 1:
        yield _with_progress(map(work, items), len(items), label)
        return

    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    others = multiprocessing.active_children()
    pool = ProcessPoolExecutor(workers, initializer=_start_worker)
    try:
        futures = [pool.submit(work, item) for item in items]
        futures.reverse()
        results = (futures.pop().result() for _ in items)
        yield _with_progress(results, len(items), label)
    except BrokenProcessPool as error:
        hint = "If memory ran out, try fewer at once with --jobs."
        raise InputError("a worker process was killed", hint=hint) from error
    finally:
        for worker in multiprocessing.active_children():
            if worker not in others:
                worker.terminate()
        pool.shutdown()


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _start_worker() -> None:
    import threading

    # Ctrl-C reaches every process in the terminal. The parent alone answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _with_progress(results: Iterator[Result], total: int, label: str) -> Iterator[Result]:
    """The bar shows only while we wait, so that the caller can print between results."""
    if not sys.stderr.isatty():
        yield from results
        return
    for done in range(total):
        bar = f"{label} [{'#' * (BAR_WIDTH * done // total):{BAR_WIDTH}}] {done}/{total}"
        click.echo(bar, err=True, nl=False)
        try:
            result = next(results)
        finally:
            click.echo(f"\r{' ' * len(bar)}\r", err=True, nl=False)
        yield result
