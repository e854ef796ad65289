"""One scenario, from its first record to its result."""

from collections.abc import Iterator

from opents_cli.defs.stage import Stage
from opents_cli.load.scenario import Scenario
from opents_cli.runner.result import Result
from opents_cli.sim.engine.simulation import Simulation
from opents_cli.sim.state.world import World
from opents_cli.trace.records import MEMBERS, Record


class Run:
    scenario: Scenario
    stage: Stage
    simulation: Simulation
    world: World

    def __init__(
        self,
        scenario: Scenario,
        detail: int = MEMBERS,
        routes: bool = False,
        stage: Stage | None = None,
    ) -> None:
        """Raises InputError for all bad input. `stage` is an earlier load of the same request."""

    @property
    def finished(self) -> bool:
        raise NotImplementedError

    def records(self, until: int | None = None) -> Iterator[Record]:
        """Runs on, to the end or through turn `until`, and gives each record once."""
        raise NotImplementedError

    def advance(self, until: int | None = None) -> None:
        """The same, for a caller that wants only the state that it leads to."""

    def result(self) -> Result:
        """Runs whatever is left, and judges it."""
        raise NotImplementedError
