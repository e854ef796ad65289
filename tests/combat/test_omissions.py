"""What is not simulated is reported when a run comes to it, and not before."""

import re

import pytest

from harness import ROOT
from movement.journeys import journey
from opents_cli.defs.combat import UNMODELLED_KEYS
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


def test_the_fidelity_page_lists_every_kind():
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "opents_cli").rglob("*.py"))
    kinds = re.findall(r'(?:\.unmodelled\(\s*|found\[)"([^"]+)"', sources)
    page = (ROOT / "docs/fidelity.md").read_text("utf-8")
    assert {"player", "difficulty"} <= set(kinds)
    assert [
        kind for kind in [*kinds, *map(str.lower, UNMODELLED_KEYS)] if f"`{kind}`" not in page
    ] == []
