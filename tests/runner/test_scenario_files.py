"""Reading scenario files: as people save them, and with the mistakes that people make."""

from textwrap import dedent

import pytest
import yaml

from harness import ROOT, check_file, field, refusal, start
from opents_cli.core.problems import InputError
from opents_cli.load.request import Overrides
from opents_cli.load.scenario import yaml_nodes
from opents_cli.load.scenario.reading import parse_scenario, read_scenario

GRID = field(6, 2)  # Three lines.
SOLDIER = "objects:\n  ann: {type: E1, house: GDI, cell: [1, 1]}\n"
SAVED = "description: Café\n" + GRID + "ini: |\n  [General]\n  Stray=3\n" + SOLDIER + "turns: 5\n"


@pytest.fixture(params=["C", "Python"])
def either_parser(request, monkeypatch):
    if request.param == "Python":
        monkeypatch.setattr(yaml_nodes, "_LOADER", yaml.SafeLoader)


def parse(text, base=ROOT, **overrides):
    return parse_scenario(text, base, Overrides(**overrides))


def test_a_scenario_of_format_1_still_passes():
    check_file(ROOT / "tests/runner/frozen/format-1.yaml")


def test_defaults_on_a_grid():
    scenario = parse(GRID)
    assert (scenario.turns, scenario.seed, scenario.past_outcome) == (900, 0, False)
    assert (scenario.trace, scenario.is_map, scenario.request.player) == (
        "transitions",
        False,
        None,
    )


def test_a_map_runs_for_half_an_hour(tmp_path):
    (tmp_path / "a.map").touch()
    assert parse("map: a.map", tmp_path).turns == 27000
    bare = read_scenario(tmp_path / "a.map")
    assert (bare.is_map, bare.turns, bare.request.map) == (True, 27000, tmp_path / "a.map")


def test_the_command_line_wins(tmp_path):
    text = GRID + "game: missing\nturns: 5\nseed: 4\ndifficulty: easy\npast_outcome: yes\n"
    scenario = parse(text, game=(tmp_path,), turns=7, seed=0, difficulty="hard")
    assert (scenario.turns, scenario.seed, scenario.past_outcome) == (7, 0, True)
    assert (scenario.request.game, scenario.request.difficulty) == ([tmp_path], "hard")


def test_settings_go_over_the_scenarios_ini():
    run = start(SAVED, settings=("General.Stray=5", "E1.Strength=7"))
    assert run.data.rules.general.text("Stray") == "5"
    assert run.world.actors[0].health == 7


@pytest.mark.parametrize(
    "setting", ["Stray=5", "General.Stray", "General.=1", ".A=1", "A.B=1\n[C]"]
)
def test_a_setting_that_sets_nothing_is_refused(setting):
    assert "Section.Key=Value" in refusal(GRID, settings=(setting,)).hint


@pytest.mark.parametrize("identifier", ["01000000", "0832E300", "1e3", "no", "0x1F", "12:30"])
def test_an_id_stays_text(identifier):
    scenario = parse(f"{GRID}teams:\n  a:\n    type: {identifier}\n")
    assert scenario.request.team_types == [identifier]


def test_heights_stay_text_and_numbers_stay_decimal():
    scenario = parse("grid: ...\nheights: 010\nturns: 010")
    assert (scenario.request.grid.heights, scenario.turns) == (["010"], 10)


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize(
    "data",
    [
        SAVED.encode(),
        SAVED.encode("utf-8-sig"),
        SAVED.encode("utf-16"),
        b"\xfe\xff" + SAVED.encode("utf-16-be"),
        SAVED.replace("\n", "\r\n").encode(),
        SAVED.replace(".\n", ".  \n").rstrip().encode(),
        ("---\n" + SAVED + "events:\nhouses:\n  GDI:\n").encode(),
    ],
)
def test_files_as_people_save_them(data):
    scenario = parse(data)
    assert (scenario.description, scenario.turns) == ("Café", 5)
    assert scenario.request.grid.rows == ["......"] * 2
    assert scenario.request.ini[0].sections["General"].values() == {"Stray": "3"}


def test_ini_values_know_their_line_in_the_scenario():
    assert parse(SAVED).request.ini[0].sections["General"].position("Stray") == ("scenario", 7)


def test_aliases_and_merges():
    text = GRID + "objects:\n  a: &a {type: E1, house: GDI, cell: [0, 0]}\n"
    objects = parse(text + "  b: {<<: *a, cell: [1, 0]}\n").file.objects
    assert (objects["b"].type, objects["b"].cell, objects["a"].cell) == ("E1", (1, 0), (0, 0))


@pytest.mark.parametrize(
    "written", [r"my mod\RULÉS.ini", "MY MOD/rulés.INI", r"'.\My Mod\Rulés.ini'"]
)
def test_paths_ignore_letter_case_and_take_either_slash(tmp_path, written):
    path = tmp_path / "My Mod" / "Rulés.ini"
    path.parent.mkdir()
    path.touch()
    (found,) = parse(f"{GRID}rules: {written}", tmp_path).request.rules
    assert found.samefile(path)


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "needs a map or a grid"),
        ("- a", 1, "a scenario must be a mapping"),
        (GRID + "turn: 5", 4, "Did you mean turns?"),
        (GRID + "seed: 1\nseed: 2", 5, "also on line 4"),
        (GRID + "waypoints: {1: [0, 0], 01: [1, 1]}", 4, "repeated"),
        (GRID + "houses: {GDI: {}, gdi: {}}", 4, "listed twice"),
        (GRID + "difficulty: hardd", 4, "Did you mean hard?"),
        (GRID + "turns: soon", 4, "turns must be a whole number from 1"),
        (GRID + "turns: 99999999999", 4, "up to 10,000,000"),
        (GRID + "past_outcome: maybe", 4, "true or false"),
        (GRID + "format: 2\nnovelty: 1", 4, "Upgrade opents"),
        (GRID + "map: README.md", 1, "with a map takes no grid"),
        (GRID + "rules: READM.md", 4, "Did you mean README.md?"),
        (GRID + "rules: tests", 4, "not a file"),
        (GRID + "game: README.md", 4, "is not a folder"),
        (GRID + 'rules: "mod\\my.ini"', 4, "backslash"),
        (GRID + 'rules: "mod\\rules.ini"', 4, "backslash"),
        (GRID + 'rules: "C:\\Users\\x.ini"', 4, "backslash"),
        (GRID + "objects:\n\ta: {}", 5, "no tabs"),
        (GRID + "objects:\n  a: {type: E1\n  b: {}", 5, "not closed"),
        (GRID + "seed:\xa01\nturns: 5", 5, "no-break space"),
        (GRID + "objects:\n  a: {type:E1}", 5, "space after the colon"),
        (GRID + "objects:\n  a:\n    type: E1\n    cell: [1, 2, 3]", 7, "a cell [x, y]"),
        (GRID + "teams: {a: {turn: 1}}", 4, "needs the key type"),
        (GRID + "expect:\n- {object: a, distance: {to: b, max: 2,25}}", 5, "with a point"),
        (GRID + "---\n" + GRID, 4, "second YAML document"),
        (GRID + "seed: !!python/object:os.system x", 4, "tag"),
        (GRID + "expect: &a [*a]", 4, "no complete &a"),
        (GRID + "ini: >\n  [General]\n  Stray=1", 4, "`ini: |`"),
        (GRID + "ini:\n  [General]\n  Stray=1", 6, "needs a |"),
        ("grid:\n  ....\n  ....", 1, "`grid: |`"),
        ("grid:\n  #...\n  #...", 1, "`grid: |`"),
        ("grid: >\n  ....\n  ....", 1, "`grid: |`"),
    ],
)
def test_a_mistake_in_the_file_is_named_with_its_line(text, line, words):
    with pytest.raises(InputError) as caught:
        parse(text)
    assert words in str(caught.value)
    assert caught.value.position == ("scenario", line)


@pytest.mark.usefixtures("either_parser")
def test_a_file_in_another_encoding_is_refused():
    with pytest.raises(InputError, match="Save the file as UTF-8"):
        parse(SAVED.encode("cp1252"))


def test_a_ragged_row_is_named():
    assert refusal("grid: |\n  ....\n  ....\n  ...").position.line == 4


def test_aliases_cannot_nest_past_the_limit():
    chain = ["a0: &a0 [x]", *(f"a{n}: &a{n} [*a{n - 1}]" for n in range(1, 99))]
    with pytest.raises(InputError, match="deeper than the limit"):
        parse("\n".join(chain))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("objects: {b: {type: BGYG, house: Nod, cell: [0, 0]}}", "Did you mean BGGY?"),
        ("objects: {b: {type: E1, house: Nod, cell: [6, 0]}}", "[6, 0] is off the grid"),
        ("objects: {b: {type: E1, house: Nod}}", "b needs a cell"),
        ("objects: {b: {type: GAPOWR, house: Nod, cell: [5, 1]}}", "over the edge"),
        ("objects: {b: {type: E1, house: Nod, cell: [0, 0], mission: Gaurd}}", "mean Guard?"),
        ("objects: {b: {type: E1, house: Nod, cell: [0, 0], tag: T}}", "there is no tag T"),
        ("objects: {b: {type: E1, house: Nod, cell: [0, 0], turn: 900}}", "past the end"),
        ("objects: {b: {type: E1, house: Nod, inside: b}}", "b is not there yet"),
        ("objects: {E1#2: {type: E1, house: Nod, cell: [0, 0]}}", "cannot be an id"),
        ("objects: {b: {find: {type: E1}}}", "matches none"),
        ("objects: {b: {find: {type: E1}, health: 5}}", "both find and health"),
        ("objects: {b: {find: {}}}", "a selector needs"),
        ("teams: {t: {type: Missing}}", "there is no TeamType Missing"),
        ("waypoints: {1: [9, 9]}", "off the grid"),
        ("globals: [50]", "numbers 0 to 49"),
        ("player: Nodd", "Did you mean Nod?"),
    ],
)
def test_what_cannot_exist_is_named_with_its_line(text, words):
    error = refusal(GRID, dedent(text))
    assert words in str(error)
    assert error.position == ("scenario", 4)
