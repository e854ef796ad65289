"""Members for an audited team: those that its map would have supplied by the time it is raised.

A created team gets none of a type that `check` finds it can never have enough of.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from opents_cli.core.geometry import NO_CELL, STEPS, cell_text
from opents_cli.defs.catalogue import actions
from opents_cli.defs.catalogue.object_missions import GUARD, HARMLESS, SLEEP
from opents_cli.defs.catalogue.team_missions import CHANGE_HOUSE, FOLLOW_FRIENDLIES
from opents_cli.defs.kinds import INFANTRY, STRUCTURE, VEHICLE
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.teams import TeamType, head_count
from opents_cli.diagnose.audit.setup import AuditSetup
from opents_cli.diagnose.audit.ways import DELIVERED, Way, stops_of, ways_to_raise
from opents_cli.model.base_plan import base_plan
from opents_cli.model.building import tech_level_bar
from opents_cli.model.filling import shortfalls
from opents_cli.model.recruiting import NO_GROUP, considers_group
from opents_cli.model.script_path import final_type
from opents_cli.sim.orders.queue import set_mission
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.joining import unavailability

_WAKEUPS: Final = range(actions.WAKE_ATTACHED, actions.WAKE_GROUP + 1)
_MOST_SUPPLIED: Final = 100

# Where the members are when the team is raised.
AS_PLACED: Final = 0
AS_LEFT: Final = 1
"""Wherever another team's script ends, or else at the team's Waypoint."""
TOGETHER: Final = 2
"""By the house's factory, as if they had all been built, or else where one of them is left."""


class Source(NamedTuple):
    cell: int
    group: int
    story: str
    """Completes "2 E1 ..."."""
    replaces: Sequence[Actor] = ()
    """The same objects under their former owner, who would otherwise fight them."""


def supply_members(setup: AuditSetup, of_type: TeamType, house: House, whereabouts: int) -> None:
    """`whereabouts` is AS_PLACED, AS_LEFT or TOGETHER."""
    world = setup.world
    start = _start_of(world, of_type) if whereabouts == AS_LEFT else None
    if whereabouts == TOGETHER:
        start = _meeting_place(setup, of_type, house)
    never = shortfalls(setup.model, of_type)
    for member_type, count in head_count(of_type.quotas).items():
        on_hand = _recruits_on_hand(setup, of_type, house, member_type, count)
        is_left = whereabouts == AS_LEFT
        stops = _from_other_teams(setup, of_type, house, member_type) if is_left else []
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
        if owner in friends and grounded and ways_to_raise(setup.data, other):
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
    # A harvester that wakes goes to work, and is no more recruitable than before.
    can_wake = setup.model.graph.numbered(*_WAKEUPS) and not wanted.production.harvester
    for actor in peers if can_wake else []:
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


def _meeting_place(setup: AuditSetup, of_type: TeamType, house: House) -> Source | None:
    built = [each for quota in of_type.quotas for each in _from_factory(setup, house, quota.type)]
    if built:
        return Source(built[0].cell, NO_GROUP, "gathered by the factory")
    left = [
        each
        for quota in of_type.quotas
        for each in _left_by_teams(setup, house, quota.type, of_type)
    ]
    return Source(left[0].cell, NO_GROUP, "gathered with the others") if left else None


def _source(
    setup: AuditSetup, of_type: TeamType, house: House, wanted: ObjectType
) -> Source | None:
    """The first whose objects the team would take, or failing that the first of all."""
    world = setup.world
    found = [
        *_from_factory(setup, house, wanted),
        *_from_other_teams(setup, of_type, house, wanted),
    ]
    is_handed = setup.model.supply.is_handed_objects(house.setup)
    if is_handed or setup.model.supply.can_seize(house.setup, wanted):
        for giver in world.houses:
            if giver is not house:
                handover = f"{'handed over by' if is_handed else 'seized from'} {giver.id}"
                found += _from_other_house(setup, of_type, giver, wanted, handover)
    fitting = [source for source in found if considers_group(of_type, source.group)]
    if not fitting and setup.model.graph.causes(actions.SET_GROUP, of_type.group):
        found = _from_other_house(setup, of_type, house, wanted, "there already") + found
        story = f"and put in group {of_type.group} by a trigger"
        fitting = [s._replace(group=of_type.group, story=f"{s.story}, {story}") for s in found]
    return next(iter(fitting or found), None)


def _from_factory(setup: AuditSetup, house: House, wanted: ObjectType) -> list[Source]:
    """A factory that has yet to be built stands at its base node, or beside the yard."""
    if house.setup.passive or tech_level_bar(house.setup, wanted):
        return []
    structures = house.owned[STRUCTURE].values()
    for kind in (wanted.kind, STRUCTURE):
        for structure in structures:
            if structure.type.production.factory == kind:
                return [Source(_cell_beside(structure), NO_GROUP, f"built at {structure.id}")]
    if not setup.model.supply.has_a_yard(house.setup):
        return []
    planned = [
        Source(node.cell, NO_GROUP, f"built at the {node.name} of the base plan")
        for node in base_plan(setup.data, house.setup)
        if node.type and node.type.production.factory == wanted.kind and node.cell != NO_CELL
    ]
    return planned[:1] or [
        source._replace(group=NO_GROUP, story=f"built from the {each.id} {source.story}")
        for each in setup.model.supply.given(house.setup)
        if (yard := setup.data.rules.find_type(each.deploys_into))
        and yard.production.factory == STRUCTURE
        for source in _left_by_teams(setup, house, each)
    ]


def _from_other_teams(
    setup: AuditSetup, of_type: TeamType, house: House, wanted: ObjectType
) -> list[Source]:
    world, sources = setup.world, _left_by_teams(setup, house, wanted, of_type)
    home = world.waypoints.get(of_type.waypoint, _first_stop(world, of_type))
    if home != NO_CELL:
        spot = world.spot(home)
        sources.sort(key=lambda source: spot.distance(world.spot(source.cell)))
    return sources


def _left_by_teams(
    setup: AuditSetup, house: House, wanted: ObjectType, but: TeamType | None = None
) -> list[Source]:
    world, sources = setup.world, []
    for other in setup.model.usage.ways:
        left = [final_type(other.script, quota.type.id).lower() for quota in other.quotas]
        is_holder = wanted.id.lower() in left and other is not but
        for way in ways_to_raise(setup.data, other)[:1] if is_holder else []:
            cell = _last_stop(world, other, way)
            if cell != NO_CELL and _brings_members(world, other, way, house, wanted):
                story = f"left at {cell_text(cell)} by {other.label()}"
                sources.append(Source(cell, other.group, story))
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
    is_new = all(quota.type is not wanted for quota in other.quotas) or first_owner is not house
    has_some = way.manner == DELIVERED or is_new or house.counts.get(wanted.id)
    return owner is house and bool(has_some)


def _stops(world: World, of_type: TeamType) -> list[int]:
    return [world.waypoints[each] for each in stops_of(world.data, of_type)]


def _first_stop(world: World, of_type: TeamType) -> int:
    return next(iter(_stops(world, of_type)), NO_CELL)


def _last_stop(world: World, of_type: TeamType, way: Way) -> int:
    origin = world.waypoints.get(way.waypoint, world.waypoints.get(of_type.waypoint, NO_CELL))
    return [origin, *_stops(world, of_type)][-1]


def _cell_beside(factory: Actor) -> int:
    return factory.cell + factory.type.depth * STEPS[4] + factory.type.width * STEPS[2]
