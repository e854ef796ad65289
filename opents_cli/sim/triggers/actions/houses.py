"""Actions on a house: its switches, its money and its alliances."""

from typing import Final

from opents_cli.defs.catalogue import actions
from opents_cli.defs.triggers import Action
from opents_cli.sim.houses import commands
from opents_cli.sim.state.house import House
from opents_cli.sim.state.triggers import Firing
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.sight import look
from opents_cli.sim.triggers.tags import read_gauges


def _begin_production(world: World, firing: Firing, action: Action) -> None:
    if house := world.house_numbered(action.value):
        commands.begin_production(world, house)


def _ai_triggers(world: World, firing: Firing, action: Action) -> None:
    if house := world.house_numbered(action.value):
        commands.set_ai_triggers(world, house, action.number == actions.AI_TRIGGERS_BEGIN)


def _ai_trigger_ratio(world: World, firing: Firing, action: Action) -> None:
    firing.trigger.house.strategy.ai_trigger_ratio = action.value


def _base_building(world: World, firing: Firing, action: Action) -> None:
    commands.set_base_building(world, firing.trigger.house, action.value != 0)


def _all_to_hunt(world: World, firing: Firing, action: Action) -> None:
    if house := world.house_numbered(action.value):
        commands.all_to_hunt(world, house)


def _fire_sale(world: World, firing: Firing, action: Action) -> None:
    if house := world.house_numbered(action.value):
        commands.fire_sale(world, house)


def _give_credits(world: World, firing: Firing, action: Action) -> None:
    if house := world.house_numbered(action.value):
        commands.add_credits(world, house, action.area[0])
        read_gauges(world.triggers)


def _make_ally(world: World, firing: Firing, action: Action) -> None:
    if other := world.house_numbered(action.value):
        owner = firing.trigger.house
        for house, friend in ((owner, other), (other, owner)):
            commands.set_alliance(world, house, friend, True)
            _share_view(world, house, friend)


def _make_ally_one_way(world: World, firing: Firing, action: Action) -> None:
    """This one is granted even to a house that it leaves with no opponent."""
    if other := world.house_numbered(action.value):
        owner = firing.trigger.house
        commands.set_alliance(world, owner, other, True)
        commands.list_as_ally(world, owner, other, True)
        _share_view(world, owner, other)


def _share_view(world: World, house: House, friend: House) -> None:
    if friend is world.player:
        for actor in house.actors():
            look(world, actor)


def _make_enemy(world: World, firing: Firing, action: Action) -> None:
    owner, other = firing.trigger.house, world.house_numbered(action.value)
    if other is not None and other is not owner:
        commands.set_alliance(world, owner, other, False)
        if action.number == actions.MAKE_ENEMY:
            commands.set_alliance(world, other, owner, False)


EFFECTS: Final = {
    actions.PRODUCTION_BEGINS: _begin_production,
    actions.AI_TRIGGERS_BEGIN: _ai_triggers,
    actions.AI_TRIGGERS_STOP: _ai_triggers,
    actions.AI_TRIGGER_RATIO: _ai_trigger_ratio,
    actions.BASE_BUILDING: _base_building,
    actions.ALL_TO_HUNT: _all_to_hunt,
    actions.FIRE_SALE: _fire_sale,
    actions.GIVE_CREDITS: _give_credits,
    actions.MAKE_ALLY: _make_ally,
    actions.MAKE_ALLY_ONE_WAY: _make_ally_one_way,
    actions.MAKE_ENEMY: _make_enemy,
    actions.MAKE_ENEMY_ONE_WAY: _make_enemy,
}
