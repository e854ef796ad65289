"""A scenario's file that is named like one of the game's takes its place."""

import pytest

from harness import field, start
from opents_cli.defs.kinds import INFANTRY

GAME = {
    "rules.ini": "[InfantryTypes]\n0=A\n1=B\n[A]\nStrength=10\nCost=7\n[B]\nStrength=10\n",
    "firestrm.ini": "[A]\nStrength=30\n",
    "ai.ini": "[TeamTypes]\n0=Stock\n[Stock]\nMax=1\n",
    "art.ini": "[A]\nHeight=3\n",
}
FIRESTORM = "ini: |\n  [Basic]\n  RequiredAddOn=1"


@pytest.fixture
def load(tmp_path):
    (tmp_path / "game").mkdir()
    for name, text in GAME.items():
        (tmp_path / "game" / name).write_text(text)

    def load(key, name, text, *more):
        (tmp_path / name).write_text(text)
        return start(field(), f"game: game\n{key}: {name}", *more, base=tmp_path).data

    return load


def test_a_mods_rules_keep_their_order_and_lie_beneath_firestorms(load):
    text = "[InfantryTypes]\n0=B\n1=A\n[A]\nStrength=20\n[B]\nStrength=20\n"
    rules = load("rules", "Rules.ini", text, FIRESTORM).rules
    assert list(rules.type_ids[INFANTRY]) == ["B", "A"]
    assert rules.find_type("A").strength == 30
    assert not rules.ini.section("A").has("Cost")


@pytest.mark.parametrize("name", ["tweaks.ini", "Rules.ini"])
def test_changes_lie_over_the_games_files(load, name):
    section = load("rules", name, "[A]\nStrength=20\n", FIRESTORM).rules.ini.section("A")
    assert (section.integer("Strength"), section.integer("Cost")) == (20, 7)


def test_a_mods_firestorm_rules_apply_only_where_the_games_would(load):
    strengths = [
        load("rules", "Firestrm.ini", "[A]\nStrength=40\n", *more).rules.find_type("A").strength
        for more in ([], [FIRESTORM])
    ]
    assert strengths == [10, 40]


@pytest.mark.parametrize(("name", "teams"), [("AI.ini", ["Own"]), ("more.ini", ["Stock", "Own"])])
def test_ai_files(load, name, teams):
    data = load("ai", name, "[TeamTypes]\n0=Own\n[Own]\nMax=1\n")
    assert list(data.teams.team_list.ids) == teams


@pytest.mark.parametrize(("name", "count"), [("ART.INI", 1), ("more.ini", 2)])
def test_art_files(load, name, count):
    files = load("art", name, "[B]\nHeight=1\n").files
    assert sum(file.role == "art" for file in files) == count
