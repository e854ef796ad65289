"""The crash that several lines share."""

from opents_cli.sim.state.fault import GameFault
from opents_cli.sim.state.team import Team


def bad_position(team: Team, position: int, list_name: str, length: int) -> GameFault:
    return GameFault(
        f"line {team.cursor} names position {position} of the {list_name}, which the game does not"
        f" check; only 0 to {length - 1} exist",
        team,
    )
