"""Reading traces back: old ones, damaged ones and mutated ones."""

import json
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from command_line import opents
from opents_cli.core import limits
from opents_cli.core.problems import InputError
from opents_cli.regress.divergence import first_divergence
from opents_cli.trace.files import read_trace
from opents_cli.trace.levels import DETAIL_OF_LEVEL, condensed
from opents_cli.trace.phrases import Glossary, phrase

FROZEN = Path(__file__).parent / "format-1.trace"
"""Never rewrite it: it stands for the traces that users have stored."""
FROZEN_2 = FROZEN.with_name("format-2.trace")
"""Nor this one."""
LINES = FROZEN.read_bytes().splitlines(keepends=True)
RECORDS = [json.loads(line) for line in LINES]
START_2 = LINES[0].replace(b'"format":1', b'"format":2')
CUE = b'{"turn":0,"event":"cue","kind":"text","text":""}\n'
REPEAT = b'{"turn":1,"event":"repeat","of":["cue","text"],"every":1,"until":99}\n'


def stored(tmp_path, records):
    path = tmp_path / "edited.trace"
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


def test_a_format_1_trace_opens_and_every_record_has_words():
    assert list(read_trace(FROZEN)) == RECORDS
    assert all(phrase(record, {}, Glossary()).text for record in RECORDS)
    assert "The runs are the same" in opents("diff", FROZEN, FROZEN).stdout


def test_a_format_2_golden_opens_with_its_cycles_unfolded():
    records = list(read_trace(FROZEN_2))
    assert all(phrase(record, {}, Glossary()).text for record in records)
    assert [r["fired"] for r in records if r["event"] == "trigger"] == list(range(1, 34))
    assert [team["id"] for team in records[-1]["teams"]] == ["convoy"]
    assert "The runs are the same" in opents("diff", FROZEN_2, FROZEN_2).stdout


def test_events_and_fields_of_a_later_release_are_let_through(tmp_path):
    later = [RECORDS[0] | {"novel": 1}, {"turn": 0, "event": "storm", "force": 9}, *RECORDS[1:]]
    assert "storm: force 9" in opents("diff", FROZEN, stored(tmp_path, later), status=1).stdout


@pytest.mark.parametrize(
    ("lines", "line", "message"),
    [
        ([], 0, "it is empty"),
        (LINES[:5], 5, "stops before its `end`"),
        (LINES[1:], 1, "does not begin with a `start`"),
        (LINES * 2, len(LINES) + 1, "goes on after"),
        ([LINES[0], LINES[-2], LINES[1]], 3, "comes after turn"),
        ([LINES[0], b"<<<<<<< HEAD\n"], 2, "merge conflict"),
        ([LINES[0], b"\n", b'{"turn": "3", "event": "cue"}'], 3, "turn"),
        ([LINES[0], b'{"turn": 3, "event": "team"}'], 2, "no `id`"),
        ([LINES[0], b'{"x":' + b"[" * 100_000], 2, "damaged"),
        ([LINES[0], b" " * (17 << 20)], 2, "longer than"),
        ([START_2, REPEAT], 2, "nothing for this to repeat"),
        ([START_2, CUE, REPEAT.replace(b"99", b"9" * 12)], 3, "more than the limit"),
        ([START_2, CUE, REPEAT.replace(b"99", b"9" * 6)], 3, "past the run's"),
        ([START_2, CUE, REPEAT, REPEAT], 4, "nothing for this to repeat"),
        ([LINES[0].decode().encode("utf-16")], 1, "UTF-16"),
        ([LINES[0].replace(b'"format":1', b'"format":3')], 1, "Upgrade"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_damage_is_named_with_its_line(tmp_path, lines, line, message):
    path = tmp_path / "damaged.trace"
    path.write_bytes(b"".join(lines))
    with pytest.raises(InputError, match=message) as caught:
        list(read_trace(path))
    assert caught.value.position == (str(path), line)


def test_cycles_cannot_fill_the_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TRACE_REPEATS_HELD", 3000)
    path = tmp_path / "long.trace"
    repeat = REPEAT.replace(b"99", b"5000")
    end = b'{"turn":5000,"event":"end","outcome":"none","teams":[]}'
    start = b'{"turn":0,"event":"start","format":2,"turns":5001}\n'
    path.write_bytes(start + CUE + repeat + end)
    assert len(list(read_trace(path))) == 5003
    path.write_bytes(start + CUE * 2 + repeat + end)
    with pytest.raises(InputError, match="at one time"):
        list(read_trace(path))


def test_a_golden_is_unfolded_only_so_far_past_a_difference():
    endless = ({"turn": turn, "event": "cue", "kind": "text", "text": ""} for turn in count())
    assert first_divergence(endless, RECORDS, whole=False).turn == 0


@pytest.mark.parametrize("level", DETAIL_OF_LEVEL)
def test_condensing_twice_is_condensing_once(level):
    once = list(condensed(RECORDS, level))
    assert list(condensed(once, level)) == once


def test_the_loss_of_any_record_is_found_on_its_turn():
    for index, lost in list(enumerate(RECORDS))[1:-1]:
        rest = RECORDS[:index] + RECORDS[index + 1 :]
        assert first_divergence(RECORDS, rest)[:2] == (lost["turn"], lost)
        assert first_divergence(rest, RECORDS).second == lost


def test_the_same_records_in_another_order_diverge():
    swapped = [RECORDS[0], RECORDS[2], RECORDS[1], *RECORDS[3:]]
    assert first_divergence(RECORDS, swapped)[1:3] == (RECORDS[1], RECORDS[2])


def mutated(chance):
    records = json.loads(json.dumps(RECORDS))
    odd = [
        None,
        -1,
        10**30,
        0.5,
        True,
        "",
        "\x1b",
        [],
        [1],
        [1, 2],
        {},
        [{}],
        "end",
        "verdict",
        "team",
        "route",
    ]
    for _ in range(chance.randint(1, 3)):
        record = chance.choice([*records, records[-1]])
        if isinstance(record.get("teams"), list) and record["teams"] and chance.random() < 0.5:
            record = record["teams"][0]
        field = chance.choice(list(chance.choice([record, chance.choice(RECORDS)])) or ["id"])
        if chance.random() < 0.3:
            record.pop(field, None)
        else:
            record[field] = json.loads(json.dumps(chance.choice(odd)))
    data = bytearray("".join(json.dumps(record) + "\n" for record in records).encode())
    if chance.random() < 0.2:
        data[chance.randrange(len(data))] = chance.randrange(256)
    return data


def test_a_mutated_trace_gives_a_result_or_a_message(tmp_path):
    path = tmp_path / "mutant.trace"
    statuses = set()

    @settings(max_examples=300)
    @given(st.randoms().map(mutated), st.permutations([FROZEN, path]))
    def compare(data, pair):
        path.write_bytes(data)
        statuses.add(opents("diff", *pair, status=None).exit_code)

    compare()
    assert statuses == {0, 1, 2}
