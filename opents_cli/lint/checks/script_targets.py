"""Script lines that are likely to find nothing, or nothing that the team can deal with."""

from typing import Final

from opents_cli.core.geometry import NO_CELL, STEPS, STRIDE, cell_text
from opents_cli.core.words import listed
from opents_cli.defs.catalogue import actions
from opents_cli.defs.catalogue import team_missions as missions
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, STRUCTURE, VEHICLE
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.setup import HouseSetup, Placement
from opents_cli.defs.terrain import PLAYABLE
from opents_cli.formats.lcw import expand_lcw
from opents_cli.lint.check import Problems, check
from opents_cli.lint.definitions import TeamAtLine
from opents_cli.lint.finding import NOTE, WARNING
from opents_cli.lint.subject import Subject
from opents_cli.load.map.file import read_pack
from opents_cli.model.building import owners_overlap
from opents_cli.model.objectives import alliance_triggers
from opents_cli.model.raising import BY_ACTION
from opents_cli.model.script_path import BUILDING_LINES, MOVES

_NO_OVERLAY: Final = 0xFF
_ATTACKS: Final = (missions.ATTACK, missions.ATTACK_WAYPOINT, missions.ATTACK_BUILDING)


def _owner(subject: Subject, visit: TeamAtLine) -> HouseSetup | None:
    """Known only in a mission, for a team that no AI trigger can hand to another house."""
    is_known = subject.is_mission and not visit.team.ways & ~BY_ACTION
    return subject.data.find_house(visit.team.type.house) if is_known else None


def _standing_on(subject: Subject, cell: int) -> list[Placement]:
    return [each for each in subject.data.placements if cell - each.cell in each.type.footprint]


def _is_visited(subject: Subject, waypoint: int) -> bool:
    defined = subject.defined
    return (
        any(step.argument == waypoint for step in defined.steps(*MOVES))
        or any(team.type.waypoint == waypoint for team in defined.raised)
        or any(
            location.action.waypoint == waypoint
            for location in subject.graph.fired(actions.REINFORCE_AT)
        )
    )


def _has_overlay_near(subject: Subject, cell: int) -> bool:
    """A bridge is three cells wide, and only its middle has the overlay."""
    overlays = read_pack(subject.data.map, "OverlayPack", expand_lcw, 2 * STRIDE * STRIDE)
    near = [cell + step for step in (0, *STEPS)]
    return any(overlays[each] != _NO_OVERLAY for each in near if each < len(overlays))


def _can_hurt(of_type: ObjectType) -> bool:
    combat = of_type.combat
    return combat.armed or combat.infiltrates or combat.hijacker or bool(of_type.deploys_into)


@check(
    "attack-on-bare-ground",
    WARNING,
    "Attack waypoint names a cell on which the map puts nothing. It is a note if there is a unit, "
    "which may be gone by then, or a bridge or wall.",
    effect="The team fires at the ground until its ammunition ends, which for most types is never.",
    fix="Move the waypoint onto a structure, or end the team with a Destroy Team action.",
)
def attack_on_bare_ground(subject: Subject) -> Problems:
    for visit in subject.defined.teams_at(missions.ATTACK_WAYPOINT):
        cell = subject.data.waypoints.get(visit.argument)
        if cell is None or not any(t.combat.armed and t.combat.ammo < 0 for t in visit.types):
            continue
        there = _standing_on(subject, cell)
        if any(each.type.kind == STRUCTURE for each in there):
            continue
        if there or _is_visited(subject, visit.argument):
            yield visit.problem("may find that its victim has gone", mild=True)
        else:
            is_ended = subject.graph.causes(actions.DESTROY_TEAM, visit.team.type)
            mild = bool(visit.idle or is_ended) or _has_overlay_near(subject, cell)
            yield visit.problem(f"finds no object on {cell_text(cell)}", mild=mild)


@check(
    "attack-without-weapon",
    WARNING,
    "A team attacks, and none of its members can do harm. It is a note if some can.",
    effect="On a waypoint or building line it waits for a target that it cannot kill. Attack is "
    "skipped if the member that searches is unarmed and finds nothing, though others could fight.",
    fix="Add an armed member, or give the unarmed ones a team of their own.",
)
def attack_without_weapon(subject: Subject) -> Problems:
    for visit in subject.defined.teams_at(*_ATTACKS):
        unarmed = [each.id for each in visit.types if not _can_hurt(each)]
        if len(unarmed) == len(visit.types):
            yield visit.problem("has no member with a weapon")
        elif unarmed and visit.mission == missions.ATTACK:
            yield visit.problem(f"may leave the search to the unarmed {listed(unarmed)}", mild=True)
        elif visit.mission == missions.ATTACK_WAYPOINT and visit.argument in subject.data.waypoints:
            for there in _standing_on(subject, subject.data.waypoints[visit.argument]):
                if there.type.combat.immune and not any(t.combat.infiltrates for t in visit.types):
                    yield visit.problem(f"aims at {there.type.label()}, which is Immune")


@check(
    "spy-on-nothing",
    WARNING,
    "A Spy line names a waypoint on which the map puts nothing.",
    effect="The team waits until something stands there.",
    fix="Move the waypoint onto the structure.",
)
def spy_on_nothing(subject: Subject) -> Problems:
    for step in subject.defined.steps(missions.SPY):
        cell = subject.data.waypoints.get(step.argument)
        if cell is not None and not _standing_on(subject, cell):
            mild = _is_visited(subject, step.argument)
            yield step.problem(f"finds nothing on {cell_text(cell)}", mild=mild)


@check(
    "spy-shoots",
    WARNING,
    "A Spy line is given to members without Infiltrate=yes. It is a note if some have it.",
    effect="They shoot at the structure instead of walking in.",
    fix="Give the type Infiltrate=yes. Agent=yes does not imply it.",
)
def spy_shoots(subject: Subject) -> Problems:
    for visit in subject.defined.teams_at(missions.SPY):
        outside = [t.id for t in visit.types if t.kind != INFANTRY or not t.combat.infiltrates]
        if outside:
            yield visit.problem(
                f"cannot send in {listed(outside)}", mild=len(outside) < len(visit.types)
            )


@check(
    "nothing-to-follow",
    WARNING,
    "A team follows friendlies, and no other house that lists its own as an ally has a vehicle or "
    "infantry.",
    effect="The team stands on the line until one appears. Its own house does not count.",
    fix="Put what it should follow in another house, and ally the two.",
)
def nothing_to_follow(subject: Subject) -> Problems:
    for visit in subject.defined.teams_at(missions.FOLLOW_FRIENDLIES):
        house = _owner(subject, visit)
        if house is not None and not any(
            each.kind in (INFANTRY, VEHICLE) or each.production.factory >= 0
            for other in subject.data.houses
            if other is not house
            and (house.id in other.allies or alliance_triggers(subject.graph, house, other, True))
            for each in subject.supply.given(other)
        ):
            yield visit.problem(
                f"has nobody to follow: no house with ground units has {house.id} among its Allies"
            )


@check(
    "no-declared-enemy",
    WARNING,
    "In a mission, a team with OnlyTargetHouseEnemy=yes looks for a target.",
    effect="The line is skipped until the house has an enemy, which takes damage or a Make enemy "
    "action.",
    fix="Set OnlyTargetHouseEnemy=no, or run Make enemy first.",
)
def no_declared_enemy(subject: Subject) -> Problems:
    for visit in subject.defined.teams_at(missions.ATTACK, *BUILDING_LINES):
        house = _owner(subject, visit) if visit.team.type.only_house_enemy else None
        if house is not None and not subject.graph.fired(actions.MAKE_ENEMY):
            yield visit.problem(f"finds nothing until {house.id} has been hurt")


@check(
    "no-such-target",
    WARNING,
    "A building line names a type that only the team's house and its allies have, and that "
    "nobody else can build. It is a note if a neutral house has one.",
    effect="The line is skipped. A neutral house's structure is picked like an enemy's.",
    fix="The number is a position in [BuildingTypes], and shifts when the list is edited. To go "
    "to a structure of the team's own, use Move with a waypoint.",
)
def no_such_target(subject: Subject) -> Problems:
    supply = subject.supply
    if subject.graph.fired(actions.MAKE_ENEMY, actions.MAKE_ENEMY_ONE_WAY):
        return
    for visit in subject.defined.teams_at(*BUILDING_LINES):
        house = _owner(subject, visit)
        wanted = subject.data.rules.type_at(STRUCTURE, missions.halves(visit.argument)[0])
        if house is None or wanted is None:
            continue
        others = [h for h in subject.data.houses if h is not house and h.id not in house.allies]
        owners = [h for h in others if wanted in supply.given(h)]
        if neutral := [h.id for h in owners if h.passive]:
            yield visit.problem(f"may pick one that belongs to {listed(neutral)}", mild=True)
        elif not owners and not any(_may_get(subject, other, wanted) for other in others):
            yield visit.problem(
                f"finds nothing: no enemy of {house.id} has or can build {wanted.id}"
            )


def _may_get(subject: Subject, house: HouseSetup, wanted: ObjectType) -> bool:
    """Whether it can get one without capturing it, or another side's construction yard."""
    supply = subject.supply
    if supply.takes_over(house) and supply.may_come_by(house, wanted):
        return True
    country = subject.data.house_numbered(house.acts_like)
    is_its_own = country is None or country.id.lower() in wanted.production.owners
    yards = [each for each in supply.given(house) if each.production.factory == STRUCTURE]
    is_offered = is_its_own or any(owners_overlap(yard, wanted, True) for yard in yards)
    return is_offered and not supply.building_bar(house, wanted)


@check(
    "no-room-at-waypoint",
    NOTE,
    "A team moves to a waypoint with no ground near it that a member can stand on.",
    effect="The team has no destination, and stays on the line.",
    fix="Move the waypoint onto ground that the members can use.",
)
def no_room_at_waypoint(subject: Subject) -> Problems:
    from opents_cli.sim.movement.room import nearby_room

    for visit in subject.defined.teams_at(*MOVES):
        cell = subject.data.waypoints.get(visit.argument)
        walkers = [each for each in visit.types if each.kind != AIRCRAFT]
        if cell is None or not walkers or subject.world.terrain.area_of(cell) != PLAYABLE:
            continue
        if all(nearby_room(subject.world, each, cell) == NO_CELL for each in walkers):
            yield visit.problem(f"finds no usable cell near {cell_text(cell)}")


@check(
    "no-room-to-deploy",
    NOTE,
    "A team deploys at a waypoint where the structure does not fit.",
    effect="A member that stops there waits for good, and tries no other spot.",
    fix="Move the waypoint to the middle of flat, clear ground.",
)
def no_room_to_deploy(subject: Subject) -> Problems:
    from opents_cli.sim.movement.room import site_obstruction
    from opents_cli.sim.orders.deploying import corner_offset

    is_resized = bool(subject.graph.fired(actions.RESIZE_VIEW))
    for visit in subject.defined.teams_at(missions.DEPLOY):
        cell = subject.data.waypoints.get(visit.members.waypoint)
        for member in visit.types:
            structure = subject.data.rules.type_of_kind(STRUCTURE, member.deploys_into)
            if cell is None or structure is None:
                continue
            if subject.world.terrain.area_of(cell) != PLAYABLE and is_resized:
                continue
            corner = cell + corner_offset(structure)
            if obstruction := site_obstruction(subject.world, structure, corner, None):
                yield visit.problem(
                    f"cannot fit {structure.id} on {cell_text(cell)}: {obstruction}"
                )
