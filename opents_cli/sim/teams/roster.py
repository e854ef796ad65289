"""Teams beginning and ending, and members joining and leaving."""

from opents_cli.defs.teams import TeamType
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World


def create_team(world: World, of_type: TeamType, house: House, identifier: str = "") -> Team:
    """An empty team that recruits from its next turn on. Max is the caller's to check."""
    raise NotImplementedError


def end_team(world: World, team: Team, why: str) -> None:
    """Releases the members. `why` completes "it was disbanded: ..."."""
    raise NotImplementedError


def enlist(world: World, team: Team, actor: Actor) -> bool:
    """Adds the object if it passes every test of joining."""
    raise NotImplementedError


def dismiss(world: World, actor: Actor, why: str = "") -> None:
    """Takes the object off its team, if it has one."""
    raise NotImplementedError


def suspend_teams(world: World, house: House, below_priority: int, turns: int) -> None:
    """Empties the house's lesser teams for a base defense call-up, and pauses them."""
    raise NotImplementedError
