"""The commands in the docs run, and print what the docs show."""

import re
import shlex
import shutil

import pytest

from command_line import opents, save
from game_files import RAID, game_members, write_files
from harness import ROOT

BLOCK = re.compile(r"(?:as\s+`([^`]+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)
COMMAND = re.compile(r"\$ opents (.*)\n((?:(?!\$ ).*\n)*)(?:\$ echo \$\?\n(\d+))?")


def shape(text):
    """Turn numbers and timings move as the simulation is refined, so numbers do not count."""
    return " ".join(re.sub(r"\d+", "0", text.replace("\\", "/")).split())


def follow(page, adapt=str):
    """Saves each file and runs each command. In shown output, `...` stands for anything."""
    commands = []
    for name, language, text in BLOCK.findall(adapt((ROOT / "docs" / page).read_text("utf-8"))):
        if name:
            save(name, text)
        for command, shown, status in COMMAND.findall(text) if language == "console" else ():
            output = opents(*shlex.split(command), status=int(status or 0)).stdout
            pattern = ".*".join(re.escape(shape(part)) for part in shown.split("..."))
            assert re.fullmatch(pattern, shape(output)), f"opents {command} now prints:\n{output}"
            commands.append(f"opents {command}")
    return commands


@pytest.mark.parametrize("page", ["commands.md", "../README.md"])
def test_a_reference_page(page):
    shutil.copytree(ROOT / "scenarios", "scenarios")
    assert follow(page)


def test_the_tutorial(tmp_path, monkeypatch):
    game = write_files(tmp_path / "game", game_members())
    monkeypatch.chdir(write_files(tmp_path / "mod", {"Maps/raid.map": RAID}))
    follow("tutorial.md", lambda text: text.replace("C:/Games/TiberianSun", game.as_posix()))
    opents("snapshot")
    shutil.rmtree(".opents")
    assert "2 passed" in opents("test").stdout


def test_the_tutorials_last_step_needs_no_game():
    assert follow("tutorial.md", lambda text: text.partition("\n## 3. ")[2])


def test_the_commands_that_the_examples_suggest():
    shutil.copytree(ROOT / "scenarios", "scenarios")
    texts = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("scenarios/*.yaml"))
    commands = re.findall(r"^#.*  opents (.*)$", texts, re.MULTILINE)
    assert commands
    for command in commands:
        opents(*command.split(), status=1 if command.startswith("diff") else 0)


def test_every_link_between_pages_leads_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]:
        for file, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name} links to {file}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
                anchors = [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
                assert anchor in anchors, f"{page.name} links to {file}#{anchor}"
