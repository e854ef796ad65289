"""Alliances that run one way or the wrong way, and fire that nobody ordered."""

from collections.abc import Iterator
from typing import Final

from opents_cli.core.geometry import CELL, STRIDE, cell_text
from opents_cli.defs.catalogue import actions, team_missions
from opents_cli.defs.catalogue.object_missions import AREA_GUARD, GUARD, HARMLESS, SLEEP, STICKY
from opents_cli.defs.kinds import AIRCRAFT, STRUCTURE
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.setup import HouseSetup, Placement
from opents_cli.lint.check import Problems, check
from opents_cli.lint.finding import WARNING, Problem
from opents_cli.lint.location import Location
from opents_cli.lint.subject import Subject
from opents_cli.model.graph import fixed_time
from opents_cli.model.objectives import alliance_triggers, lasting_alliances, leading_to
from opents_cli.model.raising import BY_ACTION

_ON_WATCH: Final = (GUARD, STICKY, AREA_GUARD)
_AT_REST: Final = (SLEEP, HARMLESS)
_ON_ANOTHER_HOUSE: Final = (
    *(actions.MAKE_ALLY, actions.MAKE_ALLY_ONE_WAY, actions.MAKE_ENEMY),
    *(actions.MAKE_ENEMY_ONE_WAY, actions.ALL_CHANGE_HOUSE),
)


def _allies_line(subject: Subject, house: HouseSetup) -> Location:
    record = subject.data.map.section(house.id)
    position = (
        record.position("Allies") if record.parts else subject.data.map.section("Houses").position()
    )
    return Location(position, house.id)


@check(
    "one-way-alliance",
    WARNING,
    "The player counts an armed house as an ally, and that house does not return it.",
    effect="It shoots at the player's units, which never answer.",
    fix="Put each in the other's Allies, or neither.",
)
def one_way_alliance(subject: Subject) -> Problems:
    """Between computer houses, that is the usual way to make one of them hold its fire."""
    if (player := subject.player) is None:
        return
    for house in subject.data.houses:
        if house is player or house.id not in player.allies or player.id in house.allies:
            continue
        if any(alliance_triggers(subject.graph, player, house, each) for each in (True, False)):
            continue
        for armed in _armed(subject, house)[:1]:
            problem = _allies_line(subject, house).problem(
                f"is among the Allies of {player.id}, but its own lack {player.id}, and it has "
                f"{armed.label()}",
                fix=f"Add {player.id} to Allies in [{house.id}], or take it out of the player's.",
            )
            yield problem._replace(explains=((house.id, player.id),))


def _armed(subject: Subject, house: HouseSetup) -> list[ObjectType]:
    placed = subject.supply.placed(house)
    at_rest = {p.type for p in placed} - {p.type for p in placed if p.mission not in _AT_REST}
    return [
        each
        for each in subject.supply.given(house)
        if each.combat.combat_damage > 0 and each not in at_rest
    ]


@check(
    "ally-must-be-destroyed",
    WARNING,
    "A win waits for a house to be destroyed, and it is or becomes the player's ally for good. "
    "It is a note if there is another way to win.",
    effect="The player's units do not fire on it unless they are forced to.",
    fix="Make ally is action 37, and Make enemy is 38.",
)
def ally_must_be_destroyed(subject: Subject) -> Problems:
    if (player := subject.player) is None:
        return
    graph = subject.graph
    wins = [each.trigger for each in graph.endings(player, True)[0] if graph.live[each.trigger]]
    for enemy, goal, triggers in lasting_alliances(graph, player):
        if graph.fired(actions.DESTROY_HOUSE) or _hands_over(subject, enemy):
            continue
        mild = any(goal not in leading_to(graph, [win]) for win in wins)
        need = f"who must destroy it for trigger {goal.label()} and the win"
        for location in subject.defined.numbered(actions.MAKE_ALLY, actions.MAKE_ALLY_ONE_WAY):
            named = subject.data.house_numbered(location.action.value)
            if location.trigger in triggers and named in (player, enemy):
                yield location.problem(f"has {enemy.id} ally with the player, {need}", mild=mild)
        if enemy.id in player.allies and player.id in enemy.allies:
            yield _allies_line(subject, enemy).problem(
                f"is an ally of the player, {need}",
                mild=mild,
                fix="End the alliance with Make enemy, or name the house that was meant.",
            )


def _hands_over(subject: Subject, house: HouseSetup) -> bool:
    """All change house leaves it with nothing, which counts as destroyed."""
    graph = subject.graph
    return any(graph.owner(each.trigger) is house for each in graph.fired(actions.ALL_CHANGE_HOUSE))


@check(
    "acts-on-own-house",
    WARNING,
    "Make ally, Make enemy, All change house or a Change house line names the house that runs it.",
    effect="Nothing changes. These work between the trigger's or team's house and another.",
    fix="Name the other house, or give the trigger to the house that was meant.",
)
def acts_on_own_house(subject: Subject) -> Problems:
    data = subject.data
    for location in subject.defined.numbered(*_ON_ANOTHER_HOUSE) if subject.is_mission else []:
        house = subject.graph.owner(location.trigger)
        if house is not None and data.house_numbered(location.action.value) is house:
            yield location.problem(f"names {house.id}, which is the trigger's own house")
    for visit in subject.defined.teams_at(team_missions.CHANGE_HOUSE) if subject.is_mission else []:
        house = None if visit.team.ways & ~BY_ACTION else data.find_house(visit.team.type.house)
        changes = [x for x in visit.script.lines if x.mission == team_missions.CHANGE_HOUSE]
        if house and len(changes) == 1 and data.house_numbered(visit.argument) is house:
            yield visit.problem(f"hands its members to {house.id}, which has them already")


@check(
    "shot-at-start",
    WARNING,
    "An armed object starts in range of one that does not fight back, and whose house it "
    "does not list as an ally.",
    effect="It opens fire in the first seconds, with no trigger involved.",
    fix="Add the victim's house to the Allies of the other, or move them apart.",
)
def shot_at_start(subject: Subject) -> Problems:
    houses = subject.data.houses if subject.is_mission else []
    for house in houses:
        guards = [each for each in subject.supply.placed(house) if _keeps_watch(each)]
        for other in houses if guards and not house.player_control else []:
            if other is house or other.id in house.allies or _allies_at_once(subject, house, other):
                continue
            for guard, victim in _in_range(subject, guards, other, house):
                message = (
                    f"{guard.type.label()} of {house.id} at {cell_text(guard.cell)} is in range "
                    f"of {victim.type.label()} of {other.id} at {cell_text(victim.cell)}, and the "
                    f"Allies of {house.id} lack {other.id}."
                )
                fix = f"Add {other.id} to Allies in [{house.id}], or move them apart."
                yield Problem(victim.position, message, fix=fix, cause=(house.id, other.id))


def _keeps_watch(placed: Placement) -> bool:
    weapon = placed.type.combat.primary
    is_awake = placed.switched_on if placed.type.kind == STRUCTURE else placed.mission in _ON_WATCH
    is_armed = weapon is not None and weapon.combat_damage > 0 and weapon.projectile.anti_ground
    return is_awake and is_armed and placed.type.kind != AIRCRAFT


def _allies_at_once(subject: Subject, house: HouseSetup, other: HouseSetup) -> bool:
    return any(fixed_time(t) == 0 for t in alliance_triggers(subject.graph, house, other, True))


def _in_range(
    subject: Subject, guards: list[Placement], house: HouseSetup, enemy: HouseSetup
) -> Iterator[tuple[Placement, Placement]]:
    """The house's objects that make no fight of it, each with a guard that can hit it."""
    for victim in subject.supply.placed(house):
        combat = victim.type.combat
        if (combat.armed or house.player_control) and enemy.id not in house.allies:
            continue  # A battle that the author has staged.
        if victim.type.kind == STRUCTURE and not victim.tag:
            continue
        if combat.immune or combat.invisible or not combat.legal_target or combat.disguised:
            continue
        if (
            victim.type.kind == STRUCTURE
            or not subject.data.rules.control(victim.mission).no_threat
        ):
            yield from [(guard, victim) for guard in guards if _reaches(guard, victim)][:1]


def _reaches(guard: Placement, victim: Placement) -> bool:
    weapon = guard.type.combat.primary
    (y, x), (other_y, other_x) = divmod(guard.cell, STRIDE), divmod(victim.cell, STRIDE)
    distance = CELL * CELL * ((x - other_x) ** 2 + (y - other_y) ** 2)
    # Area Guard goes twice as far, which is worth telling only if the mission needs the victim.
    goes_out = guard.mission == AREA_GUARD and guard.type.kind != STRUCTURE and bool(victim.tag)
    reach = 0 if weapon is None else weapon.range * (2 if goes_out else 1)
    return distance <= reach**2
