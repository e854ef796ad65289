"""How each goal stands, in words."""

from typing import Final

from opents_cli.core.geometry import cell_text
from opents_cli.core.words import listed
from opents_cli.defs.catalogue import events
from opents_cli.defs.triggers import SEMI_PERSISTENT
from opents_cli.diagnose.winning.goals import STEPPING, live_copies, tagged_cells, tagged_objects
from opents_cli.diagnose.winning.stakes import DEATHS
from opents_cli.diagnose.winning.subgoal import ACTING, IMPOSSIBLE, MET, UNFORESEEN, Subgoal, Task
from opents_cli.model.graph import VARIABLE_SETTERS
from opents_cli.sim.state.world import World
from opents_cli.sim.verdicts.teams import judge
from opents_cli.sim.verdicts.trigger_prospects import state_of_event
from opents_cli.sim.verdicts.triggers import holdup

_ACTS: Final = {
    **dict.fromkeys(DEATHS, "destroy"),
    events.ENTERED_BY: "enter",
    events.DISCOVERED: "come within sight of",
    events.SELECTED: "select",
    events.NEAR_WAYPOINT: "bring there",
    events.IN_SPOTLIGHT: "step into the beam of",
    events.IN_SPOTLIGHT_REPEATING: "step into the beam of",
    events.CRATE_PICKED_UP: "collect a crate with",
}
"""What is done to the object that holds the tag. For any other event it is attacked."""
_NAMED: Final = 4


def status_of(goal: Subgoal) -> str:
    if goal.cost == MET:
        return "met"
    if goal.cost == IMPOSSIBLE:
        return "impossible"
    if goal.cost >= UNFORESEEN:
        return "unknown"
    if goal.cost != goal.own:
        return "open"
    return "player" if goal.own == ACTING else "waiting"


def note_on(world: World, goal: Subgoal) -> str:
    """What its parts do not say."""
    if goal.cost == MET:
        return ""
    if goal.trigger is not None and goal.cost == IMPOSSIBLE and not goal.parts:
        has_fired = goal.trigger.id in world.triggers.fired
        return "it has fired, and is used up" if has_fired else holdup(world, goal.trigger)
    if goal.teams and goal.own < ACTING:
        standing = judge(world, goal.teams[0])
        return f"{standing.id} is {standing.verdict}: {standing.cause}"
    if goal.task is not None:
        return _note_on_event(world, goal, goal.task)
    return "nothing does that" if goal.cost == IMPOSSIBLE and not goal.parts else ""


def _note_on_event(world: World, goal: Subgoal, task: Task) -> str:
    number, copies = task.event.number, live_copies(world, task.trigger)
    if goal.is_momentary and goal.own == ACTING and number != events.ANY_CRATE_PICKED_UP:
        return _act(world, task)
    if goal.is_momentary and goal.own == IMPOSSIBLE > goal.cost and number in _ACTS:
        return f"{_ACTS[number]} what the team brings"
    if not copies or (goal.parts and (number in VARIABLE_SETTERS or goal.is_momentary)):
        return ""
    if number in (events.ELAPSED_TIME, events.RANDOM_DELAY) and not copies[0].enabled:
        return "it counts once the trigger is enabled"
    return state_of_event(world, copies[0], task.event)


def _act(world: World, task: Task) -> str:
    number = task.event.number
    objects = [each.id for each in tagged_objects(world, task.trigger)]
    cells = [cell_text(each) for each in tagged_cells(world, task.trigger)]
    if cells and number == events.BRIDGE_DESTROYED:
        return f"fell the bridge at {cells[0]}"
    if cells and number in STEPPING:
        places = {events.ZONE_ENTRY: "ground joined to ", events.ENTERED_BY: ""}
        return f"step on {places.get(number, 'the line through ')}{listed(cells, 'or', _NAMED)}"
    copies = live_copies(world, task.trigger)
    every = bool(copies) and copies[0].tag.type.persistence == SEMI_PERSISTENT
    named = listed(objects, "and" if every else "or", _NAMED) or "the base"
    return f"{_ACTS.get(number, 'attack')} {named}"


def causes_of_dead_end(world: World, goal: Subgoal) -> list[str]:
    """The root causes of an impossible goal."""
    causes: list[str] = []
    seen, waiting = {goal}, [(goal, "")]
    for each, within in waiting:
        parts = [part for part in each.parts if part.cost == IMPOSSIBLE]
        if each.trigger is not None:
            within = f"trigger {each.trigger.label()}"
        if not parts:
            subject = within if each.trigger else ", for ".join(filter(None, [each.text, within]))
            causes.append(f"{subject}: {note_on(world, each) or 'that cannot be'}")
        waiting += [(part, within) for part in parts if part not in seen]
        seen.update(parts)
    return causes or ["its triggers wait for one another in a ring"]
