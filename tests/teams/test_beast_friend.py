"""A team from a shipped mission, on a grid: a fiend that trails a soldier of GDI."""

import pytest

from team_setups import cause, order, scenario, the, thing


@pytest.fixture
def beast_friend(shared):
    game = shared / "corpus/ts"

    def play(*expect, group=0, allies=("Beasties",)):
        return scenario(
            {
                "fiend": thing("DOGGIE", 1, 5, "Beasties", group=group),
                "soldier": thing("E1", 6, 5, "GDI", mission="Sleep"),
            },
            *expect,
            game=str(game),
            ai=str(game / "Maps/Missions/gdi5b.map"),
            houses={"GDI": {"allies": allies}, "Beasties": {"allies": ["GDI"]}},
            teams={"squad": {"type": "Beast Friend"}},
            events=[order("soldier", move=[27, 5])],
            turns=900,
        )

    return play


def test_it_recruits_the_fiend_and_trails_the_soldier(beast_friend):
    played = beast_friend(
        the("fiend", turn=1, team="squad"),
        the("soldier", cell=[27, 5]),
        the("fiend", during=[100, 899], distance={"to": "soldier", "max": 4}),
    )
    assert played.standing("squad").type == "08FD92B0"


def test_without_the_group_it_never_forms(beast_friend):
    text = cause(beast_friend(group=-1), "unformed")
    assert "fiend is in group -1, and the team has Group=0" in text


def test_without_the_alliance_it_has_nothing_to_follow(beast_friend):
    assert "GDI does not list Beasties as an ally" in cause(beast_friend(allies=()), "stalled")
