"""No output costs the user a file, and a stopped run leaves nothing behind."""

import os
from pathlib import Path

import pytest

from command_line import CONVOY, ENDLESS, FINISHES, opents, process, save
from faulty_maps import CLEAN_MISSION
from game_files import game_members, write_files
from opents_cli.core.problems import InputError
from opents_cli.core.writing import ANY_FILE, replacing, write_file

WRITERS = {"run --trace": "out.jsonl", "run --html": "out.html", "test --junit": "out.xml"}


@pytest.mark.parametrize("command", WRITERS)
def test_an_output_replaces_its_own_kind_and_no_other(command):
    save("a.yaml", CONVOY, FINISHES)
    save("notes.html", "<!doctype html><title>My mod</title>")
    opents("test", "a.yaml", "--update")
    for each, name in WRITERS.items():
        opents(*each.split(), name, "a.yaml")
    for path in Path().iterdir():
        before = path.read_bytes()
        is_own = path.name == WRITERS[command]
        result = opents(*command.split(), path, "a.yaml", status=0 if is_own else 2)
        assert is_own or (result.stdout, path.read_bytes()) == ("", before)


@pytest.mark.parametrize("command", WRITERS)
def test_an_output_replaces_an_empty_file(command):
    save("a.yaml", CONVOY, FINISHES)
    opents(*command.split(), save("made-by-mktemp"), "a.yaml")
    assert Path("made-by-mktemp").read_bytes()


@pytest.mark.parametrize("option", ["--trace", "--html"])
def test_an_output_never_replaces_an_input(option):
    write_files(Path(), game_members())
    save("m.bak", CLEAN_MISSION)
    save("a.yaml", CONVOY, "rules: empty.txt")
    for file, output in [("m.bak", Path("m.bak").resolve()), ("a.yaml", save("empty.txt"))]:
        assert "is an input of this run" in opents("run", file, option, output, status=2).stderr


def test_two_outputs_cannot_be_one_file_under_two_names():
    save("a.yaml", CONVOY)
    opents("run", "a.yaml", "--trace", "out", "--html", Path("out").resolve(), status=2)


def test_an_interrupted_write_leaves_the_old_file():
    path = save("file", "old")
    with pytest.raises(KeyboardInterrupt), replacing(path, ANY_FILE) as stream:
        stream.write(b"new")
        raise KeyboardInterrupt
    assert (path.read_text(), list(Path().iterdir())) == ("old", [path])


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_sigterm_leaves_no_temporary_file():
    path = save("a.yaml", ENDLESS)
    run = process("run", path, "-v", "--trace", "out.jsonl", "--html", "out.html")
    assert run.stdout.readline()
    run.terminate()
    assert run.communicate(timeout=60)[1] == b""
    assert (run.returncode, list(Path().iterdir())) == (143, [path])


@pytest.mark.parametrize("name", [".", "file/below"])
def test_a_path_that_cannot_be_written_is_bad_input(name):
    save("file")
    with pytest.raises(InputError, match=r"is a folder|cannot be written"):
        write_file(Path(name), b"", ANY_FILE)
