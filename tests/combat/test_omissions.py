"""What is not simulated is reported when a run comes to it, and not before."""

import json
import re

import pytest

from game_files import ROAD_TILE, THEATER, game_members, map_text, write_map
from harness import ROOT, play
from movement.journeys import journey
from team_setups import order, scenario, thing


def omitted(played):
    return list(played.result.unmodelled)


@pytest.mark.parametrize("identifier", ["{4A582747-", "{3DC0B295-", "{4A582745-"])
def test_a_locomotor_that_walks_here(identifier):
    assert omitted(journey("BGGY", ini=f"[BGGY]\nLocomotor={identifier}\n")) == ["locomotors"]


@pytest.mark.parametrize(("radar", "kinds"), [("yes", ["radar spying"]), ("no", [])])
def test_the_players_spy_in_a_radar(radar, kinds):
    played = scenario(
        {"spy": thing("CHAMSPY", 2, 2), "dish": thing("GAPOWR", 6, 2, "GDI")},
        player="Nod",
        ini=f"[GAPOWR]\nRadar={radar}\n",
        events=[order("spy", enter="dish")],
    )
    assert omitted(played) == kinds


@pytest.mark.parametrize(("cells", "kinds"), [(2, ["fire suppression"]), (1, [])])
def test_fire_suppression_once_it_has_a_ring_to_walk(cells, kinds):
    assert omitted(scenario({}, ini=f"[CombatDamage]\nFireSupress={cells}\n", turns=1)) == kinds


def shelling(folder, ini="", theater=""):
    files = game_members() | {"temperat.ini": (THEATER + theater).encode()}
    write_map(folder, map_text(ini, tiles={(27, 24): (ROAD_TILE, 0, 0)}), files)
    objects = {"gun": thing("MMCH", 24, 24), "mark": thing("MCV", 27, 24, "GDI", mission="Sleep")}
    keys = {"map": "Maps/test.map", "objects": objects, "turns": 90}
    return omitted(play(json.dumps(keys | {"events": [order("gun", attack="mark")]}), base=folder))


@pytest.mark.parametrize(("threshold", "kinds"), [(10, ["craters"]), (500, [])])
def test_a_blast_that_could_leave_a_crater(tmp_path, threshold, kinds):
    assert shelling(tmp_path, f"[Piercing]\nDeform=15%\nDeformThreshhold={threshold}\n") == kinds


@pytest.mark.parametrize(("tile_set", "kinds"), [(1, ["cliff collapse"]), (0, [])])
def test_a_blast_on_a_destroyable_cliff(tmp_path, tile_set, kinds):
    assert shelling(tmp_path, theater=f"[General]\nDestroyableCliffs={tile_set}\n") == kinds


def test_the_fidelity_page_lists_every_kind():
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "opents_cli").rglob("*.py"))
    kinds = re.findall(r'(?:\.unmodelled\(\s*|found\[)"([^"]+)"', sources)
    page = (ROOT / "docs/fidelity.md").read_text("utf-8")
    assert {"player", "difficulty"} <= set(kinds)
    assert [kind for kind in kinds if f"`{kind}`" not in page] == []


@pytest.mark.parametrize(
    ("events", "kinds"), [([], []), ([order("one", mission="Unload")], ["ismobileemp"])]
)
def test_a_mobile_pulse_that_is_set_off(events, kinds):
    played = scenario(
        {"one": thing("TRUCKA", 5, 5)}, events=events, ini="[TRUCKA]\nIsMobileEMP=yes"
    )
    assert omitted(played) == kinds


@pytest.mark.parametrize(("house", "kinds"), [("Nod", []), ("GDI", ["thief"])])
def test_a_thief_that_heads_for_a_vehicle(house, kinds):
    objects = {"one": thing("E1", 2, 5), "car": thing("TRUCKA", 12, 5, house)}
    played = scenario(objects, events=[order("one", attack="car")], ini="[E1]\nThief=yes")
    assert omitted(played) == kinds
