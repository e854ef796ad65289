"""The shroud and discovery."""

import pytest

from opents_cli.core.geometry import cell_at
from opents_cli.defs.catalogue import actions, events
from opents_cli.defs.catalogue.object_missions import HUNT
from opents_cli.sim.triggers.sight import is_shrouded
from trigger_setups import NOD, after, do, firings, ini, position, story, team, trigger, when

SIGHT = "[TRUCKA]\nSight=4"
FOUND = trigger("Found", when(events.DISCOVERED))


def scouting(scout_house="GDI", hidden_at=20, houses="{}", more=""):
    return f"""
    player: GDI
    houses: {houses}
    waypoints: {{1: [{hidden_at}, 5]}}
    objects:
      scout: {{type: TRUCKA, house: {scout_house}, cell: [2, 5], facing: 64}}
      hidden: {{type: TRUCKB, house: Nod, cell: [{hidden_at}, 5], tag: Found{more}}}
    """


def test_an_object_is_found_when_it_comes_within_sight():
    played = story(
        scouting(),
        "events:",
        "- {turn: 10, place: scout, cell: [15, 5]}",
        "- {turn: 20, place: scout, cell: [16, 5]}",
        ini(SIGHT, FOUND, trigger("House", when(events.HOUSE_DISCOVERED, NOD))),
    )
    assert firings(played, "Found") == firings(played, "House") == [20]


@pytest.mark.parametrize(("level", "shrouded"), [(1, True), (2, False)])
def test_the_sight_ability_doubles_the_range(level, shrouded):
    played = story(
        "player: GDI\nwaypoints: {1: [2, 5]}",
        "teams: {scout: {type: Scout, via: reinforce, waypoint: 1}}",
        ini(
            SIGHT + "\nVeteranAbilities=SIGHT",
            team("Scout", ["1,TRUCKA"], "11,5", House="GDI", VeteranLevel=level),
        ),
    )
    assert is_shrouded(played.world, cell_at(10, 5)) == shrouded
    assert is_shrouded(played.world, cell_at(11, 5))


def test_what_stands_in_the_opening_view_springs_nothing():
    played = story(
        scouting(hidden_at=5),
        ini(SIGHT, FOUND, trigger("House", when(events.HOUSE_DISCOVERED, NOD))),
    )
    assert (firings(played, "Found"), firings(played, "House")) == ([], [0])


def test_an_object_that_walks_into_view_is_found():
    played = story(
        scouting(), "events: [{turn: 0, order: hidden, move: [5, 5]}]", ini(SIGHT, FOUND), turns=600
    )
    assert len(firings(played, "Found")) == 1


@pytest.mark.parametrize(
    ("allies", "switch", "turns"), [("[GDI]", 112, [20]), ("[GDI]", 113, []), ("[]", 112, [])]
)
def test_an_ally_shares_its_view(allies, switch, turns):
    played = story(
        scouting("Special", houses=f"{{Special: {{allies: {allies}}}}}"),
        "events: [{turn: 20, place: scout, cell: [17, 5]}]",
        ini(SIGHT, FOUND, trigger("Switch", after(0), do(switch))),
    )
    assert firings(played, "Found") == turns


@pytest.mark.parametrize(
    "action",
    [
        do(actions.REVEAL_ALL),
        do(actions.REVEAL_AROUND, 1),
        do(actions.REVEAL_ZONE, 1),
        do(actions.DROP_FLARE, at="B"),
    ],
)
def test_reveals(action):
    played = story(scouting(), ini(SIGHT, FOUND, trigger("Show", after(1), action)))
    assert firings(played, "Found") == [15]


def test_a_wide_reveal_reaches_past_the_longest_sight():
    played = story(scouting(), "events: [{turn: 3, reveal: [2, 5], radius: 18}]", ini(SIGHT, FOUND))
    assert firings(played, "Found") == [3]
    assert is_shrouded(played.world, cell_at(22, 5))


def test_high_ground_hides_what_is_on_it():
    heights = "heights: |\n" + f"  {'0' * 19}{'4' * 11}\n" * 12
    played = story(
        scouting(), heights, "events: [{turn: 5, place: scout, cell: [17, 5]}]", ini(SIGHT, FOUND)
    )
    assert firings(played, "Found") == []


def test_an_attacker_gives_itself_away():
    hit = "events: [{turn: 7, damage: scout, amount: 1, attacker: hidden}]"
    assert firings(story(scouting(), hit, ini(SIGHT, FOUND)), "Found") == [7]


def test_discovery_ends_an_ambush():
    played = story(
        scouting(more=", mission: Ambush").replace("TRUCKB", "E1"),
        "events: [{turn: 5, reveal: hidden}]",
        ini(SIGHT, FOUND),
        turns=8,
    )
    assert played.actor("hidden").mission == HUNT


def test_a_structure_that_is_first_seen_counts_as_built():
    played = story(
        scouting().replace("TRUCKB", "NAPOWR"),
        "events: [{turn: 5, reveal: hidden}]",
        ini(FOUND, trigger("Built", when(events.BUILD_STRUCTURE, position("NAPOWR")), owner="Nod")),
    )
    assert firings(played, "Built") == [5]


@pytest.mark.parametrize(
    ("action", "clear_to"),
    [(0, 28), (actions.GROW_SHROUD, 27), (actions.RESHROUD, 6)],
)
def test_the_shroud_comes_back_except_where_the_player_keeps_watch(action, clear_to):
    played = story(
        scouting(), ini(SIGHT, FOUND, trigger("Show", after(0), do(17, 1), do(action))), turns=5
    )
    clear = [x for x in range(30) if not is_shrouded(played.world, cell_at(x, 5))]
    assert clear[:7] == list(range(7))
    assert clear[-1] == clear_to


def test_the_shroud_regrows_by_itself():
    played = story(
        scouting(),
        ini(
            "[AudioVisual]\nShroudGrow=yes\nShroudRate=.01",
            FOUND,
            trigger("Show", after(0), do(actions.REVEAL_AROUND, 1)),
        ),
    )
    assert is_shrouded(played.world, cell_at(20, 5))
