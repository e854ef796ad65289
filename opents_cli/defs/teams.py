"""TeamTypes, with the TaskForces and ScriptTypes that they name."""

from collections import Counter
from typing import Final, NamedTuple

from opents_cli.core.problems import Position
from opents_cli.core.words import labelled
from opents_cli.defs.dialects import Dialect
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.rules import Rules
from opents_cli.defs.waypoints import waypoint_number
from opents_cli.formats.ini_stack import IniStack, Section
from opents_cli.formats.ini_values import leading_integer

SCRIPT_SLOTS: Final = 50
TASK_FORCE_SLOTS: Final = 6
TEAM_LISTS: Final = ("TeamTypes", "ScriptTypes", "TaskForces")


class ScriptLine(NamedTuple):
    mission: int
    argument: int
    position: Position


class Script:
    def __init__(self, section: Section) -> None:
        self.id: Final = section.name
        self.name: Final = section.text("Name")
        self.section: Final = section
        self.lines: Final[list[ScriptLine]] = []
        """Packed together: a gap in the slots leaves no empty line."""
        for slot in section.slots(SCRIPT_SLOTS):
            mission, _, argument = section.text(slot).partition(",")
            position = section.position(slot)
            self.lines.append(
                ScriptLine(leading_integer(mission), leading_integer(argument), position)
            )

    def label(self) -> str:
        return labelled(self.id, self.name)


class Quota:
    """One line of a TaskForce."""

    def __init__(self, count: int, wanted: ObjectType, position: Position) -> None:
        self.count: Final = count
        self.type: Final = wanted
        self.position: Final = position


def head_count(quotas: list[Quota]) -> Counter[ObjectType]:
    """A task force can have several lines for one type."""
    counts: Counter[ObjectType] = Counter()
    for quota in quotas:
        counts[quota.type] += quota.count
    return counts


class TaskForce:
    def __init__(self, section: Section, rules: Rules) -> None:
        self.id: Final = section.name
        self.name: Final = section.text("Name")
        self.section: Final = section
        self.group: Final = section.integer("Group", -1)
        self.quotas: Final[list[Quota]] = []
        for slot in section.slots(TASK_FORCE_SLOTS):
            text = section.text(slot)
            count, _, identifier = text.partition(",")
            wanted = rules.find_type(identifier.strip())
            position = section.position(slot)
            if wanted is None or wanted.kind == STRUCTURE:
                problem = f"{slot}={text} names no infantry, vehicle or aircraft type"
                section.notices.warn(position, f"{problem}, so the game drops it")
            else:
                self.quotas.append(Quota(leading_integer(count), wanted, position))
        self.size: Final = sum([quota.count for quota in self.quotas])

    def label(self) -> str:
        return labelled(self.id, self.name)


class TeamType:
    def __init__(
        self, section: Section, script: Script | None, force: TaskForce | None, dialect: Dialect
    ) -> None:
        self.id: Final = section.name
        self.name: Final = section.text("Name")
        self.section: Final = section
        self.script: Final = script
        self.task_force: Final = force
        self.quotas: Final[list[Quota]] = [] if force is None else force.quotas
        self.house: Final = section.reference("House")
        self.tag: Final = section.reference("Tag")
        self.waypoint: Final = waypoint_number(section.text("Waypoint"), dialect.waypoint_letters)
        group = section.integer("Group", -1)
        self.group: Final = force.group if group == -1 and force is not None else group
        self.priority: Final = section.integer("Priority", 7)
        self.max: Final = section.integer("Max")
        self.veteran_level: Final = section.integer("VeteranLevel", 1)
        self.aggressive: Final = section.flag("Aggressive")
        self.annoyance: Final = section.flag("Annoyance")
        self.autocreate: Final = section.flag("Autocreate")
        self.avoids_threats: Final = section.flag("AvoidThreats")
        self.drop_pod: Final = section.flag("Droppod")
        self.full: Final = section.flag("Full")
        self.guard_slower: Final = section.flag("GuardSlower")
        self.ion_immune: Final = section.flag("IonImmune")
        self.is_base_defense: Final = section.flag("IsBaseDefense")
        self.loadable: Final = section.flag("Loadable")
        self.members_recruitable: Final = section.flag("AreTeamMembersRecruitable", True)
        self.only_house_enemy: Final = section.flag("OnlyTargetHouseEnemy")
        self.recruiter: Final = section.flag("Recruiter")
        self.reinforce: Final = section.flag("Reinforce")
        self.suicide: Final = section.flag("Suicide")
        self.tags_transports_only: Final = section.flag("OnTransOnly")
        self.transports_return: Final = section.flag("TransportsReturnOnUnload")

    def label(self) -> str:
        return labelled(self.id, self.name)


class Registry:
    """The IDs of one list section, in the order that scripts and triggers count them."""

    def __init__(self, ini: IniStack, title: str) -> None:
        self.ids: Final = ini.section(title).registered()
        self._ini: Final = ini
        self._spellings: Final = {identifier.lower(): identifier for identifier in self.ids}

    def has(self, identifier: str) -> bool:
        return identifier.lower() in self._spellings

    def mentioning(self, text: str) -> list[str]:
        return [identifier for identifier in self.ids if self._ini.mentions(identifier, text)]

    def section(self, identifier: str) -> Section:
        """Empty for an ID that is not listed: the game makes up a blank entry for it."""
        spelling = self._spellings.get(identifier.lower())
        if spelling is None:
            return Section(identifier, [], self._ini.notices)
        return self._ini.section(spelling)


class TeamBook:
    """Every team definition of the AI files and the map, each read when first needed."""

    def __init__(self, ini: IniStack, rules: Rules) -> None:
        self.ini: Final = ini
        self.team_list: Final = Registry(ini, "TeamTypes")
        self.script_list: Final = Registry(ini, "ScriptTypes")
        self.force_list: Final = Registry(ini, "TaskForces")
        self._rules: Final = rules
        self._teams: Final[dict[str, TeamType]] = {}
        self._scripts: Final[dict[str, Script]] = {}
        self._forces: Final[dict[str, TaskForce]] = {}

    def find(self, identifier: str) -> TeamType | None:
        key = identifier.lower()
        if key not in self._teams and self.team_list.has(key):
            section = self.team_list.section(key)
            script, force = section.reference("Script"), section.reference("TaskForce")
            self._teams[key] = TeamType(
                section,
                self.script(script) if script else None,
                self.task_force(force) if force else None,
                self._rules.dialect,
            )
        return self._teams.get(key)

    def named(self, reference: str) -> TeamType | None:
        """By ID or by `Name=`, as an AI trigger or a trigger's event can name one."""
        wanted = reference.lower()
        if wanted == "<none>" or self.team_list.has(wanted):
            return self.find(wanted)
        for identifier in self.team_list.ids:
            if self.team_list.section(identifier).text("Name").lower() == wanted:
                return self.find(identifier)
        return None

    def team_at(self, index: int) -> TeamType | None:
        ids = self.team_list.ids
        return self.find(ids[index]) if 0 <= index < len(ids) else None

    def team_types(self) -> list[TeamType]:
        found = [self.find(identifier) for identifier in self.team_list.ids]
        return [team_type for team_type in found if team_type is not None]

    def script(self, identifier: str) -> Script:
        key = identifier.lower()
        if key not in self._scripts:
            self._scripts[key] = Script(self.script_list.section(identifier))
        return self._scripts[key]

    def script_at(self, index: int) -> Script | None:
        ids = self.script_list.ids
        return self.script(ids[index]) if 0 <= index < len(ids) else None

    def task_force(self, identifier: str) -> TaskForce:
        key = identifier.lower()
        if key not in self._forces:
            self._forces[key] = TaskForce(self.force_list.section(identifier), self._rules)
        return self._forces[key]
