"""Input past each limit is refused by name, in a process with little memory."""

import os
from pathlib import Path

import pytest

from command_line import CONVOY, process, save
from faulty_maps import CLEAN_MISSION
from game_files import game_members, packed_section, tile_stream, write_files
from harness import ROOT
from opents_cli.core import limits

MEMORY_CAP = 1 << 30
RUNAWAY_SECONDS = 20


def past(limit, line):
    return "".join(line.format(number) + "\n" for number in range(100, limit + 101))


def mission(extra, command="run"):
    write_files(Path(), game_members())
    return command, save("a.map", CLEAN_MISSION, extra)


def scenario(*parts):
    return "run", save("a.yaml", *parts)


def sparse(name, size):
    with Path(name).open("wb") as stream:
        stream.truncate(size)
    return name


def laughs():
    levels = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]\n" for n in range(1, 12)]
    return "l0: &l0 [x]\n", *levels


def listing(title, line, command="run"):
    return lambda: mission(f"[{title}]\n" + past(limits.LIST_ENTRIES, line), command)


RIFLEMAN = "{}=GDI,E1,256,34,40,0,Guard,0,None,0,-1,0,1,1"
REINFORCE = "[Actions]\nStart=1,7,1,Raid,0,0,0,0,A\n"
HUGE = 2 * MEMORY_CAP

CASES = {
    "map size": (lambda: ("run", sparse("a.map", HUGE)), "16 MB"),
    "map lines": (lambda: mission("\n" * limits.INI_LINES), "250,000 lines"),
    "long line": (lambda: mission("[E1]\nOwner=" + "ab," * 5_000_000, "check"), "32 KB"),
    "types": (listing("InfantryTypes", "{0}=T{0}"), "10,000"),
    "team types": (listing("TeamTypes", "{0}=T{0}", "audit"), "10,000"),
    "triggers": (listing("Triggers", "T{}=GDI,<none>,n,0,1,1,1,0", "check"), "10,000"),
    "AI triggers": (listing("AITriggerTypes", "T{}=n,Raid"), "10,000"),
    "waypoints": (listing("Waypoints", "{}=40040"), "10,000"),
    "map side": (lambda: mission("[Map]\nSize=0,0,100000,100000"), "at most 512"),
    "unpacked size": (
        lambda: mission(packed_section("IsoMapPack5", tile_stream(bytes(8192)) * 5000)),
        "more than the largest map",
    ),
    "placed objects": (lambda: mission("[Infantry]\n" + past(limits.OBJECTS, RIFLEMAN)), "objects"),
    "task force": (lambda: mission("[Force]\n0=2000000000,E1\n" + REINFORCE), "objects"),
    "map houses": (lambda: mission("[Houses]\n" + past(limits.HOUSES, "{0}=H{0}")), "256 houses"),
    "scenario size": (lambda: ("run", sparse("a.yaml", HUGE)), "2 MB"),
    "nesting": (lambda: scenario("expect: ", "[" * 100_000), "deeper than the limit of 32"),
    "aliases": (lambda: scenario(*laughs()), "200,000 values"),
    "aliased text": (lambda: scenario("a: &a ", "x" * 10**6, "\nb: [", "*a," * 10**5, "]"), "2 MB"),
    "paths": (lambda: scenario("grid: .\nrules: [", "a.ini," * 50_000, "]"), "100 paths"),
    "grid": (lambda: scenario("grid: |\n", f"  {'.' * 1300}\n" * 1300), "500 cells"),
    "houses": (lambda: scenario("grid: .\nhouses:\n", past(9999, "  H{}: {{}}")), "256 houses"),
    "objects": (lambda: scenario(CONVOY, past(limits.OBJECTS, "  o{}: {{}}")), "20,000 objects"),
    "turns": (lambda: scenario(CONVOY, "turns: 10000001"), "10,000,000"),
    "seed": (lambda: (*scenario(CONVOY), "--seed", "9" * 30), "2147483647"),
    "trace line": (lambda: ("diff", sparse("a.trace", HUGE), "a.trace"), "16 MB"),
    "baseline": (lambda: (*mission("", "check"), "--baseline", sparse("b", HUGE)), "16 MB"),
    "sweep runs": (
        lambda: ("sweep", save("a.yaml", CONVOY), "--seeds", "9999", "--vary", "A.B=1,2"),
        "limit of 10,000",
    ),
    "test runs": (
        lambda: ("test", ROOT / "scenarios", "--seeds", "9999", "--difficulty", "all"),
        "limit of 100,000",
    ),
}


def cap():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (RUNAWAY_SECONDS, RUNAWAY_SECONDS))


@pytest.mark.skipif(not hasattr(os, "sched_getaffinity"), reason="needs Linux to cap memory")
@pytest.mark.parametrize("name", CASES)
def test_input_past_a_limit_is_refused(name):
    make, words = CASES[name]
    command = process(*make(), preexec_fn=cap, text=True)
    output = "".join(command.communicate())
    assert command.returncode == 2, output
    assert words in output


def test_the_docs_state_every_limit():
    page = (ROOT / "docs/limits.md").read_text(encoding="utf-8")
    for name in filter(str.isupper, vars(limits)):
        size = getattr(limits, name)
        in_bytes = f"{size >> 20} MB" if size >> 20 else f"{size >> 10} KB"
        assert f"| {in_bytes if name.endswith('BYTES') else f'{size:,}'} " in page, name
