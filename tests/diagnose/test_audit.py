"""`opents audit`, on a made map whose usable ground lies around [24, 24]."""

import json
import shutil
from pathlib import Path

import pytest

from command_line import opents, save
from game_files import LOW_BRIDGE, LOW_WRECK, WATER_TILE, map_text, write_map
from house_setups import team
from opents_cli.defs.catalogue import actions

WAYPOINTS = "[Waypoints]\n0=24020\n1=24028\n"
BARRACKS = "[Structures]\n0=Nod,NAHAND,256,20,20,0,None,1,0,1,0,0,None,None,None,1,0\n"


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def soldier(house="Nod", mission="Guard", of_type="E1"):
    return f"[Infantry]\n0={house},{of_type},256,20,24,0,{mission},0,None,0,-1,0,1,1\n"


def trigger(name, number, kind=0, value=0, *, event="13,0,5", waypoint="A", off=0):
    return (
        f"[Triggers]\n{name}=Nod,<none>,{name},{off},1,1,1,0\n[Events]\n{name}=1,{event}\n"
        f"[Actions]\n{name}=1,{number},{kind},{value},0,0,0,0,{waypoint}\n[Tags]\nTag{name}=0,Tag,{name}\n"
    )


NEVER_WHEN_IDLE = "12,0,99999"
PRODUCTION_BEGINS = trigger("Produce", actions.PRODUCTION_BEGINS, 0, 1)


def raised(name, script, members="1,E1", action=actions.CREATE_TEAM, event="13,0,5", **keys):
    return team(name, members, script, **keys) + trigger(
        f"Raise{name}", action, 1, name, event=event
    )


def delivered(name, script, **keys):
    return raised(name, script, action=actions.REINFORCE_AT, **keys)


def made(*parts, **ground):
    return write_map(Path.cwd() / "game", map_text(WAYPOINTS + "".join(parts), **ground))


def audit(file, *options, status=0):
    result = opents("audit", file, "--format", "json", "--jobs", 1, *options, status=status)
    return json.loads(result.stdout)


def only_row(*parts, **ground):
    (row,) = audit(made(*parts, **ground))
    return row


SCRIPTS = {
    "Done": "3,1",
    "Round": "3,1 3,0 6,1",
    "Stay": "11,5",
    "Quit": "37,0",
    "Slow": "5,9999",
    "Absent": "3,7",
}


def test_every_team_gets_its_verdict_and_those_that_need_a_look_come_first():
    rows = audit(made(*(delivered(name, script) for name, script in SCRIPTS.items())))
    assert [(row["type"], row["verdict"], row["script_line"]) for row in rows][:2] == [
        ("Absent", "stalled", 0),
        ("Slow", "running", 0),
    ]
    assert [row["verdict"] for row in rows[2:]] == ["disbanded", "holding", "looping", "finished"]
    assert "place waypoint 7" in rows[0]["cause"]
    assert (rows[0]["turns"] // 100, rows[1]["turns"]) == (9, 27000)


def test_every_row_is_written_as_a_scenario_that_repeats_it():
    teams = [delivered(name, script) for name, script in SCRIPTS.items()]
    audit(
        made(BARRACKS, PRODUCTION_BEGINS, raised("Built", "3,1", "2,E1"), *teams),
        "--write",
        "my rows",
    )
    assert "7 passed" in opents("test", "my rows", "--jobs", 1).stdout


def test_a_scenario_that_differs_is_never_overwritten():
    mine = save("rows/Done.yaml", "mine")
    result = opents("audit", made(delivered("Done", "3,1")), "--write", "rows", status=2)
    assert "exists already" in result.stderr
    assert mine.read_text() == "mine"


def test_workers_give_the_rows_that_one_process_gives():
    file = made(*(delivered(name, script) for name, script in SCRIPTS.items()))
    assert audit(file, "--jobs", 2) == audit(file)


@pytest.mark.parametrize(
    ("setting", "assumed"),
    [
        (soldier(), []),
        (BARRACKS + PRODUCTION_BEGINS, ["1 E1 built at NAHAND#1"]),
        (
            soldier(mission="Sleep") + trigger("Wake", actions.WAKE_GROUP),
            ["1 E1 woken by a trigger"],
        ),
        (soldier("GDI") + trigger("Give", actions.CHANGE_HOUSE, 0, 1), ["1 E1 handed over by GDI"]),
        (delivered("Scout", "3,0"), ["1 E1 left at [20, 24] by Scout"]),
    ],
)
def test_members_come_from_wherever_the_map_would_supply_them(setting, assumed):
    (row,) = audit(made(setting, raised("Squad", "3,1")), "--team", "squad")
    assert (row["verdict"], row["staged"], row["assumed"]) == ("finished", "recruited", assumed)


def test_a_house_with_a_hijacker_gets_another_house_s_vehicle():
    harvester = "[Units]\n0=GDI,HARV,256,24,20,0,Guard,None,0,-1,0,-1,1,1\n"
    thief = soldier() + "[E1]\nVehicleThief=yes\n"
    row = only_row(harvester, thief, raised("Loot", "5,1", "1,HARV"))
    assert (row["verdict"], row["assumed"]) == ("finished", ["1 HARV seized from GDI"])


def test_nothing_is_supplied_that_the_map_could_not_supply():
    row = only_row(soldier("GDI"), raised("Squad", "3,1"))
    assert row["verdict"] == "unformed"
    assert row["cause_kind"] == "no-factory"
    assert "Nod starts with none" in row["cause"]


def test_the_teams_that_need_a_look_are_grouped_by_cause():
    lost = [delivered("Ann", "3,7"), delivered("Bob", "3,8"), delivered("Done", "3,1")]
    file = made(*lost, raised("Squad", "3,1", "1,E3"))
    lines = [
        " ".join(line.split()) for line in opents("audit", file, "--jobs", 1).stdout.split("\n")
    ]
    first = lines.index("By cause") + 1
    assert lines[first : first + 3] == ["2 no-destination Ann and Bob", "1 no-factory Squad", ""]


RIVER = {(x, y): (WATER_TILE, 0, 0) for x in (23, 24, 25) for y in range(48)}
BROKEN_BRIDGE = {(23, 24): LOW_BRIDGE, (24, 24): LOW_WRECK, (25, 24): LOW_BRIDGE}


def test_a_team_that_a_run_leaves_stalled_is_stalled_whatever_the_staging_shows():
    file = made(delivered("Squad", "3,1"), tiles=RIVER, overlays=BROKEN_BRIDGE)
    (row,) = audit(file, "--write", "rows")
    assert (row["verdict"], row["cause_kind"]) == ("stalled", "no-route")
    assert row["assumed"] == ["the mission is played with the player idle"]
    assert "1 passed" in opents("test", "rows").stdout


def test_a_team_that_a_run_leaves_unformed_says_so_beside_its_verdict():
    late = trigger("Produce", actions.PRODUCTION_BEGINS, 0, 1, event=NEVER_WHEN_IDLE)
    row = only_row(BARRACKS, late, raised("Squad", "3,1"))
    assert row["verdict"] == "finished"
    assert "production has not begun" in row["in_a_run"]


def test_a_team_is_tried_at_each_waypoint_that_a_live_trigger_delivers_it_to():
    deliveries = [
        trigger(name, actions.REINFORCE_AT, 1, "Squad", waypoint=waypoint, off=off)
        for name, waypoint, off in [("Dead", "C", 1), ("West", "A", 0), ("East", "B", 0)]
    ]
    file = made(team("Squad", "1,E1", "3,1"), *deliveries, tiles=RIVER)
    rows = audit(file, "--write", "rows")
    assert [(row["waypoint"], row["verdict"]) for row in rows] == [(0, "stalled"), (1, "finished")]
    assert "2 passed" in opents("test", "rows", "--jobs", 1).stdout


def test_the_alliances_of_earlier_triggers_hold():
    titan = "[Units]\n0=GDI,MMCH,256,26,24,0,Guard,None,0,-1,0,-1,1,1\n"
    truce = "[Actions]\nTruce=2,37,0,0,0,0,0,0,A,53,2,Send,0,0,0,0,A\n"
    row = only_row(
        titan,
        team("Squad", "1,E1", "3,1 5,60"),
        trigger("Truce", 0, event=NEVER_WHEN_IDLE) + truce,
        trigger("Send", actions.REINFORCE_AT, 1, "Squad", off=1),
    )
    assert (row["verdict"], row["assumed"]) == (
        "finished",
        ["earlier triggers have changed alliances"],
    )


def test_a_team_that_fails_alone_is_tried_in_its_mission_with_its_trigger_set_off():
    both = "[Actions]\nRaiseSquad=2,80,1,Squad,0,0,0,0,A,53,2,Cut,0,0,0,0,A\n"
    file = made(
        delivered("Squad", "1,1", event=NEVER_WHEN_IDLE) + both,
        trigger("Cut", actions.DESTROY_TEAM, 1, "Squad", off=1),
    )
    (row,) = audit(file, "--write", "rows")
    assert row["verdict"] == "disbanded"
    assert row["assumed"] == ["the mission is played, and trigger RaiseSquad is set off"]
    assert "1 passed" in opents("test", "rows").stdout


@pytest.mark.parametrize(
    ("setting", "members", "keys", "story"),
    [
        (delivered("Cart", "45,0", members="1,TRUCKA"), "1,TRUCKB", {}, "by Cart"),
        (delivered("Turncoat", "20,1", House="GDI"), "1,E1", {}, "by Turncoat"),
        (
            soldier() + trigger("Sort", actions.SET_GROUP, 0, 4),
            "1,E1",
            {"Group": 4},
            "put in group 4 by a trigger",
        ),
    ],
    ids=["Load truck", "Change house", "Set Group ID"],
)
def test_members_come_from_scripts_and_regrouping_too(setting, members, keys, story):
    squad = raised("Squad", "3,1", members, event=NEVER_WHEN_IDLE, **keys)
    (row,) = audit(made(setting, squad), "--team", "Squad")
    assert row["verdict"] == "finished"
    assert row["assumed"][0].endswith(story)


def test_a_folder_lists_what_needs_a_look_and_goes_on_past_a_bad_file():
    file = made(delivered("Done", "3,1"), delivered("Absent", "3,7"))
    shutil.copy(file, file.with_name("twin.map"))
    rows = audit(file.parent, "--jobs", 2, "--write", "rows")
    assert [Path(row["file"]).name for row in rows].count("twin.map") == 2
    assert "4 passed" in opents("test", "rows", "--jobs", 1).stdout
    file.with_name("bad.map").write_text("nonsense")
    result = opents("audit", file.parent, "--jobs", 1, status=2)
    assert "bad.map cannot be audited" in result.stderr
    assert "Done" not in result.stdout and "2 stalled, 2 finished" in result.stdout


def test_a_team_is_tried_again_with_the_broken_bridges_repaired():
    squad = delivered("Squad", "3,1", event=NEVER_WHEN_IDLE)
    row = only_row(squad, tiles=RIVER, overlays=BROKEN_BRIDGE)
    assert (row["verdict"], row["assumed"]) == (
        "finished",
        ["the broken bridges have been repaired"],
    )


def test_an_ally_that_arrives_later_is_there_to_be_followed():
    friend = delivered("Friend", "3,1", House="GDI") + "[GDI]\nAllies=GDI,Nod\n"
    (row,) = audit(made(soldier(), friend, raised("Pet", "10,0 6,1")), "--team", "Pet")
    assert (row["verdict"], row["assumed"]) == (
        "looping",
        ["1 E1 of Friend has come to be followed"],
    )


def test_a_stalled_team_that_a_trigger_would_destroy_says_so():
    cut = trigger("Cut", actions.DESTROY_TEAM, 1, "Squad", event=NEVER_WHEN_IDLE)
    row = only_row(delivered("Squad", "1,1"), cut)
    assert row["verdict"] == "stalled"
    assert row["assumed"] == ["trigger Cut, which destroys the team, has not fired"]


def test_a_team_that_enemies_kill_is_counted_apart():
    titan = "[Units]\n0=GDI,MMCH,256,26,24,0,Guard,None,0,-1,0,-1,1,1\n"
    output = opents("audit", made(titan, delivered("Squad", "5,500"))).stdout
    assert "killed first" in output
    assert "1 killed by enemies" in output


def test_a_crash_fails_the_command():
    (row,) = audit(made(delivered("Squad", "16,1"), "[AI]\nPatrolScan=0.0001\n"), status=1)
    assert row["verdict"] == "crash"


@pytest.mark.parametrize("on_a_map", [False, True])
def test_the_team_of_an_ai_file_is_built_in_one_base_and_attacks_the_other(on_a_map):
    ground = made("[Waypoints]\n0=24016\n1=24032\n", skirmish=True)
    file = save("game/mine.ini", team("Raid", "4,MMCH", "0,9", House="GDI")).resolve()
    (row,) = audit(file, *(["--map", ground] if on_a_map else []))
    assert (row["verdict"], row["staged"]) == ("finished", "built")
    assert "4 MMCH built at gaweap" in row["assumed"][-1]
    assert row["turns"] > 300


def test_a_file_with_no_teams_is_refused():
    assert "lists no [TeamTypes]" in opents("audit", save("x.ini", "[A]\nB=1"), status=2).stderr


def test_in_the_first_mission_no_team_that_a_trigger_raises_fails(shared):
    rows = audit(shared / "corpus/ts/Maps/Missions/gdi1a.map")
    bad = {"crash", "stalled", "unformed", "running"}
    failing = [
        row["name"] for row in rows if row["raised_by"] == "trigger" and row["verdict"] in bad
    ]
    assert failing == []
    assert {row["name"]: row["verdict"] for row in rows}["Airborne Rangers"] == "disbanded"


@pytest.mark.parametrize(
    "setting", [BARRACKS + "[E1]\nTechLevel=99\n", raised("Other", "3,0")], ids=["tech", "circle"]
)
def test_neither_a_factory_nor_another_team_supplies_what_it_could_never_have(setting):
    (row,) = audit(made(setting, raised("Squad", "3,1")), "--team", "Squad")
    assert (row["verdict"], row["assumed"]) == ("unformed", [])


def test_a_team_that_is_shot_down_before_it_can_fill_is_counted_apart_too():
    titan = "[Units]\n0=GDI,MMCH,256,24,24,0,Guard,None,0,-1,0,-1,1,1\n"
    far_comrade = "1=Nod,E1,256,24,14,0,Guard,0,None,0,-1,0,1,1\n"
    row = only_row(titan, soldier() + far_comrade, raised("Squad", "3,1", "3,E1"))
    assert (row["verdict"], row["killed"]) == ("unformed", True)


def test_the_script_of_a_team_that_nothing_raises_is_tried_although_nobody_could_join():
    row = only_row(team("Spare", "1,E3", "5,1"))
    assert (row["verdict"], row["staged"], row["raised_by"]) == ("finished", "delivered", "nothing")


def test_a_team_that_disbands_for_want_of_a_route_needs_a_look():
    ring = [(x, y) for x in range(19, 22) for y in range(23, 26) if (x, y) != (20, 24)]
    rows = "".join(f"{n}=Nod,BLOCK,256,{x},{y},0,None\n" for n, (x, y) in enumerate(ring))
    blocks = f"[BuildingTypes]\n999=BLOCK\n[BLOCK]\nStrength=99\n[Structures]\n{rows}"
    file = made(soldier(), blocks, raised("Squad", "3,1"))
    (row,) = audit(file)
    assert (row["verdict"], row["cause_kind"]) == ("disbanded", "stranded")
    assert "finds no route" in opents("audit", file).stdout


def test_aircraft_that_fail_are_audited_on_a_map_with_no_player_too():
    file = made(soldier(), delivered("Wing", "3,7", members="1,ORCA"))
    assert audit(file, "--player", "none")[0]["verdict"] == "stalled"
