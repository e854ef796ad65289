"""The main beats of a run: a line for each trigger, alliance or first loss that matters."""

from collections.abc import Iterator
from itertools import groupby
from typing import Final

from opents_cli.core.clock import clock_text
from opents_cli.core.words import counted, listed
from opents_cli.defs.catalogue import actions, events
from opents_cli.defs.catalogue.arguments import Argument
from opents_cli.defs.game_data import GameData
from opents_cli.defs.trigger_wording import describe_action, describe_number
from opents_cli.defs.triggers import Action, TriggerType
from opents_cli.report.deaths import death_text, toll_text
from opents_cli.report.screen import Span
from opents_cli.report.summary.budget import (
    ASIDE,
    BEAT,
    TURNING_POINT,
    SummaryEntry,
    SummarySection,
    dated,
)
from opents_cli.report.summary.history import Happening, History
from opents_cli.runner.run import Run
from opents_cli.trace.records import Record

_Beat = tuple[int, int, list[Span]]
"""A turn, a rank and the words."""

_TIMERS: Final = (events.ELAPSED_TIME, events.SCENARIO_TIME, events.RANDOM_DELAY, events.ANY_EVENT)
_TEAM_VERBS: Final = {
    actions.CREATE_TEAM: "creates",
    actions.REINFORCE: "delivers",
    actions.REINFORCE_AT: "delivers",
    actions.DESTROY_TEAM: "disbands",
}
_TURNING_POINTS: Final = (
    *(actions.WINNER_IS, actions.LOSER_IS, actions.ANNOUNCE_WIN, actions.ANNOUNCE_LOSE),
    *(actions.FORCE_END, actions.CHANGE_HOUSE, actions.ALL_CHANGE_HOUSE, actions.DESTROY_HOUSE),
    *(actions.PRODUCTION_BEGINS, actions.AI_TRIGGERS_BEGIN, actions.AI_TRIGGERS_STOP),
    *(actions.ALL_TO_HUNT, actions.FIRE_SALE, actions.SET_TIMER, actions.START_ION_STORM),
    actions.RESIZE_VIEW,
)
_UNTOLD: Final = (
    *(actions.REVEAL_ALL, actions.REVEAL_AROUND, actions.REVEAL_ZONE, actions.RESHROUD),
    *(actions.GROW_SHROUD, actions.SET_LIGHT, actions.SET_LIGHT_RATE, actions.SET_LIGHT_STEP),
    *(actions.ENABLE_TRIGGER, actions.DISABLE_TRIGGER, actions.DESTROY_TRIGGER),
    *(actions.FORCE_TRIGGER, actions.DESTROY_TAG, actions.DROP_FLARE),
    *(actions.MAKE_ALLY, actions.MAKE_ENEMY, actions.MAKE_ALLY_ONE_WAY),
    actions.MAKE_ENEMY_ONE_WAY,
)
"""Lighting and wiring. An alliance is told when it changes."""
_MOST_DEEDS: Final = 2


def story_section(run: Run, history: History) -> SummarySection:
    beats = [
        *_scenario_events(history),
        *_triggers(run.data, history),
        *_alliances(history),
        *_ai_triggers(run.data, history),
        *_building(history),
        *_losses(run, history),
    ]
    beats.sort(key=lambda beat: beat[0])
    entries = [SummaryEntry(rank, [dated(turn, *spans)]) for turn, rank, spans in beats]
    return SummarySection("Story", entries, "--detail")


def _scenario_events(history: History) -> Iterator[_Beat]:
    for event in history.of("what_if"):
        yield event.turn, BEAT, [(event.first["text"], "green")]


def _triggers(data: GameData, history: History) -> Iterator[_Beat]:
    for firing in history.of("trigger"):
        trigger = data.triggers.find(firing.first["id"])
        assert trigger is not None
        ranked = [(rank, each) for each in trigger.actions if (rank := _rank(each)) is not None]
        if ranked:
            ranked.sort(key=lambda each: each[0])
            deeds = _deeds(data, [action for _, action in ranked])
            repeats = firing.repeats()
            yield (
                firing.turn,
                ranked[0][0],
                [
                    (trigger.label(), "magenta"),
                    f"{_occasion(trigger, firing)}: {deeds}",
                    (f" ({repeats})" if repeats else "", "dim"),
                ],
            )


def _rank(action: Action) -> int | None:
    kind = action.kind
    if kind is None:
        return ASIDE
    if kind.inert or action.number in _UNTOLD or kind.cue not in ("", "text"):
        return None
    if action.number in _TURNING_POINTS:
        return TURNING_POINT
    return BEAT if action.number in _TEAM_VERBS or kind.cue else ASIDE


def _occasion(trigger: TriggerType, firing: Happening) -> str:
    """The date says all that a timer would."""
    is_timed = trigger.events and all(event.number in _TIMERS for event in trigger.events)
    return "" if is_timed else f" ({firing.first['why']})"


def _deeds(data: GameData, done: list[Action]) -> str:
    """With the teams of one verb in one clause."""
    clauses: dict[str, list[str]] = {}
    for action in done:
        team = action.team(data.teams) if action.number in _TEAM_VERBS else None
        if action.kind is not None and action.kind.cue:
            clauses[f'says "{describe_number(data, Argument.TEXT, action.value)}"'] = []
        elif team is None:
            clauses[describe_action(data, action)] = []
        else:
            names = clauses.setdefault(_TEAM_VERBS[action.number], [])
            names.append(f'"{team.name}"' if team.name else team.id)
    texts = [
        f"{head} {listed(list(dict.fromkeys(names)), most=3)}".rstrip()
        for head, names in clauses.items()
    ]
    rest = len(texts) - _MOST_DEEDS
    return "; ".join(texts[:_MOST_DEEDS] + [f"{rest} more"] * (rest > 0))


def _alliances(history: History) -> Iterator[_Beat]:
    """What one trigger changes on one turn is one beat."""
    for (turn, why), group in groupby(
        history.of("alliance"), lambda each: (each.turn, each.first.get("why"))
    ):
        changes = list(group)
        made = [(e.first["id"], e.first["other"], e.first["allied"]) for e in changes]
        clauses: list[str] = []
        for number, (house, other, allied) in enumerate(made):
            if (other, house, allied) not in made:
                verb = "now counts" if allied else "no longer counts"
                clauses.append(f"{house} {verb} {other} as an ally")
            elif (other, house, allied) in made[number:]:
                verb = "become allies" if allied else "cease to be allies"
                clauses.append(f"{house} and {other} {verb}")
        notes = "; ".join(filter(None, [why, changes[0].repeats()]))
        yield turn, TURNING_POINT, [("; ".join(clauses), "blue"), f" ({notes})" if notes else ""]


def _ai_triggers(data: GameData, history: History) -> Iterator[_Beat]:
    by_house = _by_house(history.of("ai_trigger"))
    names = data.ai_triggers.names() if by_house else {}
    for house, firings in by_house.items():
        often = sorted(firings, key=lambda each: -each.times)
        most = [f'"{names[each.first["id"]]}" x{each.times}' for each in often]
        times = counted(sum(each.times for each in firings), "time")
        text = f" and fire {times} in all, most often {listed(most[:2])}"
        yield firings[0].turn, TURNING_POINT, [(f"{house}'s AI triggers begin", "magenta"), text]


def _building(history: History) -> Iterator[_Beat]:
    """One beat for each house, with its build order."""
    for house, built in _by_house(history.of("built")).items():
        order = [each.first["type"] + f" x{each.times}" * (each.times > 1) for each in built]
        until = clock_text(max(each.last["turn"] for each in built))
        total = f" ({counted(sum(each.times for each in built), 'structure')}, until {until})"
        yield (
            built[0].turn,
            TURNING_POINT,
            [f"{house} builds {listed(order, most=8)}", (total, "dim")],
        )


def _by_house(happenings: list[Happening]) -> dict[str, list[Happening]]:
    by_house: dict[str, list[Happening]] = {}
    for each in happenings:
        by_house.setdefault(each.first["house"], []).append(each)
    return by_house


def _losses(run: Run, history: History) -> Iterator[_Beat]:
    last: dict[str, Record] = {}
    for deaths in history.of("destroyed"):
        first, house = deaths.first, deaths.first["house"]
        if deaths.last["turn"] >= last.get(house, first)["turn"]:
            last[house] = deaths.last
        if first["by_house"] not in (None, house):
            text = death_text(run.data, first) + ", unprompted" * first["unprompted"]
            toll = toll_text(history.losses[house, first["by_house"], first["unprompted"]])
            total = f" (the first of {deaths.times}: {toll})" if deaths.times > 1 else ""
            yield deaths.turn, TURNING_POINT, [text, (total, "dim")]
    for each in run.world.houses:
        if each.id in last and not each.actors():
            yield last[each.id]["turn"], TURNING_POINT, [(f"{each.id} has nothing left", "bold")]
