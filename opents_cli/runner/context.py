"""`ScenarioContext`: a scenario, its simulation and its names, passed together."""

from opents_cli.core.problems import InputError, Notices, Position
from opents_cli.load.scenario.reading import Scenario
from opents_cli.runner.names import Names
from opents_cli.sim.engine.simulation import Simulation

_ENDS = {"none": "", "win": "a win", "lose": "a loss"}


class ScenarioContext:
    def __init__(self, scenario: Scenario, simulation: Simulation) -> None:
        self.scenario = scenario
        self.file = scenario.file
        self.simulation = simulation
        self.world = simulation.world
        self.names = Names(simulation.world.data, scenario.file)
        self.notices = Notices()
        """Of this run alone. Those of the GameData can be shared by many."""

    def early_end(self) -> str:
        """What ended the run before its last turn: "a win", "a loss", "a crash" or nothing."""
        if self.world.turn >= self.scenario.turns:
            return ""
        if self.simulation.fault:
            return "a crash"
        return "" if self.scenario.past_outcome else _ENDS[self.world.ending.outcome]

    def reaches(self, turn: int, at: Position) -> bool:
        """Whether the run gets to this turn. One past the file's own `turns` raises InputError."""
        turns, written = self.scenario.turns, self.scenario.written_turns
        if turn < turns:
            return True
        if turn >= written:
            raise InputError(
                f"turn {turn} is past the end: the run has turns 0 to {max(turns, written) - 1}",
                at,
                f"Name an earlier turn, or set turns: {turn + 1}.",
            )
        message = f"events and expectations past turn {turns - 1} are left out"
        self.notices.warn(Position(self.scenario.name), message)
        return False
