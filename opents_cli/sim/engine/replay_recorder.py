"""A second, fuller record of a run, for the replay. The trace is the same with it or without.

It writes `team` and `object` records for every team and object, whatever the trace's detail.
Objects gain `name`, `at` (in leptons), `moving` and `route`, and a `ground` record says that walls,
trees or bridges have gone, that bridges are rebuilt or that the playable area has changed.
Once a second, `house` records give each house's money, power, enemy and allies (as bits).
"""

from collections.abc import Callable
from typing import Final

from opents_cli.core.clock import SECOND
from opents_cli.core.geometry import cell_x, cell_y
from opents_cli.sim.engine.recorder import object_view, team_view, write_changes
from opents_cli.sim.movement.footing import level_of
from opents_cli.sim.state.actor import GONE, Actor
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.trace.records import Record

_BATCH: Final = 500
"""How many records are handed over at a time, so that memory stays flat."""


class _Seen:
    """An object as it was last seen."""

    def __init__(self, actor: Actor) -> None:
        self.actor: Final = actor
        self.id: Final = actor.id
        """A scenario can rename the object later."""
        self.fields: Final[Record] = {}
        self.position = _position(actor)
        self.moving = False
        self.route = actor.motion.route


class ReplayRecorder:
    def __init__(self, world: World, take: Callable[[list[Record]], None]) -> None:
        self._take: Final = take
        self._records: list[Record] = []
        self._world: Final = world
        self._noted: Final = dict.fromkeys(world.actors, "")
        self._teams: Final[dict[Team, Record]] = {}
        self._houses: Final[list[Record]] = [{} for _ in world.houses]
        self._seen: Final[dict[Actor, _Seen]] = {}
        self._travellers: Final[dict[Actor, _Seen]] = {}
        self._ground_changes = world.ground.changes
        self._terrain = world.terrain
        self._standing = self._standing_cells()
        world.replay_changes = self._noted

    def capture(self) -> None:
        """Call at the end of each turn, before the recorder clears what changed."""
        world = self._world
        for team in world.changed_teams:
            before = self._teams.setdefault(team, {})
            view = team_view(team, with_places=True)
            write_changes(self._records, world.turn, "team", team.id, view, before, team.why)
        if self._travellers:
            self._follow_travellers()
        if self._noted:
            for actor, why in self._noted.items():
                self._record_object(actor, why)
            self._noted.clear()
        if world.ground.changes != self._ground_changes:
            self._record_ground()
        if world.turn % SECOND == 0:
            self._record_houses(world.turn)
        if len(self._records) >= _BATCH:
            self._hand_over()

    def finish(self) -> None:
        """Call when the run is over."""
        self._record_houses(self._world.turn - 1)
        self._hand_over()

    def _hand_over(self) -> None:
        batch, self._records = self._records, []
        self._take(batch)

    def _follow_travellers(self) -> None:
        """Setting off, halting and finding a route change nothing that the trace hears of."""
        for seen in self._travellers.values():
            actor = seen.actor
            position = _position(actor)
            moving = position != seen.position
            if moving != seen.moving or actor.motion.route is not seen.route:
                self._noted.setdefault(actor, "")
            seen.position, seen.moving = position, moving

    def _record_object(self, actor: Actor, why: str) -> None:
        seen = self._seen.get(actor)
        if seen is None:
            seen = self._seen[actor] = _Seen(actor)
        seen.position = _position(actor)
        seen.moving = seen.moving and actor.in_play()
        view = object_view(actor)
        view["name"] = actor.id
        view["at"] = [actor.x, actor.y, actor.z]
        view["moving"] = seen.moving
        if actor.motion.route is not seen.route:
            seen.route = actor.motion.route
            view["route"] = self._route_ahead(actor)
        turn = self._world.turn
        write_changes(self._records, turn, "object", seen.id, view, seen.fields, why)
        if actor.destination is not None or actor.motion.moving or seen.moving or actor.altitude:
            self._travellers[actor] = seen
        else:
            self._travellers.pop(actor, None)
        if actor.state == GONE:
            del self._seen[actor]

    def _route_ahead(self, actor: Actor) -> list[list[int]]:
        """As x, y and level, beginning with the step under way."""
        motion = actor.motion
        nodes = motion.route[::-1]
        if nodes and motion.moving:
            nodes.insert(0, motion.step_to)
        return [[cell_x(n >> 1), cell_y(n >> 1), level_of(self._world, n)] for n in nodes]

    def _record_houses(self, turn: int) -> None:
        world = self._world
        for house, before in zip(world.houses, self._houses, strict=True):
            view: Record = {
                "credits": house.economy.credits,
                "output": house.economy.power_output,
                "drain": house.economy.power_drain,
                "enemy": None if house.enemy is None else house.enemy.id,
                "allies": hex(house.allies),
            }
            write_changes(self._records, turn, "house", house.id, view, before, "")

    def _record_ground(self) -> None:
        world = self._world
        standing = self._standing_cells()
        gone = [cell for cell in self._standing if cell not in standing]
        record: Record = {"turn": world.turn, "event": "ground", "cleared": gone}
        record["built"] = [cell for cell in standing if cell not in self._standing]
        if world.terrain is not self._terrain:
            record["area"] = world.terrain.area
        self._records.append(record)
        self._ground_changes = world.ground.changes
        self._terrain, self._standing = world.terrain, standing

    def _standing_cells(self) -> dict[int, None]:
        """Those with something on them that play can remove."""
        ground, terrain = self._world.ground, self._world.terrain
        spanned = {cell for bridge in terrain.bridges for cell in bridge.cells}
        open_air = [cell for cell in [*ground.overlays, *ground.scenery] if cell not in spanned]
        return dict.fromkeys([*open_air, *ground.bridges])


def _position(actor: Actor) -> int:
    """One number that changes whenever the object moves."""
    return (actor.z << 40) + (actor.y << 20) + actor.x
