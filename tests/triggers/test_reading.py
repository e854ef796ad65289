"""The catalogues, the rows of a map, and their wording."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness import field, start
from opents_cli.core.problems import InputError
from opents_cli.defs.catalogue import actions, events
from opents_cli.defs.trigger_wording import describe_action, describe_event
from opents_cli.sim.triggers.actions.table import action_table
from opents_cli.sim.triggers.events.table import event_table
from trigger_setups import after, do, ini, position, story, trigger, when


def game_data_of(*sections):
    return start(field(), ini(*sections)).data


def test_the_catalogues_are_complete_and_in_order():
    assert [kind.number for kind in events.EVENTS] == list(range(56))
    assert [kind.number for kind in actions.ACTIONS] == list(range(119))


def test_every_action_is_dealt_with_in_exactly_one_way():
    simulated = action_table()
    for kind in actions.ACTIONS:
        ways = [kind.number in simulated, bool(kind.cue), kind.inert]
        assert sum(ways) == 1, kind.name


def test_every_event_that_reads_the_world_has_a_test():
    reading = {
        kind.number for kind in events.EVENTS if kind.holds in (events.STANDING, events.RECORDED)
    }
    assert reading - set(event_table()) == {events.ANY_EVENT}


def test_links_and_tags_may_name_a_trigger_by_its_editor_name():
    book = game_data_of(
        "[Triggers]\n01=GDI,second one,First,0,1,1,1,0\n02=GDI,01,Second One,1,0,1,0,1",
        "[Tags]\n03=2,Tag,First",
    ).triggers
    tag = book.find_tag("03")
    assert [each.id for each in tag.chain] == ["01", "02"]
    assert tag.links_in_a_ring
    second = book.find("02")
    assert not second.starts_enabled and second.transfers
    assert second.difficulties == [False, True, False]


def test_a_short_reference_counts_along_the_list():
    data = game_data_of(trigger("First"), trigger("Second", do(actions.FORCE_TRIGGER, 0)))
    assert data.triggers.trigger_of(data.triggers.find("Second").actions[0]).id == "First"


def test_the_last_waypoint_may_be_left_out():
    data = game_data_of(trigger("One"), "[Actions]\nOne=1,8,0,0,0,0,0,0,")
    assert data.triggers.find("One").actions[0].waypoint == 0
    assert data.notices.all() == []


@pytest.mark.parametrize(
    ("row", "kept", "effect"),
    [("3,13,0,1,13,0,2", 2, "read past its end"), ("1,13,0,1,13,0,2", 1, "ignores the rest")],
)
def test_a_count_that_disagrees_with_its_row_is_noticed(row, kept, effect):
    data = game_data_of(trigger("One"), f"[Events]\nOne={row}")
    assert len(data.triggers.find("One").events) == kept
    (notice,) = data.notices.all()
    assert effect in notice.message
    assert notice.position == data.triggers.find("One").event_row.position


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        (after(1), "Elapsed Time: 1 second"),
        (when(events.ENTERED_BY, -1), "Entered by: any house"),
        (when(events.ALL_DESTROYED, 40), "Destroyed, All: house 40 (not defined)"),
        (when(events.LOCAL_SET, 3), 'Local is set: 3 "Gate open"'),
        (when(events.GLOBAL_SET, 3), "Global is set: 3"),
        (when(events.LEAVES_MAP, "Nobody"), "Leaves map (team): Nobody (not defined)"),
        (when(77), "event 77"),
        (do(actions.GIVE_CREDITS, 1, x=-50), "Give Credits: Nod, -50 credits"),
        (do(actions.DROP_FLARE, at="AB"), "Drop Zone Flare: waypoint 27"),
        (do(actions.DROP_FLARE, at="7"), "Drop Zone Flare: no waypoint"),
        (do(actions.SET_LIGHT_STEP, 1036831948), "Set ambient step: 0.1"),
        (do(actions.ALL_ASSIGN_MISSION, 14), "All Assign Mission: Hunt"),
        (do(actions.FORCE_TRIGGER, "One"), "Force Trigger: One"),
        (do(11, 4), "Text Trigger: Hold the bridge."),
    ],
)
def test_wording(entry, words):
    texts = "[VariableNames]\n3=Gate open,0\n[Tutorial]\n4=Hold the bridge."
    data = game_data_of(trigger("One", entry), texts)
    one = data.triggers.find("One")
    said = [describe_event(data, e) for e in one.events]
    assert said + [describe_action(data, a) for a in one.actions] == [words]


def test_a_type_is_named_by_its_position():
    data = game_data_of(trigger("One", when(events.BUILD_VEHICLE, position("STNK"))))
    assert "STNK" in describe_event(data, data.triggers.find("One").events[0])


@settings(max_examples=6)
@given(chance=st.randoms(use_true_random=True))
def test_any_numbers_in_any_field_give_no_traceback(chance):

    def number():
        return chance.choice([0, 0, 1, 1, 2, 3, -1, 50, 2**31 - 1, -(2**31)])

    def action(kind):
        fields = [kind, chance.choice([0, 0, 0, 1, 2, 3, 4]), *[number() for _ in range(5)]]
        return ",".join(map(str, fields)) + "," + chance.choice(["A", "B", "ZZ", "5"])

    kinds = [kind for kind in range(-1, 121) if kind != actions.FORCE_TRIGGER]
    chance.shuffle(kinds)
    rows = [trigger(f"Act{kind}", after(0), action(kind), tag=2 * (kind % 2)) for kind in kinds]
    rows += [trigger(f"Test{n}", when(n, number()), cells=[(n % 20, 3)]) for n in range(-1, 58)]
    objects = "objects: {a: {type: E1, house: GDI, cell: [2, 2], tag: Act14}}"
    try:
        played = story(
            "player: GDI\nwaypoints: {0: [0, 0], 1: [29, 11]}\npast_outcome: true",
            objects,
            ini(*rows),
            turns=140,
            ground=field(30, 12),
        )
    except InputError as refusal:
        assert "limit" in refusal.message
    else:
        assert all(f"Act{kind}" in played.world.triggers.fired for kind in (0, 120))
