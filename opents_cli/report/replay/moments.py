"""What a replay marks on its timeline, in words."""

from collections.abc import Iterable
from pathlib import PurePath
from typing import Final

from opents_cli.core.problems import Position
from opents_cli.defs.game_data import GameData
from opents_cli.report.escaping import printable
from opents_cli.runner.glossary import GameGlossary
from opents_cli.runner.result import Result
from opents_cli.trace.phrases import Glossary, phrase
from opents_cli.trace.records import Record

_KINDS: Final = {
    "trigger": "trigger",
    "ai_trigger": "trigger",
    "variable": "event",
    "cue": "event",
    "what_if": "event",
    "no_team": "event",
    "outcome": "event",
    "unmodelled": "unmodelled",
    "crash": "problem",
}


class Moments:
    """A thing that happens again and again is one moment with many turns."""

    def __init__(self) -> None:
        self._heard: dict[str, tuple[Record, list[int]]] = {}

    def hear(self, record: Record) -> None:
        if record["event"] in _KINDS and "eligible" not in record:
            key = str(record | {"turn": 0, "fired": 0})
            self._heard.setdefault(key, (record, []))[1].append(record["turn"])

    def describe(
        self, data: GameData, result: Result, departures: Iterable[tuple[int, str]]
    ) -> list[Record]:
        glossary = GameGlossary(data)
        moments = [_worded(record, turns, glossary) for record, turns in self._heard.values()]
        moments += [
            _problem(each.turn, place_in_file(each.position), f"expected {each.wanted}", each.seen)
            for each in result.failures
            if each is not result.unexpected_crash
        ]
        return moments + [_problem(turn, "golden", text, "") for turn, text in departures]


def place_in_file(position: Position) -> str:
    """Without the folder: a page gets passed around."""
    return printable(str(Position(PurePath(position.file).name, position.line)))


def _worded(record: Record, turns: list[int], glossary: Glossary) -> Record:
    words = phrase(record, {}, glossary)
    return words._asdict() | {
        "kind": _KINDS[record["event"]],
        "turns": turns,
        "team": record.get("team"),
    }


def _problem(turn: int, subject: str, text: str, why: str) -> Record:
    return {"kind": "problem", "turns": [turn], "subject": subject, "text": text, "why": why}
