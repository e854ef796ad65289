"""The `destroyed` record: who destroyed what, and whether anything had set them at each other."""

from typing import Final

from opents_cli.defs.catalogue.object_missions import ATTACK, HUNT, NO_MISSION, PATROL, RESCUE
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import Death, World

_SENT_TO_FIGHT: Final = (ATTACK, HUNT, PATROL, RESCUE)


def record_death(world: World, victim: Actor, killer: Actor | None) -> None:
    _remember(world, victim, killer)
    unprompted = (
        killer is not None
        and not killer.house.is_ally(victim.house)
        and _is_left_alone(world, killer)
        and _is_left_alone(world, victim)
    )
    world.emit(
        "destroyed",
        {
            "id": victim.id,
            "type": victim.type.id,
            "house": victim.house.id,
            "by": None if killer is None else killer.id,
            "by_house": None if killer is None else killer.house.id,
            "unprompted": unprompted,
            **({"why": victim.fate} if victim.fate else {}),
        },
    )


def _remember(world: World, victim: Actor, killer: Actor | None) -> None:
    team = None if killer is None else killer.team
    for cell in world.waypoints.values():
        if cell - victim.cell in victim.type.footprint:
            by = "" if killer is None else killer.id
            place = ("", -1) if team is None else (team.id, team.cursor)
            world.deaths_on_waypoints[cell] = Death(victim.id, world.turn, by, *place)


def _is_left_alone(world: World, actor: Actor) -> bool:
    """The map placed it, and neither a team nor an order has sent it anywhere."""
    if actor.serial > len(world.data.placements) or actor.has_been_recruited:
        return False
    order = actor.mission if actor.suspended == NO_MISSION else actor.suspended
    return actor.kind == STRUCTURE or order not in _SENT_TO_FIGHT
