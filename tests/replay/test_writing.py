"""The replay's data, read without a browser."""

import json
import re
import zlib
from base64 import b64decode
from collections import Counter
from itertools import chain
from pathlib import Path

import pytest

from command_line import CONVOY, FINISHES, opents, save, with_ini
from harness import field, play
from opents_cli.trace.records import EVERYTHING
from replay.looking import SHOWCASE, STALLING, with_script


def unpacked(path):
    """The tracks as records like a trace's, and the description of the run."""
    data = re.search(r'<script id="data"[^>]*>([^<]*)<', Path(path).read_text("utf-8"))[1]
    *batches, run = map(json.loads, zlib.decompress(b64decode(data)).splitlines())
    records, turns = {}, Counter()
    for kind, identifier, changes in chain(*batches):
        for name, series in changes.items():
            for gap, value in zip(series[::2], series[1::2], strict=True):
                turn = turns[kind, identifier, name] = turns[kind, identifier, name] + gap
                blank = {"turn": turn, "event": kind, "id": identifier}
                records.setdefault((turn, kind, identifier), blank)[name] = value
    return [records[key] for key in sorted(records)], run


def replayed(*parts):
    opents("run", save("a.yaml", *parts), "--html", "a.html", status=None)
    return unpacked("a.html")


@pytest.mark.parametrize(
    "options",
    [[], ["-q"], ["-v"], ["--format", "jsonl"], ["--detail", "story"], ["--team", "raid"]],
    ids=" ".join,
)
def test_neither_the_report_nor_the_page_depends_on_the_other(options):
    plain = opents("run", SHOWCASE, *options, status=1)
    with_page = opents("run", SHOWCASE, *options, "--html", "a.html", status=1)
    assert (with_page.stdout, with_page.stderr) == (plain.stdout, plain.stderr)
    opents("run", SHOWCASE, "--html", "b.html", status=1)
    assert Path("a.html").read_bytes() == Path("b.html").read_bytes()


def test_the_page_holds_every_change_of_the_fullest_trace():
    def changes(records):
        return {
            (record["turn"], record["id"], key, str(value))
            for record in records
            if record["event"] in ("team", "object")
            for key, value in record.items()
            if key not in ("turn", "event", "id", "why")
        }

    text = SHOWCASE.read_text()
    traced = changes(play(text, detail=EVERYTHING).records)
    assert len(traced) > 500
    assert traced <= changes(replayed(text)[0])


def test_setting_off_and_halting_are_recorded_where_they_happen():
    order = "events: [{turn: 40, order: ann, move: [4, 1]}]\n"
    records, _ = replayed(
        field(8, 3), "objects: {ann: {type: E1, house: GDI, cell: [1, 1]}}\n", order
    )
    stands, sets_off, halts = (record for record in records if "moving" in record)
    assert (stands["at"], stands["moving"]) == ([384, 384, 0], False)
    assert sets_off["moving"] and sets_off["turn"] >= 40 and 384 <= sets_off["at"][0] < 420
    assert [record["at"] for record in records if "at" in record][-1][0] // 256 == 4
    assert not halts["moving"]
    assert next(record["route"] for record in records if "route" in record)[-1] == [4, 1, 0]


def test_a_trigger_that_keeps_firing_is_one_moment():
    ini = """
        [Triggers]
        01=Nod,<none>,Tick,0,1,1,1,0
        [Events]
        01=1,13,0,2
        [Actions]
        01=1,0,0,0,0,0,0,0,A
        [Tags]
        T1=2,Tick,01
    """
    _, run = replayed(with_ini(CONVOY, ini), "turns: 100\n")
    (moment,) = run["moments"]
    assert (moment["kind"], moment["turns"]) == ("trigger", [30, 60, 90])
    assert "Tick" in moment["text"]


def test_houses_have_the_rules_colors_or_else_ones_of_their_own():
    others = "houses: {Beasts: {}, Pirates: {}}\n"
    _, run = replayed(with_ini(CONVOY, "[Colors]\nDarkRed=85,255,255"), others)
    colors = {house["id"]: house["color"] for house in run["houses"]}
    assert (colors["Nod"], colors["GDI"]) == ("#38ff38", "#f5c84c")
    assert len({colors[house] for house in ("Nod", "GDI", "Beasts", "Pirates")}) == 4


def test_the_page_names_no_folder(tmp_path):
    path = save(tmp_path / "private" / "a.yaml", STALLING, FINISHES)
    opents("run", path, "--html", "a.html", status=1)
    assert "private" not in Path("a.html").read_text("utf-8") + str(unpacked("a.html"))


def test_a_page_that_cannot_be_written_is_refused_before_the_run():
    Path("taken").mkdir()
    result = opents("run", save("a.yaml", CONVOY), "--html", "taken", status=2)
    assert "taken" in result.stderr and "convoy" not in result.stdout


def test_only_failures_get_a_replay_and_each_marks_its_problem():
    save("good.yaml", CONVOY, FINISHES)
    save("one/bad.yaml", STALLING, FINISHES)
    opents("test", save("two/bad.yaml", CONVOY), "--update")
    save("two/bad.yaml", STALLING)
    result = opents("test", ".", "--html", "replays", "--jobs", "1", status=1)
    pages = sorted(Path("replays").iterdir())
    assert all(str(page) in result.stdout for page in pages)
    unmet, departure = (unpacked(page)[1]["moments"][-1] for page in pages)
    assert (unmet["of"], departure["of"][0]) == (["team", "convoy"], "object")
    assert unmet["subject"].startswith("bad.yaml:") and "finished" in unmet["text"]
    assert (departure["kind"], departure["subject"]) == ("problem", "golden")


@pytest.mark.slow
def test_the_busiest_mission_fits_in_five_megabytes(shared):
    mission = shared / "corpus/ts/Maps/Missions/gdi9a.map"
    opents("run", mission, "-q", "--turns", 27000, "--past-outcome", "--html", "a.html")
    assert unpacked("a.html")[1]["lastTurn"] == 26999
    assert Path("a.html").stat().st_size < 5_000_000


def test_a_team_that_loops_on_every_turn_adds_almost_nothing():
    def size(turns):
        replayed(with_script("49,0", "49,0", "6,1"), f"turns: {turns}\n")
        return Path("a.html").stat().st_size

    assert size(9000) - size(900) < 1000
    assert sum("script_line" in record for record in unpacked("a.html")[0]) > 800


@pytest.mark.slow
def test_a_skirmish_of_four_computers_fits_in_five_megabytes(shared):
    game = shared / "corpus/ts/Maps/Multiplayer/terrace.map"
    opents("run", game, "-q", "--player", "none", "--past-outcome", "--html", "a.html")
    assert unpacked("a.html")[1]["lastTurn"] == 26999
    assert Path("a.html").stat().st_size < 5_000_000
