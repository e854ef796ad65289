"""Everything that `opents explain` knows, taken from the catalogues and the checks."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import Final, NamedTuple

from opents_cli.core.problems import InputError, near_miss
from opents_cli.core.words import listed
from opents_cli.defs.catalogue import events, team_missions
from opents_cli.defs.catalogue.actions import ACTIONS, ActionKind
from opents_cli.defs.catalogue.keys import KEYS
from opents_cli.defs.catalogue.meanings import MISSION_MEANINGS, VERDICT_MEANINGS
from opents_cli.defs.catalogue.object_missions import MISSION_NAMES
from opents_cli.defs.catalogue.team_missions import LineArgument
from opents_cli.lint.catalogue import CHECKS
from opents_cli.report.screen import Screen

TEAM_MISSION: Final = "team mission"
OBJECT_MISSION: Final = "object mission"
EVENT: Final = "event"
ACTION: Final = "action"

_KIND_WORDS: Final = {
    "teammission": TEAM_MISSION,
    "objectmission": OBJECT_MISSION,
    "mission": TEAM_MISSION,
    **{kind: kind for kind in (EVENT, ACTION, "check", "verdict", "key")},
}
_ALIASES: Final = {"deconstruction": "selling"}
_VALUES: Final[dict[Enum | None, Sequence[str]]] = {
    LineArgument.QUARRY: team_missions.QUARRIES,
    LineArgument.UNLOAD_MODE: team_missions.UNLOAD_MODES,
}
_HOLDS: Final = {
    events.STANDING: "for as long as its condition is true",
    events.MOMENT: "for an instant, which a persistent tag remembers",
    events.FLEETING: "for an instant, which is never remembered",
    events.RECORDED: "from then on, as it is remembered",
    events.UNREACHABLE: "never",
}


class Topic(NamedTuple):
    kind: str
    number: int | None
    name: str
    summary: str
    facts: dict[str, str]
    """By label. An empty one is left out."""

    def title(self) -> str:
        number = "" if self.number is None else f" {self.number}:"
        return f"{self.kind.capitalize()}{number} {self.name}"


def all_topics() -> list[Topic]:
    return [
        *[
            Topic(
                TEAM_MISSION, number, each.name, each.summary, {"Argument": _takes(each.argument)}
            )
            for number, each in team_missions.TEAM_MISSIONS.items()
        ],
        *[
            Topic(OBJECT_MISSION, number, name, MISSION_MEANINGS[number], {"Line": f"11,{number}"})
            for number, name in enumerate(MISSION_NAMES)
        ],
        *[_event(each) for each in events.EVENTS],
        *[_action(each) for each in ACTIONS],
        *[
            Topic(
                *("check", None, each.code, each.summary),
                {"Severity": each.severity, "Effect": each.effect, "Fix": each.fix},
            )
            for each in CHECKS.values()
        ],
        *[Topic("verdict", None, name, text, {}) for name, text in VERDICT_MEANINGS.items()],
        *[
            Topic(
                *("key", None, each.name, each.summary),
                {"Section": each.section, "Default": each.default or "none"},
            )
            for each in KEYS
        ],
    ]


def _takes(argument: Enum | None) -> str:
    if argument is None:
        return ""
    values = ", ".join(f"{number} {name}" for number, name in enumerate(_VALUES.get(argument, ())))
    return f"{argument.value}: {values}" if values else str(argument.value)


def _event(event: events.EventKind) -> Topic:
    holders = {"a cell": events.ON_CELL, "an object": events.ON_OBJECT, "a team": events.ON_OBJECT}
    needed = [name for name, bit in holders.items() if event.attaches & bit]
    is_listed = event.attaches & (events.HOUSE_LIST | events.GENERAL_LIST)
    facts = {
        "Argument": _takes(event.argument),
        "Tag goes on": "" if is_listed else listed(needed, "or"),
        "Met": _HOLDS[events.UNREACHABLE if event.number == events.NO_EVENT else event.holds],
    }
    return Topic(EVENT, event.number, event.name, event.summary, facts)


def _action(action: ActionKind) -> Topic:
    simulated = f"as a {action.cue} cue only" if action.cue else "yes"
    facts = {
        "Arguments": "; ".join(map(_takes, action.arguments)),
        "Simulated": f"no, it needs {action.needs}" if action.needs else simulated,
    }
    return Topic(ACTION, action.number, action.name, action.summary, facts)


def _plain(text: str) -> str:
    """Letter case, spaces and dots make no difference, but `<=` and `>=` do."""
    return re.sub(r"[^\w<>#]|_", "", text.lower())


def find_topics(query: str) -> tuple[list[Topic], bool]:
    """The topics that a query means, and whether they are a list to choose from."""
    topics, wanted = all_topics(), _plain(query)
    for word, kind in _KIND_WORDS.items():
        if wanted in (word, f"{word}s"):
            return [topic for topic in topics if topic.kind == kind], True
    if exact := _named(topics, query):
        return exact, False
    for word, kind in _KIND_WORDS.items():
        if wanted.startswith(word):
            kinds = (TEAM_MISSION, OBJECT_MISSION) if word == "mission" else (kind,)
            rest = "-" * ("-" in query and wanted[len(word) :].isdecimal()) + wanted[len(word) :]
            if exact := _named([topic for topic in topics if topic.kind in kinds], rest):
                return exact, False
    similar = [topic for topic in topics if wanted in _plain(topic.name)]
    if wanted and not wanted.isdecimal() and similar:
        return similar, len(similar) > 1
    raise InputError(f"there is nothing to explain about {query!r}", hint=_hint(query, topics))


def _hint(query: str, topics: Sequence[Topic]) -> str:
    if re.search(r"\b\d+$", query):
        last = {topic.kind: topic.number for topic in topics}
        return (
            f"Team missions go up to {last[TEAM_MISSION]}, events to {last[EVENT]} and actions "
            f"to {last[ACTION]}. Other engines add more."
        )
    kinds = [f"{kind}s" for kind in dict.fromkeys(_KIND_WORDS.values())]
    close = near_miss(query, [topic.name.removesuffix("...") for topic in topics])
    return close or f"`opents explain` lists {listed(kinds, 'or', most=len(kinds))}."


def _named(topics: Sequence[Topic], query: str) -> list[Topic]:
    """A bare number means the first kind that has it. `46,2` and `Stray=2` are lines as written."""
    if line := re.fullmatch(r"\s*(?:\d+=)?(-?\d{1,9})(?:,.*)?\s*", query):
        kind = topics[0].kind
        return [topic for topic in topics if (topic.kind, topic.number) == (kind, int(line[1]))]
    spellings = query, query.partition("=")[0].rpartition(".")[2]
    for name in filter(None, map(_plain, spellings)):
        if found := [each for each in topics if _plain(each.name) == _ALIASES.get(name, name)]:
            return found
    return []


def show_topics(screen: Screen, topics: Iterable[Topic]) -> None:
    for index, topic in enumerate(topics):
        if index:
            screen.line()
        screen.line((topic.title(), "bold"))
        screen.line("  ", topic.summary, indent=2)
        screen.table([[(f"{label}:", "cyan"), text] for label, text in topic.facts.items() if text])


def show_list(screen: Screen, topics: Sequence[Topic]) -> None:
    mixed = len({topic.kind for topic in topics}) > 1
    screen.table(
        [
            [
                (topic.kind if mixed else "", "dim"),
                "" if topic.number is None else str(topic.number),
                (topic.name, "bold"),
                topic.summary,
            ]
            for topic in topics
        ],
        margin=0,
    )
