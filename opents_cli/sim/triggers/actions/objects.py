"""Actions on objects: those that hold the trigger's tag, or all of some sort."""

from typing import Final

from opents_cli.defs.catalogue import actions
from opents_cli.defs.catalogue.object_missions import GUARD, HARMLESS, MISSION_NAMES, SLEEP
from opents_cli.defs.combat import ELITE
from opents_cli.defs.kinds import INFANTRY, STRUCTURE
from opents_cli.defs.terrain import OUTSIDE
from opents_cli.defs.triggers import Action
from opents_cli.sim.combat.armament import rouse
from opents_cli.sim.combat.reactions import go_berserk
from opents_cli.sim.houses.commands import sell, switch_power
from opents_cli.sim.movement.room import has_room
from opents_cli.sim.orders import lifecycle
from opents_cli.sim.orders.queue import assign, set_mission
from opents_cli.sim.state.actor import GONE, Actor
from opents_cli.sim.state.triggers import Firing
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.tags import holders_of


def _tagged(world: World, firing: Firing, kind: int) -> list[Actor]:
    return [actor for actor in holders_of(world, firing.trigger.tag) if actor.kind == kind]


def _units(actors: list[Actor]) -> list[Actor]:
    return [actor for actor in actors if actor.kind != STRUCTURE and actor.in_play()]


def _hand_over(world: World, firing: Firing, action: Action, actors: list[Actor]) -> None:
    if house := world.house_numbered(action.value):
        for actor in actors:
            if actor.state != GONE and actor.house is not house:
                lifecycle.change_house(world, actor, house, firing.cause())


def _change_house(world: World, firing: Firing, action: Action) -> None:
    _hand_over(world, firing, action, holders_of(world, firing.trigger.tag))


def _all_change_house(world: World, firing: Firing, action: Action) -> None:
    _hand_over(world, firing, action, firing.trigger.house.actors())


def _sell(world: World, firing: Firing, action: Action) -> None:
    for structure in _tagged(world, firing, STRUCTURE):
        sell(world, structure)


def _switch(world: World, firing: Firing, action: Action) -> None:
    for structure in _tagged(world, firing, STRUCTURE):
        switch_power(world, structure, action.number == actions.TURN_ON_ATTACHED)


def _go_berserk(world: World, firing: Firing, action: Action) -> None:
    for soldier in _tagged(world, firing, INFANTRY):
        go_berserk(world, soldier)


def _make_elite(world: World, firing: Firing, action: Action) -> None:
    for actor in holders_of(world, firing.trigger.tag):
        actor.combat.veterancy = ELITE
        rouse(actor)


def _delete(world: World, firing: Firing, action: Action) -> None:
    for actor in holders_of(world, firing.trigger.tag):
        if actor.state != GONE:
            lifecycle.remove(world, actor, f"was deleted by {firing.cause()}")


def _set_group(world: World, firing: Firing, action: Action) -> None:
    actor = firing.offer.actor
    if actor is not None:
        actor.group = action.value
        actor.house.roster_changes += 1


def _wake(world: World, firing: Firing, actors: list[Actor], missions: tuple[int, ...]) -> None:
    for unit in _units(actors):
        if unit.mission in missions:
            assign(world, unit, GUARD, f"{firing.cause()} woke it")


def _wake_attached(world: World, firing: Firing, action: Action) -> None:
    _wake(world, firing, holders_of(world, firing.trigger.tag), (SLEEP, HARMLESS))


def _wake_sleepers(world: World, firing: Firing, action: Action) -> None:
    others = [actor for actor in world.actors if actor.house is not firing.trigger.house]
    _wake(world, firing, others, (SLEEP,))


def _wake_harmless(world: World, firing: Firing, action: Action) -> None:
    _wake(world, firing, firing.trigger.house.actors(), (HARMLESS,))


def _wake_group(world: World, firing: Firing, action: Action) -> None:
    group = [actor for actor in world.actors if actor.group == action.value]
    _wake(world, firing, group, (SLEEP, HARMLESS))


def _assign_all(world: World, firing: Firing, action: Action) -> None:
    if 0 <= action.value < len(MISSION_NAMES):
        for unit in _units(firing.trigger.house.actors()):
            assign(world, unit, action.value, firing.cause())


def _create_structure(world: World, firing: Firing, action: Action) -> None:
    house, spot = world.house_numbered(action.value), world.waypoint(action.waypoint)
    of_type, forced = world.rules.type_at(STRUCTURE, action.area[0]), action.area[1] > 0
    if house is None or spot is None or of_type is None:
        return
    on_the_map = all(
        world.terrain.area_of(spot.cell + offset) != OUTSIDE for offset in [0, *of_type.footprint]
    )
    if on_the_map and (forced or has_room(world, of_type, spot.cell)):
        structure = lifecycle.create(world, of_type, house)
        set_mission(world, structure, GUARD)
        lifecycle.put(world, structure, spot.cell)


EFFECTS: Final = {
    actions.CHANGE_HOUSE: _change_house,
    actions.ALL_CHANGE_HOUSE: _all_change_house,
    actions.SELL_ATTACHED: _sell,
    actions.TURN_OFF_ATTACHED: _switch,
    actions.TURN_ON_ATTACHED: _switch,
    actions.GO_BERSERK: _go_berserk,
    actions.MAKE_ELITE: _make_elite,
    actions.DELETE_ATTACHED: _delete,
    actions.SET_GROUP: _set_group,
    actions.WAKE_ATTACHED: _wake_attached,
    actions.WAKE_SLEEPERS: _wake_sleepers,
    actions.WAKE_HARMLESS: _wake_harmless,
    actions.WAKE_GROUP: _wake_group,
    actions.ALL_ASSIGN_MISSION: _assign_all,
    actions.CREATE_STRUCTURE: _create_structure,
}
