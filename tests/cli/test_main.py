"""What all commands share: starting, failing and being stopped."""

import os
import subprocess
import sys

import pytest

from command_line import CONVOY, ENDLESS, opents, process, save
from opents_cli.cli.main import COMMANDS
from opents_cli.core.version import VERSION


def modules_after(*arguments):
    code = (
        "import sys; from opents_cli.cli.main import main;"
        "main(sys.argv[1:], standalone_mode=False); print(*sys.modules, file=sys.stderr)"
    )
    command = [sys.executable, "-c", code, *arguments]
    return set(subprocess.run(command, capture_output=True, text=True, check=True).stderr.split())


def test_help_does_not_import_the_simulator():
    assert not {"opents_cli.sim", "opents_cli.load", "rich", "yaml"} & modules_after("--help")


def test_a_piped_run_imports_neither_rich_nor_multiprocessing():
    save("a.yaml", CONVOY)
    assert not {"rich", "multiprocessing"} & modules_after("run", "a.yaml")


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_is_listed_and_has_help(name):
    assert f"\n  {name} " in opents("--help").output
    assert f"Usage: opents {name}" in opents(name, "-h").output


def test_version_names_the_build():
    output = opents("--version").output
    assert output.startswith((f"opents {VERSION} (pure Python", f"opents {VERSION} (compiled"))


@pytest.mark.parametrize(("typed", "hint"), [("rnu", "run?"), ("a.yaml", "`opents run a.yaml`")])
def test_an_unknown_command_gets_a_hint(typed, hint):
    assert hint in opents(typed, status=2).stderr


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("opents sw", "sweep"),
        ("opents run --past", "--past-outcome"),
        ("opents run --format j", "jsonl"),
    ],
)
def test_shell_completion(typed, offered):
    words = {"COMP_WORDS": typed, "COMP_CWORD": str(typed.count(" "))}
    assert opents(env={"_OPENTS_COMPLETE": "bash_complete", **words}).output == f"plain,{offered}\n"


def test_bad_input_exits_2_with_file_line_and_hint():
    save("a.yaml", "tunrs: 5\n", CONVOY)
    result = opents("run", "a.yaml", status=2)
    assert result.stdout == ""
    assert result.stderr.startswith("error: a.yaml:1: ")
    assert "Did you mean turns?" in result.stderr


@pytest.mark.parametrize(
    "command",
    [
        "run a.yaml",
        "test a.yaml --coverage",
        "why a.yaml --team convoy",
        "audit a.yaml",
        "check a.yaml --notes",
    ],
)
def test_output_survives_a_windows_1252_console(command):
    scenario = (
        CONVOY.replace("Supply convoy", "Équipe 雪")
        .replace("[Deliver]", "[Deliver]\n  Name=Équipe 雪")
        .replace("1=5,1", "1=6,1\n  2=3,0")
    )
    save("a.yaml", scenario, "expect: [{outcome: none}]")
    run = process(*command.split(), env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "Équipe \\u96ea".encode("cp1252") in run.communicate()[0]
    assert run.returncode == 0


@pytest.mark.parametrize("color", ["", "1"])
@pytest.mark.parametrize("options", [["--verbose"], ["--format", "jsonl"]])
def test_a_closed_pipe_ends_a_run_quietly(options, color):
    save("a.yaml", ENDLESS)
    with process("run", "a.yaml", *options, env=os.environ | {"FORCE_COLOR": color}) as run:
        assert run.stdout.readline()
        run.stdout.close()
        assert run.stderr.read() == b""
    assert run.returncode == 141


@pytest.mark.parametrize("command", ["run", "test"])
def test_an_internal_error_says_how_to_report_it(command, monkeypatch):
    monkeypatch.setattr("opents_cli.runner.run.Run.records", lambda *_: 1 / 0)
    arguments = (command, save("a.yaml", CONVOY))
    output = opents(*arguments, status=2, env={"OPENTS_DEBUG": None}, may_break=True).output
    assert "ZeroDivisionError" in output and "test_main.py:" in output
    assert "Please report it" in output and VERSION in output
    assert "Traceback" not in output
    assert "Traceback" in opents(*arguments, status=2, may_break=True).output
