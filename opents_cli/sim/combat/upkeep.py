"""What happens to an object by itself: healing, rearming, fear, cloaking, a demolition charge."""

from typing import Final

from opents_cli.core.clock import NEVER, SECOND, turns_in
from opents_cli.defs.combat import SELF_HEAL, TIBERIUM_HEAL
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, STRUCTURE
from opents_cli.defs.mobility import TIBERIUM
from opents_cli.sim.combat.armament import has_ability, health_share
from opents_cli.sim.combat.cloaking import tend_cloak
from opents_cli.sim.combat.creatures import tend_creature
from opents_cli.sim.combat.damage import destroy, heal
from opents_cli.sim.orders.idle import scatter
from opents_cli.sim.state.actor import GONE, Actor
from opents_cli.sim.state.world import World

_SELF_RELOAD: Final = 30 * SECOND
ANXIOUS: Final = 10
"""From this much fear a soldier lies down, or runs about if it is a Fraidycat."""


def tend(world: World, actor: Actor) -> int:
    """Returns the turn on which any of it next needs doing."""
    combat = actor.combat
    if world.turn >= combat.blows_up_at:
        saboteur = combat.saboteur
        blamed = None if saboteur is None or saboteur.state == GONE else saboteur
        destroy(world, actor, blamed, "blown up by a demolition charge")
        return NEVER
    due = min(combat.blows_up_at, tend_cloak(world, actor))
    if actor.health < actor.type.strength:
        due = min(due, _mend(world, actor))
    if actor.type.combat.visceroid or actor.type.combat.jellyfish:
        due = min(due, tend_creature(world, actor))
    elif actor.kind == INFANTRY:
        due = min(due, _tend_fear(world, actor))
    elif actor.kind != STRUCTURE and combat.ammo < actor.type.combat.ammo:
        due = min(due, _rearm(world, actor))
    return due


def stands_in_tiberium(world: World, actor: Actor) -> bool:
    on_the_ground = actor.altitude == 0 and not actor.on_bridge and actor.kind != STRUCTURE
    return on_the_ground and world.ground.land[actor.cell] == TIBERIUM


def pad_under(world: World, actor: Actor) -> Actor | None:
    """The structure that rearms it where it stands."""
    pad = world.space.structures.get(actor.cell)
    if pad is None or actor.altitude > 0 or not pad.house.is_ally(actor.house):
        return None
    return pad if pad.type.combat.rearms else None


def _mend(world: World, actor: Actor) -> int:
    """Both kinds of healing tick on the same turns for everybody."""
    rules, economy = world.rules.combat, world.rules.economy
    due = NEVER
    if has_ability(actor, SELF_HEAL):
        ceiling = _self_healing(world, actor, "Cap")
        if health_share(actor) <= (rules.condition_yellow if ceiling < 0 else ceiling):
            minutes = _self_healing(world, actor, "Rate")
            period = economy.repair_turns if minutes < 0 else turns_in(minutes)
            amount = actor.type.section.integer("SelfHealingStep", -1)
            if amount < 0:
                amount = rules.self_heal_step
            due = _heal_on_the_tick(world, actor, max(period, 1), max(amount, 1))
    if has_ability(actor, TIBERIUM_HEAL) and stands_in_tiberium(world, actor):
        step = rules.infantry_heal_step if actor.kind == INFANTRY else economy.repair_step
        due = min(due, _heal_on_the_tick(world, actor, rules.tiberium_heal_turns, max(step, 0)))
    return due


def _self_healing(world: World, actor: Actor, figure: str) -> float:
    """The type's own, or else the rules'. Below zero where neither gives one."""
    own = actor.type.section.number(f"SelfHealing{figure}", -1.0)
    return own if own >= 0 else world.rules.combat.general.number(f"SelfHeal{figure}", -1.0)


def _heal_on_the_tick(world: World, actor: Actor, period: int, amount: int) -> int:
    if world.turn % period == 0:
        heal(world, actor, amount)
    return world.turn + period - world.turn % period


def _tend_fear(world: World, soldier: Actor) -> int:
    combat = soldier.combat
    fear = combat.calm_at - world.turn
    if soldier.type.combat.timid and fear > ANXIOUS:
        scatter(world, soldier, None, True)
        return world.turn + 2
    if combat.ammo != 0:
        return NEVER
    if fear == 0 and combat.calm_at > 0:
        combat.ammo = soldier.type.combat.ammo
    return combat.calm_at if fear > 0 else NEVER


def _rearm(world: World, actor: Actor) -> int:
    """A pad gives a round at a time, and a NoMovingFire vehicle loads its own while it stands."""
    state, combat = actor.combat, actor.type.combat
    on_pad = pad_under(world, actor) is not None
    if not on_pad and actor.kind != AIRCRAFT and not combat.no_moving_fire:
        return NEVER
    if not on_pad and (actor.kind == AIRCRAFT or actor.motion.moving):
        state.next_round_at = NEVER
        return world.turn + SECOND
    if world.turn >= state.next_round_at:
        state.ammo += 1
        state.next_round_at = NEVER
        world.stir(actor)
    if state.next_round_at == NEVER and state.ammo < combat.ammo:
        wait = world.rules.combat.reload_turns if on_pad else _SELF_RELOAD
        state.next_round_at = world.turn + wait
    return state.next_round_at
