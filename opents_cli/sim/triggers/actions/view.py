"""Actions on what the player can see: the shroud, the playable area and the light."""

from typing import Final

from opents_cli.core.geometry import NO_CELL
from opents_cli.defs.catalogue import actions
from opents_cli.defs.mobility import MOVEMENT_ZONES
from opents_cli.defs.terrain import OUTSIDE, PLAYABLE
from opents_cli.defs.triggers import Action
from opents_cli.sim.movement.landscape import resize_playable
from opents_cli.sim.movement.zones import zone_of
from opents_cli.sim.state.triggers import Firing
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers import sight
from opents_cli.sim.triggers.spotlights import change_spotlight
from opents_cli.sim.triggers.tags import holders_of

_CRUSHER: Final = MOVEMENT_ZONES.index("Crusher")
_SEEN_ROUND_A_ZONE: Final = 2
_LARGEST_FRACTION: Final = 1000.0


def _reveal_all(world: World, firing: Firing, action: Action) -> None:
    sight.reveal_map(world)


def _reveal_around(world: World, firing: Firing, action: Action) -> None:
    cell = world.waypoints.get(action.value, NO_CELL)
    sight.reveal_around(world, cell, world.triggers.rules.reveal_radius)


def _drop_flare(world: World, firing: Firing, action: Action) -> None:
    cell = world.waypoints.get(action.waypoint, NO_CELL)
    sight.reveal_around(world, cell, world.triggers.rules.flare_radius)


def _reveal_zone(world: World, firing: Firing, action: Action) -> None:
    start = world.waypoints.get(action.value, NO_CELL)
    if world.terrain.area_of(start) == OUTSIDE:
        return
    zone = zone_of(world, _CRUSHER, start)
    for cell, area in enumerate(world.terrain.area):
        if area == PLAYABLE and zone_of(world, _CRUSHER, cell) == zone:
            sight.reveal_around(world, cell, _SEEN_ROUND_A_ZONE)


def _grow_shroud(world: World, firing: Firing, action: Action) -> None:
    sight.grow_shroud(world)


def _reshroud(world: World, firing: Firing, action: Action) -> None:
    sight.reshroud_map(world)


def _ally_reveal(world: World, firing: Firing, action: Action) -> None:
    world.shroud.ally_reveal = action.number == actions.ALLY_REVEAL_ON


def _resize(world: World, firing: Firing, action: Action) -> None:
    x, y, width, height = action.area
    resize_playable(world, x, y, width, height)


def _set_light(world: World, firing: Firing, action: Action) -> None:
    weather = world.weather
    fraction = action.fraction()
    if not 0 <= fraction <= _LARGEST_FRACTION:
        fraction = 0.0
    if action.number == actions.SET_LIGHT_STEP:
        weather.fade_step = int(fraction * 100)  # So 0.03, which is stored as a little less, is 2.
    elif action.number == actions.SET_LIGHT_RATE:
        weather.fade_minutes = fraction
    else:
        weather.calm_light = action.value
    weather.due = 0


def _change_spotlights(world: World, firing: Firing, action: Action) -> None:
    for tower in holders_of(world, firing.trigger.tag):
        change_spotlight(world, tower, action.value)


EFFECTS: Final = {
    actions.CHANGE_SPOTLIGHT: _change_spotlights,
    actions.REVEAL_ALL: _reveal_all,
    actions.REVEAL_AROUND: _reveal_around,
    actions.DROP_FLARE: _drop_flare,
    actions.REVEAL_ZONE: _reveal_zone,
    actions.GROW_SHROUD: _grow_shroud,
    actions.RESHROUD: _reshroud,
    actions.ALLY_REVEAL_ON: _ally_reveal,
    actions.ALLY_REVEAL_OFF: _ally_reveal,
    actions.RESIZE_VIEW: _resize,
    actions.SET_LIGHT_STEP: _set_light,
    actions.SET_LIGHT_RATE: _set_light,
    actions.SET_LIGHT: _set_light,
}
