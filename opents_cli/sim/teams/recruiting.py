"""Who may join a team, and the search for them."""

from opents_cli.defs.teams import TeamType
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World


def refusal(world: World, team: Team, actor: Actor) -> str:
    """Why the team would not recruit the object now, Group included. Empty if it would."""
    raise NotImplementedError


def is_available(world: World, of_type: TeamType, actor: Actor) -> bool:
    """The tests of joining that need no team: alive, no radio contact, mission, flags, Priority."""
    raise NotImplementedError
