"""What happened in a run, in words, for the replay's story and the marks on its timeline."""

from collections.abc import Hashable, Iterable
from pathlib import PurePath
from typing import Final, NamedTuple

from opents_cli.core.problems import Position
from opents_cli.defs.game_data import GameData
from opents_cli.regress.problem import CaseProblem
from opents_cli.report.deaths import unprompted_text
from opents_cli.report.escaping import printable
from opents_cli.runner.glossary import GameGlossary
from opents_cli.runner.result import Judgement, Result
from opents_cli.trace.phrases import Glossary, phrase
from opents_cli.trace.records import Record
from opents_cli.trace.state import Subject
from opents_cli.trace.verdicts import STUCK, Standing

_KINDS: Final = {
    "trigger": "trigger",
    "ai_trigger": "trigger",
    "variable": "event",
    "alliance": "event",
    "cue": "event",
    "what_if": "event",
    "no_team": "event",
    "outcome": "event",
    "destroyed": "loss",
    "unmodelled": "unmodelled",
    "crash": "problem",
}
_SLIGHT_CUES: Final = ("effect", "camera", "sound", "input")
"""The line of the trigger that causes one names it already."""
_SELECTS: Final = {"trigger": "trigger", "ai_trigger": "ai_trigger", "alliance": "house"}
"""By event, what its `id` names."""


class _Repeated(NamedTuple):
    record: Record
    turns: list[int]
    victims: list[str]


class Moments:
    """A thing that happens again and again is one moment with many turns."""

    def __init__(self) -> None:
        self._heard: dict[Hashable, _Repeated] = {}

    def hear(self, record: Record) -> None:
        event = record["event"]
        if event not in _KINDS or "eligible" in record or record.get("kind") in _SLIGHT_CUES:
            return
        varying = ("turn", "id", "by") if event == "destroyed" else ("turn", "fired")
        key = tuple([value for field, value in record.items() if field not in varying])
        moment = self._heard.get(key) or self._heard.setdefault(key, _Repeated(record, [], []))
        moment.turns.append(record["turn"])
        if event == "destroyed":
            moment.victims.append(record["id"])

    def describe(
        self, data: GameData, result: Result, problems: Iterable[CaseProblem]
    ) -> list[Record]:
        glossary = GameGlossary(data)
        failures = [each for each in result.failures if each is not result.unexpected_crash]
        return [
            *(_worded(data, glossary, each) for each in self._heard.values()),
            *(_stall(glossary, team) for team in result.standings if team.verdict in STUCK),
            *map(_failure, failures),
            *(
                _moment("problem", each.departure, "golden", each.text(), "", each.subject)
                for each in problems
                if each.departure is not None
            ),
        ]


def place_in_file(position: Position) -> str:
    """Without the folder: a page gets passed around."""
    return printable(str(Position(PurePath(position.file).name, position.line)))


def _moment(kind: str, turn: int, subject: str, text: str, why: str, of: Subject | None) -> Record:
    """`of` is what the page selects on going there."""
    return {"kind": kind, "turns": [turn], "subject": subject, "text": text, "why": why, "of": of}


def _worded(data: GameData, glossary: Glossary, repeated: _Repeated) -> Record:
    record, turns, victims = repeated
    event, of = record["event"], None
    if event in _SELECTS:
        of = _SELECTS[event], record["id"]
    elif "team" in record:
        of = "team", record["team"]
    moment = _moment(_KINDS[event], turns[0], *phrase(record, {}, glossary), of) | {"turns": turns}
    if event == "ai_trigger":
        moment["house"] = record["house"]
    if victims:
        by = f" to {record['by_house']}" if record["by"] else ""
        moment["subject"] = record["house"]
        moment["text"] = f"loses {glossary.label('object', record['type'])}{by}"
        moment["each"] = [("object", victim) for victim in victims]
        if record["unprompted"]:
            moment |= {"kind": "event", "why": f"unprompted: {unprompted_text(data, record)}"}
    return moment


def _stall(glossary: Glossary, team: Standing) -> Record:
    label = glossary.team_label(team.id, team.type)
    return _moment("stall", team.since, label, f"is {team.verdict}", team.cause, ("team", team.id))


def _failure(failure: Judgement) -> Record:
    place, text = place_in_file(failure.position), f"expected {failure.wanted}"
    return _moment("problem", failure.turn, place, text, failure.seen, failure.subject)
