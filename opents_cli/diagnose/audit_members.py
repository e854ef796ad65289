"""Members for an audited team: those that its map would have supplied by the time it is raised.

Nothing is supplied that the map could not supply, so a team that can never fill stays unformed.
"""

from typing import Final, NamedTuple

from opents_cli.core.geometry import NO_CELL, STEPS, cell_text
from opents_cli.defs.catalogue import actions
from opents_cli.defs.catalogue.arguments import Argument
from opents_cli.defs.catalogue.team_missions import CHANGE_HOUSE, TEAM_MISSIONS
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.stage import Stage
from opents_cli.defs.teams import TeamType
from opents_cli.diagnose.audit_set import Set
from opents_cli.diagnose.audit_ways import Way
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.joining import considers_group, unavailability

_HANDOVERS: Final = (actions.CHANGE_HOUSE, actions.ALL_CHANGE_HOUSE)


class Source(NamedTuple):
    cell: int
    group: int
    story: str
    """Completes "2 E1 ..."."""


def supply_members(scene: Set, of_type: TeamType, house: House, ways: dict[str, Way]) -> None:
    wanted: dict[ObjectType, int] = {}
    for quota in of_type.quotas:
        wanted[quota.type] = wanted.get(quota.type, 0) + quota.count
    for member_type, count in wanted.items():
        missing = count - _muster(scene, of_type, house, member_type, count)
        source = _source(scene.world, of_type, house, member_type, ways) if missing > 0 else None
        if source is not None:
            for _ in range(min(missing, 100)):
                scene.add(member_type, house.id, source.cell, source.group)
            scene.assumed.append(f"{missing} {member_type.id} {source.story}")


def _muster(scene: Set, of_type: TeamType, house: House, wanted: ObjectType, count: int) -> int:
    """How many are on hand, once any that sleep have been woken."""
    world = scene.world
    peers = [
        actor
        for actor in house.owned[wanted.kind].values()
        if actor.type is wanted and considers_group(of_type, actor.group)
    ]
    ready = [actor for actor in peers if not unavailability(world, of_type, actor)]
    asleep = [actor for actor in peers if not world.rules.control(actor.mission).recruitable]
    if len(ready) >= count or not asleep or not _wakes_sleepers(world.stage):
        return len(ready)
    woken = asleep[: count - len(ready)]
    scene.events += [{"turn": 0, "order": actor.id, "mission": "Guard"} for actor in woken]
    scene.assumed.append(f"{len(woken)} {wanted.id} woken by a trigger")
    return len(ready) + len(woken)


def _wakes_sleepers(stage: Stage) -> bool:
    return any(
        actions.WAKE_ATTACHED <= action.number <= actions.WAKE_GROUP
        for trigger in stage.triggers.triggers
        for action in trigger.actions
    )


def _source(
    world: World, of_type: TeamType, house: House, wanted: ObjectType, ways: dict[str, Way]
) -> Source | None:
    """The first whose objects the team would take, or failing that the first of all."""
    found = [
        *_from_factory(world, house, wanted),
        *_from_other_teams(world, of_type, house, wanted, ways),
        *_from_other_houses(world, house, wanted),
    ]
    fitting = [source for source in found if considers_group(of_type, source.group)]
    return next(iter(fitting or found), None)


def _from_factory(world: World, house: House, wanted: ObjectType) -> list[Source]:
    """A house with only a construction yard is taken to build the factory beside it."""
    structures = [] if house.human else list(house.owned[STRUCTURE].values())
    for kind in (wanted.kind, STRUCTURE):
        for structure in structures:
            if structure.type.industry.factory == kind:
                return [Source(_doorstep(structure), -1, f"built at {structure.id}")]
    return []


def _from_other_teams(
    world: World, of_type: TeamType, house: House, wanted: ObjectType, ways: dict[str, Way]
) -> list[Source]:
    sources = []
    for other in world.stage.teams.team_types():
        holds_one = any(quota.type is wanted for quota in other.quotas)
        if other is not of_type and other.id in ways and holds_one and _serves(world, other, house):
            cell = _last_stop(world, other, ways[other.id])
            if cell != NO_CELL:
                story = f"left at {cell_text(cell)} by {other.label()}"
                sources.append(Source(cell, other.group, story))
    home = world.waypoints.get(of_type.waypoint, _first_stop(world, of_type))
    if home != NO_CELL:
        spot = world.spot(home)
        sources.sort(key=lambda source: spot.distance(world.spot(source.cell)))
    return sources


def _from_other_houses(world: World, house: House, wanted: ObjectType) -> list[Source]:
    handed_over = any(
        action.number in _HANDOVERS and action.value == house.setup.number
        for trigger in world.stage.triggers.triggers
        for action in trigger.actions
    )
    return [
        Source(actor.cell, actor.group, f"handed over by {actor.house.id}")
        for actor in (world.actors if handed_over else [])
        if actor.type is wanted and actor.house is not house and actor.in_play()
    ]


def _serves(world: World, other: TeamType, house: House) -> bool:
    """Whether its members belong to the house when its script is done."""
    owner = world.house_named(other.house)
    for line in [] if other.script is None else other.script.lines:
        if line.mission == CHANGE_HOUSE:
            owner = world.house_numbered(line.argument) or owner
    return owner is house


def _stops(world: World, of_type: TeamType) -> list[int]:
    return [
        world.waypoints[line.argument]
        for line in ([] if of_type.script is None else of_type.script.lines)
        if line.mission in TEAM_MISSIONS
        and TEAM_MISSIONS[line.mission].argument is Argument.WAYPOINT
        and line.argument in world.waypoints
    ]


def _first_stop(world: World, of_type: TeamType) -> int:
    return next(iter(_stops(world, of_type)), NO_CELL)


def _last_stop(world: World, of_type: TeamType, way: Way) -> int:
    origin = world.waypoints.get(way.waypoint, world.waypoints.get(of_type.waypoint, NO_CELL))
    return [origin, *_stops(world, of_type)][-1]


def _doorstep(factory: Actor) -> int:
    return factory.cell + factory.type.depth * STEPS[4] + factory.type.width * STEPS[2]
