"""Running one function over many items, on every core, with a progress bar."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final, TypeVar

import click

Item = TypeVar("Item")
Result = TypeVar("Result")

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

    from opents_cli.cli.workers import results_in_order, workers_for  # Slow to import.

    with workers_for(work, workers) as pipes:
        yield _with_progress(results_in_order(pipes, items), len(items), label)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _with_progress(results: Iterator[Result], total: int, label: str) -> Iterator[Result]:
    """The bar shows only while we wait, so that the caller can print between results."""
    if not sys.stderr.isatty():
        yield from results
        return

    from rich.console import Console  # Slow to import.
    from rich.progress import BarColumn, MofNCompleteColumn, Progress

    bar = Progress(
        label,
        BarColumn(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = bar.add_task(label, total=total)
    for _ in range(total):
        with bar:
            result = next(results)
        bar.advance(task)
        yield result
