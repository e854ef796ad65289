"""What-if events, and the triggers that answer them."""

import pytest

from harness import check, field, play, refusal

FIELD = field(24, 12) + "player: GDI\nturns: 60\n"
PEOPLE = """
    houses: {GDI: {allies: [Nod], credits: 3000}, Nod: {allies: [GDI]}}
    objects:
      ann: {type: E1, house: GDI, cell: [1, 1]}
      bob: {type: E1, house: GDI, cell: [1, 3]}
      yard: {type: GACNST, house: GDI, cell: [3, 5]}
      plant: {type: GAPOWR, house: GDI, cell: [0, 9]}
      mcv: {type: MCV, house: GDI, cell: [8, 2]}
      apc: {type: APC, house: Nod, cell: [20, 9]}
      rider: {type: E1, house: Nod, inside: apc}
      hut: {type: NAPOWR, house: Nod, cell: [21, 1], tag: Tag}
      gate: {type: GAGATE_A, house: Nod, cell: [14, 0]}
      spanner: {type: ENGINEER, house: GDI, cell: [1, 5]}
"""


def trigger(event=0, argument=0, sections=""):
    """One trigger of GDI's, whose tag rides on the hut."""
    return f"""
        ini: |
          [Triggers]
          T1=GDI,<none>,Alarm,0,1,1,1,0
          [Events]
          T1=1,{event},0,{argument}
          [Actions]
          T1=1,28,0,5,0,0,0,0,A
          [Tags]
          Tag=0,Tag,T1
          [CellTags]
          {sections}
    """


def world(events, expect="", ini=None):
    return FIELD, ini or trigger(), PEOPLE, f"events: [{events}]\nexpect: [{expect}]"


@pytest.mark.parametrize(
    ("event", "expect"),
    [
        ("order: ann, move: [9, 0]", "object: ann, by: 11, mission: Move, destination: [9, 0]"),
        ("order: ann, move: mcv", "object: ann, by: 11, mission: Move"),
        ("order: ann, attack: {house: Nod}", "object: ann, by: 11, mission: Attack"),
        ("order: ann, mission: sleep", "object: ann, mission: Sleep"),
        ("order: spanner, enter: hut", "object: spanner, by: 11, mission: Capture"),
        ("damage: ann, amount: 30", "object: ann, turn: 10, health: 70"),
        ("damage: ann, amount: 100", "object: ann, turn: 10, state: gone"),
        ("destroy: {house: Nod}", "object: {house: Nod}, turn: 10, state: gone"),
        ("destroy: {cell: [22, 2]}", "object: hut, state: gone"),
        ("destroy: {tag: tag}", "object: hut, state: gone"),
        ("force_trigger: alarm", "global: 5, turn: 10, set: true"),
        ("force_trigger: T1", "trigger: T1, fired: 1"),
        ("credits: -500", "house: GDI, turn: 10, credits: 2500"),
        ("credits: 70, house: Nod", "house: Nod, credits: 70"),
        ("build: GAPOWR, cell: [9, 9]", "house: GDI, turn: 10, credits: 2600"),
        ("build: GAPOWR, cell: [9, 9], id: new", "object: new, turn: 10, cell: [9, 9]"),
        ("build: PROC, cell: [9, 6]", "object: 'HARV#1', house: GDI"),
        ("place: ann, cell: [12, 0]", "object: ann, during: [10, 59], cell: [12, 0]"),
        (
            "place: {type: E1, house: GDI}, cell: [12, 0]",
            "object: bob, distance: {to: [12, 0], max: 2}",
        ),
        ("capture: hut", "object: hut, turn: 10, house: GDI"),
        ("capture: hut, engineer: spanner", "object: spanner, turn: 10, state: gone"),
        ("sell: plant", "object: plant, turn: 10, mission: Selling"),
        ("deploy: mcv", "object: 'GACNST#1', turn: 10, state: active"),
    ],
)
def test_an_event_does_what_it_says(event, expect):
    check(*world(f"{{turn: 10, {event}}}", f"{{{expect}}}"))
    idle = play(*world("", f"{{{expect}}}".replace("object: new", "object: ann")))
    assert not idle.result.passed


@pytest.mark.parametrize(
    ("event", "ini"),
    [
        ("damage: hut, amount: 1, attacker: ann", trigger(44, 0)),
        ("destroy: hut, attacker: ann", trigger(7)),
        ("destroy: hut", trigger(48)),
        ("place: ann, cell: [12, 2]", trigger(1, 0, "2012=Tag")),
        ("capture: hut", trigger(1, 0)),
        ("select: hut", trigger(33)),
        ("reveal: [21, 1], radius: 2", trigger(4)),
        ("reveal: hut", trigger(4)),
        ("spotlight: hut", trigger(35)),
        ("build: GAPOWR, cell: [9, 9]", trigger(19, 1)),
        ("credits: 5000", trigger(12, 7000)),
    ],
)
def test_triggers_answer_an_event_as_they_would_the_player(event, ini):
    expect = "{trigger: T1, turn: 9, fired: 0}, {trigger: T1, turn: 12, fired: 1}"
    check(*world(f"{{turn: 10, {event}}}", expect, ini))


def test_without_an_attacker_nobody_is_credited():
    check(*world("{turn: 10, destroy: hut}", "{trigger: T1, fired: 0}", trigger(7)))


@pytest.mark.parametrize(("delay", "turn"), [(0, 11), (1, 11), (30, 40)])
def test_a_when_event_happens_once_after_its_delay(delay, turn):
    when = f"when: {{global: 2, set: true}}, delay: {delay}"
    played = play(*world(f"{{turn: 10, set_global: 2}}, {{{when}, damage: ann, amount: 5}}"))
    happened = [(record["turn"], record["text"]) for record in played.events("what_if")]
    assert happened == [(10, "set_global 2"), (turn, "damage ann, amount 5")]


def test_a_when_that_holds_from_the_start_needs_no_record():
    check(*world("{when: {outcome: none}, destroy: ann}", "{object: ann, turn: 1, state: gone}"))


def test_an_event_whose_time_never_comes_fails_with_what_it_waited_for():
    result = play(*world("{when: {trigger: Alarm, fired: 1}, destroy: ann}")).result
    [failure] = result.failures
    assert failure.wanted == "destroy ann to happen"
    assert "fired was 0" in failure.seen


@pytest.mark.parametrize(
    ("event", "seen"),
    [
        ("destroy: {type: BGGY}", "on turn 10 {type: BGGY} matched nothing"),
        ("destroy: 'E1#1'", "E1#1 matched nothing"),
        ("order: ann, attack: {type: BGGY}", "matched nothing"),
        ("damage: ann, amount: 1, attacker: {type: BGGY}", "matched nothing"),
        ("build: GAPOWR, cell: [3, 5]", "no room"),
        ("place: hut, cell: [9, 9]", "cannot be moved"),
        ("place: rider, cell: [9, 9]", "inside a transport"),
        ("capture: apc", "not a structure"),
        ("capture: plant", "belongs to GDI already"),
        ("capture: gate", "GAGATE_A has Capturable=no"),
        ("sell: ann", "not a structure"),
        ("deploy: ann", "no DeploysInto"),
        ("deploy: plant", "no UndeploysInto"),
    ],
)
def test_an_event_that_cannot_happen_fails_the_run(event, seen):
    result = play(*world(f"{{turn: 10, {event}}}")).result
    assert not result.passed
    assert seen in result.failures[0].seen


@pytest.mark.parametrize(
    ("event", "words"),
    [
        ("turn: 1", "does nothing"),
        ("destroy: ann", "needs either turn, or when"),
        ("turn: 1, when: {outcome: win}, destroy: ann", "needs either turn, or when"),
        ("turn: 1, delay: 1, destroy: ann", "needs either turn, or when"),
        ("turn: 60, destroy: ann", "past the end"),
        ("turn: 1, destroy: ann, sell: hut", "separate events"),
        ("turn: 1, damage: ann", "damage needs amount"),
        ("turn: 1, destroy: ann, amount: 1", "destroy takes no amount"),
        ("turn: 1, order: ann", "an order needs one of"),
        ("turn: 1, order: ann, move: [1, 1], attack: hut", "an order needs one of"),
        ("turn: 1, order: ann, move: [24, 1]", "off the grid"),
        ("turn: 1, destroy: anne", "Did you mean ann?"),
        ("turn: 1, force_trigger: Alarn", "Did you mean Alarm?"),
        ("turn: 1, build: E1, cell: [0, 0], id: ann", "two objects are named ann"),
        ("turn: 1, destroy_bridge: [0, 0]", "no bridge crosses [0, 0]"),
    ],
)
def test_an_event_that_makes_no_sense_is_bad_input(event, words):
    assert words in str(refusal(*world(f"{{{event}}}")))


def test_the_players_part_needs_a_house():
    assert "needs a house" in str(refusal(field(), "events: [{turn: 1, credits: 5}]"))


def test_a_when_hears_of_a_match_that_no_record_tells_of():
    events = (
        "{turn: 10, capture: hut}, "
        "{when: {object: {type: NAPOWR, house: GDI}, state: active}, delay: 5, set_global: 1}"
    )
    check(*world(events, "{global: 1, turn: 14, set: false}, {global: 1, turn: 15, set: true}"))


def test_forcing_a_trigger_that_is_switched_off_gets_a_warning():
    ini = trigger().replace("Alarm,0", "Alarm,1")
    result = check(*world("{turn: 10, force_trigger: T1}", "{trigger: T1, fired: 0}", ini)).result
    assert "did nothing on turn 10" in result.notices[-1].message
