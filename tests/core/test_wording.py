"""Game time, lists and hints in words."""

import pytest

from opents_cli.core.clock import clock_text, turns_in
from opents_cli.core.problems import near_miss
from opents_cli.core.words import counted, labelled, listed


@pytest.mark.parametrize(
    ("turn", "text"), [(14, "0:00"), (15, "0:01"), (899, "0:59"), (900, "1:00"), (54900, "61:00")]
)
def test_a_turn_on_the_clock(turn, text):
    assert clock_text(turn) == text


def test_minutes_become_whole_turns():
    assert [turns_in(minutes) for minutes in (0, 0.016, 0.5, 30)] == [0, 14, 450, 27000]


def test_counts_lists_and_labels():
    assert [counted(n, "team") for n in (0, 1, 2)] == ["0 teams", "1 team", "2 teams"]
    assert [listed("abc"[:n], "or") for n in range(4)] == ["", "a", "a or b", "a, b or c"]
    assert listed("abcde", most=3) == "a, b, c and 2 more"
    assert [labelled("E1", name) for name in ("", "E1", "Rifle")] == ["E1", "E1", 'E1 "Rifle"']


@pytest.mark.parametrize("others", [0, 5000])
@pytest.mark.parametrize("slip", ["raidscript", "RaidScrpt", "aidScript", "WaidScript"])
def test_a_hint_finds_what_was_meant_among_few_names_or_many(slip, others):
    names = [f"{chr(65 + n % 26)}{n}{chr(97 + n % 23)}" for n in range(others)]
    assert near_miss(slip, ["Guard", "RaidScript", *names]) == "Did you mean RaidScript?"
    assert near_miss("nothing like it", ["Guard", *names]) == ""
