"""The teams, scripts and triggers that the checked file defines, and whether each is used."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Final

from opents_cli.core.problems import Position
from opents_cli.defs.ai_triggers import AiTrigger
from opents_cli.defs.catalogue import team_missions
from opents_cli.defs.game_data import GameData
from opents_cli.defs.teams import (
    TEAM_LISTS,
    Registry,
    Script,
    ScriptLine,
    TaskForce,
    TeamBook,
    TeamType,
)
from opents_cli.defs.waypoints import NO_WAYPOINT
from opents_cli.defs.wording import describe_line
from opents_cli.formats.ini import IniFile
from opents_cli.lint.location import Location
from opents_cli.lint.trigger_locations import ActionLocation, EventLocation
from opents_cli.model.graph import TriggerAction
from opents_cli.model.mission import MissionModel
from opents_cli.model.raising import REINFORCED
from opents_cli.model.script_path import (
    MOVES,
    Members,
    after,
    carriers,
    name_of,
    script_path,
    travel,
)

_PLAIN: Final = (*MOVES, team_missions.ATTACK_WAYPOINT, team_missions.SPY, team_missions.JUMP)


def _defined_in(file: IniFile, title: str, registry: Registry) -> list[str]:
    """The IDs that the file lists, or that an earlier one lists and this one gives a section."""
    section = file.sections.get(title)
    listed = section.values().values() if section else ()
    found = {name.lower(): name for name in (*listed, *file.sections) if registry.has(name)}
    return list(found.values())


def _teams_defined_in(file: IniFile, book: TeamBook) -> list[TeamType]:
    found = [book.find(name) for name in _defined_in(file, "TeamTypes", book.team_list)]
    return [team for team in found if team is not None and team.section.exists()]


def _shown(data: GameData, line: ScriptLine) -> str:
    """A script line for the middle of a sentence. A waypoint or line number is not decoded."""
    if line.mission in _PLAIN:
        return f"{name_of(line.mission)} {line.argument}"
    return describe_line(data, line).replace("... ", ": ")


class TeamLocation(Location):
    def __init__(self, team_type: TeamType, position: Position, ways: int) -> None:
        super().__init__(position, lambda: f"Team {team_type.label()}")
        self.type = team_type
        self.ways = ways
        """How the game raises it. Empty for an idle team, and for most teams of an AI file."""

    def key(self, name: str) -> Location:
        """The line of one of its keys. For a team of another file, the line that raises it."""
        position = self.type.section.position(name)
        own = position.file == self.position.file
        return self.at(position if own else self.position)


class Step(Location):
    """A line of a script, whichever team runs it."""

    def __init__(self, data: GameData, script: Script, index: int, idle: str) -> None:
        line = script.lines[index]
        super().__init__(
            line.position,
            lambda: f"Script {script.label()}, at {_shown(data, line)},",
            idle,
        )
        self.script = script
        self.index = index
        self.mission, self.argument = line[:2]


class TeamAtLine(Location):
    """A line of a script as one team comes to it."""

    def __init__(
        self, data: GameData, team: TeamLocation, script: Script, index: int, members: Members
    ) -> None:
        line = script.lines[index]
        own = line.position.file == team.position.file
        super().__init__(
            line.position if own else team.key("Script").position,
            lambda: f"{team.label()}, at {_shown(data, line)},",
            team.idle,
        )
        self.team = team
        self.script = script
        self.index = index
        self.mission, self.argument = line[:2]
        self.members = members
        self.types = [quota.type for quota in members.quotas]

    @property
    def leaves(self) -> Members:
        """The team as it goes on from the line."""
        return after(self.script.lines[self.index], self.members, self.team.type.transports_return)


class Definitions:
    def __init__(self, file: IniFile, is_map: bool, data: GameData) -> None:
        self.file = file
        self.is_map = is_map
        self.data = data
        book = data.teams
        lists = book.team_list, book.script_list, book.force_list
        self.registries = dict(zip(TEAM_LISTS, lists, strict=True))
        own_teams = _teams_defined_in(file, book)
        self.scripts: list[Script] = list(map(book.script, self._own("ScriptTypes")))
        self.forces: list[TaskForce] = list(map(book.task_force, self._own("TaskForces")))
        rows = data.ai_triggers.rows if "AITriggerTypes" in file.sections else []
        self.ai_triggers = [
            data.ai_triggers.trigger(row) for row in rows if row.position.file == file.name
        ]
        self.model = MissionModel(data, own_teams, self.ai_triggers, is_map)
        usage = self.model.usage
        for team in own_teams:
            if team not in usage.ways and self._may_be_used_elsewhere(team.id):
                usage.assume(team, 0, team.section.position())
        self._used = {each.lower() for team in usage.ways for each in self._ids_used_by(team)}
        positions = {team: team.section.position() for team in own_teams}
        positions |= {team: first for team, first in usage.first.items() if team not in positions}
        located = [TeamLocation(t, at, usage.ways.get(t, 0)) for t, at in positions.items()]
        self.teams = located[: len(own_teams)]
        """Those that this file defines."""
        for own in self.teams:
            own.idle = self.idleness(own.type.id)
        self.raised = [team for team in located if team.ways]
        """With the teams of the game's AI files that this file raises."""
        graph = self.model.graph
        self.events = [
            EventLocation(each, event) for each in graph.triggers for event in each.events
        ]
        self.actions = self.locate(graph.actions)

    def locate(self, actions: Iterable[TriggerAction]) -> list[ActionLocation]:
        live = self.model.graph.live
        idle = "As things stand, the trigger never fires."
        return [
            ActionLocation(each, action, "" if live[each] else idle) for each, action in actions
        ]

    def numbered(self, *numbers: int) -> list[ActionLocation]:
        return self.locate(self.model.graph.numbered(*numbers))

    def is_used(self, identifier: str) -> bool:
        return identifier.lower() in self._used or self._may_be_used_elsewhere(identifier)

    def idleness(self, identifier: str) -> str:
        return "" if self.is_used(identifier) else "As things stand, nothing uses it."

    def ai_location(self, trigger: AiTrigger) -> Location:
        idle = "" if self.model.usage.is_enabled(trigger) else "As things stand, it is not enabled."
        return Location(trigger.row.position, lambda: f"AI trigger {trigger.label()}", idle)

    def force_location(self, force: TaskForce, key: str = "") -> Location:
        position = force.section.position(key)
        return Location(position, lambda: f"Task force {force.label()}", self.idleness(force.id))

    def script_location(self, script: Script, key: str = "") -> Location:
        position = script.section.position(key)
        return Location(position, lambda: f"Script {script.label()}", self.idleness(script.id))

    def steps(self, *missions: int) -> list[Step]:
        """The lines with these missions, or every line."""
        return [
            step for mission in missions or self._steps for step in self._steps.get(mission, [])
        ]

    def teams_at(self, *missions: int) -> list[TeamAtLine]:
        return [
            TeamAtLine(self.data, *visit)
            for mission in missions
            for visit in self._visits.get(mission, [])
        ]

    def _own(self, title: str) -> list[str]:
        return _defined_in(self.file, title, self.registries[title])

    @cached_property
    def _inherited(self) -> set[str]:
        """IDs that the game's AI files register too, and so may use."""
        own = self.file.name
        parts = [part for title in TEAM_LISTS for part in self.data.teams.ini.section(title).parts]
        return {name.lower() for p in parts if p.file != own for name in p.values().values()}

    @cached_property
    def _steps(self) -> dict[int, list[Step]]:
        steps: defaultdict[int, list[Step]] = defaultdict(list)
        for script in self.scripts:
            idle, reached = self.idleness(script.id), script_path(script)
            for index, line in enumerate(script.lines):
                why = idle or ("" if index in reached else "The line is never reached.")
                steps[line.mission].append(Step(self.data, script, index, why))
        return steps

    @cached_property
    def _visits(self) -> dict[int, list[tuple[TeamLocation, Script, int, Members]]]:
        visits: defaultdict[int, list[tuple[TeamLocation, Script, int, Members]]] = defaultdict(
            list
        )
        for team in self.teams:
            script, members = team.type.script, [q for q in team.type.quotas if q.count > 0]
            if script is not None:
                aboard = bool(team.ways & REINFORCED and carriers(members))
                start = Members(members, aboard, NO_WAYPOINT)
                for index, left in travel(script, start, team.type.transports_return):
                    visits[script.lines[index].mission].append((team, script, index, left))
        return visits

    def _may_be_used_elsewhere(self, identifier: str) -> bool:
        """Any map can name what an AI file defines, and a map that raises nothing is a draft."""
        is_draft = not (self.data.triggers.triggers or self.ai_triggers)
        return not self.is_map or is_draft or identifier.lower() in self._inherited

    def _ids_used_by(self, team: TeamType) -> list[str]:
        scripts = [
            self.data.teams.script_at(line.argument)
            for line in (team.script.lines if team.script else [])
            if line.mission == team_missions.CHANGE_SCRIPT
        ]
        return [part.id for part in (team, team.task_force, team.script, *scripts) if part]
