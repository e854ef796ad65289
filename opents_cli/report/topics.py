"""Everything that `opents explain` knows, taken from the catalogues and the checks."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import Final, NamedTuple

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


class ExplainTopic(NamedTuple):
    kind: str
    number: int | None
    name: str
    summary: str
    facts: dict[str, str]
    """By label. An empty one is left out."""

    def title(self) -> str:
        number = "" if self.number is None else f" {self.number}:"
        return f"{self.kind.capitalize()}{number} {self.name}"


def all_topics() -> list[ExplainTopic]:
    return [
        *[
            ExplainTopic(
                TEAM_MISSION, number, each.name, each.summary, {"Argument": _takes(each.argument)}
            )
            for number, each in team_missions.TEAM_MISSIONS.items()
        ],
        *[
            ExplainTopic(
                OBJECT_MISSION, number, name, MISSION_MEANINGS[number], {"Line": f"11,{number}"}
            )
            for number, name in enumerate(MISSION_NAMES)
        ],
        *[_event(each) for each in events.EVENTS],
        *[_action(each) for each in ACTIONS],
        *[
            ExplainTopic(
                *("check", None, each.code, each.summary),
                {"Severity": each.severity, "Effect": each.effect, "Fix": each.fix},
            )
            for each in CHECKS.values()
        ],
        *[ExplainTopic("verdict", None, name, text, {}) for name, text in VERDICT_MEANINGS.items()],
        *[
            ExplainTopic(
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


def _event(event: events.EventKind) -> ExplainTopic:
    holders = {"a cell": events.ON_CELL, "an object": events.ON_OBJECT, "a team": events.ON_OBJECT}
    needed = [name for name, bit in holders.items() if event.attaches & bit]
    is_listed = event.attaches & (events.HOUSE_LIST | events.GENERAL_LIST)
    facts = {
        "Argument": _takes(event.argument),
        "Tag goes on": "" if is_listed else listed(needed, "or"),
        "Met": _HOLDS[events.UNREACHABLE if event.number == events.NO_EVENT else event.holds],
    }
    return ExplainTopic(EVENT, event.number, event.name, event.summary, facts)


def _action(action: ActionKind) -> ExplainTopic:
    simulated = f"as a {action.cue} cue only" if action.cue else "yes"
    facts = {
        "Arguments": "; ".join(map(_takes, action.arguments)),
        "Simulated": simulated,
    }
    return ExplainTopic(ACTION, action.number, action.name, action.summary, facts)


def show_topics(screen: Screen, topics: Iterable[ExplainTopic]) -> None:
    for index, topic in enumerate(topics):
        if index:
            screen.line()
        screen.line((topic.title(), "bold"))
        screen.line("  ", topic.summary, indent=2)
        screen.table([[(f"{label}:", "cyan"), text] for label, text in topic.facts.items() if text])


def show_list(screen: Screen, topics: Sequence[ExplainTopic]) -> None:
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
