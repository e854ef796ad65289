"""For a trigger's unmet event: how near it is to being met, and what could meet it."""

from typing import Final

from opents_cli.core.clock import SECOND
from opents_cli.core.geometry import cell_text
from opents_cli.core.words import listed
from opents_cli.defs.catalogue import events
from opents_cli.defs.triggers import Event, TriggerType
from opents_cli.model.graph import VARIABLE_SETTERS
from opents_cli.model.mission import model_of
from opents_cli.sim.state.actor import GONE
from opents_cli.sim.state.triggers import Tag, Trigger
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.census import products, survivors
from opents_cli.sim.triggers.events.houses import BUILT_KINDS, WIPE_OUTS
from opents_cli.sim.triggers.timer import is_running

_WHAT_IFS: Final = {
    events.DISCOVERED: "reveal",
    events.HOUSE_DISCOVERED: "reveal",
    events.SELECTED: "select",
    events.IN_SPOTLIGHT: "spotlight",
    events.IN_SPOTLIGHT_REPEATING: "spotlight",
    events.BRIDGE_DESTROYED: "destroy_bridge",
    events.ENTERED_BY: "place",
    events.CREDITS_EXCEED: "credits",
    events.STRUCTURE_EXISTS: "build",
    **dict.fromkeys(BUILT_KINDS, "build"),
}
"""The scenario event that plays the player's part in each."""
_SURVIVORS_NAMED: Final = 200


def prospect(world: World, trigger: Trigger, event: Event) -> str:
    """For an event that is not met: how things stand, and what a scenario can do."""
    what_if = _WHAT_IFS.get(event.number)
    advice = f" (a scenario can use `{what_if}`)" if what_if else ""
    return state_of_event(world, trigger, event) + advice


def state_of_event(world: World, trigger: Trigger, event: Event) -> str:
    kind = event.kind
    if kind is None:
        return f"it is left to {world.data.options.dialect.name}, and is not simulated"
    state = _progress(world, trigger, event) or _lack_of_holder(world, trigger, event)
    return state or f"it has not happened. {kind.summary.removesuffix('.')}"


def triggers_naming(world: World, action_number: int, target: TriggerType) -> list[str]:
    causes = model_of(world.data).graph.causes(action_number, target)
    return [_with_history(world, each) for each in dict.fromkeys(causes)]


def tag_holders(world: World, tag: Tag) -> tuple[list[str], list[str]]:
    """The objects and the cells that hold a tag."""
    objects = [actor.id for actor in world.actors if actor.tag is tag and actor.state != GONE]
    return objects, [
        cell_text(cell) for cell, held in world.triggers.cell_tags.items() if held is tag
    ]


def _with_history(world: World, trigger: TriggerType) -> str:
    if trigger.id in world.triggers.fired:
        return f"trigger {trigger.label()} (fired)"
    return f"trigger {trigger.label()}" + (" (which never fires)" * (not _may_fire(world, trigger)))


def _may_fire(world: World, trigger: TriggerType) -> bool:
    graph = model_of(world.data).graph
    copies = [each for each in world.triggers.by_type.get(trigger.id, []) if not each.destroyed]
    if any(each.enabled and each.tag.holders > 0 for each in copies):
        return True  # A scenario may have attached its tag, of which the graph knows nothing.
    if not graph.live[trigger] & 1 << world.data.options.difficulty:
        return False
    return (
        bool(copies)
        or graph.is_extended
        or any(graph.teams_with(tag) for tag in graph.tags_of[trigger])
    )


def _progress(world: World, trigger: Trigger, event: Event) -> str:
    number, house = event.number, trigger.house
    ledger, named = world.triggers.ledgers[house.index], world.house_numbered(event.value)
    if number in VARIABLE_SETTERS:
        return _variable(world, event)
    if number in (events.ELAPSED_TIME, events.RANDOM_DELAY):
        return f"the countdown ends on turn {trigger.countdown}, unless it is restarted"
    if number == events.SCENARIO_TIME:
        return f"that is turn {event.value * SECOND}"
    if number == events.TIMER_EXPIRED:
        end = world.triggers.timer_end
        return f"it runs out on turn {end}" if is_running(world) else "the timer is not running"
    if number in WIPE_OUTS and named is not None:
        left = survivors(world, named, WIPE_OUTS[number], _SURVIVORS_NAMED)
        coming = [f"a {each.id} in production" for each in products(named, WIPE_OUTS[number])]
        return f"{named.id} still has {listed([actor.id for actor in left] + coming)}"
    if number in (events.CREDITS_EXCEED, events.CREDITS_BELOW):
        return f"{house.id} has {house.economy.credits}"
    if number in (events.STRUCTURES_LOST, events.UNITS_LOST):
        lost = ledger.units_lost if number == events.UNITS_LOST else ledger.structures_lost
        return f"{house.id} has lost {lost}"
    if number == events.LOW_POWER and named is not None:
        return f"{named.id} makes {named.economy.power_output} for {named.economy.power_drain}"
    if number in (events.LIGHT_AT_MOST, events.LIGHT_AT_LEAST):
        return f"the light is at {world.weather.light}%"
    if number in BUILT_KINDS:
        last = world.rules.type_at(BUILT_KINDS[number], ledger.last_built[BUILT_KINDS[number]])
        if last is None:
            return f"{house.id} has built none"
        return f"the last that {house.id} built is {last.label()}"
    return f"{house.id} has none that counts" if number == events.STRUCTURE_EXISTS else ""


def _variable(world: World, event: Event) -> str:
    slots = world.rules.dialect.variable_slots
    if not 0 <= event.value < slots:
        return f"variables run from 0 to {slots - 1}"
    model = model_of(world.data)
    triggers, lines = model.graph.setters(event.number, event.value)
    setters: list[str] = []
    dead: list[str] = []
    for trigger in triggers:
        (setters if _may_fire(world, trigger) else dead).append(_with_history(world, trigger))
    for line in lines:
        text = f"script line {line.number} of team {line.team.label()}"
        if line.team in model.usage.ways or any(team.type is line.team for team in world.teams):
            setters.append(text)
        else:
            dead.append(f"{text} (which is never raised)")
    verb = "set" if event.number in (events.GLOBAL_SET, events.LOCAL_SET) else "clear"
    if setters:
        return f"{listed(setters, 'or')} can {verb} it"
    inherited = ", but an earlier mission could (`globals`)" * (event.number == events.GLOBAL_SET)
    if dead:
        return f"nothing can {verb} it any more{inherited}: only {listed(dead, 'or')} would"
    return f"no trigger or script here can {verb} it{inherited}"


def _lack_of_holder(world: World, trigger: Trigger, event: Event) -> str:
    """What keeps an event of an object or cell from ever being offered."""
    kind = event.kind
    if kind is None or kind.holds not in (events.MOMENT, events.FLEETING):
        return ""
    if kind.attaches & events.GENERAL_LIST:
        return ""
    objects, cells = tag_holders(world, trigger.tag)
    on_object = kind.attaches & events.ON_OBJECT != 0
    on_cell = kind.attaches & events.ON_CELL != 0 and event.number != events.DISCOVERED
    if not (on_object and objects) and not (on_cell and cells):
        places = listed(["living object"] * on_object + ["cell"] * on_cell, "or")
        return f"its tag is on no {places}"
    holders = [actor for actor in world.actors if actor.tag is trigger.tag]
    if event.number == events.DISCOVERED and all(actor.discovered for actor in holders):
        return "the player has already seen what holds its tag, so only a kill can meet it now"
    return ""
