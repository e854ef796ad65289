"""Counting the script lines and triggers that scenarios reach, for `opents test`."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from opents_cli.core.problems import Position
from opents_cli.defs.game_data import GameData
from opents_cli.defs.teams import Script
from opents_cli.defs.wording import describe_line
from opents_cli.load.request import LoadRequest
from opents_cli.trace.records import Record
from opents_cli.trace.state import TraceState


class CoverageItem(NamedTuple):
    """A script line or a trigger. Scenarios that share a file share its items."""

    position: Position
    kind: str
    """`script line` or `trigger`."""


@dataclass
class Coverage:
    words: dict[CoverageItem, str] = field(default_factory=dict)
    """A description of every item that could be reached."""
    reached: set[CoverageItem] = field(default_factory=set)

    def missed(self) -> list[CoverageItem]:
        return sorted(self.words.keys() - self.reached)

    def tally(self, kind: str) -> tuple[int, int]:
        """How many items of a kind were reached, out of how many."""
        spots = [spot for spot in self.words if spot.kind == kind]
        return len(self.reached.intersection(spots)), len(spots)


def combined(parts: Iterable[Coverage]) -> Coverage:
    whole = Coverage()
    for part in parts:
        whole.words.update(part.words)
        whole.reached.update(part.reached)
    return whole


class Footprints:
    """Notes what a run's records reach as they pass."""

    def __init__(self) -> None:
        self._lines: set[tuple[str, int | None]] = set()
        self._triggers: set[str] = set()

    def follow(self, records: Iterable[Record]) -> Iterator[Record]:
        state = TraceState()
        for record in records:
            if record["event"] == "team":
                team = state.known(record) | record
                state.apply(record)
                if team["script"]:
                    self._lines.add((team["script"], team["script_line"]))
            elif record["event"] == "trigger":
                self._triggers.add(record["id"])
            yield record

    def coverage(self, data: GameData, request: LoadRequest) -> Coverage:
        coverage = Coverage()

        def note(position: Position, kind: str, words: str, reached: bool) -> None:
            spot = CoverageItem(position._replace(file=os.path.normpath(position.file)), kind)
            coverage.words[spot] = words
            if reached:
                coverage.reached.add(spot)

        for script in self._scripts(data, request):
            for index, line in enumerate(script.lines):
                words = f"script {script.label()} line {index}: {describe_line(data, line)}"
                note(line.position, "script line", words, (script.id, index) in self._lines)
        for trigger in data.triggers.triggers:
            words = f"trigger {trigger.label()}"
            note(trigger.position, "trigger", words, trigger.id in self._triggers)
        return coverage

    def _scripts(self, data: GameData, request: LoadRequest) -> list[Script]:
        """The scripts of the map, `ini` and `ai`, and those of the game that a team has run."""
        files = data.teams.ini.files
        own = files[len(files) - len(request.ai) - len(data.map.files) :]
        used = {script for script, _ in self._lines}
        return [
            data.teams.script(identifier)
            for identifier in data.teams.script_list.ids
            if identifier in used or any(identifier in file.sections for file in own)
        ]
