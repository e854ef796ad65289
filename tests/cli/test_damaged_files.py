"""However a project's or the client's file is damaged, a command gives a result or a message."""

import random
import re
from contextlib import chdir
from pathlib import Path

import pytest

from command_line import opents, save
from game_files import RAID, game_members, map_text, write_files
from harness import ROOT

TRIES = 8
WORD = re.compile(rb'"[^"\n]*"|\[[^\[\]\n]*\]|[\w./-]+')
ODD = [
    *(b"null", b"[]", b"{}", b"-1", b"0", b"8", b"9" * 30, b"9" * 5000, b"1e999", b"nan", b"true"),
    *(b'""', b'"."', b'"\\u0000"', b'"' + b"x" * 300 + b'"', b"x" * 300, b"[[1]]", b'[""]'),
    *("é".encode(), "²".encode(), b"\0", b"\xff", b"", b",", b"."),
]
MATCH = map_text("[Waypoints]\n0=24016\n1=24032\n2=16024\n3=32024\n", skirmish=True)
CLIENT = {
    "spawnmap.ini": MATCH,
    "Maps/two.map": MATCH,
    "spawn.ini": "[Settings]\nScenario=spawnmap.ini\nSide=1\nColor=3\nAIPlayers=1\nSeed=7\n"
    "Credits=25\nCrates=Yes\nMultipleFactory=0.5\n[Other1]\nSide=0\n[HouseHandicaps]\nMulti3=0\n"
    "[HouseCountries]\nMulti3=1\n[SpawnLocations]\nMulti1=3\n[Multi3_Alliances]\nHouseAllyOne=1\n",
    "INI/MPMaps.ini": "[MultiMaps]\n0=Maps/two\n[Maps/two]\nBaseSection=Base\nGameModes=Fast\n"
    "ForcedOptions=F\nExtraININame=Fast.ini\n[Base]\nIsCoopMission=yes\nEnemyHouse0=1,2,3\n"
    "AllyHouse0=0,1,2\nCredits=5\n[Fast]\nCoopDifficultyLevel=1\n[F]\ncmbCredits=1\n",
    "INI/Map Code/Fast.ini": "[INISystem]\nBasedOn=More.ini\n[ReplaceMapUnits]\nBGGY=MCV\n"
    "[Units]\n0=Neutral,BGGY,256,20,24\n",
    "INI/Map Code/More.ini": "[General]\nCloseEnough=3\n",
    "Resources/SkirmishLobby.ini": "[cmbCredits]\nItems=1,2\nDefaultIndex=0\nDataWriteMode=String\n"
    "SpawnIniOption=Credits\n[chk]\nCustomIniPath=INI/Map Code/More.ini\nChecked=True\n",
    "lobby.yaml": "map: spawnmap.ini\nlobby:\n  credits: 5\n  unit_count: 2\n  bases: true\n"
    "  tech_level: 3\n  game_mode: Fast\n  seats:\n    - {side: GDI, start: 1, human: true}\n"
    "    - {side: Nod, start: 2, allies: 1, difficulty: easy}\n",
}
TEST, CLONE = "test -j1", "test -j1 --game game-snapshot"
MATCH_RUN = "run ../game/Maps/two.map --turns 2"
COMMANDS = {
    "opents.toml": TEST,
    ".opents/local.toml": TEST,
    "tests/raid.trace": CLONE,
    "loop.trace": "diff loop.trace tests/raid.trace",
    "game-snapshot/opents-snapshot.json": CLONE,
    "game-snapshot/rules.ini": CLONE,
    "../game/spawn.ini": "run ../game/spawn.ini --turns 2",
    "../game/lobby.yaml": "run ../game/lobby.yaml --turns 2",
    "../game/INI/MPMaps.ini": MATCH_RUN,
    "../game/INI/Map Code/Fast.ini": MATCH_RUN,
    "../game/Resources/SkirmishLobby.ini": MATCH_RUN,
}


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    top = tmp_path_factory.mktemp("damaged")
    write_files(top / "game", game_members() | {n: text.encode() for n, text in CLIENT.items()})
    with chdir(write_files(top / "mod", {"Maps/raid.map": RAID})):
        opents("init", ".", "--game", "../game", "-j1", "--turns", 20)
        save("loop.trace", (ROOT / "tests/trace/format-2.trace").read_text())
    return top / "mod"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"tests = " + b"9" * 5000, "is not valid TOML"),
        (b"\n# caf\xe9", "opents.toml:2: is not"),
        (b"a" + b".a" * 100_000 + b"=1", "over the limit"),
        (b"game = [" + b'".",' * 101 + b"]", "opents.toml:1: game has more"),
    ],
    ids=["huge number", "Windows-1252", "long key", "many paths"],
)
def test_settings_that_cannot_be_read_are_named(data, message):
    Path("opents.toml").write_bytes(data)
    assert message in opents("test", status=2).output


def test_a_deeply_nested_manifest_is_named():
    save("snapshot/opents-snapshot.json", '{"x":' + "[" * 100_000)
    scenario = save("a.yaml", "grid: ....")
    assert "is damaged" in opents("run", scenario, "--game", "snapshot", status=2).output


def damaged(data, chance):
    words = list(WORD.finditer(re.sub(rb"#.*", lambda note: b" " * len(note[0]), data)))
    word = chance.choice(words)
    other = chance.choice(ODD) if chance.random() < 0.7 else chance.choice(words)[0]
    return data[: word.start()] + other + data[word.end() :]


@pytest.mark.parametrize(("name", "command"), COMMANDS.items())
def test_a_damaged_file_never_gives_a_traceback(mod, monkeypatch, name, command):
    monkeypatch.chdir(mod)
    path, chance = Path(name), random.Random(name)
    sound = path.read_bytes()
    assert opents(*command.split(), status=None).exit_code < 2
    try:
        for _ in range(TRIES):
            path.write_bytes(damaged(sound, chance))
            opents(*command.split(), status=None)
    finally:
        path.write_bytes(sound)
