"""The one model of a mission that `check`, `audit`, `why` and a run's verdicts all ask."""

from collections.abc import Sequence
from functools import cached_property

from opents_cli.defs.ai_triggers import AiTrigger
from opents_cli.defs.game_data import GameData
from opents_cli.defs.teams import TeamType
from opents_cli.model.graph import TriggerGraph
from opents_cli.model.raising import TeamUsage
from opents_cli.model.supply import Supply


class MissionModel:
    def __init__(
        self,
        data: GameData,
        own_teams: Sequence[TeamType] | None = None,
        own_ai_triggers: Sequence[AiTrigger] | None = None,
        on_map: bool = True,
    ) -> None:
        """A check passes what its one file defines, which saves reading the game's AI files."""
        self.data = data
        self.graph = TriggerGraph(data, own_teams)
        self._ai_triggers = own_ai_triggers
        self._on_map = on_map

    @cached_property
    def usage(self) -> TeamUsage:
        own = self._ai_triggers
        return TeamUsage(
            self.graph, self.data.ai_triggers.all() if own is None else own, self._on_map
        )

    @cached_property
    def supply(self) -> Supply:
        return Supply(self.graph, self.usage)


def model_of(data: GameData) -> MissionModel:
    """Of everything that is loaded. All runs on the same data share it."""
    model = data.derived.get(MissionModel)
    if not isinstance(model, MissionModel):
        model = data.derived[MissionModel] = MissionModel(data)
    return model
