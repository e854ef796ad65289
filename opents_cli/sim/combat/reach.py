"""Whether one object can shoot at another, and with which weapon."""

from opents_cli.core.geometry import CELL, LEVEL
from opents_cli.defs.kinds import AIRCRAFT, STRUCTURE
from opents_cli.defs.weapons import NO_ARMOR, Weapon
from opents_cli.sim.combat.armament import is_airborne, is_stunned, primary, secondary
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World


def is_armed(actor: Actor) -> bool:
    return primary(actor) is not None


def in_range(world: World, actor: Actor, target: Place) -> bool:
    """Whether the weapon that it would choose reaches the target from where it stands."""
    weapon = choose_weapon(world, actor, target)
    return weapon is not None and reaches(world, actor, weapon, actor, target)


def can_demolish(actor: Actor, tree: bool) -> bool:
    """Whether its weapon brings down a wall, or with `tree` a tree, that is in its way."""
    weapon = primary(actor)
    if weapon is None or weapon.warhead is None or not weapon.projectile.anti_ground:
        return False
    return weapon.warhead.breaks_wood if tree else weapon.warhead.breaks_walls


def choose_weapon(world: World, actor: Actor, target: Place) -> Weapon | None:
    """None for the unarmed, and for a web that has no second weapon to fall back on."""
    first, second = primary(actor), secondary(actor)
    if first is None:
        return None
    if first.is_web():
        return first if _is_for_web(world, target) or not bears_on(first, target) else second
    if second is None:
        return first
    if second.is_web():
        return second if _is_for_web(world, target) else first
    if world.turn < actor.combat.ready_at:
        return first  # Neither can fire while it reloads, and a tie goes to the first.
    better = _worth(world, actor, second, target) > _worth(world, actor, first, target)
    return second if better else first


def bears_on(weapon: Weapon, target: Place) -> bool:
    return weapon.projectile.anti_air if is_airborne(target) else weapon.projectile.anti_ground


def armor_of(target: Place) -> int:
    return target.type.combat.armor if isinstance(target, Actor) else NO_ARMOR


def bulk(target: Place) -> int:
    """How much farther off a structure can be hit, for its size."""
    if isinstance(target, Actor) and target.kind == STRUCTURE:
        return (target.type.width + target.type.depth) * (CELL // 4)
    return 0


def reaches(world: World, actor: Actor, weapon: Weapon, stand: Place, target: Place) -> bool:
    """Whether the object's weapon would reach the target if it were fired from `stand`."""
    dx, dy, rise = target.x - stand.x, target.y - stand.y, target.z - stand.z
    if stand is actor and is_airborne(actor):
        rise = 0  # Its own height counts for nothing.
    flat = dx * dx + dy * dy
    direct = flat + rise * rise
    if direct < weapon.minimum_range * weapon.minimum_range:
        return False
    steep = rise != 0 and rise * rise >= flat
    if steep and rise < 0 and actor.altitude <= 0:
        return False
    if weapon.projectile.arcing:
        if target.on_bridge and rise >= 3 * LEVEL:
            return False
        return flat <= weapon.reach * (weapon.reach - 2 * rise)
    reach = weapon.reach + bulk(target)
    if reach < 0 or (flat if actor.kind == AIRCRAFT else direct) > reach * reach:
        return False
    if rise <= 0:
        return True
    if steep and not weapon.projectile.anti_air:
        return False
    deck = world.ground.deck[stand.cell] * LEVEL
    return not stand.z < deck <= target.z


def _is_for_web(world: World, target: Place) -> bool:
    if isinstance(target, Actor):
        return target.type.combat.webbable and not is_stunned(world, target)
    return True


def _worth(world: World, actor: Actor, weapon: Weapon, target: Place) -> float:
    if not bears_on(weapon, target):
        return 0.0
    effect = weapon.verses(armor_of(target))
    return effect * 2 if reaches(world, actor, weapon, actor, target) else effect
