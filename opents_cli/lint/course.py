"""The way that a team takes through its script. No line branches, so there is only one."""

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


class Party(NamedTuple):
    """A team as it comes to a line, if it has lost nobody."""

    members: list[Quota]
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


def course(script: Script) -> list[int]:
    """The lines that are reached, each once, in the order of the first visit."""
    visited: list[int] = []
    index = 0
    while 0 <= index < len(script.lines) and index not in visited:
        visited.append(index)
        line = script.lines[index]
        if is_last(line):
            break
        index = line.argument - 1 if line.mission == missions.JUMP else index + 1
    return visited


def never_ends(script: Script) -> bool:
    """Whether a team keeps its members for good, by looping or by holding."""
    last = script.lines[course(script)[-1]] if script.lines else None
    return last is not None and (
        last.mission == missions.DO_THIS
        or (last.mission == missions.JUMP and 0 < last.argument <= len(script.lines))
    )


def carriers(members: list[Quota]) -> list[ObjectType]:
    return [quota.type for quota in members if quota.type.seats > 0]


def loading_transports(members: list[Quota]) -> list[ObjectType]:
    """Those that a Load line considers."""
    return [each for each in carriers(members) if each.kind == carrier_kind(members)]


def travel(script: Script, party: Party, transports_leave: bool) -> Iterator[tuple[int, Party]]:
    """Each line that the team reaches with a member left, and the team as it gets there."""
    for index in course(script):
        if not party.members:
            return
        yield index, party
        party = after(script.lines[index], party, transports_leave)


def after(line: ScriptLine, party: Party, transports_leave: bool) -> Party:
    members = party.members
    if line.mission in MOVES:
        return party._replace(waypoint=line.argument)
    if line.mission in (missions.MOVE_TO_CELL, missions.MOVE_TO_BUILDING, missions.ATTACK):
        return party._replace(waypoint=NO_WAYPOINT)
    if line.mission == missions.LOAD:
        return party._replace(aboard=bool(loading_transports(members)))
    if line.mission == missions.DEPLOY:
        return party._replace(members=[each for each in members if not each.type.deploys_into])
    if line.mission == missions.UNLOAD:
        transports = loading_transports(members)
        if transports_leave or line.argument == KEEP_PASSENGERS:
            members = [each for each in members if each.type not in transports]
        if line.argument == KEEP_TRANSPORTS:
            members = [each for each in members if each.type in transports]
        return Party(members, False, party.waypoint)
    return party
