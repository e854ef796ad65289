"""Comparing two runs for `diff`: their first difference, and each team's and trigger's outcome."""

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final, NamedTuple

from opents_cli.core.problems import Notices
from opents_cli.load.scenario.reading import SCENARIO_SUFFIXES, Scenario
from opents_cli.regress.common_level import CommonLevel
from opents_cli.regress.divergence import Divergence, first_divergence
from opents_cli.runner.glossary import GameGlossary
from opents_cli.runner.run import Run
from opents_cli.trace.files import read_trace
from opents_cli.trace.levels import DETAIL_OF_LEVEL, facts, level_of
from opents_cli.trace.phrases import Glossary
from opents_cli.trace.records import Record
from opents_cli.trace.state import TraceState

_TRACE_SUFFIXES: Final = (".trace", ".jsonl")


@dataclass
class TeamStory:
    milestones: dict[str, int] = field(default_factory=dict)
    """The turn of each milestone, by words such as `reaches line 2`."""
    checksum: int = 0
    """A checksum of the team's records and its members'."""
    standing: Record = field(default_factory=dict)


@dataclass
class Side:
    """The results of one of the two runs, collected as `follow` is read."""

    glossary: Glossary
    teams: dict[str, TeamStory] = field(default_factory=dict)
    firings: Counter[str] = field(default_factory=Counter)
    start: Record = field(default_factory=dict)
    notices: Notices = field(default_factory=Notices)
    end: Record = field(default_factory=dict)

    def follow(self, records: Iterable[Record]) -> Iterator[Record]:
        state = TraceState()
        for record in records:
            event = record["event"]
            if event == "team":
                self._note_team(record["id"], record)
            elif event == "object" and (
                team := record.get("team") or state.known(record).get("team")
            ):
                self._note_team(team, record)
            elif event == "trigger":
                self.firings[record["id"]] = record["fired"]
            elif event == "start":
                self.start = record
            elif event == "end":
                self.end = record
                for standing in record["teams"]:
                    self.teams.setdefault(standing["id"], TeamStory()).standing = standing
            state.apply(record)
            yield record

    def _note_team(self, identifier: str, record: Record) -> None:
        story = self.teams.setdefault(identifier, TeamStory())
        story.checksum = zlib.crc32(ascii(sorted(facts(record).items())).encode(), story.checksum)
        if record["event"] == "team":
            story.milestones.setdefault("is created", record["turn"])
            if record.get("script_line") is not None:
                story.milestones.setdefault(f"reaches line {record['script_line']}", record["turn"])
            if record.get("state") == "ended":
                story.milestones["ends"] = record["turn"]


class Comparison(NamedTuple):
    first: Side
    second: Side
    level: str
    divergence: Divergence | None


def is_trace(path: Path) -> bool:
    """Judged by the file's name, or else by its first byte: no map begins with a brace."""
    if path.suffix.lower() in (*_TRACE_SUFFIXES, *SCENARIO_SUFFIXES) or not path.is_file():
        return path.suffix.lower() in _TRACE_SUFFIXES
    with path.open("rb") as stream:
        return stream.read(1) == b"{"


def compare_runs(first: Path | Scenario, second: Path | Scenario) -> Comparison:
    """A path is a stored trace. The runs are compared in as much detail as both have."""
    starts = [next(read_trace(each)) for each in (first, second) if isinstance(each, Path)]
    level = min(map(level_of, starts), key=list(DETAIL_OF_LEVEL).index, default="steps")
    common = CommonLevel(level, starts)
    (ours, our_records), (theirs, their_records) = _open(first, common), _open(second, common)
    if isinstance(first, Path):
        ours.glossary = theirs.glossary
    elif isinstance(second, Path):
        theirs.glossary = ours.glossary
    divergence = first_divergence(our_records, their_records, common.ordered)
    return Comparison(ours, theirs, level, divergence)


def _open(source: Path | Scenario, common: CommonLevel) -> tuple[Side, Iterator[Record]]:
    if isinstance(source, Path):
        side, records = Side(Glossary()), read_trace(source)
    else:
        run = Run(source, DETAIL_OF_LEVEL[common.level])
        side, records = Side(GameGlossary(run.data), notices=run.data.notices), run.records()
    return side, side.follow(common.reduce(next(records), records))
