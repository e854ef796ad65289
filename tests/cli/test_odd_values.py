"""Whatever numbers the rules and a map hold, each command gives a result or a message."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from command_line import opents, save
from faulty_maps import CLEAN_MISSION
from game_files import WALL, game_members, map_text, write_files
from harness import field, play
from trigger_setups import after, do, team, trigger

ODD = ["0", "-1", "2147483647", "-2147483648", "9e999", "1e-320", "0.0001", "nan", "text", ""]
RULES = game_members()["rules.ini"].decode()
NUMBER = re.compile(r"^([A-Za-z][\w.]*)=[-.\d].*$", re.MULTILINE)
UNWRITTEN = (
    "[General]\nVeteranRatio=1\nStray=2\n[E1]\nGuardRange=5\n[BGGY]\nGuardRange=5\nExplodes=yes\n"
)
"""Keys that the bundled rules may leave to their defaults."""

BATTLE = map_text(
    CLEAN_MISSION[CLEAN_MISSION.index("[Houses]") :]
    + "[Waypoints]\n0=24024\n1=28024\n2=24020\n"
    + "[Structures]\n0=GDI,GAPOWR,256,20,22,0,None\n1=Nod,NALASR,256,26,28,0,None\n"
    + "[Infantry]\n0=GDI,E1,256,23,24,0,Guard,0\n1=Nod,E1,9,25,25,0,Guard,0\n"
    + "[Units]\n0=GDI,MMCH,256,22,26,0,Hunt\n1=Nod,TTNK,256,32,18,0,Area Guard\n"
    + "2=Nod,BGGY,9,24,28,0,Guard\n3=GDI,HARV,256,18,26,0,Harvest\n"
    + "[Aircraft]\n0=GDI,ORCA,256,18,28,0,Hunt\n"
    + team("Drop", ["1,APC", "2,E2"], "3,0", "8,0", "0,1", Waypoint="B")
    + trigger("Dropping", after(1), do(7, "Drop")),
    overlays={(30, 20): WALL},
)
COMMANDS = [
    "run a.map --turns 150 --past-outcome --html a.html",
    "why a.map --turns 150 --team Raid --team Drop --trigger Win --house Nod",
    "check a.map --notes",
]


@pytest.fixture(autouse=True)
def _game(_empty_folder):
    write_files(Path(), game_members())


def with_odd_rules(choose):
    """`choose` gives a key's new value, or None to keep it."""

    def changed(line):
        value = choose(line[1])
        return line[0] if value is None else f"{line[1]}={value}"

    rules = NUMBER.sub(changed, RULES + UNWRITTEN)
    save("a.map", BATTLE)
    save("rules.ini", rules)


def statuses(commands):
    """An exception of ours would pass through `opents` and fail the test."""
    return {opents(*command.split(), status=None).exit_code for command in commands}


def test_the_battle_is_fought():
    save("a.map", BATTLE)
    result = opents(*COMMANDS[0].split(), "--detail", "everything")
    assert "destroyed by" in result.stdout and "Drop#1" in result.stdout
    assert result.stderr == ""


@pytest.mark.parametrize("value", ODD)
@pytest.mark.parametrize(
    "keys", ["Speed ROT", "ROF Damage Burst", "Strength Cost", "Sight Range GuardRange Stray"]
)
def test_the_same_odd_value_in_every_section(keys, value):
    with_odd_rules(lambda key: value if key in keys.split() else None)
    assert statuses(COMMANDS[:1]) <= {0, 1}


@settings(max_examples=12)
@given(chance=st.randoms(use_true_random=True))
def test_odd_values_all_over_the_rules(chance):
    with_odd_rules(lambda _: chance.choice(ODD) if chance.random() < 0.2 else None)
    assert statuses(COMMANDS) <= {0, 1}


def test_a_kill_that_is_worth_next_to_nothing():
    save("a.map", BATTLE, "[General]\nVeteranRatio=1e-320\n[MMCH]\nTrainable=yes")
    assert statuses(COMMANDS[:1]) == {0}


def test_odd_fields_all_over_a_map():
    head, houses, rows = BATTLE.partition("[Houses]")
    seen = set()

    @settings(max_examples=25)
    @given(st.randoms(use_true_random=True))
    def attempt(chance):
        pieces = re.split(r"([=,\n])", rows)
        for at in chance.sample(range(0, len(pieces), 2), 15):
            pieces[at] = chance.choice(ODD)
        save("a.map", head, houses, *pieces)
        seen.update(statuses(COMMANDS))

    attempt()
    assert 0 in seen and seen <= {0, 1, 2}


@pytest.mark.parametrize("value", ["0", "-1", "2147483647"])
def test_an_audit_of_odd_teams(value):
    save("a.map", BATTLE, f"[Force]\n0={value},E1\n[DropScript]\n0=5,{value}\n[APC]\nSpeed={value}")
    assert "Drop" in opents("audit", "a.map", "--jobs", "1", status=None).output


def test_a_boundless_range_with_only_a_wall_to_shoot_at():
    with_odd_rules(lambda key: "2147483647" if key == "Range" else None)
    save("a.map", map_text("[Units]\n0=Nod,TTNK,256,24,24,0,Guard", overlays={(30, 20): WALL}))
    assert statuses(COMMANDS[:1]) == {0}


@pytest.mark.parametrize(
    ("mover", "rules"),
    [
        ("BGGY", "[BGGY]\\nAccelerationFactor=-2147483648"),
        ("E1", "[General]\\nGameSpeedBias=-100000"),
        ("JUMPJET", "[JumpjetControls]\\nSpeed=-100000"),
    ],
)
def test_a_negative_speed_moves_nothing(mover, rules):
    played = play(
        field(40, 8),
        f'ini: "{rules}"\nturns: 200',
        f"objects: {{it: {{type: {mover}, house: Nod, cell: [2, 2], facing: 64}}}}",
        "events: [{turn: 1, order: it, move: [38, 2]}]",
    )
    assert (played.actor("it").x, played.actor("it").y) == (640, 640)
