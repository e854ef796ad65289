"""What ts-patches and Vinifera read or run differently from OpenTS."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness import field, start
from opents_cli.defs.catalogue import actions, events
from opents_cli.defs.dialects import DIALECTS, VINIFERA
from opents_cli.defs.triggers import split_entries
from opents_cli.defs.waypoints import waypoint_number
from trigger_setups import after, do, firings, ini, position, story, team, trigger, when


def kinds_unmodelled(played):
    return [record["kind"] for record in played.events("unmodelled")]


def long_event(fields):
    """A trigger on this event and on Elapsed Time, which stands after it in the row."""
    return trigger("Both", after(1)).replace("Both=1,13", f"Both=2,{fields},13")


@pytest.mark.parametrize(
    ("engine", "mode", "fires"),
    [
        ("opents", "campaign", False),
        ("opents", "skirmish", False),
        ("ts-patches", "campaign", True),
        ("ts-patches", "skirmish", True),
        ("vinifera", "campaign", False),
        ("vinifera", "skirmish", True),
    ],
)
def test_difficulty_fields_and_the_warning_that_they_are_ignored(engine, mode, fires):
    hard_only = trigger("Hard", after(1), flags="0,0,0,1,0")
    played = story(ini(hard_only), engine=engine, mode=mode)
    assert bool(firings(played, "Hard")) == fires
    assert (
        any("every difficulty" in each.message for each in played.world.data.notices.all()) == fires
    )


@pytest.mark.parametrize(("engine", "fires"), [("opents", False), ("vinifera", True)])
@pytest.mark.parametrize(
    ("action", "event"),
    [(actions.SET_GLOBAL, events.GLOBAL_SET), (actions.SET_LOCAL, events.LOCAL_SET)],
)
def test_a_variable_past_49(engine, fires, action, event):
    pair = trigger("Set", after(1), do(action, 499)), trigger("Wait", when(event, 499))
    assert bool(firings(story(ini(*pair), engine=engine), "Wait")) == fires


@pytest.mark.parametrize(
    ("fields", "fires"),
    [
        ("59,3,1,1", True),  # Global 1 equals the number 1.
        ("59,3,1,0", False),
        ("63,3,1,2", True),  # Global 1 is greater than global 2.
        ("63,3,2,1", False),
        ("78,3,1,1", True),  # Local 1 is less than global 1.
        ("77,3,1,0", False),
    ],
)
def test_vinifera_compares_variables(fields, fires):
    setter = trigger("Set", after(0), do(actions.SET_GLOBAL, 1))
    played = story(ini(setter, long_event(fields)), engine="vinifera")
    assert bool(firings(played, "Both")) == fires
    assert not kinds_unmodelled(played)


def test_a_comparison_is_looked_at_again_when_its_second_variable_changes():
    setter = trigger("Set", after(3), do(actions.SET_GLOBAL, 7))
    played = story(ini(setter, long_event("78,3,1,7")), engine="vinifera")
    assert firings(played, "Both")[0] >= firings(played, "Set")[0]


def test_a_long_event_that_is_not_simulated_keeps_the_next_in_place():
    played = story(ini(long_event("56,4,1,2,0")), engine="vinifera")
    assert [each.number for each in played.world.data.triggers.find("Both").events] == [56, 13]
    assert kinds_unmodelled(played) == ["event 56"]


@given(st.lists(st.integers(0, 6)))
def test_long_events_of_any_lengths_split_back_apart(codes):
    arguments = [1, 1, 2, 2, 3, 4, 5]
    entries = [["59", str(code), *["6"] * arguments[code]] for code in codes]
    assert split_entries([each for entry in entries for each in entry], True, VINIFERA) == entries


@pytest.mark.parametrize(
    ("engine", "number"), [("opents", 26), ("ts-patches", 26), ("vinifera", 702)]
)
def test_a_waypoint_of_three_letters(engine, number):
    assert waypoint_number("AAA", DIALECTS[engine].waypoint_letters) == number


@pytest.mark.parametrize(("engine", "crashes"), [("ts-patches", True), ("vinifera", False)])
def test_a_team_at_a_waypoint_past_100(engine, crashes):
    late = team("Late", ["1,E1"], "5,1", Waypoint="DA")
    raiser = trigger("Raise", after(0), do(actions.REINFORCE, "Late"))
    played = story("waypoints: {104: [3, 3]}", ini(late, raiser), engine=engine)
    assert bool(played.events("crash")) == crashes


@pytest.mark.parametrize(("engine", "built"), [("opents", True), ("ts-patches", False)])
def test_action_109_only_prints_under_ts_patches(engine, built):
    act = trigger("Act", after(0), do(actions.CREATE_STRUCTURE, 0, x=position("GAPOWR")))
    played = story("waypoints: {0: [3, 3]}", ini(act), engine=engine)
    assert bool(played.world.actors) == built


@pytest.mark.parametrize(("engine", "at_war"), [("opents", True), ("ts-patches", False)])
def test_ts_patches_lacks_action_118(engine, at_war):
    act = trigger("Act", after(0), do(actions.MAKE_ENEMY_ONE_WAY, 1))
    played = story("houses: {GDI: {allies: [Nod]}, Nod: {}}", ini(act), engine=engine)
    gdi, nod = played.world.house_named("GDI"), played.world.house_named("Nod")
    assert gdi.is_ally(nod) != at_war


@pytest.mark.parametrize("number", [50, 58])
def test_an_empty_seat_is_neutral_under_ts_patches_but_gets_no_credits(number):
    assert start(field()).data.house_numbered(number) is None
    gift = trigger("Gift", after(0), do(actions.GIVE_CREDITS, number, x=500))
    world = story(ini(gift), engine="ts-patches").world
    assert world.house_numbered(number).id == "Neutral"
    assert (
        world.house_numbered(number).economy.credits == world.house_named("Neutral").setup.credits
    )


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("[E1]\nOmniFire=yes", "OmniFire"),
        ("[VeryEasy]\nArmor=2", "[VeryEasy]"),
        ("[Warheads]\n90=Odd\n[Odd]\nMinDamage=5", "MinDamage"),
    ],
)
def test_additions_that_are_not_simulated_are_reported(text, named):
    assert named in start(field(), ini(text), engine="vinifera").data.unmodelled["extension keys"]
    assert not start(field(), ini(text)).data.unmodelled
