"""Which routine runs each object mission. A handler returns the turns until it runs again."""

from collections.abc import Callable
from typing import Final, TypeAlias

from opents_cli.core.clock import NEVER
from opents_cli.defs.catalogue import object_missions as missions
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.sim.object_missions.attack import attack
from opents_cli.sim.object_missions.capture import capture
from opents_cli.sim.object_missions.construction import construction
from opents_cli.sim.object_missions.docking import enter_bay, is_docking, unload_cargo
from opents_cli.sim.object_missions.enter import enter
from opents_cli.sim.object_missions.guard import area_guard, guard
from opents_cli.sim.object_missions.harvest import harvest
from opents_cli.sim.object_missions.hunt import hunt, patrol, rescue
from opents_cli.sim.object_missions.hunter_seeker import seek
from opents_cli.sim.object_missions.move import move, retreat
from opents_cli.sim.object_missions.selling import selling
from opents_cli.sim.object_missions.services import is_visiting, repair, visit
from opents_cli.sim.object_missions.unload import unload
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World

Handler: TypeAlias = Callable[[World, Actor], int]

_MOBILE: Final[dict[int, Handler]] = {
    missions.ATTACK: attack,
    missions.MOVE: move,
    missions.RETREAT: retreat,
    missions.GUARD: guard,
    missions.STICKY: guard,
    missions.ENTER: enter,
    missions.CAPTURE: capture,
    missions.HARVEST: harvest,
    missions.AREA_GUARD: area_guard,
    missions.HUNT: hunt,
    missions.UNLOAD: unload,
    missions.SABOTAGE: capture,
    missions.REPAIR: repair,
    missions.RESCUE: rescue,
    missions.PATROL: patrol,
}
_FIXED: Final[dict[int, Handler]] = {
    missions.ATTACK: attack,
    missions.GUARD: guard,
    missions.STICKY: guard,
    missions.AREA_GUARD: guard,
    missions.CONSTRUCTION: construction,
    missions.SELLING: selling,
    missions.UNLOAD: unload,
}
_DOCKING: Final[dict[int, Handler]] = {missions.ENTER: enter_bay, missions.UNLOAD: unload_cargo}


def run_mission(world: World, actor: Actor) -> int:
    """In any other state the game does nothing at all, so the object sleeps."""
    if actor.type.is_hunter_seeker:
        return seek(world, actor)
    if actor.mission == missions.GUARD:
        return guard(world, actor)  # The commonest by far, and a direct call is quicker.
    if actor.mission in _DOCKING and is_docking(actor):
        return _DOCKING[actor.mission](world, actor)
    if actor.mission == missions.ENTER and is_visiting(actor):
        return visit(world, actor)
    handler = (_FIXED if actor.kind == STRUCTURE else _MOBILE).get(actor.mission)
    return NEVER if handler is None else handler(world, actor)
