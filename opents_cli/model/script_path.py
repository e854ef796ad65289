"""The lines of its script that a team comes to, in order. No line branches."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from opents_cli.defs.catalogue import team_missions as missions
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.teams import Quota, Script, ScriptLine
from opents_cli.defs.transports import carrier_kind
from opents_cli.defs.waypoints import NO_WAYPOINT

KEEP_TRANSPORTS: Final = 1
KEEP_PASSENGERS: Final = 2
KEEP_NOBODY: Final = 3
MOVES: Final = (missions.MOVE_TO_WAYPOINT, missions.PATROL)
BUILDING_LINES: Final = (missions.ATTACK_BUILDING, missions.MOVE_TO_BUILDING)
_LAST_LINES: Final = (
    *(missions.DO_THIS, missions.CHANGE_SCRIPT, missions.CHANGE_TEAM),
    *(missions.SELF_DESTRUCT, missions.DELETE_MEMBERS),
)


class Members(NamedTuple):
    """A team as it comes to a line, if it has lost nobody."""

    quotas: list[Quota]
    aboard: bool
    """The passengers are in a transport."""
    waypoint: int
    """Where it last moved to."""


def name_of(mission: int) -> str:
    known = missions.TEAM_MISSIONS.get(mission)
    return known.name.removesuffix("...") if known else f"mission {mission}"


def is_last(line: ScriptLine) -> bool:
    """Whether no team goes on from this line, whatever its members."""
    return line.mission in _LAST_LINES or line[:2] == (missions.UNLOAD, KEEP_NOBODY)


def script_path(script: Script) -> list[int]:
    """The lines that are reached, each once, in the order of the first visit."""
    visited: list[int] = []
    index = 0
    while 0 <= index < len(script.lines) and index not in visited:
        visited.append(index)
        if is_last(script.lines[index]):
            break
        index = _next(script, index)
    return visited


def never_ends(script: Script) -> bool:
    """Whether a team keeps its members for good, by looping or by holding."""
    path = script_path(script)
    if not path:
        return False
    last = script.lines[path[-1]]
    return last.mission == missions.DO_THIS or (
        not is_last(last) and _next(script, path[-1]) in path
    )


def _next(script: Script, index: int) -> int:
    line = script.lines[index]
    return line.argument - 1 if line.mission == missions.JUMP else index + 1


def carriers(quotas: list[Quota]) -> list[ObjectType]:
    return [quota.type for quota in quotas if quota.type.seats > 0]


def loading_transports(quotas: list[Quota]) -> list[ObjectType]:
    """Those that a Load line considers."""
    return [each for each in carriers(quotas) if each.kind == carrier_kind(quotas)]


def travel(
    script: Script, members: Members, transports_leave: bool
) -> Iterator[tuple[int, Members]]:
    """Each line that the team reaches with a member left, and the team as it gets there."""
    for index in script_path(script):
        if not members.quotas:
            return
        yield index, members
        members = after(script.lines[index], members, transports_leave)


def after(line: ScriptLine, members: Members, transports_leave: bool) -> Members:
    quotas = members.quotas
    if line.mission in MOVES:
        return members._replace(waypoint=line.argument)
    if line.mission in (missions.MOVE_TO_CELL, missions.MOVE_TO_BUILDING, missions.ATTACK):
        return members._replace(waypoint=NO_WAYPOINT)
    if line.mission == missions.LOAD:
        return members._replace(aboard=bool(loading_transports(quotas)))
    if line.mission == missions.DEPLOY:
        return members._replace(quotas=[each for each in quotas if not each.type.deploys_into])
    if line.mission == missions.UNLOAD:
        transports = loading_transports(quotas)
        if transports_leave or line.argument == KEEP_PASSENGERS:
            quotas = [each for each in quotas if each.type not in transports]
        if line.argument == KEEP_TRANSPORTS:
            quotas = [each for each in quotas if each.type in transports]
        return Members(quotas, False, members.waypoint)
    return members


def final_type(script: Script | None, type_id: str) -> str:
    """What Load truck and Unload truck lines leave of a member of this type."""
    for line in [] if script is None else script.lines:
        old, new = missions.TRUCK_SWAPS.get(line.mission, ("", ""))
        type_id = new if type_id.upper() == old else type_id
    return type_id
