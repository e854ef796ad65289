"""Persistence, links, remembered events, countdowns, and triggers that work on triggers."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness import field, start
from opents_cli.core import limits
from opents_cli.core.problems import InputError
from opents_cli.defs.catalogue import actions, events
from opents_cli.sim.triggers.tags import wake_all_tags
from trigger_setups import (
    AT_PEACE,
    NOD,
    after,
    do,
    firings,
    ini,
    position,
    story,
    team,
    trigger,
    when,
)

THREE_TRUCKS = """
objects:
  a: {type: TRUCKA, house: Nod, cell: [2, 2], tag: Watch}
  b: {type: TRUCKA, house: Nod, cell: [12, 2], tag: Watch}
  c: {type: TRUCKA, house: Nod, cell: [22, 2], tag: Watch}
events: [{turn: 10, destroy: a}, {turn: 20, destroy: b}, {turn: 30, destroy: c}]
"""


@pytest.mark.parametrize(
    ("persistence", "turns"), [(0, [10]), (1, [30]), (2, [10] * 2 + [20] * 4 + [30] * 4), (3, [])]
)
def test_persistence(persistence, turns):
    """A death makes four offers, and once remembered the event is met by each of them."""
    played = story(THREE_TRUCKS, ini(trigger("Watch", when(events.DESTROYED), tag=persistence)))
    assert firings(played, "Watch") == turns


def test_a_holder_that_leaves_unsatisfied_keeps_a_semi_persistent_tag_from_firing():
    played = story(
        THREE_TRUCKS.replace("destroy: b}", "destroy: b, attacker: c}").replace(
            "destroy: c}", "destroy: c, attacker: c}"
        ),
        ini(trigger("Watch", when(events.DESTROYED_BY_A_HOUSE), tag=1)),
    )
    assert firings(played, "Watch") == []


def test_the_tag_after_one_that_dies_misses_the_turn():
    played = story(ini(*[trigger(name, after(1)) for name in ("One", "Two", "Three", "Four")]))
    assert [firings(played, name) for name in ("One", "Two", "Three", "Four")] == [
        [15],
        [16],
        [15],
        [17],
    ]


def test_a_house_list_skips_a_tag_only_when_its_head_dies():
    def turns(*credits):
        names = ["One", "Two", "Three"]
        tags = [trigger(n, when(12, least)) for n, least in zip(names, credits, strict=True)]
        played = story("houses: {GDI: {credits: 500}}", ini(*tags), turns=5)
        return [firings(played, name) for name in names]

    assert turns(100, 100, 900) == [[0], [1], []]
    assert turns(900, 100, 100) == [[], [0], [0]]


def test_any_event_fires_from_both_lists():
    played = story(ini(trigger("Always", when(events.ANY_EVENT), tag=2)), turns=2)
    assert firings(played, "Always") == [0, 0, 1, 1]


def test_a_chain_is_examined_from_its_far_end():
    played = story(ini(trigger("Head", after(1), link="Tail"), trigger("Tail", after(1), tag=None)))
    assert [record["id"] for record in played.events("trigger")] == ["Tail", "Head"]


def test_a_volatile_tag_takes_its_whole_chain_with_it():
    played = story(ini(trigger("Head", after(2), link="Tail"), trigger("Tail", after(1), tag=None)))
    assert (firings(played, "Tail"), firings(played, "Head")) == ([15], [])


def test_only_the_first_of_two_countdowns_counts():
    assert firings(story(ini(trigger("Two", after(4), after(1)))), "Two") == [60]


def test_a_random_delay_stays_within_half_and_one_and_a_half():
    repeating = ini(trigger("Dice", when(events.RANDOM_DELAY, 4), tag=2))
    turns = firings(story(repeating, turns=3000), "Dice")
    gaps = {later - earlier for earlier, later in pairwise(turns)}
    assert gaps == {30, 45, 60, 75, 90}


@pytest.mark.parametrize(("in_that_order", "turns"), [(True, [40]), (False, [])])
def test_building_exists_remembers_only_what_is_written_before_it(in_that_order, turns):
    pair = [when(events.DESTROYED), when(events.STRUCTURE_EXISTS, position("GAPOWR"))]
    played = story(
        """
        objects:
          plant: {type: GAPOWR, house: GDI, cell: [20, 5]}
          truck: {type: TRUCKA, house: GDI, cell: [2, 2], tag: Both}
        events: [{turn: 10, destroy: truck}, {turn: 40, set_local: 1}]
        """,
        ini(trigger("Both", when(events.LOCAL_SET, 1), *(pair if in_that_order else pair[::-1]))),
    )
    assert firings(played, "Both") == turns


def test_enabling_restarts_a_countdown_that_is_already_running():
    played = story(
        ini(trigger("Slow", after(4)), trigger("Again", after(2), do(53, "Slow"))),
    )
    assert firings(played, "Slow") == [90]


def test_disabling_holds_a_trigger_back():
    played = story(
        ini(
            trigger("Held", when(events.SCENARIO_TIME, 2)),
            trigger("Stop", after(1), do(actions.DISABLE_TRIGGER, "Held")),
            trigger("Go", after(5), do(actions.ENABLE_TRIGGER, "Held")),
        )
    )
    assert firings(played, "Held") == [76]


@pytest.mark.parametrize(("difficulty", "turns"), [("easy", [0]), ("normal", []), ("hard", [0])])
def test_difficulty(difficulty, turns):
    played = story(ini(trigger("Some", after(0), flags="0,1,0,1,0")), difficulty=difficulty)
    assert firings(played, "Some") == turns


def test_a_destroyed_trigger_stops_at_once_and_a_destroyed_tag_at_the_end_of_the_turn():
    played = story(
        ini(
            trigger("Axe", after(1), do(12, "Trig"), do(actions.DESTROY_TAG, "Tagged"), tag=2),
            trigger("Trig", after(0), tag=2),
            trigger("Tagged", after(0), tag=2),
        )
    )
    assert (firings(played, "Trig")[-1], firings(played, "Tagged")[-1]) == (14, 15)


def test_a_variable_that_changes_after_destroy_trigger_is_reported_once():
    played = story(
        "events: [{turn: 30, set_local: 1}, {turn: 40, set_global: 1}]",
        ini(trigger("Axe", after(1), do(12, "Trig")), trigger("Trig", after(60))),
    )
    (hazard,) = played.events("cue")
    assert (hazard["turn"], hazard["kind"]) == (30, "hazard")
    assert "tag Trig" in hazard["text"]


def test_a_forced_trigger_runs_in_the_middle_of_the_one_that_forces_it():
    played = story(
        ini(
            trigger("Outer", after(0), do(56, 1), do(22, "Inner"), do(56, 3)),
            trigger("Inner", after(99), do(56, 2)),
        )
    )
    assert [record["number"] for record in played.events("variable")] == [1, 2, 3]
    assert played.events("trigger", "Inner")[0]["why"] == "forced by Outer"


def test_a_trigger_whose_tag_was_never_made_cannot_be_forced():
    played = story(
        ini(trigger("Outer", after(0), do(22, "Inner")), trigger("Inner", when(events.DESTROYED)))
    )
    assert firings(played, "Inner") == []


def test_a_ring_of_forced_triggers_is_a_crash_that_names_it():
    played = story(
        ini(
            trigger("Start", after(1), do(22, "Ping")),
            trigger("Ping", after(99), do(22, "Pong")),
            trigger("Pong", after(99), do(22, "Ping")),
        )
    )
    (crash,) = played.events("crash")
    assert crash["turn"] == 15
    assert ": Ping -> Pong -> Ping." in crash["cause"]


def test_a_ring_that_switches_itself_off_ends():
    played = story(
        ini(
            trigger("Ping", after(1), do(22, "Pong")),
            trigger("Pong", after(99), do(54, "Pong"), do(22, "Ping")),
        )
    )
    assert (firings(played, "Ping"), played.events("crash")) == ([15, 15], [])


def test_a_long_chain_of_forced_triggers_needs_no_deep_stack():
    links = [trigger(f"Link{n}", after(99 * n), do(22, f"Link{n + 1}")) for n in range(1200)]
    assert firings(story(ini(*links), turns=1), "Link1199") == [0]


def dominoes(count):
    """Each truck's death has the next destroyed, from within its own tag's firing."""
    trucks = "".join(
        f"\n  t{n}: {{type: TRUCKA, house: Nod, cell: [{n % 30}, {n // 30}], tag: Fell{n}}}"
        for n in range(count)
    )
    triggers = [
        trigger(f"Fell{n}", when(events.DESTROYED), do(22, f"Push{n + 1}"), link=f"Push{n}")
        + trigger(f"Push{n}", after(99), do(actions.DESTROY_ATTACHED), tag=None)
        for n in range(count)
    ]
    return story(f"objects:{trucks}", "events: [{turn: 1, destroy: t0}]", ini(*triggers), turns=3)


def test_tags_spring_one_another_up_to_the_limit_and_are_refused_past_it():
    assert dominoes(limits.NESTED_TAGS).world.actors == []
    with pytest.raises(InputError, match=f"more than {limits.NESTED_TAGS} tags") as caught:
        dominoes(limits.NESTED_TAGS + 1)
    assert caught.value.position.line


def test_links_that_lead_round_in_a_ring_hang_the_game_as_it_loads():
    ring = trigger("Ping", after(1), link="Pong"), trigger("Pong", after(1), link="Ping", tag=None)
    (crash,) = story(ini(*ring)).events("crash")
    assert crash["turn"] == 0
    assert "Ping -> Pong" in crash["cause"]


def test_forcing_that_doubles_at_each_step_is_refused():
    links = [trigger(f"Link{n}", after(99 * n), *[do(22, f"Link{n + 1}")] * 2) for n in range(40)]
    with pytest.raises(InputError, match=f"more than {limits.FORCED_FIRINGS} firings"):
        story(ini(*links), turns=1)


def test_the_mission_timer_can_be_stopped_and_adjusted():
    played = story(
        ini(
            trigger("Set", after(1), do(actions.SET_TIMER, 4), do(actions.EXTEND_TIMER, 3)),
            trigger("Halt", after(2), do(actions.STOP_TIMER), do(actions.SHORTEN_TIMER, 1)),
            trigger("Resume", after(10), do(actions.START_TIMER)),
            trigger("Zero", when(events.TIMER_EXPIRED), tag=2),
        ),
        turns=400,
    )
    assert firings(played, "Zero") == [150 + 15 * (4 + 3 - 1 - 1)]


def test_variables_start_as_the_map_says_and_ignore_numbers_past_the_table():
    played = story(
        ini(
            "[VariableNames]\n4=Ready,1",
            trigger("Go", when(events.LOCAL_SET, 4), do(57, 4), do(56, 50), do(28, 4), do(29, 9)),
            trigger("Then", when(events.LOCAL_CLEAR, 4), when(events.GLOBAL_SET, 4)),
            trigger("Not", when(events.GLOBAL_CLEAR, 4), after(1)),
        )
    )
    changes = [(each["scope"], each["number"], each["set"]) for each in played.events("variable")]
    assert changes == [("local", 4, True), ("local", 4, False), ("global", 4, True)]
    assert (firings(played, "Then"), firings(played, "Not")) == ([1], [])


@pytest.mark.parametrize(
    ("engine", "fires", "advice"),
    [("opents", True, "`engine: vinifera`"), ("vinifera", False, "left to vinifera")],
)
def test_numbers_that_an_extension_adds_are_unmodelled(engine, fires, advice):
    played = story(
        ini(trigger("New", when(80), after(1)), trigger("Act", after(0), do(130))), engine=engine
    )
    assert [record["kind"] for record in played.events("unmodelled")] == ["event 80", "action 130"]
    assert all(advice in record["text"] for record in played.events("unmodelled"))
    assert bool(firings(played, "New")) == fires


def test_cues():
    played = story(
        ini(
            "[Tutorial]\n7=Find the <base>.",
            trigger("Show", after(0), do(11, 7), do(48, 2, "C"), do(35)),
        )
    )
    assert [(cue["kind"], cue["text"]) for cue in played.events("cue")] == [
        ("text", "Find the <base>."),
        ("camera", "Center Camera at Waypoint: 2, waypoint 2"),
    ]
    assert not played.events("unmodelled")


def _random_triggers(chance):
    names = [f"Trig{n}" for n in range(12)]

    def event():
        return chance.choice(
            [
                after(chance.randrange(4)),
                when(events.SCENARIO_TIME, chance.randrange(12)),
                when(chance.choice([events.LOCAL_SET, events.LOCAL_CLEAR]), chance.randrange(3)),
                when(chance.choice([events.DESTROYED, events.TIMER_EXPIRED, events.ANY_EVENT])),
                when(chance.choice([events.ALL_DESTROYED, events.UNITS_LOST]), NOD),
                when(events.CREDITS_EXCEED, 100),
            ]
        )

    def action():
        return chance.choice(
            [
                do(chance.choice([56, 57]), chance.randrange(3)),
                do(chance.choice([53, 53, 54, 12, 70]), chance.choice(names)),
                do(chance.choice([27, 24, 23, 26]), 2),
                do(actions.GIVE_CREDITS, NOD, x=60),
            ]
        )

    rows = [
        trigger(
            name,
            *[event() for _ in range(chance.randint(1, 2))],
            action(),
            action(),
            tag=chance.choice([0, 0, 1, 2, 2]),
            owner="Nod",
            link=chance.choice([*names[index + 1 : index + 2], "<none>", "<none>"]),
        )
        for index, name in enumerate(names)
    ]
    trucks = {f"t{n}": f"{{type: TRUCKA, house: Nod, cell: [{n * 4}, 2]" for n in range(4)}
    objects = [f"{key}: {row}, tag: {chance.choice(names)}}}" for key, row in trucks.items()]
    deaths = [f"{{turn: {chance.randrange(150)}, destroy: {key}}}" for key in trucks]
    return f"objects: {{{', '.join(objects)}}}", f"events: [{', '.join(deaths)}]", ini(*rows)


@settings(max_examples=25)
@given(chance=st.randoms(use_true_random=True))
def test_letting_tags_sleep_changes_nothing(chance):
    parts = _random_triggers(chance)
    sleeping, polled = (start(field(), *parts, turns=200) for _ in range(2))
    records = []
    for turn in range(199):
        records += polled.records(until=turn)
        wake_all_tags(polled.world.triggers)
    assert [*records, *polled.records()] == list(sleeping.records())


def test_each_team_has_its_own_copy_of_its_tag():
    played = story(
        AT_PEACE,
        """
        waypoints: {1: [5, 5], 2: [20, 5]}
        teams:
          west: {type: Pair, via: reinforce, waypoint: 1}
          east: {type: Pair, via: reinforce, waypoint: 2}
        events: [{turn: 30, destroy: {team: west}}, {turn: 60, destroy: {team: east}}]
        """,
        ini(
            team("Pair", ["2,TRUCKA"], "11,5", Tag="Wiped"),
            trigger("Wiped", when(events.DESTROYED), tag=1),
        ),
    )
    assert firings(played, "Wiped") == [30, 60]


@pytest.mark.parametrize(("house", "turns"), [("GDI", [90]), ("Nod", [])])
def test_only_a_human_house_keeps_the_tag_of_a_team_that_has_ended(house, turns):
    played = story(
        AT_PEACE,
        """
        waypoints: {1: [5, 5]}
        teams: {brief: {type: Brief, via: reinforce, waypoint: 1}}
        events: [{turn: 90, destroy: {type: TRUCKA}}]
        """,
        ini(
            team("Brief", ["1,TRUCKA"], "5,1", Tag="Lost", House=house),
            trigger("Lost", when(events.DESTROYED)),
        ),
    )
    assert firings(played, "Lost") == turns


def test_a_team_can_tag_its_transports_alone():
    played = story(
        "waypoints: {1: [5, 5]}\nteams: {lift: {type: Lift, via: reinforce, waypoint: 1}}",
        ini(
            team("Lift", ["1,E1", "1,APC"], "11,5", Tag="Lost", OnTransOnly="yes"),
            trigger("Lost", when(events.DESTROYED)),
        ),
    )
    assert [actor.id for actor in played.world.actors if actor.tag] == ["APC#1"]
