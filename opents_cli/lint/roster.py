"""The teams, scripts and task forces of a file, and what makes use of each."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Final

from opents_cli.core.problems import Position
from opents_cli.defs.ai_triggers import AiTrigger
from opents_cli.defs.catalogue import actions, team_missions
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
from opents_cli.lint.course import MOVES, Party, after, carriers, course, name_of, travel
from opents_cli.lint.plot import Plot
from opents_cli.lint.site import Site
from opents_cli.model.ai_gates import enabled_gate

# The ways in which a team is raised, as bits.
CREATED: Final = 1
DELIVERED: Final = 2
"""As a reinforcement, at its TeamType's waypoint."""
PLACED: Final = 4
"""As a reinforcement, on the action's waypoint."""
DRAWN: Final = 8
"""By an AI trigger."""
CHANGED: Final = 16
REINFORCED: Final = DELIVERED | PLACED
BY_ACTION: Final = CREATED | REINFORCED

_WAYS: Final = {
    actions.CREATE_TEAM: CREATED,
    actions.REINFORCE: DELIVERED,
    actions.REINFORCE_AT: PLACED,
}
_PLAIN: Final = (*MOVES, team_missions.ATTACK_WAYPOINT, team_missions.SPY, team_missions.JUMP)


def _defined_in(file: IniFile, title: str, registry: Registry) -> list[str]:
    """The IDs that the file lists, or that an earlier one lists and this one gives a section."""
    section = file.sections.get(title)
    listed = section.values().values() if section else ()
    found = {name.lower(): name for name in (*listed, *file.sections) if registry.has(name)}
    return list(found.values())


def teams_defined_in(file: IniFile, book: TeamBook) -> list[TeamType]:
    found = [book.find(name) for name in _defined_in(file, "TeamTypes", book.team_list)]
    return [team for team in found if team is not None and team.section.exists()]


def _shown(data: GameData, line: ScriptLine) -> str:
    """A sentence goes on after it, so a waypoint or line number is left as it is written."""
    if line.mission in _PLAIN:
        return f"{name_of(line.mission)} {line.argument}"
    return describe_line(data, line).replace("... ", ": ")


class Team(Site):
    def __init__(self, team_type: TeamType, position: Position) -> None:
        super().__init__(position, lambda: f"Team {team_type.label()}")
        self.type = team_type
        self.ways = 0
        """How the game raises it. Empty for an idle team, and for most teams of an AI file."""

    def key(self, name: str) -> Site:
        """The line of one of its keys. For a team of another file, the line that raises it."""
        position = self.type.section.position(name)
        own = position.file == self.position.file
        return self.at(position if own else self.position)


class Step(Site):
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


class Leg(Site):
    """A line of a script as one team comes to it."""

    def __init__(
        self, data: GameData, team: Team, script: Script, index: int, party: Party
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
        self.party = party
        self.types = [quota.type for quota in party.members]

    @property
    def leaves(self) -> Party:
        """The team as it goes on from the line."""
        return after(self.script.lines[self.index], self.party, self.team.type.transports_return)


class Roster:
    def __init__(self, file: IniFile, is_map: bool, plot: Plot, own_teams: list[TeamType]) -> None:
        self.file = file
        self.is_map = is_map
        self.plot = plot
        self.data = data = plot.data
        book = data.teams
        lists = book.team_list, book.script_list, book.force_list
        self.registries = dict(zip(TEAM_LISTS, lists, strict=True))
        self.teams = [Team(each, each.section.position()) for each in own_teams]
        """Those that this file defines."""
        self.scripts: list[Script] = list(map(book.script, self._own("ScriptTypes")))
        self.forces: list[TaskForce] = list(map(book.task_force, self._own("TaskForces")))
        rows = data.ai_triggers.rows if "AITriggerTypes" in file.sections else []
        self.ai_triggers = [
            data.ai_triggers.trigger(row) for row in rows if row.position.file == file.name
        ]
        self._known = {team.type: team for team in self.teams}
        self._used: set[str] = set()
        self._find_uses()
        self.raised = [team for team in self._known.values() if team.ways]
        """With the teams of the game's AI files that this file raises."""

    def is_used(self, identifier: str) -> bool:
        """Any map can name what an AI file defines, and a map that raises nothing is a draft."""
        if identifier.lower() in self._used or not self.is_map:
            return True
        return not (self.plot.triggers or self.ai_triggers) or identifier.lower() in self._inherited

    def idleness(self, identifier: str) -> str:
        return "" if self.is_used(identifier) else "As things stand, nothing uses it."

    def is_enabled(self, trigger: AiTrigger) -> bool:
        return not self.is_map or not enabled_gate(trigger.row, self.data.options.campaign)

    def ai_site(self, trigger: AiTrigger) -> Site:
        idle = "" if self.is_enabled(trigger) else "As things stand, it is not enabled."
        return Site(trigger.row.position, lambda: f"AI trigger {trigger.label()}", idle)

    def force_site(self, force: TaskForce, key: str = "") -> Site:
        position = force.section.position(key)
        return Site(position, lambda: f"Task force {force.label()}", self.idleness(force.id))

    def script_site(self, script: Script, key: str = "") -> Site:
        position = script.section.position(key)
        return Site(position, lambda: f"Script {script.label()}", self.idleness(script.id))

    def steps(self, *missions: int) -> list[Step]:
        """The lines with these missions, or every line."""
        return [
            step for mission in missions or self._steps for step in self._steps.get(mission, [])
        ]

    def legs(self, *missions: int) -> list[Leg]:
        return [
            Leg(self.data, *visit)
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
            idle, reached = self.idleness(script.id), course(script)
            for index, line in enumerate(script.lines):
                why = idle or ("" if index in reached else "The line is never reached.")
                steps[line.mission].append(Step(self.data, script, index, why))
        return steps

    @cached_property
    def _visits(self) -> dict[int, list[tuple[Team, Script, int, Party]]]:
        visits: defaultdict[int, list[tuple[Team, Script, int, Party]]] = defaultdict(list)
        for team in self.teams:
            script, members = team.type.script, [q for q in team.type.quotas if q.count > 0]
            if script is not None:
                aboard = bool(team.ways & REINFORCED and carriers(members))
                start = Party(members, aboard, NO_WAYPOINT)
                for index, party in travel(script, start, team.type.transports_return):
                    visits[script.lines[index].mission].append((team, script, index, party))
        return visits

    def _find_uses(self) -> None:
        book = self.data.teams
        for site in self.plot.actions:
            team = site.action.team(book)
            way = _WAYS.get(site.action.number, 0) if site.action.kind else CHANGED
            if team is not None and way and not site.idle:
                self._raise([team], way, site.position)
        for trigger in filter(self.is_enabled, self.ai_triggers):
            self._raise(trigger.teams, DRAWN, trigger.row.position)
        for own in self.teams:
            if not own.ways and self.is_used(own.type.id):
                self._raise([own.type], 0, own.position)
        for own in self.teams:
            own.idle = self.idleness(own.type.id)

    def _raise(self, team_types: Iterable[TeamType], way: int, position: Position) -> None:
        book = self.data.teams
        waiting = [(team_type, way) for team_type in team_types]
        while waiting:
            team_type, how = waiting.pop()
            if team_type not in self._known:
                self._known[team_type] = Team(team_type, position)
            self._known[team_type].ways |= how
            if team_type.id.lower() in self._used:
                continue
            parts = team_type, team_type.task_force, team_type.script
            self._used.update(part.id.lower() for part in parts if part is not None)
            for line in team_type.script.lines if team_type.script else []:
                if line.mission == team_missions.CHANGE_TEAM:
                    successor = book.team_at(line.argument)
                    waiting += [(successor, CHANGED)] if successor else []
                elif line.mission == team_missions.CHANGE_SCRIPT:
                    script = book.script_at(line.argument)
                    self._used.update([script.id.lower()] if script else [])
