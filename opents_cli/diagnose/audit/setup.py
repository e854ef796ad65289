"""The objects that an audit adds to a map, each on a cell with room for it."""

from typing import Any

from opents_cli.core.geometry import NO_CELL
from opents_cli.defs.game_data import GameData
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.setup import Placement
from opents_cli.model.mission import model_of
from opents_cli.sim.engine.simulation import Simulation
from opents_cli.sim.movement.room import nearby_room
from opents_cli.sim.orders.lifecycle import relocate
from opents_cli.sim.state.actor import Actor
from opents_cli.trace.records import STORY, cell_field


class AuditSetup:
    """A world that never runs. It serves to find room, and to ask who could be recruited."""

    def __init__(self, data: GameData) -> None:
        self._simulation = Simulation(data.without_triggers(), 0, STORY)
        self.data = data
        self.model = model_of(data)
        self.world = self._simulation.world
        self.objects: dict[str, dict[str, Any]] = {}
        """As a scenario writes them."""
        self.events: list[dict[str, Any]] = []
        self.assumed: list[str] = []

    def add(self, of_type: ObjectType, house: str, near: int, group: int = -1) -> int:
        """Returns its cell, or NO_CELL where there is no room."""
        cell = nearby_room(self.world, of_type, near, near)
        if cell != NO_CELL:
            name = f"{of_type.id.lower()}_{len(self.objects) + 1}".replace("#", "")
            self._simulation.place(Placement(of_type, house, cell, name, group=group))
            self.objects[name] = {"type": of_type.id, "house": house, "cell": cell_field(cell)}
            if group != -1:
                self.objects[name]["group"] = group
        return cell

    def move(self, actor: Actor, near: int) -> None:
        cell = nearby_room(self.world, actor.type, near, near)
        if cell != NO_CELL:
            relocate(self.world, actor, cell)
            self.events.append({"turn": 0, "place": actor.id, "cell": cell_field(cell)})
