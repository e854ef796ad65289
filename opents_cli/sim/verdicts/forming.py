"""Which members a team still lacks, and why it has not got them."""

from typing import Final, NamedTuple

from opents_cli.core.words import listed
from opents_cli.defs.object_type import ObjectType
from opents_cli.sim.houses.prospects import production_obstruction
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.recruiting import refusal

_REASONS_SHOWN: Final = 4


class Shortage(NamedTuple):
    text: str
    hopeless: bool
    """Nobody can join, and nobody will be built."""


def shortages(world: World, team: Team) -> list[Shortage]:
    return [
        _shortage(world, team, quota.type, quota.count - team.filled[index])
        for index, quota in enumerate(team.type.quotas)
        if team.filled[index] < quota.count
    ]


def by_refusal(world: World, team: Team, wanted: ObjectType) -> dict[str, list[str]]:
    """The IDs of the house's other objects of a type, by why the team refuses them."""
    refused: dict[str, list[str]] = {}
    for actor in team.house.owned[wanted.kind].values():
        if actor.type is wanted and actor.team is not team:
            refused.setdefault(refusal(world, team, actor), []).append(actor.id)
    return refused


def _shortage(world: World, team: Team, wanted: ObjectType, count: int) -> Shortage:
    need = f"it needs {count} more {wanted.label()}"
    refused = by_refusal(world, team, wanted)
    willing = refused.pop("", [])
    if len(willing) >= count:
        return Shortage(f"{need}, and {listed(willing, most=3)} can join", False)
    reasons = [refused_text(names, why) for why, names in refused.items()][:_REASONS_SHOWN]
    if not refused:
        reasons.append(none_text(world, team, wanted))
    unbuilt = production_obstruction(world, team.house, wanted)
    reasons.append(str(unbuilt or f"{team.house.id} is going to build it"))
    return Shortage(f"{need}: {'; '.join(reasons)}", bool(unbuilt))


def refused_text(names: list[str], why: str) -> str:
    return f"{names[0]} {why}" if len(names) == 1 else f"each of {listed(names, most=3)} {why}"


def none_text(world: World, team: Team, wanted: ObjectType) -> str:
    other = " other" if team.house.counts.get(wanted.id) else ""
    owners = [
        house.id
        for house in world.houses
        if house is not team.house and house.counts.get(wanted.id)
    ]
    elsewhere = f" (it cannot take those of {listed(owners, 'or', 3)})" if owners else ""
    return f"{team.house.id} owns no{other} {wanted.id}{elsewhere}"
