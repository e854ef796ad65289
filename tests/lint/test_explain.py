import re

import pytest

from command_line import opents
from harness import ROOT
from opents_cli.core.problems import Notices
from opents_cli.defs.catalogue.keys import KEYS, MISSION, TEAM, TYPE
from opents_cli.defs.rules import Rules
from opents_cli.defs.teams import TeamBook
from opents_cli.formats.ini import IniFile
from opents_cli.formats.ini_stack import IniStack
from opents_cli.report.topic_search import find_topics
from opents_cli.report.topics import all_topics


@pytest.mark.parametrize(
    ("words", "title"),
    [
        ("46", "Team mission 46: Attack enemy building"),
        ("3=46,131075", "Team mission 46: Attack enemy building"),
        ("mission 10", "Team mission 10: Follow friendlies"),
        ("do this", "Team mission 11: Do this..."),
        ("friendlies", "Team mission 10: Follow friendlies"),
        ("AREA GUARD", "Object mission 10: Area Guard"),
        ("object mission 14", "Object mission 14: Hunt"),
        ("Deconstruction", "Object mission 18: Selling"),
        ("event 13", "Event 13: Elapsed Time"),
        ("entered-by", "Event 1: Entered by"),
        ("action 80", "Action 80: Reinforcement (team) [at waypoint]"),
        ("action change house", "Action 14: Change House"),
        ("dead-lines", "Check dead-lines"),
        ("stalled", "Verdict stalled"),
        ("closeenough", "Key CloseEnough"),
        ("General.Stray=3", "Key Stray"),
    ],
)
def test_a_topic_is_found(words, title):
    assert opents("explain", *words.split()).stdout.split("\n")[0] == title


def test_a_key_is_shown_with_its_section_and_default():
    assert re.search(r"Section: +\[AI\]\n  Default: +0.016", opents("explain", "PatrolScan").stdout)


def test_a_name_with_several_meanings_shows_them_all():
    titles = re.findall(r"^\w.*", opents("explain", "unload").stdout, re.MULTILINE)
    assert titles == ["Team mission 8: Unload...", "Object mission 15: Unload"]


def test_a_kind_is_listed():
    assert len(opents("explain", "missions").stdout.splitlines()) == 53
    assert len(opents("explain", "object", "missions").stdout.splitlines()) == 25


@pytest.mark.parametrize(
    ("words", "hint"),
    [
        ("CloseEnuogh", "Did you mean CloseEnough?"),
        ("53", "Team missions go up to 52"),
        ("event 99", "events to 55"),
        ("", "lists"),
    ],
)
def test_an_unknown_topic_gets_a_hint(words, hint):
    assert hint in opents("explain", words, status=2).stderr


def test_every_topic_is_found_by_its_name_and_by_its_number():
    for topic in all_topics():
        assert topic in find_topics(topic.name)[0], topic.name
        if topic.number is not None:
            assert find_topics(f"{topic.kind} {topic.number}") == ([topic], False)


def read(text):
    """The plain values of the rules, one type and one team, as they are loaded from the text."""
    base = "[InfantryTypes]\n0=Type\n[TeamTypes]\n0=Team\n"
    ini = IniStack([IniFile("test.ini", base + text)], Notices())
    rules = Rules(ini, IniStack([], Notices()))
    of_type, team = rules.find_type("Type"), TeamBook(ini, rules).find("Team")
    parts = [rules, rules.movement, rules.economy, rules.control(0), team, of_type]
    values = [
        getattr(part, name)
        for part in [*parts, of_type.combat, of_type.production]
        for name in dir(part)
        if not name.startswith("_")
    ]
    return [value for value in values if isinstance(value, int | float | str)]


SECTIONS = {
    TEAM: "[Team]",
    TYPE: "[Type]",
    MISSION: "[Sleep]",
    "[AI]": "[AI]",
    "[General]": "[General]",
}


@pytest.mark.parametrize(
    "key",
    [k for k in KEYS if k.default and k.section in SECTIONS and "used by nothing" not in k.summary],
    ids=lambda key: key.name,
)
def test_the_default_is_the_one_that_the_loader_takes(key):
    other = {"yes": "no", "no": "yes"}.get(key.default, "77")
    assert read(f"{SECTIONS[key.section]}\n{key.name}={key.default}") == read("")
    assert read(f"{SECTIONS[key.section]}\n{key.name}={other}") != read("")


def test_every_key_that_a_team_type_reads_is_explained():
    source = (ROOT / "opents_cli" / "defs" / "teams.py").read_text()
    read_keys = set(re.findall(r'section\.\w+\("(\w+)"', source))
    assert len(read_keys) > 20
    assert read_keys <= {key.name for key in KEYS if key.section == TEAM}
