"""Everything that was loaded for a run. The simulation changes nothing in it but its caches."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from opents_cli.core.problems import Notices
from opents_cli.defs.ai_triggers import AiTriggerBook
from opents_cli.defs.rules import Rules
from opents_cli.defs.setup import (
    SPAWN_NUMBERS,
    START_POSITIONS,
    GameOptions,
    HouseSetup,
    Placement,
    find_house,
)
from opents_cli.defs.teams import TeamBook
from opents_cli.defs.terrain import Terrain
from opents_cli.defs.triggers import TriggerBook
from opents_cli.formats.ini_stack import IniStack


class SourceFile(NamedTuple):
    role: str
    """`rules`, `art`, `ai`, `map`, `client`, `theater` or `text`."""
    name: str
    """Without its folder and in lower case, so that traces are the same everywhere."""
    location: str
    """Where it was found, for people."""


@dataclass(frozen=True)
class GameData:
    title: str
    """The map's own name; empty for a grid."""
    options: GameOptions
    rules: Rules
    teams: TeamBook
    triggers: TriggerBook
    ai_triggers: AiTriggerBook
    terrain: Terrain
    houses: list[HouseSetup]
    waypoints: dict[int, int]
    off_map_waypoints: dict[int, int]
    placements: list[Placement]
    """The map's own objects, in the order the game creates them."""
    map: IniStack
    """The map with the scenario's `ini` over it."""
    ini_format: int
    """`NewINIFormat`, which decides how a packed cell is read."""
    files: list[SourceFile]
    unmodelled: dict[str, str]
    """What the files ask for that we do not model: a sentence by kind."""
    notices: Notices
    derived: dict[type, object] = field(default_factory=dict, init=False, compare=False)
    """What higher layers have worked out from the rest, by class. A changed copy starts empty."""

    def without_triggers(self) -> "GameData":
        book = self.triggers
        return replace(
            self,
            triggers=TriggerBook([], [], [], book.variables, book.tutorial),
            ai_triggers=AiTriggerBook([], True, self.rules, self.teams),
        )

    def find_house(self, name: str) -> HouseSetup | None:
        return find_house(self.houses, name)

    def house_numbered(self, number: int) -> HouseSetup | None:
        for house in self.houses:
            if house.number == number or (
                house.start >= 0 and number - house.start in SPAWN_NUMBERS
            ):
                return house
        if self.options.dialect.empty_seat_is_neutral and self.is_empty_seat(number):
            return self.find_house("Neutral")
        return None

    def is_empty_seat(self, number: int) -> bool:
        start = number - SPAWN_NUMBERS[0]
        return 0 <= start <= START_POSITIONS and not any(
            house.start == start or house.number == number for house in self.houses
        )
