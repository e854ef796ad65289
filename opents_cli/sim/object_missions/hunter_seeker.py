"""A hunter seeker: it picks an enemy at random, flies at it and blows up."""

from opents_cli.core.clock import NEVER
from opents_cli.sim.combat.armament import primary
from opents_cli.sim.combat.candidates import is_under_truce
from opents_cli.sim.combat.damage import explode, strike
from opents_cli.sim.object_missions.pace import usual_delay
from opents_cli.sim.orders.aims import set_destination
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World


def seek(world: World, drone: Actor) -> int:
    """Its prey is its destination and never its target, since it fires no weapon."""
    prey = drone.anchor
    if not isinstance(prey, Actor):
        candidates = [actor for actor in world.actors if _is_prey(world, drone, actor)]
        if not candidates:
            return usual_delay(world, drone)
        prey = drone.anchor = candidates[world.chance.between(0, len(candidates) - 1)]
    weapon = primary(drone)
    in_reach = drone.flat_distance(prey) < world.rules.superweapons.drone_fuse
    if not in_reach or weapon is None or weapon.warhead is None:
        set_destination(world, drone, prey)
        return 1
    strike(world, prey, weapon.damage, weapon.warhead, drone)
    strike(world, drone, weapon.damage, weapon.warhead, None)
    explode(world, world.spot(drone.cell), weapon.damage, weapon.warhead, None)
    return 1 if drone.in_play() else NEVER


def _is_prey(world: World, drone: Actor, actor: Actor) -> bool:
    house = drone.house
    narrowed = house.enemy is not None and not house.human and not world.data.options.campaign
    return (
        (actor.house is house.enemy if narrowed else not house.is_ally(actor.house))
        and actor.in_play()
        and actor.type.section.flag("LegalTarget", True)
        and not actor.type.combat.invisible
        and not is_under_truce(world, actor)
    )
