"""Which types can carry which."""

from opents_cli.defs.kinds import AIRCRAFT, STRUCTURE, VEHICLE
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.teams import Quota


def carrier_kind(quotas: list[Quota]) -> int:
    """Once a TaskForce lists an air transport, its vehicles count as cargo."""
    by_air = any(quota.type.kind == AIRCRAFT and quota.type.seats > 0 for quota in quotas)
    return AIRCRAFT if by_air else VEHICLE


def type_refusal(transport: ObjectType, passenger: ObjectType) -> str:
    """Why even an empty transport of this type would not admit the passenger. Empty if it would."""
    if transport.seats <= 0:
        return f"{transport.id} has no Passengers"
    if passenger.kind in (AIRCRAFT, STRUCTURE):
        return "only infantry and vehicles can board"
    if passenger.kind == VEHICLE and not transport.carries_vehicles:
        return f"{transport.id} takes no vehicles without IsVehicleTransport=yes"
    if passenger.size > transport.size_limit:
        limit = f"{transport.id}'s SizeLimit {transport.size_limit:g}"
        return f"its Size {passenger.size:g} is over {limit}"
    return ""
