import random

import pytest

from house_setups import ai_trigger, run, section, team

BLOCK = "0500000003000000"


def read(row, *more):
    played = run(team("Raid", Name="The raid"), f"[AITriggerTypes]\nT={row}\n", *more, turns=1)
    return played.world.data.ai_triggers.find("t")


def test_a_whole_row():
    trigger = read(f"Go,raid,<all>,7,1,e1,{BLOCK},40.9,10.0,70.5,1,0,2,0,<none>,0,1,0")
    assert (trigger.name, trigger.first.id, trigger.second) == ("Go", "Raid", None)
    assert (trigger.condition, trigger.counted.id) == (1, "E1")
    assert (trigger.number, trigger.comparison) == (5, 3)
    assert (trigger.weight, trigger.least_weight, trigger.greatest_weight) == (40, 10, 70)
    assert (trigger.in_skirmish, trigger.side) == (True, 2)
    assert trigger.on_difficulty == [False, True, False]


def test_a_short_row_keeps_the_defaults():
    trigger = read("Go,Raid,Nod")
    assert (trigger.condition, trigger.weight, trigger.in_skirmish) == (-1, 1, False)
    assert trigger.on_difficulty == [True, True, True]


def test_an_empty_field_shifts_the_rest():
    assert read("Go,,Raid,Nod").first.id == "Raid"


def test_a_team_can_be_named_by_its_editor_name():
    assert read("Go,THE RAID,Nod").first.id == "Raid"


@pytest.mark.parametrize(
    ("block", "expected"),
    [("b80b000004", (3000, 4)), ("ffffffff", (-1, 0)), ("zz01", (256, 0)), ("5", (5, 0))],
)
def test_the_comparison_block_is_low_byte_first(block, expected):
    trigger = read(f"Go,Raid,Nod,0,4,<none>,{block}")
    assert (trigger.number, trigger.comparison) == expected


def test_a_map_changes_and_disables_a_trigger_of_the_ai_file(tmp_path):
    (tmp_path / "ai.ini").write_text(ai_trigger("T", "Raid", side=2) + ai_trigger("U", "Raid"))
    played = run(
        team("Raid"),
        "[AITriggerTypes]\nt=Mine,Raid,GDI\n",
        section("AITriggerTypesEnable", U="no", Stale="yes"),
        ai=str(tmp_path / "ai.ini"),
        turns=1,
    )
    changed, disabled = played.world.data.ai_triggers.all()
    assert (changed.owner, changed.side) == ("GDI", 2)
    assert (changed.row.is_global, changed.row.enabled) == (False, True)
    assert (disabled.row.enabled, disabled.row.enabled_in_skirmish) == (False, True)


def test_no_row_upsets_a_run():
    chance = random.Random(5)
    scraps = [
        "Raid",
        "<none>",
        "<all>",
        "-1",
        "0",
        "1",
        "4",
        "E1",
        "1e99",
        "nan",
        "é",
        " ",
        "9" * 40,
    ]
    rows = "".join(
        f"T{n}=Go,Raid,Nod,{','.join(chance.choices(scraps, k=chance.randrange(20)))}\n"
        for n in range(300)
    )
    enabled = section("AITriggerTypesEnable", **{f"T{n}": "yes" for n in range(300)})
    rifle = {"rifle": {"type": "E1", "house": "Nod", "cell": [1, 1]}}
    played = run(team("Raid"), f"[AITriggerTypes]\n{rows}", enabled, objects=rifle)
    assert len(played.world.teams) == 1
