"""Records in words."""

from collections.abc import Callable, Iterator
from typing import Any, Final, NamedTuple

from opents_cli.core.words import counted, labelled
from opents_cli.trace.records import Record
from opents_cli.trace.state import is_farewell
from opents_cli.trace.verdicts import FINISHED

OUTCOMES: Final = {"win": "the player wins", "lose": "the player loses", "none": "no win or loss"}

_TEAM_STATES: Final = {
    "forming": "is forming",
    "regrouping": "closes ranks",
    "running": "is under way",
    "suspended": "is suspended",
    "ended": "ends",
}
_OBJECT_STATES: Final = {
    "active": "comes out",
    "inside": "is aboard a transport",
    "tunnel": "is in a tunnel",
    "gone": "is gone",
}


class Glossary:
    """What the files call the things in a trace. This one knows only the trace."""

    def name(self, kind: str, identifier: Any) -> str:
        """The editor name of a `team` or `object` type, `script`, `trigger` or `ai_trigger`,
        or of a `global` or `local` variable."""
        return ""

    def script_line(self, team: Record) -> str:
        """What the current line of a team with these fields does."""
        return "" if team.get("mission") is None else f"team mission {team['mission']}"

    def label(self, kind: str, identifier: str) -> str:
        return labelled(identifier, self.name(kind, identifier))

    def team_label(self, identifier: str, of_type: str) -> str:
        """With its TeamType, unless the ID is made from that."""
        if identifier.startswith(f"{of_type}#"):
            return labelled(identifier, self.name("team", of_type))
        return f"{identifier} ({self.label('team', of_type)})"


class Phrase(NamedTuple):
    subject: str
    text: str
    why: str = ""

    def __str__(self) -> str:
        return f"{self.subject}: {self.text}" + (f" ({self.why})" if self.why else "")


def phrase(record: Record, known: Record, glossary: Glossary) -> Phrase:
    """`known` is the subject's fields before this record."""
    event = record["event"]
    clauses = _CLAUSES.get(event, _unknown)(record, known, glossary)
    subject = (
        record.get("id") or record.get("type") or record.get("scope") or event.replace("_", "-")
    )
    text, why = ", ".join(clauses).replace("stops, at", "stops at"), record.get("why", "")
    return Phrase(subject, text, why) if text else Phrase(subject, why)


def place_text(place: object) -> str:
    """An object's ID, or a cell as a scenario writes it."""
    return "-" if place is None else str(place)


def line_text(team: Record, glossary: Glossary) -> str:
    words = glossary.script_line(team)
    return f"line {team['script_line']}" + (f": {words}" if words else "")


def verdict_text(team: Record) -> str:
    """An entry of the `end` record's `teams`, without its ID."""
    verdict, line, cause = team.get("verdict"), team.get("script_line"), team.get("cause", "")
    if line is None or verdict == FINISHED:
        return f"{verdict}: {cause}"
    if cause.startswith(f"line {line},"):
        return f"{verdict} on {cause}"
    return f"{verdict} on line {line}: {cause}"


def _team(record: Record, known: Record, glossary: Glossary) -> Iterator[str]:
    if not known and "type" in record:
        yield f"new team {glossary.label('team', record['type'])} of {record.get('house')}"
        record = {field: value for field, value in record.items() if value not in (None, 0)} | {
            "script_line": record.get("script_line")
        }
    elif "house" in record:
        yield f"now belongs to {record['house']}"
    if "state" in record:
        yield _TEAM_STATES.get(record["state"]) or record["state"]
    if is_farewell(record):
        return
    if "members" in record:
        yield f"has {counted(record['members'], 'member')}"
    if known and record.get("script"):
        yield f"changes to script {glossary.label('script', record['script'])}"
    if record.get("script_line") is not None or record.get("mission") is not None:
        yield line_text({"script_line": None} | known | record, glossary)
    elif "script_line" in record and known:
        yield "is on no line"
    yield from _aim(record, "center", "center", "no center")
    yield from _aim(record, "target", "target", "no target")


def _object(record: Record, known: Record, glossary: Glossary) -> Iterator[str]:
    now = known | record
    if not known and "type" in record:
        yield f"{glossary.label('object', record['type'])} of {record.get('house')}"
        usual = {"state": "active", "health": 100, "facing": record.get("facing")}
        record = {field: value for field, value in record.items() if value != usual.get(field)}
    elif "house" in record:
        yield f"now belongs to {record['house']}"
    if "state" in record:
        yield _OBJECT_STATES.get(record["state"]) or record["state"]
    if record.get("state") != "gone":
        yield from _orders(record, known)
    if now.get("cell") is not None and record.keys() & {"cell", "state", "destination"}:
        yield f"at {now['cell']}"


def _orders(record: Record, known: Record) -> Iterator[str]:
    if "team" in record:
        yield f"joins {record['team']}" if record["team"] else f"leaves {known.get('team')}"
    if "mission" in record:
        before = f"{known['mission']} ->" if known.get("mission") else "on"
        yield f"{before} {record['mission'] or 'no mission'}"
    yield from _aim(record, "destination", "heads for", "stops")
    yield from _aim(record, "target", "targets", "drops its target")
    if "health" in record:
        yield f"health {record['health']}%"
    if "facing" in record:
        yield f"faces {record['facing']}"


def _aim(record: Record, field: str, taken: str, dropped: str) -> Iterator[str]:
    if field in record:
        yield dropped if record[field] is None else f"{taken} {record[field]}"


def _named(noun: str, name: str) -> str:
    return f'{noun} "{name}"' if name else noun


def _no_team(record: Record, known: Record, glossary: Glossary) -> Iterator[str]:
    yield f"{_named('team', glossary.name('team', record['type']))} is not created"


def _trigger(record: Record, known: Record, glossary: Glossary) -> Iterator[str]:
    yield f"{_named('trigger', glossary.name('trigger', record['id']))} fires"


def _ai_trigger(record: Record, known: Record, glossary: Glossary) -> Iterator[str]:
    if record.get("fired"):
        verb = "fires"
    else:
        verb = "is eligible" if record.get("eligible") else "is not eligible"
    name = glossary.name("ai_trigger", record["id"])
    yield f"{_named('AI trigger', name)} {verb} for {record['house']}"


def _variable(record: Record, known: Record, glossary: Glossary) -> Iterator[str]:
    name = glossary.name(record["scope"], record["number"])
    yield f"{_named(str(record['number']), name)} is {'set' if record['set'] else 'cleared'}"


def _house(record: Record, known: Record, glossary: Glossary) -> Iterator[str]:
    yield from _aim(record, "enemy", "its enemy is", "has no enemy")
    if "credits" in record:
        yield f"has {record['credits']} credits"


def _destroyed(record: Record, known: Record, glossary: Glossary) -> Iterator[str]:
    by = f" by {record['by']} of {record.get('by_house')}" if record.get("by") else ""
    yield f"of {record['house']} is destroyed{by}"
    if record.get("unprompted"):
        yield "unprompted"


def _alliance(record: Record, known: Record, glossary: Glossary) -> Iterator[str]:
    yield f"{'now' if record['allied'] else 'no longer'} counts {record['other']} as an ally"


def _built(record: Record, known: Record, glossary: Glossary) -> Iterator[str]:
    structure = _named("structure", glossary.name("object", record["type"]))
    yield f"{record['house']} builds this {structure} at {record['cell']}"


def _superweapon(record: Record, known: Record, glossary: Glossary) -> Iterator[str]:
    aim = "" if record["cell"] is None else f" at {record['cell']}"
    yield f"{record['house']} fires this superweapon{aim}"


def _outcome(record: Record, known: Record, glossary: Glossary) -> Iterator[str]:
    yield OUTCOMES.get(record["outcome"]) or record["outcome"]


def _end(record: Record, known: Record, glossary: Glossary) -> Iterator[str]:
    yield "the run ends"
    yield from _outcome(record, known, glossary)


def _verdict(record: Record, known: Record, glossary: Glossary) -> Iterator[str]:
    yield verdict_text(record)


def _cue(record: Record, known: Record, glossary: Glossary) -> Iterator[str]:
    yield f"{record['kind']}: {record['text']}"


def _crash(record: Record, known: Record, glossary: Glossary) -> Iterator[str]:
    yield f"the game would crash: {record['cause']}"


def _route(record: Record, known: Record, glossary: Glossary) -> Iterator[str]:
    yield f"takes the route {' '.join(map(str, record['cells']))}"


def _text(record: Record, known: Record, glossary: Glossary) -> Iterator[str]:
    yield record["text"]


def _unknown(record: Record, known: Record, glossary: Glossary) -> Iterator[str]:
    for field, value in record.items():
        if field not in ("turn", "event", "id", "why"):
            yield f"{field} {value}"


_CLAUSES: Final[dict[str, Callable[[Record, Record, Glossary], Iterator[str]]]] = {
    "team": _team,
    "object": _object,
    "no_team": _no_team,
    "trigger": _trigger,
    "ai_trigger": _ai_trigger,
    "variable": _variable,
    "house": _house,
    "built": _built,
    "superweapon": _superweapon,
    "destroyed": _destroyed,
    "alliance": _alliance,
    "outcome": _outcome,
    "end": _end,
    "verdict": _verdict,
    "cue": _cue,
    "crash": _crash,
    "route": _route,
    "what_if": _text,
    "unmodelled": _text,
}
