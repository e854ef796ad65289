"""Turns what changed in a frame into `team` and `object` records."""

from operator import attrgetter
from typing import Final

from opents_cli.defs.catalogue.object_missions import NO_MISSION, mission_name
from opents_cli.defs.teams import Script
from opents_cli.sim.state.actor import ABSENT, GONE, STATE_NAMES, Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.trace.records import STORY, Record, cell_field

_SERIAL: Final = attrgetter("serial")


class Recorder:
    def __init__(self, detail: int) -> None:
        self._with_places: Final = detail != STORY
        self._teams: Final[dict[int, LastTeamRecord]] = {}
        self._objects: Final[dict[int, Record]] = {}

    def record(self, world: World) -> None:
        if world.changed_teams:
            self._record_teams(world)
        if world.changed:
            self._record_objects(world)

    def _record_teams(self, world: World) -> None:
        """In order of creation: which was noted first depends on what the trace watches."""
        teams, world.changed_teams = world.changed_teams, []
        if not _in_order(teams):
            teams.sort(key=_SERIAL)
        for team in teams:
            last = self._teams.get(team.serial)
            if last is None:
                last = self._teams[team.serial] = LastTeamRecord()
            record: Record = {"turn": world.turn, "event": "team", "id": team.id}
            last.add_changes(team, record, self._with_places)
            if team.why and _is_news(record, team.why, last.why):
                record["why"] = last.why = team.why
            if len(record) > 3:
                world.records.append(record)
            team.changed, team.why = False, ""
            if team.ended:
                del self._teams[team.serial]

    def _record_objects(self, world: World) -> None:
        actors, world.changed = world.changed, []
        for actor in actors:
            before = self._objects.setdefault(actor.serial, {})
            record: Record = {"turn": world.turn, "event": "object", "id": actor.id}
            for field, value in object_view(actor).items():
                if field not in before or before[field] != value:
                    record[field] = before[field] = value
            if actor.why and _is_news(record, actor.why, before.get("why")):
                record["why"] = before["why"] = actor.why
            if len(record) > 3:
                world.records.append(record)
            actor.changed, actor.why = False, ""
            if actor.state == GONE:
                actor.watched = False
                del self._objects[actor.serial]

    def forget(self, actor: Actor) -> None:
        """Its next record will have every field, as a renamed object needs."""
        self._objects.pop(actor.serial, None)


class LastTeamRecord:
    """What has been recorded of a team. A looping script changes it on every turn."""

    def __init__(self) -> None:
        self.state = ""
        """Empty until the first record, which has every field."""
        self.script: Script | None = None
        self.line = -1
        self.mission = -1
        self.members = 0
        self.center: object = None
        self.target: object = None
        self.why = ""

    def add_changes(self, team: Team, record: Record, with_places: bool) -> None:
        is_first, state, script, line = not self.state, team_state(team), team.script, team.line()
        if is_first:
            record["type"], record["house"] = team.type.id, team.house.id
        if state != self.state:
            record["state"] = self.state = state
        if is_first or script is not self.script:
            self.script = script
            record["script"] = None if script is None else script.id
        cursor, mission = (-1, -1) if line is None else (team.cursor, line.mission)
        if is_first or cursor != self.line:
            record["script_line"] = None if line is None else cursor
        if is_first or mission != self.mission or (cursor < 0) != (self.line < 0):
            record["mission"] = None if line is None else mission
        self.line, self.mission = cursor, mission
        if is_first or len(team.members) != self.members:
            record["members"] = self.members = len(team.members)
        if with_places:
            center, target = _place_field(team.center), _place_field(team.target)
            if is_first or center != self.center:
                record["center"] = self.center = center
            if is_first or target != self.target:
                record["target"] = self.target = target


def team_state(team: Team) -> str:
    if team.ended:
        return "ended"
    if team.suspended_until >= 0:
        return "suspended"
    if not team.under_way:
        return "forming"
    return "regrouping" if team.reforming else "running"


def object_view(actor: Actor) -> Record:
    where = actor if actor.carrier is None else actor.carrier
    on_map = actor.state != ABSENT and where.cell >= 0
    return {
        "type": actor.type.id,
        "house": actor.house.id,
        "state": STATE_NAMES[actor.state],
        "mission": None if actor.mission == NO_MISSION else mission_name(actor.mission),
        "destination": _place_field(actor.destination),
        "target": _place_field(actor.target),
        "cell": cell_field(where.cell) if on_map else None,
        "health": _health_percent(actor),
        "facing": actor.facing,
        "team": None if actor.team is None else actor.team.id,
    }


def _health_percent(actor: Actor) -> int:
    """Rounded, but 0 only for the dead and 100 only for the unhurt."""
    health, strength = actor.health, actor.type.strength
    if health <= 0 or health >= strength:
        return 0 if health <= 0 else 100
    return min(max((health * 200 + strength) // (strength * 2), 1), 99)


def _place_field(place: Place | None) -> object:
    if place is None:
        return None
    return place.id if isinstance(place, Actor) else cell_field(place.cell)


def _in_order(teams: list[Team]) -> bool:
    last = -1
    for team in teams:
        if team.serial < last:
            return False
        last = team.serial
    return True


def _is_news(record: Record, why: str, last_why: object) -> bool:
    """A reason is given once, however many turns running it applies with nothing else new."""
    return len(record) > 3 or why != last_why
