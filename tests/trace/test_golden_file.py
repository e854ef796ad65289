"""Folding cycles loses nothing, and a golden stays small whatever its run does."""

from hypothesis import given
from hypothesis import strategies as st

from opents_cli.regress.common_level import CommonLevel
from opents_cli.regress.divergence import first_divergence
from opents_cli.trace.files import read_trace
from opents_cli.trace.golden_file import golden_bytes

START = {"turn": 0, "event": "start", "format": 1}
BEATS = st.tuples(st.integers(0, 3), st.sampled_from("abT"), st.integers(0, 2))


def ended(records):
    turn = records[-1]["turn"] if records else 0
    return [*records, {"turn": turn, "event": "end", "outcome": "none", "teams": []}]


@given(st.lists(st.tuples(st.lists(BEATS, max_size=5), st.integers(1, 12)), max_size=5))
def test_a_golden_unfolds_to_each_subjects_records(tmp_path_factory, loops):
    records, turn, fired = [], 0, 0
    for gap, subject, value in [beat for beats, times in loops for beat in beats * times]:
        turn += gap
        if subject == "T":
            fired += value
            records.append({"turn": turn, "event": "trigger", "id": subject, "fired": fired})
        else:
            records.append({"turn": turn, "event": "team", "id": subject, "script_line": value})
    path = tmp_path_factory.getbasetemp() / "folded.trace"
    path.write_bytes(golden_bytes(START, ended(records), "steps"))
    unfolded = [record for record in read_trace(path) if "id" in record]
    assert sorted(unfolded, key=lambda each: each["id"]) == sorted(records, key=lambda r: r["id"])


def test_a_run_without_cycles_is_cut_to_size_and_still_pinned_to_its_end(tmp_path):
    records = [
        {"turn": turn, "event": "cue", "kind": "text", "text": f"{turn:50}"}
        for turn in range(27000)
    ]
    path = tmp_path / "long.trace"
    path.write_bytes(golden_bytes(START, ended(records), "transitions"))
    assert path.stat().st_size < 1_100_000

    def divergence():
        stored = read_trace(path)
        start = next(stored)
        common = CommonLevel("transitions", [start])
        live = common.reduce(START, iter(ended(records)))
        return first_divergence(common.reduce(start, stored), live, common.ordered)

    assert divergence() is None
    records[26990]["text"] = "other"
    assert divergence().unlisted == (26100, 26999)
