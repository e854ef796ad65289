"""Reducing stored traces and live runs to what all of them hold, so that they can be compared."""

from collections.abc import Iterator, Sequence
from typing import Final

from opents_cli.trace.files import GOLDEN_FORMAT
from opents_cli.trace.levels import WITHOUT_STEPS, condensed, level_of, with_checksums
from opents_cli.trace.records import Record


class CommonLevel:
    def __init__(self, level: str, stored: Sequence[Record]) -> None:
        """`stored` has the `start` record of each trace that comes from a file."""
        goldens = [start for start in stored if start["format"] >= GOLDEN_FORMAT]
        self.level: Final = level
        self.ordered: Final = not goldens
        """Whether the order of subjects within a turn is known, which folding loses."""
        self.has_checksums: Final = all(_has_checksums(start, level) for start in stored)
        self._cutoffs: dict[str, int] = {}
        for start in goldens:
            for event, turn in start.get("listed_before", {}).items():
                self._cutoffs[event] = min(turn, self._cutoffs.get(event, turn))
        listed_teams = [start["listed_teams"] for start in goldens if "listed_teams" in start]
        self._teams = min(listed_teams, default=None)

    def reduce(self, start: Record, records: Iterator[Record]) -> Iterator[Record]:
        """`records` are those after `start`."""
        if not self.has_checksums:
            records = (record for record in records if record["event"] != "checksum")
            records = condensed(records, self.level)
        elif start["format"] < GOLDEN_FORMAT:
            records = with_checksums(records, self.level)
            records = condensed(records, self.level, with_last_steps=True)
        yield start
        for record in records:
            if record["event"] == "end":
                yield record | {"teams": record["teams"][: self._teams]}
            elif record["turn"] < self._cutoffs.get(record["event"], record["turn"] + 1):
                yield record


def _has_checksums(start: Record, level: str) -> bool:
    """Whether a stored trace holds this level's checksums, or every step to compute them from."""
    if start["format"] >= GOLDEN_FORMAT:
        return level_of(start) == level
    is_golden = "inputs" in start or level_of(start) == "transitions"
    return not (is_golden and level_of(start) in WITHOUT_STEPS)
