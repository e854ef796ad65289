"""A second, fuller record of a run, for the replay. The trace is the same with it or without.

It keeps a track for every team, object and house. An object also has `name`, `at` (in leptons),
`moving` and `route`. A house's money, power, enemy and allies (as bits) are read once a second.
The `ground` track says what is cleared or built, how Tiberium stands each second, and when
the playable area changes.
"""

from collections.abc import Callable
from typing import Any, Final, TypeAlias

from opents_cli.core.clock import SECOND
from opents_cli.core.geometry import cell_x, cell_y
from opents_cli.defs.tiberium import Deposit
from opents_cli.sim.engine.recorder import LastTeamRecord, object_view
from opents_cli.sim.movement.footing import level_of, nodes_along
from opents_cli.sim.state.actor import GONE, Actor
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.trace.records import Record

_BATCH: Final = 20_000
"""How many changes are handed over at a time, so that memory stays flat."""
_SAME_OCCASION: Final = 5 * SECOND

Changes: TypeAlias = dict[str, list[Any]]
"""By field: the turns since it last changed, its new value, and so on. Loops deflate well."""
Batch: TypeAlias = list[tuple[str, str, Changes]]
"""Each is a kind of subject, an ID, and its changes."""


class _Track:
    def __init__(self, kind: str, identifier: str) -> None:
        self.kind: Final = kind
        self.id: Final = identifier
        self.values: Final[Record] = {}
        self.changes: Changes = {}
        self.why_applied = 0
        self._turns: Final[dict[str, int]] = {}

    def add(self, turn: int, field: str, value: object) -> None:
        if field not in self.changes:
            self.changes[field] = []
        series = self.changes[field]
        series.append(turn - self._turns.get(field, 0))
        series.append(value)
        self._turns[field], self.values[field] = turn, value


class _Seen:
    """An object as it was last seen."""

    def __init__(self, actor: Actor) -> None:
        self.actor: Final = actor
        self.track: Final = _Track("object", actor.id)
        """It keeps this ID if a scenario renames the object."""
        self.position = _position(actor)
        self.moving = False
        self.route = actor.motion.route


class ReplayRecorder:
    def __init__(self, world: World, take: Callable[[Batch], None]) -> None:
        self._take: Final = take
        self._changed: Final[list[_Track]] = []
        self._changes = 0
        self._world: Final = world
        self._noted: Final = dict.fromkeys(world.actors, "")
        self._teams: Final[dict[Team, tuple[_Track, LastTeamRecord]]] = {}
        self._houses: Final = [_Track("house", house.id) for house in world.houses]
        self._seen: Final[dict[Actor, _Seen]] = {}
        self._travellers: Final[dict[Actor, _Seen]] = {}
        self._ground: Final = _Track("ground", "")
        self._deposits: dict[int, Deposit] = {}
        self._ground_changes = world.ground.changes
        self._terrain = world.terrain
        self._standing = self._standing_cells()
        world.replay_changes = self._noted
        world.watches_centers = True

    def capture(self) -> None:
        """Call at the end of each turn, before the recorder clears what changed."""
        world = self._world
        for team in world.changed_teams:
            if team not in self._teams:
                self._teams[team] = _Track("team", team.id), LastTeamRecord()
            track, last = self._teams[team]
            changes: Record = {}
            last.add_changes(team, changes, True)
            self._update(track, world.turn, changes, team.why)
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
            self._record_tiberium(world.turn)
        if self._changes >= _BATCH:
            self._hand_over()

    def finish(self) -> None:
        """Call when the run is over."""
        self._record_houses(self._world.turn - 1)
        self._record_tiberium(self._world.turn - 1)
        self._hand_over()

    def _hand_over(self) -> None:
        self._take([(track.kind, track.id, track.changes) for track in self._changed])
        for track in self._changed:
            track.changes = {}
        self._changed.clear()
        self._changes = 0

    def _update(self, track: _Track, turn: int, view: Record, why: str = "") -> None:
        """A reason that goes on applying keeps the turn on which it began to."""
        values = track.values
        for field, value in view.items():
            if field not in values or values[field] != value:
                self._add(track, turn, field, value)
        if why:
            if why != values.get("why") or turn - track.why_applied > _SAME_OCCASION:
                self._add(track, turn, "why", why)
            track.why_applied = turn

    def _add(self, track: _Track, turn: int, field: str, value: object) -> None:
        if not track.changes:
            self._changed.append(track)
        track.add(turn, field, value)
        self._changes += 1

    def _follow_travellers(self) -> None:
        """Setting off, halting and finding a route change nothing that the trace hears of."""
        for seen in self._travellers.values():
            actor = seen.actor
            position = _position(actor)
            # A walker pauses in every cell, which is not worth a record.
            moving = position != seen.position or (seen.moving and actor.motion.moving)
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
        self._update(seen.track, self._world.turn, view, why)
        if actor.destination is not None or actor.motion.moving or seen.moving or actor.altitude:
            self._travellers[actor] = seen
        else:
            self._travellers.pop(actor, None)
        if actor.state == GONE:
            del self._seen[actor]

    def _route_ahead(self, actor: Actor) -> list[list[int]]:
        """As x, y and level, beginning with the step under way."""
        motion = actor.motion
        nodes = nodes_along(self._world, actor)
        if nodes and motion.moving:
            nodes.insert(0, motion.step_to)
        return [[cell_x(n >> 1), cell_y(n >> 1), level_of(self._world, n)] for n in nodes]

    def _record_houses(self, turn: int) -> None:
        world = self._world
        for house, track in zip(world.houses, self._houses, strict=True):
            view: Record = {
                "credits": house.economy.credits,
                "output": house.economy.power_output,
                "drain": house.economy.power_drain,
                "enemy": None if house.enemy is None else house.enemy.id,
                "allies": hex(house.allies),
            }
            self._update(track, turn, view)

    def _record_tiberium(self, turn: int) -> None:
        """A cell with its slot and stage, or alone if it is now bare."""
        now, before = self._world.tiberium.deposits, self._deposits
        if now != before:
            changes = [[cell, *each] for cell, each in now.items() if before.get(cell) != each]
            changes += [[cell] for cell in sorted(before.keys() - now.keys())]
            self._add(self._ground, turn, "tiberium", changes)
            self._deposits = dict(now)

    def _record_ground(self) -> None:
        world = self._world
        standing = self._standing_cells()
        flipped = [cell for cell in self._standing if cell not in standing]
        flipped += [cell for cell in standing if cell not in self._standing]
        if flipped:
            self._add(self._ground, world.turn, "flipped", flipped)
        if world.terrain is not self._terrain:
            self._add(self._ground, world.turn, "area", world.terrain.area)
        self._ground_changes = world.ground.changes
        self._terrain, self._standing = world.terrain, standing

    def _standing_cells(self) -> dict[int, None]:
        """Those with something on them that play can remove."""
        ground, terrain = self._world.ground, self._world.terrain
        spanned = {cell for bridge in terrain.bridges for cell in bridge.cells}
        walls = [cell for cell, overlay in ground.overlays.items() if overlay.is_wall]
        open_air = [cell for cell in [*walls, *ground.scenery] if cell not in spanned]
        return dict.fromkeys([*open_air, *ground.bridges])


def _position(actor: Actor) -> int:
    """One number that changes whenever the object moves."""
    return (actor.z << 40) + (actor.y << 20) + actor.x
