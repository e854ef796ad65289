"""Which members a team still lacks, and why it has not got them."""

from typing import Final, NamedTuple

from opents_cli.core.clock import MINUTE
from opents_cli.core.reasons import Reason
from opents_cli.core.words import listed
from opents_cli.defs.object_type import ObjectType
from opents_cli.sim.houses.obstruction import production_obstruction
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.recruiting import refusal
from opents_cli.trace.verdicts import CRASH, STUCK, Standing

FILLING: Final = "filling"
_PATIENCE: Final = 5 * MINUTE


def is_at_fault(team: Standing, last_turn: int) -> bool:
    """A team that is still being filled is at fault only when nobody has joined for long."""
    is_filling = team.cause_kind == FILLING and last_turn - team.since < _PATIENCE
    return (team.verdict == CRASH or team.verdict in STUCK) and not is_filling


_REASONS_SHOWN: Final = 4


class Shortage(NamedTuple):
    reason: Reason
    hopeless: bool
    """Nobody can join, and nobody will be built."""


def shortages(world: World, team: Team) -> list[Shortage]:
    return [
        _shortage(world, team, quota.type, quota.count - team.filled[index])
        for index, quota in enumerate(team.type.quotas)
        if team.filled[index] < quota.count
    ]


def chief_kind(missing: list[Shortage]) -> str:
    return next((each.reason.kind for each in missing if each.hopeless), FILLING)


def candidates(world: World, team: Team, wanted: ObjectType) -> tuple[list[str], list[str]]:
    """The IDs of the objects of a type that can join, and clauses that say why no others can."""
    willing: list[str] = []
    refused: dict[str, list[str]] = {}
    for actor in team.house.owned[wanted.kind].values():
        if actor.type is wanted and actor.team is not team:
            why = refusal(world, team, actor)
            if why is None:
                willing.append(actor.id)
            else:
                refused.setdefault(str(why), []).append(actor.id)
    lines = [_refused_text(names, why) for why, names in refused.items()]
    return willing, lines or [_none_text(world, team, wanted)]


def _shortage(world: World, team: Team, wanted: ObjectType, count: int) -> Shortage:
    need = f"it needs {count} more {wanted.label()}"
    willing, refusals = candidates(world, team, wanted)
    if len(willing) >= count:
        return Shortage(
            Reason(FILLING, "{}, and {} can join", need, listed(willing, most=3)), False
        )
    unbuilt = production_obstruction(world, team.house, wanted)
    outlook = unbuilt or Reason(FILLING, "{} is going to build it", team.house.id)
    refused = "; ".join(refusals[:_REASONS_SHOWN])
    return Shortage(outlook.within("{}: {}; {}", need, refused), unbuilt is not None)


def _refused_text(names: list[str], why: str) -> str:
    return f"{names[0]} {why}" if len(names) == 1 else f"each of {listed(names, most=3)} {why}"


def _none_text(world: World, team: Team, wanted: ObjectType) -> str:
    other = " other" if team.house.counts.get(wanted.id) else ""
    owners = [
        house.id
        for house in world.houses
        if house is not team.house and house.counts.get(wanted.id)
    ]
    elsewhere = f" (it cannot take those of {listed(owners, 'or', 3)})" if owners else ""
    return f"{team.house.id} owns no{other} {wanted.id}{elsewhere}"
