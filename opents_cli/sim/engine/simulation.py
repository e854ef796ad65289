"""A run of the simulation: the one thing that the layers above drive."""

from collections.abc import Callable
from typing import Final

from opents_cli.defs.setup import Placement
from opents_cli.defs.stage import Stage
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World
from opents_cli.trace.records import Record
from opents_cli.trace.verdicts import Standing


class Simulation:
    world: World
    fault: str
    """Why the game would have crashed; once it is set, no more turns can run."""

    def __init__(self, stage: Stage, seed: int, detail: int, routes: bool = False) -> None:
        """Places the map's objects. `detail` is STORY, MEMBERS or EVERYTHING."""
        self.detail: Final = detail

    def place(self, placement: Placement, carrier: Actor | None = None) -> Actor:
        """Adds a scenario's object, inside the carrier if one is given."""
        raise NotImplementedError

    def watch(self, actor: Actor, identifier: str = "") -> None:
        """Records the object from now on, under a new name if one is given."""

    def watch_id(self, identifier: str) -> None:
        """Records the object of this name, such as E1#3, whenever it comes to exist."""

    def step(self, before: Callable[[], None] | None = None) -> None:
        """Runs turn `world.turn` and counts it. `before` is what-if events: a GameFault that
        they raise is caught like any other, and gives a `crash` record {cause, team?}."""

    def run_until(self, turn: int, past_outcome: bool) -> None:
        """Steps in a tight loop until `world.turn` is `turn`, a fault or an outcome."""

    def take_records(self) -> list[Record]:
        """The records since the last call. `start` and `end` are the runner's to write."""
        raise NotImplementedError

    def standings(self) -> list[Standing]:
        """Every team's verdict as things stand, in order of creation."""
        raise NotImplementedError
