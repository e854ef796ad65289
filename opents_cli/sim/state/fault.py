"""A state in which the game itself would crash."""

from opents_cli.sim.state.team import Team


class GameFault(Exception):
    """Ends the run. The cause says what to change; the team, if any, gets the `crash` verdict."""

    def __init__(self, cause: str, team: Team | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.team = team
