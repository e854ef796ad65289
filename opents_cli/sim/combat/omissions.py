"""Noticing that a run has come to something that the game does and we do not."""

from typing import Final

from opents_cli.core.geometry import CELL, cell_text
from opents_cli.defs.catalogue.object_missions import HARVEST
from opents_cli.defs.kinds import AIRCRAFT, VEHICLE
from opents_cli.defs.weapons import Warhead
from opents_cli.sim.combat.threat import threat_at
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World

_THREATS: Final = "threat avoidance"
_DEPOT_REACH: Final = 28 * CELL


def notice_step(world: World, actor: Actor) -> None:
    team, mobility = actor.team, actor.type.mobility
    if actor.kind == AIRCRAFT:
        return
    if mobility.is_train:
        for other in world.space.mobiles_at(actor.cell):
            if other.altitude == 0 and not other.type.mobility.is_train:
                text = f"the train {actor.id} runs through {other.id}, and neither is harmed"
                world.unmodelled("train collisions", text)
    elif mobility.avoids_threats or (team is not None and team.type.avoids_threats):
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


def notice_blast(world: World, cell: int, warhead: Warhead) -> None:
    overlay = world.ground.overlays.get(cell)
    if overlay is None:
        return
    section = overlay.section
    if section.flag("Explodes") or (warhead.ignites_tiberium and section.flag("ChainReaction")):
        text = f"a blast hits the {overlay.id} at {cell_text(cell)}, which does not blow up here"
        world.unmodelled("Tiberium explosions", text)


def notice_wreck(world: World, wreck: Actor) -> None:
    rules = world.rules.combat
    loaded = wreck.mission == HARVEST or (wreck.team is not None and wreck.team.type.full)
    explosive = rules.tiberium_explodes and not rules.harvesters_immune
    if explosive and loaded and wreck.kind == VEHICLE and wreck.type.production.storage > 0:
        text = f"{wreck.id} is destroyed, and the Tiberium that it carries does not blow up here"
        world.unmodelled("Tiberium explosions", text)


def notice_poisoning(world: World, victim: Actor) -> None:
    rules = world.rules
    spawns = rules.ini.section("Basic").flag("TiberiumDeathToVisceroid", True)
    if spawns and rules.general.reference("SmallVisceroid"):
        text = f"Tiberium kills {victim.id}, and no visceroid takes its place"
        world.unmodelled("visceroids", text)
