"""Sums up many skirmishes as flat tables, which every format of the report shows."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from statistics import median_low
from typing import Final, NamedTuple, TypeVar

from opents_cli.regress.skirmishes.play import ComputerPlay, MatchPlay, StuckTeam, TriggerPlay
from opents_cli.trace.records import Record
from opents_cli.trace.verdicts import VERDICTS

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)
Tables = dict[str, list[Record]]

GATES: Final = (
    *("no-first-team", "defense-first", "enough-defense", "global-ignored", "not-enabled"),
    *("not-for-skirmish", "difficulty", "owner", "side", "tech-level", "condition"),
    *("no-factory", "team-max"),
)
"""In the order in which the game tests them."""
_SIDE_GATE: Final = GATES.index("side") + 1


class _Seat(NamedTuple):
    """One computer in one match."""

    match: MatchPlay
    play: ComputerPlay


def tabulate(matches: Sequence[MatchPlay], sides: Sequence[str]) -> Tables:
    """With `sides`, the computers of other sides count only as opponents."""
    wanted = {side.lower() for side in sides}
    seats = [_Seat(match, play) for match in matches for play in match.computers]
    seats = [seat for seat in seats if seat.play.side.lower() in wanted] or seats
    variants = grouped(seats, lambda seat: seat.match.match.variant)
    makers = {
        "timing": _timing,
        "build_order": _build_order,
        "ai_triggers": _ai_triggers,
        "stuck_teams": _stuck_teams,
    }
    tables = {"runs": list(map(_run, matches))}
    for name, make in makers.items():
        tables[name] = [{"variant": v} | row for v, own in variants.items() for row in make(own)]
    notes = Counter(note for match in matches for note in match.notes)
    return tables | {"notes": [{"text": text, "runs": runs} for text, runs in notes.items()]}


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups: dict[Key, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def _run(played: MatchPlay) -> Record:
    match = played.match
    return {
        "variant": match.variant,
        **_place(played),
        "seats": ", ".join(f"{play.side} ({play.difficulty})" for play in played.computers),
        "outcome": played.outcome,
        "last_turn": played.last_turn,
    }


def _place(played: MatchPlay) -> Record:
    """With `opents run`, these play the match again."""
    path, overrides, _ = played.match
    chosen = {key: getattr(overrides, key) for key in ("seed", "player", "side", "difficulty")}
    return {"map": path.as_posix()} | chosen


def _by_side(seats: list[_Seat]) -> Iterator[tuple[Record, list[_Seat]]]:
    for (side, level), own in grouped(seats, lambda s: (s.play.side, s.play.difficulty)).items():
        yield {"side": side, "difficulty": level}, own


def _spread(turns: Sequence[int | None]) -> Record:
    """Over the computers that got that far."""
    reached = [turn for turn in turns if turn is not None]
    figures = (median_low(reached), min(reached), max(reached)) if reached else (None,) * 3
    counts: Record = {"reached": len(reached), "of": len(turns)}
    return counts | dict(zip(("median", "earliest", "latest"), figures, strict=True))


def _timing(seats: list[_Seat]) -> Iterator[Record]:
    """A row with no map is of all maps."""
    for head, own in _by_side(seats):
        by_map = grouped(own, lambda seat: seat.match.match.path.as_posix())
        for name, group in [("", own), *(by_map.items() if len(by_map) > 1 else ())]:
            for event in ("first_team", "first_attack"):
                turns = [getattr(seat.play, event) for seat in group]
                yield head | {"map": name, "event": event} | _spread(turns)


def _build_order(seats: list[_Seat]) -> Iterator[Record]:
    """The turns are those of the first structure of each type."""
    names = {each: name for seat in seats for each, name in seat.match.type_names.items()}
    for head, own in _by_side(seats):
        rows = []
        for of_type in dict.fromkeys(each for seat in own for each in seat.play.built):
            built = [seat.play.built.get(of_type, []) for seat in own]
            rows.append(
                head
                | {"id": of_type, "name": names[of_type]}
                | _spread([turns[0] if turns else None for turns in built])
                | {"count": median_low([len(turns) for turns in built if turns])}
            )
        yield from sorted(rows, key=lambda row: row["median"])


def _ai_triggers(seats: list[_Seat]) -> Iterator[Record]:
    pairs = (pair for seat in seats for pair in seat.play.triggers.items())
    for identifier, own in grouped(pairs, lambda pair: pair[0]).items():
        plays = [play for _, play in own]
        keys = "eligible", "drawn", "fired", "successful"
        counts = {key: sum(getattr(play, key) for play in plays) for key in keys}
        gate, reason = ("", "") if counts["fired"] else _obstacle(plays)
        yield {"id": identifier, "name": plays[0].name} | counts | {"gate": gate, "reason": reason}


def _obstacle(plays: list[TriggerPlay]) -> tuple[str, str]:
    """What stopped an AI trigger where it came nearest to firing."""
    if any(play.drawn for play in plays):
        return "still-gathering", "when it was drawn, an earlier team of its type was not under way"
    if any(play.eligible for play in plays):
        if not any(play.weight for play in plays):
            return "no-weight", "its weight is 0"
        return "not-drawn", f"it was eligible, with a weight of {plays[0].weight}"
    passes: Counter[int] = Counter()
    reasons: dict[int, str] = {}
    for (gate, reason), count in (item for play in plays for item in play.rejected.items()):
        passes[gate] += count
        reasons.setdefault(gate, reason)
    if passes:
        gate = max(passes, key=lambda each: (passes[each], each))
        return GATES[gate - 1], reasons[gate]
    if not all(play.barred for play in plays):
        return "no-pass", "no computer that may use it came to examine its AI triggers"
    own_side = [p.barred for p in plays if all(each.gate != _SIDE_GATE for each in p.barred)]
    if own_side:
        gate, reason = min(own_side, key=len)[0]
        return GATES[gate - 1], reason
    return "side", next(each.reason for each in plays[0].barred if each.gate == _SIDE_GATE)


def _stuck_teams(seats: list[_Seat]) -> Iterator[Record]:
    """A row for each TeamType under each cause, with one match in which it happened."""
    teams = [(team, seat.match) for seat in seats for team in seat.play.stuck]
    groups = grouped(teams, lambda pair: pair[0][:3])

    def order(own: list[tuple[StuckTeam, MatchPlay]]) -> tuple[int, str, int]:
        return VERDICTS.index(own[0][0].verdict), own[0][0].cause_kind, -len(own)

    for own in sorted(groups.values(), key=order):
        team, match = own[0]
        cause = {"verdict": team.verdict, "cause_kind": team.cause_kind, "id": team.type}
        yield cause | {"name": team.name, "count": len(own), "reason": team.cause} | _place(match)
