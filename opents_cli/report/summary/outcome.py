"""What led to the win or the loss, or what a win still waits for."""

from collections.abc import Iterator, Sequence
from typing import Final

from opents_cli.core.words import listed
from opents_cli.defs.catalogue import events
from opents_cli.defs.triggers import TriggerType
from opents_cli.model.mission import model_of
from opents_cli.model.objectives import prerequisites
from opents_cli.report.deaths import death_text
from opents_cli.report.summary.budget import (
    ASIDE,
    BEAT,
    OUTCOME,
    Line,
    SummaryEntry,
    SummarySection,
    dated,
)
from opents_cli.report.summary.history import Happening, History
from opents_cli.runner.run import Run

_MOST_STEPS: Final = 5
_NEAR: Final = 45
"""A house's tags are offered every few turns, so a trigger fires this soon after its death."""
_DEATHS: Final = (
    *(events.DESTROYED, events.DESTROYED_BY_A_HOUSE, events.DESTROYED_NOT_INFILTRATING),
    *(events.ALL_DESTROYED, events.ALL_UNITS_DESTROYED, events.ALL_STRUCTURES_DESTROYED),
    *(events.STRUCTURES_LOST, events.UNITS_LOST, events.NO_FACTORIES),
)


def outcome_section(run: Run, history: History) -> SummarySection:
    if decided := history.of("outcome"):
        steps = _causes(run, history, decided[0])
        return SummarySection(
            "What caused it", [SummaryEntry(OUTCOME, [each]) for each in steps], "--detail"
        )
    return SummarySection(
        "What a win waits for", list(_waits(run, history)), "opents why --trigger"
    )


def _causes(run: Run, history: History, outcome: Happening) -> list[Line]:
    """The earliest first."""
    steps = [dated(outcome.turn, f"the game ends: {outcome.first['why']}")]
    cause = _latest(history, [run.world.ending.decided_by], outcome.turn)
    seen: list[TriggerType] = []
    while cause is not None and len(seen) < _MOST_STEPS:
        trigger, firing = cause
        seen.append(trigger)
        steps.append(dated(firing.turn, (trigger.label(), "magenta"), f": {firing.first['why']}"))
        death = history.death_before[trigger.id]
        if death and firing.turn - death["turn"] <= _NEAR and _waits_for_a_death(trigger):
            steps.append(dated(death["turn"], death_text(run.data, death)))
            break
        earlier = prerequisites(model_of(run.data).graph, trigger)
        cause = _latest(history, [each for each in earlier if each not in seen], firing.turn)
    if not seen and run.world.player is not None:
        own = [e.last for e in history.of("destroyed") if e.first["by"]]
        if death := max(own, key=lambda each: each["turn"], default={}):
            steps.append(dated(death["turn"], death_text(run.data, death)))
    return steps[::-1]


def _waits_for_a_death(trigger: TriggerType) -> bool:
    return any(event.number in _DEATHS for event in trigger.events)


def _latest(
    history: History, triggers: Sequence[TriggerType | None], by: int
) -> tuple[TriggerType, Happening] | None:
    fired = [
        (trigger, firing)
        for trigger in triggers
        if trigger is not None and (firing := history.firing(trigger.id)) and firing.turn <= by
    ]
    return max(fired, key=lambda each: each[1].turn, default=None)


def _waits(run: Run, history: History) -> Iterator[SummaryEntry]:
    """Each winning trigger, and beneath it those that it depends on and that have not fired."""
    player, graph = run.world.player, model_of(run.data).graph
    if player is None or run.result().crash:
        return
    waiting = {each["id"]: each["waiting"] for each in run.result().triggers}
    winners, lines = graph.endings(player.setup, won=True)
    seen: set[TriggerType] = set()

    def unfired(trigger: TriggerType, depth: int) -> Iterator[SummaryEntry]:
        if trigger in seen or history.firing(trigger.id) or depth > _MOST_STEPS:
            return
        seen.add(trigger)
        spans = "  " * depth, (trigger.label(), "magenta"), f": {waiting[trigger.id]}"
        rank = OUTCOME if len(seen) <= 3 else BEAT if len(seen) <= 10 else ASIDE
        yield SummaryEntry(rank, [Line(spans, 2 * depth + 4)])
        for earlier in prerequisites(graph, trigger):
            yield from unfired(earlier, depth + 1)

    for trigger, _ in winners:
        yield from unfired(trigger, 1)
    if lines:
        teams = listed([f"line {each.number} of {each.team.label()}" for each in lines], "or", 3)
        yield SummaryEntry(OUTCOME, [Line([f"  A team that comes to {teams}."], 4)])
    if not run.data.options.campaign:
        yield SummaryEntry(
            OUTCOME, [Line(["  The defeat of every house that opposes the player."], 4)]
        )
    elif not winners and not lines:
        yield SummaryEntry(OUTCOME, [Line(["  No trigger or script lets the player win."], 4)])
