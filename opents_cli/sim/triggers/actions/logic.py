"""Actions on other triggers, on variables and on the mission timer."""

from typing import Final

from opents_cli.core.clock import SECOND
from opents_cli.defs.catalogue import actions
from opents_cli.defs.triggers import Action
from opents_cli.sim.state.triggers import Firing, Trigger
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers import tags
from opents_cli.sim.triggers.timer import is_running, set_timer, turns_left
from opents_cli.sim.triggers.variables import set_variable


def _named(world: World, action: Action) -> list[Trigger]:
    return tags.triggers_of(world, world.data.triggers.trigger_of(action))


def _enable(world: World, firing: Firing, action: Action) -> None:
    for trigger in _named(world, action):
        if tags.is_in_difficulty(world, trigger.type):
            trigger.enabled = True
            tags.restart_countdown(world, trigger)
            tags.wake_tag(world.triggers, trigger.tag)


def _disable(world: World, firing: Firing, action: Action) -> None:
    for trigger in _named(world, action):
        trigger.enabled = False
        world.triggers.disabled_by[trigger.type.id] = f"{firing.cause()} on turn {world.turn}"


def _force(world: World, firing: Firing, action: Action) -> None:
    firing.forced.extend(_named(world, action))


def _destroy_trigger(world: World, firing: Firing, action: Action) -> None:
    for trigger in _named(world, action):
        tags.destroy_trigger(world, trigger, f"{firing.cause()} destroyed it")


def _destroy_tag(world: World, firing: Firing, action: Action) -> None:
    of_type = world.data.triggers.tag_of(action)
    for tag in reversed(world.triggers.tags):
        if tag.type is of_type:
            tags.destroy_tag(world, tag, f"{firing.cause()} destroyed its tag")


def _set_global(world: World, firing: Firing, action: Action) -> None:
    set_variable(world, True, action.value, action.number == actions.SET_GLOBAL)


def _set_local(world: World, firing: Firing, action: Action) -> None:
    set_variable(world, False, action.value, action.number == actions.SET_LOCAL)


def _run_timer(world: World, firing: Firing, action: Action) -> None:
    set_timer(world, turns_left(world), action.number == actions.START_TIMER)


def _adjust_timer(world: World, firing: Firing, action: Action) -> None:
    seconds = action.value if action.number == actions.EXTEND_TIMER else -action.value
    set_timer(world, turns_left(world) + seconds * SECOND, is_running(world))


def _set_timer(world: World, firing: Firing, action: Action) -> None:
    set_timer(world, action.value * SECOND, True)


def _toggle_train_cargo(world: World, firing: Firing, action: Action) -> None:
    world.triggers.train_crates = not world.triggers.train_crates


def _switch_vein_growth(world: World, firing: Firing, action: Action) -> None:
    world.combat.veins_grow = action.value != 0


def _switch_ice_growth(world: World, firing: Firing, action: Action) -> None:
    world.combat.ice_grows = action.value != 0


EFFECTS: Final = {
    actions.VEIN_GROWTH: _switch_vein_growth,
    actions.ICE_GROWTH: _switch_ice_growth,
    actions.TOGGLE_TRAIN_CARGO: _toggle_train_cargo,
    actions.ENABLE_TRIGGER: _enable,
    actions.DISABLE_TRIGGER: _disable,
    actions.FORCE_TRIGGER: _force,
    actions.DESTROY_TRIGGER: _destroy_trigger,
    actions.DESTROY_TAG: _destroy_tag,
    actions.SET_GLOBAL: _set_global,
    actions.CLEAR_GLOBAL: _set_global,
    actions.SET_LOCAL: _set_local,
    actions.CLEAR_LOCAL: _set_local,
    actions.START_TIMER: _run_timer,
    actions.STOP_TIMER: _run_timer,
    actions.EXTEND_TIMER: _adjust_timer,
    actions.SHORTEN_TIMER: _adjust_timer,
    actions.SET_TIMER: _set_timer,
}
