"""Why an attack can come to nothing, in words for a verdict."""

from opents_cli.core.geometry import cells_text
from opents_cli.defs.combat import C4
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, STRUCTURE
from opents_cli.defs.weapons import Weapon
from opents_cli.sim.combat.approach import firing_position
from opents_cli.sim.combat.armament import combat_damage, has_ability, is_airborne, primary
from opents_cli.sim.combat.candidates import is_under_truce
from opents_cli.sim.combat.cloaking import is_hidden_from
from opents_cli.sim.combat.firing import spares
from opents_cli.sim.combat.obstacles import breaks_wall, is_on_breakable_bridge
from opents_cli.sim.combat.reach import bears_on, choose_weapon, reaches
from opents_cli.sim.movement.zones import can_reach
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World


def attack_obstruction(world: World, actor: Actor, target: Place) -> str:
    """Why the object can never hurt the target, as in "is unarmed". Empty if it can."""
    if isinstance(target, Actor) and walks_into(actor, target):
        reachable = can_reach(world, actor, target.cell)
        return "" if reachable else f"has no route to {target.label()}"
    if primary(actor) is None:
        return "is unarmed"
    weapon = choose_weapon(world, actor, target)
    if weapon is None:
        return f"has only a web, which does nothing to {target.label()}"
    if actor.combat.ammo == 0 and not _can_reload(actor):
        return "is out of ammunition"
    problem = _weapon_obstruction(world, actor, weapon, target)
    if problem:
        return problem
    if isinstance(target, Actor):
        problem = _object_obstruction(world, actor, target)
    else:
        problem = _ground_obstruction(world, weapon, target)
    return problem or _range_obstruction(world, actor, weapon, target)


def walks_into(actor: Actor, target: Actor) -> bool:
    """Whether the object attacks this target by entering it."""
    if actor.kind != INFANTRY:
        return False
    if actor.type.combat.hijacker and target.kind != INFANTRY and target.kind != STRUCTURE:
        return True
    return target.kind == STRUCTURE and (actor.type.combat.infiltrates or has_ability(actor, C4))


def _can_reload(actor: Actor) -> bool:
    if actor.type.combat.ammo == 0:
        return False
    if actor.kind != AIRCRAFT:
        return actor.type.combat.no_moving_fire
    return any(pad.type.combat.rearms for pad in actor.house.owned[STRUCTURE].values())


def _weapon_obstruction(world: World, actor: Actor, weapon: Weapon, target: Place) -> str:
    if not bears_on(weapon, target):
        layer, key = ("in the air", "AA") if is_airborne(target) else ("on the ground", "AG")
        return f"cannot hit anything {layer}: the projectile of {weapon.id} has {key}=no"
    if combat_damage(actor) < 0:
        return f"only heals, with {weapon.id}"
    warhead = weapon.warhead
    if warhead is None:
        return f"does no damage: {weapon.id} has no Warhead"
    if warhead.is_pulse or warhead.is_web:
        return f"only stuns, with {weapon.id}"
    if weapon.damage <= 0 and not weapon.is_beam and not weapon.projectile.bomblet:
        return f"does no damage: {weapon.id} has Damage={weapon.damage}"
    return "does no damage: the map has Inert=yes" if world.rules.combat.inert else ""


def _object_obstruction(world: World, actor: Actor, target: Actor) -> str:
    combat = target.type.combat
    if spares(world, actor, target):
        return f"will not fire on {target.id}, because {target.house.id} is its own side or an ally"
    if combat.immune or combat.invisible:
        key = "Immune" if combat.immune else "InvisibleInGame"
        return f"cannot hurt {target.id}: {target.type.id} has {key}=yes"
    if is_under_truce(world, target):
        return f"cannot hurt {target.id}: the map has HarvesterImmune=yes"
    if is_hidden_from(world, target, actor.house):
        return f"cannot see {target.id}, which is cloaked"
    return ""


def _ground_obstruction(world: World, weapon: Weapon, target: Place) -> str:
    wall, tree = world.ground.overlays.get(target.cell), world.ground.scenery.get(target.cell)
    warhead, where = weapon.warhead, target.label()
    if wall is not None and wall.is_wall:
        if warhead is not None and breaks_wall(warhead, wall):
            return ""
        return f"cannot break the wall at {where}: the warhead of {weapon.id} lacks Wall=yes"
    if is_on_breakable_bridge(world, target):
        if warhead is not None and warhead.breaks_walls and weapon.damage > 1:
            return ""
        return f"cannot break the bridge at {where}: the warhead of {weapon.id} lacks Wall=yes"
    if target.cell in world.ground.bridges and not world.rules.combat.bridges_fall:
        return f"cannot break the bridge at {where}: the map has DestroyableBridges=no"
    if tree is None:
        return f"is firing at bare ground at {where}, which cannot be destroyed"
    if warhead is not None and warhead.breaks_wood and not tree.immune:
        return ""
    return f"cannot fell the {tree.id} at {where} with {weapon.id}"


def _range_obstruction(world: World, actor: Actor, weapon: Weapon, target: Place) -> str:
    if not actor.in_play() or reaches(world, actor, weapon, actor, target):
        return ""
    reach = f"the {cells_text(max(weapon.reach, 0))} cells that {weapon.id} carries"
    if actor.kind == STRUCTURE or actor.type.mobility.speed == 0:
        return f"cannot move, and {target.label()} is not within {reach}"
    if firing_position(world, actor, weapon, target) is None:
        return f"can get to no free cell that has {target.label()} within {reach}"
    return ""
