"""A scenario does not pass on what the run never showed."""

import pytest

from harness import field, play

BASE = """
    player: GDI
    objects:
      ann: {type: E1, house: GDI, cell: [1, 1]}
    ini: |
      [Triggers]
      T=GDI,<none>,End,0,1,1,1,0
      [Events]
      T=1,27,0,1
      [Actions]
      T=1,2,0,0,0,0,0,0,A
      [Tags]
      G=0,End,T
      [TeamTypes]
      0=Squad
      [Squad]
      House=GDI
"""
LOSS = "{turn: 10, set_global: 1}"


def failures(expect="", events="", **options):
    played = play(field(), BASE, f"expect: [{expect}]\nevents: [{events}]", **options)
    return [failure.seen for failure in played.result.failures]


LATER = [
    "{object: ann, turn: 800, state: active}",
    "{object: ann, between: [700, 800], state: active}",
    "{object: ann, during: [0, 800], state: active}",
    "{object: ann, never: {state: gone}}",
    "{object: ann, state: active}",
]


@pytest.mark.parametrize("expectation", LATER)
def test_an_unexpected_end_fails_what_it_cut_off(expectation):
    assert failures(expectation) == []
    [seen] = failures(expectation, LOSS)
    assert "in a loss, which nothing expects" in seen


@pytest.mark.parametrize("end", ["{outcome: lose}", "{by: 800, not: {outcome: none}}"])
def test_after_an_expected_end_the_final_state_stands(end):
    assert failures(", ".join([end, *LATER]), LOSS) == []


def test_expecting_another_end_excuses_nothing():
    assert len(failures(f"{{outcome: win}}, {LATER[0]}", LOSS)) == 2
    assert len(failures(f"{{never: {{outcome: win}}}}, {LATER[0]}", LOSS)) == 1


def test_what_was_settled_before_the_end_passes():
    settled = "{object: ann, by: 800, state: active}, {object: ann, during: [0, 5], health: 100}"
    assert failures(settled, LOSS) == []


@pytest.mark.parametrize(
    ("expectation", "missing"),
    [
        ("{object: 'E1#9', never: {state: gone}}", "E1#9 never existed"),
        ("{object: 'E1#9', not: {mission: Hunt}}", "E1#9 never existed"),
        ("{object: {type: BGGY}, never: {state: gone}}", "{type: BGGY} never matched"),
        ("{team: Squad, never: {state: ended}}", "team Squad#1 never existed"),
        ("{team: Squad, members: 0}", "team Squad#1 never existed"),
        ("{object: ann, never: {target: {type: BGGY}}}", "{type: BGGY} never matched"),
        ("{object: ann, never: {distance: {to: 'E1#9', max: 3}}}", "E1#9 never existed"),
        ("{object: ann, not: {team: Squad}}", "team Squad#1 never existed"),
    ],
)
def test_nothing_is_shown_of_what_never_existed(expectation, missing):
    [seen] = failures(expectation)
    assert missing in seen


@pytest.mark.parametrize("subject", ["object: 'E1#9'", "object: {type: BGGY}", "team: Squad"])
def test_absence_can_be_expected(subject):
    assert failures(f"{{{subject}, state: absent}}") == []
    assert failures(f"{{{subject}, never: {{not: {{state: absent}}}}}}") == []


def test_what_has_gone_did_exist():
    assert failures("{object: ann, never: {mission: Hunt}}", "{turn: 0, destroy: ann}") == []


@pytest.mark.parametrize("time", ["turn: 800", "when: {global: 2, set: true}"])
def test_an_event_that_never_happens_fails_unless_it_is_optional(time):
    [seen] = failures("{outcome: lose}", f"{LOSS}, {{{time}, destroy: ann}}")
    assert "optional: true" in seen
    assert failures("{outcome: lose}", f"{LOSS}, {{{time}, destroy: ann, optional: true}}") == []


def test_fewer_turns_on_the_command_line_fail_no_event():
    assert failures(events="{when: {global: 2, set: true}, destroy: ann}", turns=5) == []


def test_an_event_cannot_wait_on_what_never_existed():
    event = "{when: {object: 'E1#9', not: {state: active}}, destroy: ann}"
    assert failures(events=event) == ["E1#9 never existed"]
