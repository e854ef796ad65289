"""The two ways in which a trigger raises a team. Both explain a refusal in the trace."""

from opents_cli.defs.teams import TeamType
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World


def raise_team(world: World, of_type: TeamType, identifier: str = "") -> Team | None:
    """The Create Team action: an empty team for the type's House."""
    raise NotImplementedError


def reinforce(
    world: World, of_type: TeamType, waypoint: int = -1, identifier: str = ""
) -> Team | None:
    """The Reinforcement actions: a full team, delivered free, at the waypoint if one is given."""
    raise NotImplementedError
