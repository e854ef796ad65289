"""A pool of worker processes that can be ended at any moment.

The standard pools share one pipe for results, and wait for ever if a worker is ended half way
through writing to it. Here each worker has a pipe of its own. Pebble's pool polls, which adds
0.2 s to every command, and did not stop on a Ctrl-C that came while its workers were starting.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any, TypeAlias

from opents_cli.core.problems import InputError

Pipe: TypeAlias = Any
"""Its class differs between platforms."""
Outcome: TypeAlias = tuple[Any, Exception | None]


@contextmanager
def workers_for(work: Callable[[Any], Any], count: int) -> Iterator[list[Pipe]]:
    """Starts workers and gives a pipe to each. Leaving the block in any way ends them."""
    processes: list[multiprocessing.Process] = []
    pipes: list[Pipe] = []
    try:
        with _ctrl_c_held_back():
            for _ in range(count):
                ours, theirs = multiprocessing.Pipe()
                process = multiprocessing.Process(target=_serve, args=(work, theirs), daemon=True)
                process.start()
                theirs.close()
                processes.append(process)
                pipes.append(ours)
        yield pipes
    finally:
        for process in processes:
            process.kill()
        for process, pipe in zip(processes, pipes, strict=True):
            process.join()
            pipe.close()


def results_in_order(pipes: Sequence[Pipe], items: Sequence[Any]) -> Iterator[Any]:
    """Hands out the items and yields their results. An item's error is raised in its place."""
    waiting = enumerate(items)
    busy: dict[Pipe, int] = {}
    done: dict[int, Outcome] = {}

    def hand_out(pipe: Pipe) -> None:
        if (task := next(waiting, None)) is not None:
            busy[pipe] = task[0]
            pipe.send(task[1])

    with _noticing_death():
        for pipe in pipes:
            hand_out(pipe)
    for index in range(len(items)):
        with _noticing_death():
            while index not in done:
                ready: list[Pipe] = wait(list(busy))
                for pipe in ready:
                    done[busy.pop(pipe)] = pipe.recv()
                    hand_out(pipe)
        result, error = done.pop(index)
        if error is not None:
            raise error
        yield result


@contextmanager
def _noticing_death() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError) as broken:
        hint = "If memory ran out, try fewer at once with --jobs."
        raise InputError("a worker process was killed", hint=hint) from broken


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Delays Ctrl-C until the block ends. Workers inherit that, so they start undisturbed."""
    if sys.platform == "win32":
        yield
        return
    if multiprocessing.get_start_method() != "fork":
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # Started along with a worker, it would lift the block.
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _serve(work: Callable[[Any], Any], pipe: Pipe) -> None:
    # Ctrl-C reaches every process in the terminal. The parent alone answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(_attempt(work, pipe.recv()))


def _attempt(work: Callable[[Any], Any], item: Any) -> Outcome:
    try:
        return work(item), None
    except Exception as error:
        error.add_note(traceback.format_exc())  # Pickling loses the traceback.
        return None, error


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
