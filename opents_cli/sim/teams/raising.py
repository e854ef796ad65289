"""The two ways in which a trigger raises a team. Both explain a refusal in the trace."""

from typing import Final

from opents_cli.core import limits
from opents_cli.core.geometry import NO_CELL
from opents_cli.core.problems import InputError
from opents_cli.defs.catalogue.team_missions import ATTACK_WAYPOINT, UNLOAD
from opents_cli.defs.kinds import AIRCRAFT
from opents_cli.defs.teams import Script, ScriptLine, TeamType
from opents_cli.defs.transports import carrier_kind
from opents_cli.sim.orders.lifecycle import create, stow
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.fault import GameFault
from opents_cli.sim.state.house import House
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.delivery import deliver
from opents_cli.sim.teams.roster import add_member, create_team

_VETERANCY: Final = {0: -25, 2: 100, 3: 200}
"""By VeteranLevel, in hundredths of a rank."""


def raise_team(world: World, of_type: TeamType, identifier: str = "") -> Team | None:
    """The Create Team action: an empty team for the type's House."""
    house = _house_of(world, of_type)
    if house is None:
        return None
    team = create_team(world, of_type, house, identifier)
    _check_waypoint(world, team)
    return team


def reinforce(
    world: World, of_type: TeamType, waypoint: int = -1, identifier: str = ""
) -> Team | None:
    """The Reinforcement actions: a full team, delivered free, at the waypoint if one is given."""
    house = _house_of(world, of_type)
    if house is None or not _has_anything_to_deliver(world, of_type):
        return None
    team = create_team(world, of_type, house, identifier)
    team.forced = True
    team.under_strength = False
    script = of_type.script
    if of_type.task_force is None or script is None:
        missing = "TaskForce" if of_type.task_force is None else "Script"
        raise GameFault(f"{of_type.label()} has no {missing}; give it one", team)
    _check_waypoint(world, team)
    if not script.lines:
        team.script = _attack_on_waypoint_zero(script)
        world.note_team(team, "its script is empty, so the game has it attack waypoint 0")
    number = of_type.waypoint if waypoint < 0 else waypoint
    origin = world.waypoints.get(number, world.data.off_map_waypoints.get(number, NO_CELL))
    deliver(world, team, _loaded(world, team, _muster(world, team)), origin, waypoint >= 0)
    return team


def _refuse(world: World, of_type: TeamType, why: str) -> None:
    world.emit("no_team", {"type": of_type.id, "why": why})


def _house_of(world: World, of_type: TeamType) -> House | None:
    house = world.house_named(of_type.house)
    if house is None:
        why = f"nobody plays House={of_type.house}" if of_type.house else "it has no House"
        _refuse(world, of_type, why)
    return house


def _has_anything_to_deliver(world: World, of_type: TeamType) -> bool:
    quotas = of_type.quotas
    if of_type.task_force is not None and not any(quota.count > 0 for quota in quotas):
        _refuse(world, of_type, "its TaskForce is empty")
        return False
    if len(quotas) == 1 and quotas[0].type.id.upper() == "DSHP":
        text = "a lone DSHP carries what the player chose before the mission, here nothing"
        world.unmodelled("dropship loadout", text)
        _refuse(world, of_type, text)
        return False
    if sum([max(quota.count, 0) for quota in quotas]) > limits.OBJECTS:
        raise InputError(
            f"{of_type.label()} asks for more than the limit of {limits.OBJECTS} objects",
            quotas[0].position,
        )
    return True


def _check_waypoint(world: World, team: Team) -> None:
    if team.type.waypoint >= world.rules.dialect.waypoint_slots:
        raise GameFault(
            f"{team.type.label()} has Waypoint={team.type.section.text('Waypoint')}, past the"
            " game's last, CW; use a lower one, or name the engine that has more with --engine",
            team,
        )


def _attack_on_waypoint_zero(empty: Script) -> Script:
    filled = Script(empty.section)
    filled.lines.append(ScriptLine(ATTACK_WAYPOINT, 0, empty.section.position()))
    return filled


def _muster(world: World, team: Team) -> list[Actor]:
    """The whole TaskForce, newest first, still in limbo."""
    first = len(world.actors)
    for quota in team.type.quotas:
        for _ in range(quota.count):
            member = create(world, quota.type, team.house)
            if team.type.full:
                member.cargo.extend([0] * quota.type.production.storage)
            member.combat.veterancy = _VETERANCY.get(team.type.veteran_level, 0)
            add_member(world, team, member)
            member.in_formation = True
    # Objects act in the order in which they come onto the map, and the newest is put there first.
    world.actors[first:] = world.actors[first:][::-1]
    return list(team.members)


def _loaded(world: World, team: Team, group: list[Actor]) -> list[Actor]:
    """Those that arrive by themselves. One transport takes all the rest, whatever its size."""
    kind = carrier_kind(team.type.quotas)
    transports = [member for member in group if member.kind == kind and member.type.seats > 0]
    if not transports:
        return group
    carrier = transports[0]
    for member in reversed(group):
        if member not in transports:
            stow(world, member, carrier)
    unloads = team.script is not None and any(line.mission == UNLOAD for line in team.script.lines)
    if kind == AIRCRAFT and unloads and carrier.passengers:
        carrier.loaner = True
    return transports
