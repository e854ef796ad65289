"""The whole state of a run."""

from typing import Final, NamedTuple

from opents_cli.core.chance import Chance
from opents_cli.defs.game_data import GameData
from opents_cli.defs.terrain import OUTSIDE
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.combat import WorldCombat
from opents_cli.sim.state.ending import Ending
from opents_cli.sim.state.ground import Ground
from opents_cli.sim.state.hooks import Hooks
from opents_cli.sim.state.house import House
from opents_cli.sim.state.places import Spot
from opents_cli.sim.state.sky import Shroud, Weather
from opents_cli.sim.state.space import Space
from opents_cli.sim.state.strategy import SharedAiState
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.tiberium import TiberiumState
from opents_cli.sim.state.triggers import TriggerState
from opents_cli.trace.records import Record


class Death(NamedTuple):
    victim: str
    turn: int
    killer: str
    """Empty if nobody attacked it."""
    killers_team: str
    script_line: int
    """The one that the killer's team was on."""


class World:
    __slots__ = (
        "_numbering",
        "_spots",
        "actors",
        "ai",
        "all_teams",
        "chance",
        "changed",
        "changed_teams",
        "combat",
        "data",
        "deaths_on_waypoints",
        "ending",
        "ground",
        "has_ended_teams",
        "has_gone_actors",
        "hooks",
        "houses",
        "ion_storm",
        "omissions",
        "player",
        "records",
        "records_routes",
        "replay_changes",
        "rules",
        "serials",
        "shroud",
        "space",
        "teams",
        "terrain",
        "tiberium",
        "triggers",
        "turn",
        "watched_ids",
        "watches_all",
        "watches_centers",
        "watches_members",
        "waypoints",
        "weather",
    )  # fmt: skip

    def __init__(self, data: GameData, seed: int, hooks: Hooks) -> None:
        self.data: Final = data
        self.rules: Final = data.rules
        self.terrain = data.terrain
        self.hooks: Final = hooks
        self.chance: Final = Chance(seed)
        self.turn = 0

        self.houses: Final = [House(setup, index) for index, setup in enumerate(data.houses)]
        self.player: House | None = None
        for house in self.houses:
            for other in self.houses:
                if other.id in house.setup.allies:
                    house.allies |= other.bit
            if house.setup.human:
                self.player = house

        self.actors: list[Actor] = []
        """In order of creation. Those that are gone drop out when the turn ends."""
        self.teams: list[Team] = []
        """In order of creation. Those that have ended drop out when the turn ends."""
        self.all_teams: Final[list[Team]] = []
        self.serials = 0
        self.has_gone_actors = False
        self.has_ended_teams = False
        self.waypoints: Final = dict(data.waypoints)
        self.space: Final = Space(data.terrain)
        self.ground: Final = Ground(data.terrain)
        self.tiberium: Final = TiberiumState(data.terrain, data.rules.tiberium.types)
        self.combat: Final = WorldCombat(data.rules.combat)
        self.triggers: Final = TriggerState(data)
        self.shroud: Final = Shroud(data.terrain, self.triggers.rules)
        self.weather: Final = Weather(self.triggers.rules)
        self.ion_storm = False
        self.ending: Final = Ending()
        self.ai: Final = SharedAiState()
        self.deaths_on_waypoints: Final[dict[int, Death]] = {}
        """The last on each cell. Only verdicts read them."""

        self.records: list[Record] = []
        self.records_routes = False
        self.watches_all = False
        self.watches_members = False
        self.watches_centers = False
        self.watched_ids: Final[dict[str, None]] = {}
        self.changed: list[Actor] = []
        self.changed_teams: list[Team] = []
        self.replay_changes: dict[Actor, str] | None = None
        """While a replay is recorded, every object that changed this turn, and why."""
        self._spots: Final[dict[int, Spot]] = {}
        self._numbering: Final[dict[str, int]] = {}
        self.omissions: Final[dict[str, str]] = {}
        """What has been reported as unmodelled, by kind."""

    def spot(self, cell: int) -> Spot:
        """The cell as a place. Where a high bridge spans it, that is the deck."""
        spot = self._spots.get(cell)
        if spot is None:
            on_map = self.terrain.area_of(cell) != OUTSIDE
            deck = self.ground.deck[cell] if on_map else 0
            level = deck or (self.terrain.height[cell] if on_map else 0)
            spot = self._spots[cell] = Spot(cell, level, deck > 0)
        return spot

    def forget_spots(self, cells: list[int]) -> None:
        """Call when their level has changed."""
        for cell in cells:
            self._spots.pop(cell, None)

    def waypoint(self, number: int) -> Spot | None:
        cell = self.waypoints.get(number)
        return None if cell is None else self.spot(cell)

    def house_named(self, name: str) -> House | None:
        setup = self.data.find_house(name)
        return None if setup is None else self._house_of(setup.id)

    def house_numbered(self, number: int) -> House | None:
        setup = self.data.house_numbered(number)
        return None if setup is None else self._house_of(setup.id)

    def next_id(self, type_id: str) -> str:
        """The name of the next object or team of a type that a scenario leaves unnamed."""
        number = self._numbering[type_id] = self._numbering.get(type_id, 0) + 1
        return f"{type_id}#{number}"

    def stir(self, actor: Actor, why: str = "") -> None:
        """Call after changing an object: it, its team and the trace all take another look."""
        actor.wake = 0
        if actor.team is not None:
            actor.team.wake = 0
        self.note(actor, why)

    def note(self, actor: Actor, why: str = "") -> None:
        """Call after a change that only the trace needs to hear of."""
        if self.replay_changes is not None and (why or actor not in self.replay_changes):
            self.replay_changes[actor] = why
        if actor.watched:
            if why and why not in actor.why:
                actor.why = f"{actor.why}; {why}" if actor.why else why
            if not actor.changed:
                actor.changed = True
                self.changed.append(actor)

    def note_team(self, team: Team, why: str = "") -> None:
        """Call after changing a team: it and the trace take another look."""
        team.wake = 0
        if why:
            team.why = why
        if not team.changed:
            team.changed = True
            self.changed_teams.append(team)

    def emit(self, event: str, fields: Record) -> None:
        self.records.append({"turn": self.turn, "event": event, **fields})

    def cue(self, kind: str, text: str) -> None:
        """Something that the player only sees or hears."""
        self.emit("cue", {"kind": kind, "text": text})

    def unmodelled(self, kind: str, text: str) -> None:
        """Reports, once for each kind, what could change the result and is not simulated."""
        if kind not in self.omissions:
            self.omissions[kind] = text
            self.emit("unmodelled", {"kind": kind, "text": text})

    def _house_of(self, identifier: str) -> House | None:
        for house in self.houses:
            if house.id == identifier:
                return house
        return None
