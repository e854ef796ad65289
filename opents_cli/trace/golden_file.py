"""Writing a golden: a run's records with cycles folded, at a size that a repository can hold."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Final

from opents_cli.core.clock import MINUTE
from opents_cli.trace.cycles import CycleFolder
from opents_cli.trace.files import GOLDEN_FORMAT, encode_record
from opents_cli.trace.levels import WITHOUT_STEPS, condensed, with_checksums
from opents_cli.trace.records import Record

_BYTES_A_HALF_HOUR: Final = 1_000_000
"""For the records of a golden without steps. The verdicts can add three quarters as much."""
_VERDICTS: Final = 1000
_CAUSE_BYTES: Final = 500
_ALWAYS_LISTED: Final = ("checksum", "outcome", "crash")


def golden_bytes(start: Record, records: Iterable[Record], level: str) -> bytes:
    """`records` are all of a run's after `start`."""
    folder = CycleFolder()
    for record in condensed(with_checksums(records, level), level, with_last_steps=True):
        folder.add(record)
    *body, end = folder.folded()
    start = start | {"format": GOLDEN_FORMAT, "trace": level}
    teams = end["teams"]
    if level in WITHOUT_STEPS:
        budget = _BYTES_A_HALF_HOUR * max(end["turn"], 30 * MINUTE) // (30 * MINUTE)
        if cutoffs := _cutoffs(body, budget):
            start["listed_before"] = cutoffs
            body = list(_listed(body, cutoffs))
        if len(teams) > _VERDICTS:
            start["listed_teams"], teams = _VERDICTS, teams[:_VERDICTS]
    verdicts = [{"turn": end["turn"], "event": "verdict"} | _clipped(team) for team in teams]
    end = {"turn": end["turn"], "event": "end", "outcome": end["outcome"], "teams": []}
    return b"".join(map(encode_record, [start, *body, *verdicts, end]))


def _event(record: Record) -> str:
    event: str = record["of"][0] if record["event"] == "repeat" else record["event"]
    return event


def _cutoffs(records: list[Record], budget: int) -> dict[str, int]:
    """For each event that is over its share of the budget, the first turn that does not fit."""
    sizes: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
    for record in records:
        if record["event"] not in _ALWAYS_LISTED:
            sizes[_event(record)].append((record["turn"], len(encode_record(record))))
    cutoffs: dict[str, int] = {}
    smallest_first = sorted(sizes, key=lambda event: sum(size for _, size in sizes[event]))
    for done, event in enumerate(smallest_first):
        share, used = budget // (len(sizes) - done), 0
        for turn, size in sizes[event]:
            if used + size > share:
                cutoffs[event] = turn
                break
            used += size
        budget -= used
    return cutoffs


def _listed(records: list[Record], cutoffs: dict[str, int]) -> Iterator[Record]:
    for record in records:
        cutoff = cutoffs.get(_event(record))
        if cutoff is None:
            yield record
        elif record["turn"] < cutoff:
            yield (
                record | {"until": min(record["until"], cutoff - 1)}
                if "until" in record
                else record
            )


def _clipped(team: Record) -> Record:
    cause = team["cause"].encode()
    if len(cause) <= _CAUSE_BYTES:
        return team
    return team | {"cause": cause[:_CAUSE_BYTES].decode(errors="ignore") + "..."}
