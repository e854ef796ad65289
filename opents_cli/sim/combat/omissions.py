"""Noticing that a run has come to something that the game does and we do not."""

from typing import Final

from opents_cli.core.geometry import CELL, cell_text
from opents_cli.defs.kinds import AIRCRAFT, VEHICLE
from opents_cli.sim.combat.threat import threat_at
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World

_THREATS: Final = "threat avoidance"
_DEPOT_REACH: Final = 28 * CELL


def notice_step(world: World, actor: Actor) -> None:
    team, mobility = actor.team, actor.type.mobility
    if actor.kind == AIRCRAFT:
        return
    if mobility.avoids_threats or (team is not None and team.type.avoids_threats):
        _notice_threat(world, actor)


def _notice_threat(world: World, actor: Actor) -> None:
    if not world.has_reported(_THREATS) and threat_at(world, actor, actor.cell) > 0:
        world.unmodelled(
            _THREATS,
            f"{actor.id} is meant to avoid threats, but routes here ignore them, and it passes one"
            f" at {cell_text(actor.cell)}",
        )


def notice_damage(world: World, actor: Actor) -> None:
    if (
        actor.house.human
        or actor.type.production.harvester
        or actor.kind not in (VEHICLE, AIRCRAFT)
    ):
        return
    for depot in world.combat.depots:
        if depot.house is actor.house and depot.in_play() and actor.distance(depot) < _DEPOT_REACH:
            notice_service(world, actor, depot)


def notice_service(world: World, actor: Actor, host: Actor) -> None:
    text = f"{actor.id} could be served at {host.id}, but no depot, hospital or armory works here"
    world.unmodelled("services", text)
