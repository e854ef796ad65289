"""Lines that fill and empty transports."""

from typing import Final

from opents_cli.defs.catalogue.object_missions import ENTER, MOVE, UNLOAD
from opents_cli.defs.catalogue.team_missions import TRUCK_SWAPS
from opents_cli.defs.kinds import AIRCRAFT, VEHICLE
from opents_cli.defs.teams import ScriptLine
from opents_cli.defs.transports import carrier_kind
from opents_cli.sim.orders.aims import set_destination, set_target
from opents_cli.sim.orders.lifecycle import change_type
from opents_cli.sim.orders.queue import assign
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.teams import coordinators
from opents_cli.sim.teams.roster import dismiss

_RELEASES_PASSENGERS: Final = (1, 3)
_RELEASES_TRANSPORTS: Final = (2, 3)


def has_spare_seats(member: Actor) -> bool:
    return len(member.passengers) < member.type.seats


def transport_to_load(team: Team) -> Actor | None:
    kind = carrier_kind(team.type.quotas)
    for member in team.members:
        if member.kind == kind and has_spare_seats(member):
            return member
    return None


def load(world: World, team: Team, line: ScriptLine, first: bool) -> None:
    transport = transport_to_load(team)
    if transport is None:
        team.advance = True
        world.note_team(team, "skipped: no member is a transport with room" if first else "")
        return
    if transport.radio is not None:
        return
    riders = [each for each in coordinators.gathered_members(world, team) if each is not transport]
    team.advance = not riders
    for rider in riders:
        if rider.mission != ENTER:
            rider.first_ordered = world.turn
            assign(world, rider, ENTER)
            set_target(world, rider, None)
            set_destination(world, rider, transport)
            break


def wait_till_loaded(world: World, team: Team, line: ScriptLine, first: bool) -> None:
    team.advance = not any(has_spare_seats(member) for member in team.members)


def unload(world: World, team: Team, line: ScriptLine, first: bool) -> None:
    loaded = [member for member in coordinators.gathered_members(world, team) if member.passengers]
    for transport in loaded:
        team.wake = 0  # A structure under it may go.
        if transport.mission != UNLOAD and transport.cell not in world.space.structures:
            set_destination(world, transport, None)
            set_target(world, transport, None)
            assign(world, transport, UNLOAD)
    if not loaded:
        for member in list(team.members):
            _split_off(world, team, member, line.argument)
        team.advance = True


def load_or_unload_truck(world: World, team: Team, line: ScriptLine, first: bool) -> None:
    _swap_trucks(world, team, *TRUCK_SWAPS[line.mission])


def _split_off(world: World, team: Team, member: Actor, mode: int) -> None:
    by_air = carrier_kind(team.type.quotas) == AIRCRAFT
    is_transport = member.type.seats > 0 and (member.kind == AIRCRAFT or not by_air)
    if is_transport and team.type.transports_return:
        # Stepping onto this line wiped the return point, so there is normally none.
        home, member.anchor = member.anchor, None
        stays = ", but with no return point left it stays" if home is None else ""
        dismiss(world, member, f"released by TransportsReturnOnUnload=yes{stays}")
        set_target(world, member, None)
        set_destination(world, member, home)
        assign(world, member, MOVE)
    elif mode in (_RELEASES_TRANSPORTS if is_transport else _RELEASES_PASSENGERS):
        set_target(world, member, None)
        set_destination(world, member, None)
        dismiss(world, member, f"released by the Unload on line {team.cursor}")


def _swap_trucks(world: World, team: Team, old: str, new: str) -> None:
    becomes = world.rules.type_of_kind(VEHICLE, new)
    for member in team.members:
        if becomes is not None and member.kind == VEHICLE and member.type.id.upper() == old:
            change_type(world, member, becomes, "")
    team.advance = True
