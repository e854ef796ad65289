"""A sample of what `make missions` plays."""

import pytest

from benchmarks.every_mission import options, troubles
from command_line import BLOCKER, CONVOY, opents, save, with_ini

SAMPLE = [("gdi1a", "easy"), ("gdi9c", "normal"), ("nod2a", "hard"), ("nod7b", "normal")]


def troubles_in(file, difficulty="normal"):
    return list(troubles(opents("run", file, *options(difficulty), status=None).stdout))


@pytest.mark.parametrize(("name", "difficulty"), SAMPLE)
def test_a_shipped_mission_plays_on_without_trouble(shared, name, difficulty):
    assert troubles_in(shared / f"corpus/ts/Maps/Missions/{name}.map", difficulty) == []


@pytest.mark.parametrize(
    ("scenario", "kind"),
    [
        (with_ini(CONVOY, "[General]\nCloseEnough=5") + BLOCKER, "Stalled teams"),
        (CONVOY.replace("Script=Deliver", ""), "Crashes"),
        (CONVOY.replace("0=3,1", "0=23,0") + "player: GDI\n", "Early losses"),
    ],
    ids=["stall", "crash", "loss"],
)
def test_each_kind_of_trouble_is_noticed(tmp_path, scenario, kind):
    assert [found for found, _ in troubles_in(save(tmp_path / "convoy.yaml", scenario))] == [kind]
