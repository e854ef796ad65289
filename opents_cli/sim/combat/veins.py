"""Veinholes, and the fields of veins that spread from them and hurt what stands there."""

import heapq
from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.core.geometry import STEPS, ring, steps_between
from opents_cli.defs.catalogue.object_missions import ATTACK
from opents_cli.defs.combat import VEIN_PROOF
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.mobility import BEACH, ICE, ROCK, WATER
from opents_cli.defs.terrain import OUTSIDE, PLAYABLE
from opents_cli.sim.combat.armament import combat_damage, has_ability
from opents_cli.sim.combat.damage import strike
from opents_cli.sim.movement.landscape import clear_obstacle, resurface
from opents_cli.sim.orders.queue import override
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.combat import Veinhole
from opents_cli.sim.state.world import World

_FIRST_MATURE_FRAME: Final = 48
_CARDINALS: Final = STEPS[::2]
_BARREN: Final = (WATER, ROCK, ICE, BEACH)
_GROWTH_MARGIN: Final = 100
"""A field stops this many cells short of MaxVeinholeGrowth."""


def find_veinholes(world: World) -> None:
    """Each veinhole claims the mature veins that are joined to it."""
    stored = world.terrain.overlay_data
    mature = {
        cell: overlay
        for cell, overlay in world.ground.overlays.items()
        if overlay.is_veins and cell < len(stored) and stored[cell] >= _FIRST_MATURE_FRAME
    }
    for cell, overlay in world.ground.overlays.items():
        if not overlay.is_veinhole:
            continue
        rules = world.rules.combat
        hole = Veinhole(
            cell, rules.veinhole.integer("Strength"), world.turn + rules.vein_growth_turns
        )
        world.combat.veinholes[cell] = hole
        pending = ring(cell, 2)
        while pending:
            vein = pending.pop()
            if vein in mature and vein not in world.combat.veins:
                hole.overlay = mature[vein]
                _mature(world, hole, vein)
                pending.extend([vein + step for step in _CARDINALS])


def run_veins(world: World) -> None:
    combat = world.combat
    if world.turn >= combat.veins_due:
        for hole in combat.veinholes.values():
            if world.turn >= hole.due:
                hole.due = _grow(world, hole) if hole.health > 0 else _wither(world, hole)
        combat.veins_due = min([hole.due for hole in combat.veinholes.values()])
    if combat.vein_attacks and world.turn % 2 == 0:
        combat.vein_attacks = [cell for cell in combat.vein_attacks if _attack(world, cell)]


def stir_veins(world: World, cell: int) -> None:
    """Starts an attack for each object in the cell that veins can hurt."""
    attacks = world.combat.vein_attacks
    if cell in world.combat.veins and not world.terrain.ramp[cell] and cell not in attacks:
        attacks.extend([cell] * len(_prey(world, cell)))


def cut_vein(world: World, cell: int) -> None:
    """A weeder leaves it thin, and its veinhole grows it again."""
    hole = world.combat.veins.pop(cell)
    hole.cells.remove(cell)
    _queue(world, hole, cell)


def _queue(world: World, hole: Veinhole, cell: int) -> None:
    hole.claimed[cell] = None
    heapq.heappush(hole.frontier, (world.turn // 50 + world.chance.between(1, 50), cell))


def _prey(world: World, cell: int) -> list[Actor]:
    return [
        actor
        for actor in world.space.occupants(cell)
        if actor.altitude == 0 and not actor.on_bridge and not has_ability(actor, VEIN_PROOF)
    ]


def _attack(world: World, cell: int) -> bool:
    """False once there is nothing left to attack."""
    rules, hole, prey = world.rules.combat, world.combat.veins.get(cell), _prey(world, cell)
    if hole is None or rules.vein_warhead is None:
        return False
    for victim in prey:
        strike(world, victim, rules.vein_damage, rules.vein_warhead, None)
        if victim.in_play() and hole.health > 0 and _turns_on_the_veinhole(victim):
            monster = world.spot(hole.cell)
            if victim.target is not monster:
                override(world, victim, ATTACK, monster, None)
                world.note(victim, f"turns on the veinhole at {monster.label()}")
    return bool(prey)


def _turns_on_the_veinhole(victim: Actor) -> bool:
    if victim.kind == STRUCTURE or combat_damage(victim) <= 0:
        return False
    return not victim.house.human or (victim.target is None and victim.destination is None)


def _mature(world: World, hole: Veinhole, cell: int) -> None:
    """Its neighbours join the frontier, in an order that chance decides."""
    world.combat.veins[cell] = hole
    hole.cells.append(cell)
    stir_veins(world, cell)
    height = world.terrain.height
    for step in _CARDINALS:
        beside = cell + step
        if (
            beside not in hole.claimed
            and _accepts_veins(world, beside)
            and abs(height[beside] - height[cell]) < 2
        ):
            _queue(world, hole, beside)


def _accepts_veins(world: World, cell: int) -> bool:
    """A field stops a cell short of water, rock and any other overlay."""
    if world.terrain.area_of(cell) != PLAYABLE or cell in world.combat.veins:
        return False
    for step in (0, *_CARDINALS):
        if world.terrain.area_of(cell + step) == OUTSIDE:
            return False
        overlay = world.ground.overlays.get(cell + step)
        if world.ground.land[cell + step] in _BARREN or (overlay and not overlay.is_veins):
            return False
    return True


def _grow(world: World, hole: Veinhole) -> int:
    rules = world.rules.combat
    if world.combat.veins_grow and len(hole.cells) <= rules.most_veins - _GROWTH_MARGIN:
        wanted = world.chance.between(1, 5)
        while wanted > 0 and hole.frontier and hole.overlay is not None:
            cell = heapq.heappop(hole.frontier)[1]
            if _accepts_veins(world, cell):
                wanted -= 1
                resurface(world, cell, hole.overlay, hole.overlay.land)
                _mature(world, hole, cell)
    return _after(world, rules.vein_growth_turns)


def _wither(world: World, hole: Veinhole) -> int:
    """The field of a dead veinhole goes from its rim inward."""
    by_distance = sorted([(steps_between(cell, hole.cell), cell) for cell in hole.cells])
    for _, cell in by_distance[-world.chance.between(1, 4) :]:
        hole.cells.remove(cell)
        del world.combat.veins[cell]
        clear_obstacle(world, cell)
    return _after(world, world.rules.combat.vein_withering_turns) if hole.cells else NEVER


def _after(world: World, turns: int) -> int:
    return world.turn + max(turns + world.chance.between(0, turns // 2), 1)
