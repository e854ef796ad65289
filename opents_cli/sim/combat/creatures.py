"""Visceroids and jellyfish, which roam by themselves."""

from typing import Final

from opents_cli.core.clock import NEVER, SECOND
from opents_cli.core.geometry import CELL, LEVEL, NO_CELL, STEPS, ring
from opents_cli.defs.catalogue.object_missions import GUARD, NO_MISSION
from opents_cli.defs.kinds import VEHICLE
from opents_cli.defs.mobility import TIBERIUM
from opents_cli.defs.terrain import PLAYABLE
from opents_cli.sim.combat.armament import health_share, primary
from opents_cli.sim.combat.damage import strike
from opents_cli.sim.movement.room import is_free_for
from opents_cli.sim.movement.zones import can_reach
from opents_cli.sim.orders.aims import set_destination
from opents_cli.sim.orders.lifecycle import create, put, remove
from opents_cli.sim.orders.queue import set_mission
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World

_TIBERIUM_SEARCH: Final = 16
_STING_TURNS: Final = 8
_STING_TURNS_WHILE_FEEDING: Final = 24
_STING_HEIGHT: Final = 3 * CELL // 2
_NO_HEADING: Final = -1


def tend_creature(world: World, creature: Actor) -> int:
    """Returns the turn to look again."""
    state = creature.combat
    if world.turn >= state.roams_at:
        roam = _tend_jellyfish if creature.type.combat.jellyfish else _tend_visceroid
        state.roams_at = roam(world, creature)
    return state.roams_at


def _tend_visceroid(world: World, creature: Actor) -> int:
    if creature.motion.moving or creature.destination is not None:
        return world.turn + 2
    if creature.type.combat.merges and _merge(world, creature):
        return world.turn + 2 if creature.in_play() else NEVER
    hurt = health_share(creature) < world.rules.combat.condition_yellow
    feeding = hurt and world.ground.land[creature.cell] == TIBERIUM
    if not hurt or feeding or not _seek_tiberium(world, creature):
        _wander(world, creature, feeding)
    return world.turn + (SECOND if hurt else 1)


def spawn_visceroid(world: World, cell: int) -> None:
    """Where Tiberium has killed a soldier."""
    rules, house = world.rules, world.house_named("Neutral")
    of_type = rules.type_of_kind(VEHICLE, rules.combat.small_visceroid)
    if of_type is None or house is None or not rules.combat.deaths_leave_visceroids:
        return
    if all(other.kind != VEHICLE for other in world.space.mobiles_at(cell)):
        visceroid = create(world, of_type, house)
        set_mission(world, visceroid, GUARD)
        put(world, visceroid, cell)


def _wander(world: World, creature: Actor, keeps_to_tiberium: bool) -> None:
    """It keeps its last direction two times in three."""
    state = creature.combat
    if creature.mission not in (GUARD, NO_MISSION) or creature.target is not None:
        return
    if state.wandering == _NO_HEADING or world.chance.between(0, 2) == 0:
        state.wandering = world.chance.between(0, 7)
    cell = creature.cell + STEPS[state.wandering]
    if _can_step_to(world, creature, cell) and (
        not keeps_to_tiberium or world.ground.land[cell] == TIBERIUM
    ):
        set_destination(world, creature, world.spot(cell))
    else:
        state.wandering = _NO_HEADING


def _can_step_to(world: World, creature: Actor, cell: int) -> bool:
    return (
        world.terrain.area_of(cell) == PLAYABLE
        and abs(world.spot(cell).z - creature.z) < 2 * LEVEL
        and is_free_for(world, creature, cell)
        and can_reach(world, creature, cell)
    )


def _seek_tiberium(world: World, creature: Actor) -> bool:
    for radius in range(1, _TIBERIUM_SEARCH):
        for cell in ring(creature.cell, radius):
            if (
                world.terrain.area_of(cell) == PLAYABLE
                and world.ground.land[cell] == TIBERIUM
                and is_free_for(world, creature, cell)
                and can_reach(world, creature, cell)
            ):
                set_destination(world, creature, world.spot(cell))
                return True
    return False


def _merge(world: World, small: Actor) -> bool:
    """Whether another small visceroid is beside it. If that one is idle, the two become one."""
    large = world.rules.type_of_kind(VEHICLE, world.rules.combat.large_visceroid)
    for step in STEPS:
        for other in world.space.mobiles_at(small.cell + step):
            if other.type.combat.merges and large is not None:
                if other.destination is None and other.target is None:
                    merged, cell = create(world, large, small.house), small.cell
                    merged.tag, small.tag = small.tag, None
                    for part in (other, small):
                        remove(world, part, f"merged into {merged.id}")
                    set_mission(world, merged, GUARD)
                    put(world, merged, cell)
                return True
    return False


def _tend_jellyfish(world: World, jellyfish: Actor) -> int:
    if _sting(world, jellyfish):
        return world.turn + _STING_TURNS_WHILE_FEEDING
    prey = jellyfish.target
    if jellyfish.destination is None and not jellyfish.motion.moving:
        if prey is None:
            _wander(world, jellyfish, False)
        elif prey.cell != NO_CELL and can_reach(world, jellyfish, prey.cell):
            set_destination(world, jellyfish, world.spot(prey.cell))
    return world.turn + _STING_TURNS


def _sting(world: World, jellyfish: Actor) -> bool:
    """Hurts every stranger in its own cell and those around. The game applies Verses twice."""
    weapon, stung = primary(jellyfish), False
    if weapon is None or weapon.warhead is None:
        return False
    for step in (0, *STEPS):
        for victim in world.space.occupants(jellyfish.cell + step):
            combat = victim.type.combat
            spared = combat.visceroid or combat.invisible or jellyfish.house.is_ally(victim.house)
            if not spared and victim.in_play() and abs(victim.z - jellyfish.z) < _STING_HEIGHT:
                damage = int(weapon.damage * weapon.verses(combat.armor))
                strike(world, victim, damage, weapon.warhead, jellyfish)
                stung = True
    return stung
