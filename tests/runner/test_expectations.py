"""Expectations, judged on a run whose course the events dictate."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness import check, field, play, refusal
from opents_cli.trace.records import STORY

WORLD = (
    field(12, 4)
    + """
ini: |
  [VariableNames]
  1=Gate open,0
  [TaskForces]
  0=Force
  [Force]
  0=1,E2
  [ScriptTypes]
  0=Hold
  [Hold]
  Name=Stand still
  0=11,5
  [TeamTypes]
  0=01000000
  1=01000001
  2=01000002
  [01000000]
  Name=Sentries
  House=GDI
  TaskForce=Force
  Script=Hold
  [01000001]
  Name=Twin
  [01000002]
  Name=twin
turns: 100
objects:
  ann: {type: E1, house: GDI, cell: [1, 1]}
  bob: {type: E1, house: GDI, cell: [4, 1]}
  cy: {type: E2, house: GDI, cell: [9, 2]}
  late: {type: BGGY, house: GDI, cell: [7, 3], turn: 30, health: 40}
teams:
  guard: {type: Sentries, turn: 5}
events:
  - {turn: 10, set_global: 1}
  - {turn: 20, clear_global: 1}
  - {turn: 40, set_local: Gate open}
  - {turn: 50, destroy: bob}
"""
)


def judge(*entries, **options):
    return play(WORLD, f"expect: [{', '.join(entries)}]", **options).result.expectations


@pytest.mark.parametrize(
    "entry",
    [
        "{global: 1, set: false}",
        "{global: 1, turn: 10, set: true}",
        "{global: 1, turn: 20, set: false}",
        "{global: 1, by: 10, set: true}",
        "{global: 1, between: [19, 60], set: true}",
        "{global: 1, during: [10, 19], set: true}",
        "{global: 1, during: [20, 99], never: {set: true}}",
        "{never: {outcome: lose}}",
        "{not: {outcome: win}}",
        "{outcome: none, turn: 3}",
        "{local: gate OPEN, turn: 40, set: yes}",
        "{house: gdi, credits: 0, enemy: null}",
        "{object: late, during: [0, 29], state: absent}",
        "{object: LATE, turn: 30, state: active, health: 40, type: bggy, house: GDI}",
        "{object: ann, mission: guard, cell: [1, 1], team: null, target: null}",
        "{object: ann, mission: 5, health: {min: 99}, not: {mission: Deconstruction}}",
        "{object: ann, not: {mission: Guard, cell: [0, 0]}}",
        "{object: ann, turn: 9, distance: {to: bob, min: 3, max: 3}}",
        "{object: ann, distance: {to: [2, 2], min: 1.41, max: 1.42}}",
        "{object: ann, distance: {to: {type: E2}, min: 8}}",
        "{object: cy, team: guard}",
        "{object: 'E1#9', state: absent}",
        "{object: {type: Rifleman}, during: [0, 49], state: active}",
        "{object: {cell: [4, 1]}, turn: 50, state: gone}",
        "{object: {type: MCV}, state: absent}",
        "{team: guard, during: [0, 4], state: absent, members: 0, script_line: null}",
        "{team: sentries, mission: Do this, script: stand still, members: {max: 1}}",
        "{team: guard, center: {type: E2}}",
        "{team: guard, verdict: holding, script_line: 0}",
        "{team: 'Sentries#1', state: absent}",
    ],
)
def test_a_true_expectation_passes(entry):
    check(WORLD, f"expect: [{entry}]")


@pytest.mark.parametrize(
    ("entry", "turn", "seen"),
    [
        ("{global: 1, set: true}", 99, "set was false; it last held on turn 19"),
        (
            "{global: 1, turn: 9, set: true}",
            9,
            "on turn 9 set was false; it held only from turn 10",
        ),
        ("{global: 1, by: 9, set: true}", 9, "from turn 0 to 9 set was false"),
        ("{global: 1, between: [20, 99], set: true}", 99, "it held earlier, until turn 19"),
        ("{global: 1, during: [10, 20], set: true}", 20, "on turn 20 set was false"),
        ("{global: 1, never: {set: true}}", 10, "on turn 10 set was true"),
        ("{object: ann, not: {mission: Guard, cell: [1, 1]}}", 99, "mission was Guard and cell"),
        ("{object: ann, state: active, never: {cell: [1, 1]}}", 0, "cell was [1, 1]"),
        ("{object: ann, distance: {to: [5, 1], max: 2}}", 99, "at [1, 1], a distance of 4"),
        ("{object: ann, turn: 0, distance: {to: late, min: 1}}", 0, "late was not on the map"),
        ("{object: late, by: 20, mission: Guard}", 20, "it did not exist"),
        ("{object: late, by: 90, type: BGGY, health: 100}", 90, "closest from turn 30 to 90"),
        ("{object: {type: E1}, state: gone}", 99, "for ann, state was active"),
        ("{object: {type: E1}, never: {state: gone}}", 50, "for bob, state was gone"),
        ("{object: {type: MCV}, state: active}", 99, "no object had matched"),
        ("{team: guard, verdict: finished}", 99, "verdict was holding. The cause: "),
        ("{team: guard, members: 2}", 99, "members was 1. Its verdict is holding: "),
        ("{outcome: win}", 99, "outcome was none"),
    ],
)
def test_a_failure_says_what_was_seen_and_when(entry, turn, seen):
    (judgement,) = judge(entry)
    assert not judgement.passed
    assert seen in judgement.seen
    assert judgement.turn == turn


def test_a_judgement_has_its_line_and_its_words():
    text = "expect:\n- {outcome: none}\n- {team: guard, by: 3, members: {min: 2}, script_line: 0}"
    second = play(WORLD, text).result.expectations[1]
    assert second.position.line == WORLD.strip().count("\n") + 4
    assert second.wanted == "team guard: script_line 0 and members at least 2, by turn 3"


@pytest.mark.parametrize(
    ("entry", "passes"),
    [
        ("{after: raised, local: 1, turn: 30, set: true}", True),
        ("{after: raised, local: 1, by: 29, set: true}", False),
        ("{after: RAISED, global: 1, during: [0, 9], set: true}", True),
        ("{after: raised, global: 1, during: [0, 10], set: true}", False),
        ("{after: raised, object: late, state: absent}", True),
        ("{after: raised, team: guard, state: absent}", False),
        ("{after: raised, team: guard, never: {state: absent}}", True),
        ("{after: raised, global: 1, turn: 95, set: false}", False),
    ],
)
def test_after_counts_from_the_turn_on_which_the_other_first_held(entry, passes):
    later, _ = judge(entry, "{name: raised, global: 1, by: 99, set: true}")
    assert later.passed == passes


def test_what_comes_after_something_that_never_held_fails():
    _, later = judge("{name: won, outcome: win}", "{after: won, global: 1, set: false}")
    assert (later.passed, later.seen) == (False, "won never held")


@pytest.mark.parametrize(
    ("entries", "words"),
    [
        ("{by: 5, state: active}", "no subject"),
        ("{object: ann}", "says nothing about object ann"),
        ("{object: ann, not: {}}", "says nothing about object ann"),
        ("{object: anne, state: gone}", "Did you mean ann?"),
        ("{object: E1, state: gone}", "Write E1#1"),
        ("{object: 'E9#1', state: gone}", "there is no type E9"),
        ("{object: 'E1#0', state: gone}", "starts at 1"),
        ("{object: ann, target: bobb}", "Did you mean bob?"),
        ("{object: ann, state: running}", "cannot be running"),
        ("{object: ann, members: 1}", "members says nothing about object ann"),
        ("{object: ann, cell: [12, 0]}", "off the grid"),
        ("{object: ann, health: {min: 9, max: 1}}", "no number is from 9 to 1"),
        ("{object: ann, distance: {to: bob}}", "needs min or max"),
        ("{team: gaurd, members: 1}", "Did you mean guard?"),
        ("{team: null, members: 1}", "needs an ID"),
        ("{team: 'Twin#1', members: 1}", "Use the ID: 01000001 or 01000002."),
        ("{team: Twin, members: 1}", "Use the ID: 01000001 or 01000002."),
        ("{team: guard, by: 5, verdict: holding}", "a verdict takes no by"),
        ("{trigger: Ambush, fired: 1}", "there is no trigger Ambush"),
        ("{ai_trigger: Rush, fired: 1}", "there is no AI trigger Rush"),
        ("{house: Nodd, credits: 0}", "Did you mean Nod?"),
        ("{outcome: none, turn: 100}", "the run has turns 0 to 99"),
        ("{outcome: none, turn: 1, by: 2}", "two times"),
        ("{outcome: none, during: [5, 4]}", "turn 5 comes after turn 4"),
        ("{outcome: none, after: a}", "no expectation is named a"),
        ("{outcome: none, name: a}, {outcome: none, name: a}", "two expectations are named a"),
        ("{outcome: none, name: a, after: b}, {outcome: none, name: b, after: a}", "after itself"),
    ],
)
def test_an_expectation_that_makes_no_sense_is_bad_input(entries, words):
    error = refusal(WORLD, f"expect: [{entries}]")
    assert words in str(error)
    assert error.position.line == WORLD.strip().count("\n") + 2


def test_a_shortened_run_leaves_out_what_it_does_not_reach():
    text = "expect: [{global: 1, turn: 10, set: true}, {object: bob, turn: 50, state: gone}]"
    result = check(WORLD, text, turns=15).result
    assert len(result.expectations) == 1
    assert "past turn 14 are left out" in result.notices[-1].message


def test_the_story_is_the_same_whatever_the_expectations_listen_to():
    plain = play(WORLD, detail=STORY)
    judged = check(WORLD, "expect: [{object: cy, team: guard}]", detail=STORY)
    assert judged.records == plain.records


TURNS = st.integers(0, 39)
WINDOWS = st.tuples(st.sampled_from([("between", any), ("during", all)]), TURNS, TURNS)


@given(st.sets(TURNS, max_size=8).map(sorted), st.lists(WINDOWS, min_size=5, max_size=30))
def test_windows_agree_with_looking_at_every_turn(flips, windows):
    events = [{"turn": t, ("set_global", "clear_global")[n % 2]: 0} for n, t in enumerate(flips)]
    is_set = [sum(flip <= turn for flip in flips) % 2 == 1 for turn in range(40)]
    entries, truths = [], []
    for (key, quantifier), *ends in windows:
        first, last = sorted(ends)
        entries.append({"global": 0, key: [first, last], "set": True})
        truths.append(quantifier(is_set[first : last + 1]))
    result = play(field(3, 3), f"turns: 40\nevents: {events}\nexpect: {entries}").result
    assert [judgement.passed for judgement in result.expectations] == truths


def test_house_narrows_an_ai_trigger():
    row = f"Raid,T,<all>,1,-1,<none>,{'0' * 64},50,50,50,1,0,0,0,<none>,1,1,1"
    sections = f"""
        ini: |
          [General]
          TeamDelays=50,50,50
          UseMinDefenseRule=no
          [TaskForces]
          0=Force
          [Force]
          0=1,E1
          [TeamTypes]
          0=T
          [T]
          House=Nod
          TaskForce=Force
          IsBaseDefense=yes
          Script=Hold
          Max=1
          [ScriptTypes]
          0=Hold
          [Hold]
          0=11,5
          [AITriggerTypes]
          01000000={row}
          [AITriggerTypesEnable]
          01000000=yes
        houses: {{Nod: {{ai_triggers: true}}}}
        objects: {{a: {{type: E1, house: Nod, cell: [1, 1]}}}}
        expect:
          - {{ai_trigger: raid, by: 899, fired: 1}}
          - {{ai_trigger: raid, by: 899, house: Nod, eligible: true, fired: 1}}
          - {{ai_trigger: raid, house: GDI, never: {{eligible: true}}}}
          - {{ai_trigger: raid, fired: {{min: 1}}, not: {{house: GDI, fired: {{min: 1}}}}}}
    """
    check(field(), sections)
