"""Noise and real bugs, on the shipped missions and on files from just before a fix."""

from statistics import median

import pytest

from opents_cli.defs.rules import Rules
from opents_cli.lint import loading
from opents_cli.lint.inspection import check_file
from opents_cli.lint.targets import files_to_check
from opents_cli.load.request import Overrides


@pytest.fixture(scope="module")
def corpus(shared):
    return shared / "corpus"


def test_the_shipped_missions_give_no_error_and_few_warnings(corpus):
    paths = files_to_check([corpus / "ts/Maps/Missions"])
    results = [check_file(path, Overrides()) for path in paths]
    assert len(results) == 42
    assert [each for result in results for each in result if each.severity == "error"] == []
    assert median(map(len, results)) <= 5


def test_sharing_object_types_between_maps_changes_no_finding(corpus, monkeypatch):
    def everything():
        return [check_file(path, Overrides()) for path in files_to_check([corpus / "ts/Maps"])]

    shared = everything()
    monkeypatch.setattr(loading, "rules_of", lambda layers, _: Rules(layers.rules, layers.art))
    assert everything() == shared


@pytest.mark.parametrize(
    "folder", ["ts/INI", "ts/Maps/Fan-made", "ts/Maps/Multiplayer", "stock-ini"]
)
def test_files_that_people_play_give_no_error(corpus, folder):
    for path in files_to_check([corpus / folder]):
        findings = check_file(path, Overrides())
        assert [each for each in findings if each.severity == "error"] == []
        assert sum(each.root is None for each in findings) <= 20, path


@pytest.mark.parametrize(
    ("broken", "fixed", "code", "line", "words"),
    [
        ("ai.ini", "INI/AI.ini", "wrong-side", 13211, "080D1520-G"),
        ("ai.ini", "INI/AI.ini", "wrong-side", 13263, "080D5D20-G"),
        ("ai.ini", "INI/AI.ini", "wrong-side", 13301, "09F2E520-G"),
        ("nod5a.map", "Maps/Missions/nod5a.map", "type-out-of-reach", 3808, "0A300060"),
        ("gdi6a.map", "Maps/Missions/gdi6a.map", "global-on-one-path", 3472, "global 5"),
    ],
)
def test_a_real_bug_is_found_until_it_is_fixed(corpus, broken, fixed, code, line, words):
    def lines(path):
        findings = check_file(path, Overrides(game=(corpus / "ts",)))
        return [each.line for each in findings if each.code == code and words in each.message]

    assert lines(corpus / "before-fix" / broken) == [line]
    assert lines(corpus / "ts" / fixed) == []


def test_the_stock_ai_file_has_teams_in_a_group_that_nobody_is_in(corpus):
    findings = check_file(corpus / "ts/INI/AI.ini", Overrides())
    assert "group -40094" in next(f.message for f in findings if f.code == "group-of-nobody")
