"""The commands that use workers: starting them as Windows does, and stopping them."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from command_line import CONVOY, ENDLESS, FINISHES, opents, process, save
from faulty_maps import CLEAN_MISSION
from game_files import game_members, write_files
from opents_cli.cli.parallel import in_parallel
from opents_cli.core.problems import InputError

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and process groups")

SECONDS = r"[\d.]+ s\n"
COMMANDS = ["test .", "check .", "audit a.map", "sweep a.yaml --seeds 3"]


@pytest.fixture
def mod(_empty_folder):
    write_files(Path(), game_members())
    twin = "[TeamTypes]\n1=Twin\n[Twin]\nHouse=Nod\nTaskForce=Force\nScript=Script\n"
    for name in "ab":
        save(f"{name}.map", CLEAN_MISSION, twin)
    save("a.yaml", CONVOY, FINISHES)
    save("b.yaml", "grid: 5: 5")


def spawning(command):
    """Workers start afresh, as on Windows and macOS. Standard error gets the ID of each."""
    code = (
        "import multiprocessing as m, sys; m.set_start_method('spawn'); start = m.Process.start;"
        "m.Process.start = lambda p: (start(p), print(p.pid, file=sys.stderr, flush=True));"
        "from opents_cli.cli.main import main; main()"
    )
    arguments = [sys.executable, "-c", code, *command.split(), "--jobs", "2"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(arguments, **pipes, start_new_session=True, text=True)


@pytest.mark.parametrize("command", COMMANDS)
def test_spawned_workers_give_what_one_process_gives(mod, command):
    alone = opents(*command.split(), "--jobs", "1", status=None)
    run = spawning(command)
    output, errors = run.communicate()
    assert re.match(r"\d+\n\d+\n", errors)
    assert run.returncode == alone.exit_code
    assert re.sub(SECONDS, "", output) == re.sub(SECONDS, "", alone.stdout)


@posix_only
def test_ctrl_c_is_not_lost_while_workers_start():
    save("a.yaml", ENDLESS)
    run = spawning("sweep a.yaml --seeds 2")
    assert run.stderr.readline()
    os.killpg(run.pid, signal.SIGINT)
    assert run.communicate(timeout=60)[1].strip("0123456789\n") == "Interrupted."


@posix_only
def test_a_worker_that_is_starting_leaves_ctrl_c_to_its_parent(mod):
    run = spawning("check .")
    os.kill(int(run.stderr.readline()), signal.SIGINT)
    assert run.communicate(timeout=60)[1].strip("0123456789\n") == ""


@posix_only
@pytest.mark.parametrize("command", COMMANDS)
def test_a_closed_pipe_ends_it_quietly(mod, command):
    with process(*command.split(), "--jobs", "2") as run:
        run.stdout.close()
        assert run.stderr.read() == b""
    assert run.returncode == 141


def busy_test_run():
    """`opents test --update` with one scenario done, and both workers in endless ones."""
    save("a.yaml", CONVOY, FINISHES)
    for name in "bcd":
        save(f"{name}.yaml", ENDLESS)
        save(f"{name}.trace", "as it was")
    run = process("test", ".", "--update", "--jobs", "2", start_new_session=True)
    assert run.stdout.readline().startswith(b"PASS")
    return run


@posix_only
def test_ctrl_c_leaves_no_worker_and_every_golden_whole():
    run = busy_test_run()
    os.killpg(run.pid, signal.SIGINT)
    assert run.communicate(timeout=20)[1].strip() == b"Interrupted."
    assert run.returncode == 130
    assert [Path(f"{name}.trace").read_text() for name in "bcd"] == ["as it was"] * 3
    assert len(list(Path().iterdir())) == 8


@posix_only
def test_workers_do_not_outlive_a_killed_parent():
    run = busy_test_run()
    run.kill()
    # The workers hold the pipes too, so these close only once all of them have gone.
    assert run.communicate(timeout=20) == (b"", b"")


def test_workers_can_be_ended_in_the_middle_of_a_large_result():
    for _ in range(5):
        with in_parallel(bytes, [1, *[20_000_000] * 8], 2, "") as results:
            assert next(results) == b"\0"


def test_results_and_errors_come_in_the_order_of_the_items():
    with in_parallel(int, ["1", "2", "3", "x", "5"], 3, "") as results:
        assert [next(results) for _ in range(3)] == [1, 2, 3]
        with pytest.raises(ValueError, match="'x'"):
            next(results)


def test_a_worker_that_dies_is_reported():
    with in_parallel(os._exit, [1, 1], 2, "") as results, pytest.raises(InputError, match="killed"):
        next(results)


@posix_only
def test_a_terminal_gets_a_progress_bar_and_the_results_stay_clean(mod):
    screen, terminal = os.openpty()
    arguments = ["sweep", "a.yaml", "--seeds", "2", "--jobs", "1"]
    with process(*arguments, stderr=terminal, env=os.environ | {"TERM": "xterm"}, text=True) as run:
        assert run.stdout.read() == opents(*arguments).stdout
    assert b"1/2" in os.read(screen, 65536)
    os.close(screen)
    os.close(terminal)
