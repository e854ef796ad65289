"""Members for an audited team: those that its map would have supplied by the time it is raised.

A created team gets none of a type that `check` finds it can never have enough of.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from opents_cli.core.geometry import NO_CELL, STEPS, cell_text
from opents_cli.defs.catalogue import actions
from opents_cli.defs.catalogue.arguments import Argument
from opents_cli.defs.catalogue.object_missions import GUARD, HARMLESS, SLEEP
from opents_cli.defs.catalogue.team_missions import CHANGE_HOUSE, FOLLOW_FRIENDLIES, TEAM_MISSIONS
from opents_cli.defs.kinds import INFANTRY, STRUCTURE, VEHICLE
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.teams import TeamType, head_count
from opents_cli.diagnose.audit.setup import AuditSetup
from opents_cli.diagnose.audit.ways import DELIVERED, Way, way_to_raise
from opents_cli.model.building import tech_level_bar
from opents_cli.model.filling import shortfalls
from opents_cli.model.recruiting import NO_GROUP, considers_group
from opents_cli.sim.orders.queue import set_mission
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.joining import unavailability

_WAKEUPS: Final = range(actions.WAKE_ATTACHED, actions.WAKE_GROUP + 1)
_MOST_SUPPLIED: Final = 100


class Source(NamedTuple):
    cell: int
    group: int
    story: str
    """Completes "2 E1 ..."."""
    replaces: Sequence[Actor] = ()
    """The same objects under their former owner, who would otherwise fight them."""


def supply_members(setup: AuditSetup, of_type: TeamType, house: House, moved: bool) -> None:
    """With `moved`, those on hand are wherever another team would have left them."""
    world = setup.world
    start = _start_of(world, of_type) if moved else None
    never = shortfalls(setup.model, of_type)
    for member_type, count in head_count(of_type.quotas).items():
        on_hand = _recruits_on_hand(setup, of_type, house, member_type, count)
        if moved:
            stops = _from_other_teams(setup, of_type, house, member_type)
            _move(setup, on_hand, stops[0] if stops else start)
        missing = count - len(on_hand)
        is_supplied = missing > 0 and member_type not in never
        source = _source(setup, of_type, house, member_type) if is_supplied else None
        if source is not None:
            if start is not None:
                story = f"{source.story}, now {start.story}"
                source = source._replace(cell=start.cell, story=story)
            setup.events += [{"turn": 0, "destroy": each.id} for each in source.replaces[:missing]]
            for _ in range(min(missing, _MOST_SUPPLIED)):
                setup.add(member_type, house.id, source.cell, source.group)
            setup.assumed.append(f"{missing} {member_type.id} {source.story}")


def supply_friend(setup: AuditSetup, of_type: TeamType, house: House) -> None:
    """Somebody for Follow friendlies, where the only allies have yet to arrive on the map."""
    world = setup.world
    lines = [] if of_type.script is None else of_type.script.lines
    if all(line.mission != FOLLOW_FRIENDLIES for line in lines):
        return
    members = [actor for actor in world.actors if actor.house is house and actor.kind != STRUCTURE]
    friends = [other for other in world.houses if other is not house and other.is_ally(house)]
    if not members or any(friend.owned[INFANTRY] or friend.owned[VEHICLE] for friend in friends):
        return
    for other in world.data.teams.team_types():
        owner = world.house_named(other.house)
        grounded = [each.type for each in other.quotas if each.type.kind in (INFANTRY, VEHICLE)]
        if owner in friends and grounded and way_to_raise(setup.data, other):
            setup.add(grounded[0], other.house, members[-1].cell)
            setup.assumed.append(f"1 {grounded[0].id} of {other.label()} has come to be followed")
            return


def _recruits_on_hand(
    setup: AuditSetup, of_type: TeamType, house: House, wanted: ObjectType, count: int
) -> list[Actor]:
    """Those that could join, once any that sleep have been woken."""
    world = setup.world
    peers = [
        actor
        for actor in house.owned[wanted.kind].values()
        if actor.type is wanted and considers_group(of_type, actor.group) and actor.in_play()
    ]
    ready = [actor for actor in peers if not unavailability(world, of_type, actor)]
    woken = 0
    for actor in peers if setup.model.graph.numbered(*_WAKEUPS) else []:
        if len(ready) < count and actor.mission in (SLEEP, HARMLESS):
            set_mission(world, actor, GUARD)
            if not unavailability(world, of_type, actor):
                setup.events.append({"turn": 0, "order": actor.id, "mission": "Guard"})
                ready.append(actor)
                woken += 1
    if woken:
        setup.assumed.append(f"{woken} {wanted.id} woken by a trigger")
    return ready


def _move(setup: AuditSetup, actors: list[Actor], stop: Source | None) -> None:
    if actors and stop is not None:
        for actor in actors:
            setup.move(actor, stop.cell)
        setup.assumed.append(f"each {actors[0].type.id} {stop.story}")


def _start_of(world: World, of_type: TeamType) -> Source | None:
    cell = world.waypoints.get(of_type.waypoint, NO_CELL)
    return None if cell == NO_CELL else Source(cell, NO_GROUP, "waiting at the team's Waypoint")


def _source(
    setup: AuditSetup, of_type: TeamType, house: House, wanted: ObjectType
) -> Source | None:
    """The first whose objects the team would take, or failing that the first of all."""
    world = setup.world
    found = [
        *_from_factory(world, house, wanted),
        *_from_other_teams(setup, of_type, house, wanted),
    ]
    is_handed = setup.model.supply.is_handed_objects(house.setup)
    if is_handed or setup.model.supply.can_seize(house.setup, wanted):
        for giver in world.houses:
            if giver is not house:
                handover = f"{'handed over by' if is_handed else 'seized from'} {giver.id}"
                found += _from_other_house(setup, of_type, giver, wanted, handover)
    fitting = [source for source in found if considers_group(of_type, source.group)]
    return next(iter(fitting or found), None)


def _from_factory(world: World, house: House, wanted: ObjectType) -> list[Source]:
    """A house with only a construction yard is taken to build the factory beside it."""
    if house.setup.passive or tech_level_bar(house.setup, wanted):
        return []
    structures = house.owned[STRUCTURE].values()
    for kind in (wanted.kind, STRUCTURE):
        for structure in structures:
            if structure.type.production.factory == kind:
                return [Source(_cell_beside(structure), NO_GROUP, f"built at {structure.id}")]
    return []


def _from_other_teams(
    setup: AuditSetup, of_type: TeamType, house: House, wanted: ObjectType
) -> list[Source]:
    world, sources = setup.world, []
    for other in world.data.teams.team_types():
        holds_one = any(quota.type is wanted for quota in other.quotas)
        way = way_to_raise(setup.data, other) if holds_one and other is not of_type else None
        if way is not None and _brings_members(world, other, way, house, wanted):
            cell = _last_stop(world, other, way)
            if cell != NO_CELL:
                story = f"left at {cell_text(cell)} by {other.label()}"
                sources.append(Source(cell, other.group, story))
    home = world.waypoints.get(of_type.waypoint, _first_stop(world, of_type))
    if home != NO_CELL:
        spot = world.spot(home)
        sources.sort(key=lambda source: spot.distance(world.spot(source.cell)))
    return sources


def _from_other_house(
    setup: AuditSetup, of_type: TeamType, giver: House, wanted: ObjectType, handover: str
) -> list[Source]:
    placed = [each for each in giver.owned[wanted.kind].values() if each.type is wanted]
    placed = [each for each in placed if each.in_play()]
    return [
        Source(each.cell, each.group, handover, placed[n:]) for n, each in enumerate(placed)
    ] + [
        source._replace(story=f"{source.story}, and {handover}")
        for source in _from_other_teams(setup, of_type, giver, wanted)
    ]


def _brings_members(
    world: World, other: TeamType, way: Way, house: House, wanted: ObjectType
) -> bool:
    """Whether the house has the other team's members when that team's script is done."""
    first_owner = owner = world.house_named(other.house)
    for line in [] if other.script is None else other.script.lines:
        if line.mission == CHANGE_HOUSE:
            owner = world.house_numbered(line.argument) or owner
    # Two teams that only recruit cannot each have left the other its members.
    has_some = way.manner == DELIVERED or first_owner is not house or house.counts.get(wanted.id)
    return owner is house and bool(has_some)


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


def _cell_beside(factory: Actor) -> int:
    return factory.cell + factory.type.depth * STEPS[4] + factory.type.width * STEPS[2]
