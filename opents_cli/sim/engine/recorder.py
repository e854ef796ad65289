"""Turns what changed in a frame into `team` and `object` records."""

from typing import Final

from opents_cli.defs.catalogue.object_missions import NO_MISSION, mission_name
from opents_cli.sim.state.actor import ABSENT, GONE, STATE_NAMES, Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.trace.records import STORY, Record, cell_field


class Recorder:
    def __init__(self, detail: int) -> None:
        self._with_places: Final = detail != STORY
        self._teams: Final[dict[str, Record]] = {}
        self._objects: Final[dict[int, Record]] = {}

    def record(self, world: World) -> None:
        teams, world.changed_teams = world.changed_teams, []
        for team in teams:
            team.changed = False
            if team.id not in self._teams:
                self._teams[team.id] = {}
            view, before = team_view(team, self._with_places), self._teams[team.id]
            write_changes(world.records, world.turn, "team", team.id, view, before, team.why)
            team.why = ""
            if team.ended:
                del self._teams[team.id]
        actors, world.changed = world.changed, []
        for actor in actors:
            actor.changed = False
            if actor.serial not in self._objects:
                self._objects[actor.serial] = {}
            view, before = object_view(actor), self._objects[actor.serial]
            write_changes(world.records, world.turn, "object", actor.id, view, before, actor.why)
            actor.why = ""
            if actor.state == GONE:
                actor.watched = False
                del self._objects[actor.serial]

    def forget(self, actor: Actor) -> None:
        """Its next record will have every field, as a renamed object needs."""
        self._objects.pop(actor.serial, None)


def team_view(team: Team, with_places: bool) -> Record:
    line = team.line()
    view: Record = {
        "type": team.type.id,
        "house": team.house.id,
        "state": team_state(team),
        "script": None if team.script is None else team.script.id,
        "script_line": None if line is None else team.cursor,
        "mission": None if line is None else line.mission,
        "members": len(team.members),
    }
    if with_places:
        view["center"] = _place_field(team.center)
        view["target"] = _place_field(team.target)
    return view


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


def write_changes(
    records: list[Record],
    turn: int,
    event: str,
    identifier: str,
    now: Record,
    before: Record,
    why: str,
) -> None:
    """A reason is given once, however many turns running it applies with nothing else new."""
    record: Record = {"turn": turn, "event": event, "id": identifier}
    for field, value in now.items():
        if field not in before or before[field] != value:
            record[field] = before[field] = value
    if why and (len(record) > 3 or why != before.get("why")):
        record["why"] = before["why"] = why
    if len(record) > 3:
        records.append(record)
