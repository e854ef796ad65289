"""The keys of a TeamType, and the member lines of its task force."""

from collections.abc import Callable
from functools import partial
from typing import Final

from opents_cli.defs.catalogue import team_missions as missions
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.formats.ini_values import is_integer
from opents_cli.lint.check import FileCheck, Problems, check
from opents_cli.lint.definitions import TeamLocation
from opents_cli.lint.finding import ERROR, WARNING
from opents_cli.lint.subject import Subject
from opents_cli.model.raising import BY_ACTION, REINFORCED
from opents_cli.model.script_path import carriers


@check(
    "no-task-force",
    ERROR,
    "A team has no TaskForce, or has <none>.",
    effect="The game crashes when the team is raised, or while loading if an AI trigger names it.",
    fix="Give the team a task force.",
)
def no_task_force(subject: Subject) -> Problems:
    for team in subject.defined.teams:
        if team.type.task_force is None:
            location = team.key("TaskForce")
            if any(team.type in trigger.teams for trigger in subject.defined.ai_triggers):
                location.idle = ""
            yield location.problem("has no task force")


@check(
    "no-script",
    ERROR,
    "A team has no Script, or has <none>.",
    effect="The game crashes when the team is delivered, or when it starts.",
    fix="Give the team a script, even an empty one.",
)
def no_script(subject: Subject) -> Problems:
    for team in subject.defined.teams:
        if team.type.script is None:
            yield team.key("Script").problem("has no script")


@check(
    "no-house",
    WARNING,
    "A trigger raises a team that has no House.",
    effect="No team is created and no reinforcement arrives. The trigger's own house is not used.",
    fix="Give the team a House.",
)
def no_house(subject: Subject) -> Problems:
    for team in subject.defined.raised:
        if team.ways & BY_ACTION and not team.type.house and team.type.section.exists():
            yield team.key("House").problem("has no house")


@check(
    "empty-task-force",
    WARNING,
    "A task force has no members, or a member line has a count below 1.",
    effect="The line brings nobody. With nobody at all, no reinforcement arrives and a created "
    "team never starts.",
    fix="Write each member line as a count of 1 or more and a type, such as 0=3,E1.",
)
def empty_task_force(subject: Subject) -> Problems:
    defined = subject.defined
    for force in defined.forces:
        if force.section.exists() and not any(map(str.isdigit, subject.values(force.id))):
            yield defined.force_location(force).problem("has no members")
        for quota in force.quotas:
            if quota.count < 1:
                location = defined.force_location(force).at(quota.position)
                yield location.problem(f"asks for {quota.count} of {quota.type.label()}")


@check(
    "bad-veteran-level",
    WARNING,
    "A team's VeteranLevel is above 3 or below 0.",
    effect="The members arrive as rookies.",
    fix="Write 1 for rookies, 2 for veterans or 3 for elites.",
)
def bad_veteran_level(subject: Subject) -> Problems:
    for team in subject.defined.teams:
        if not 0 <= (level := team.type.veteran_level) <= 3:
            yield team.key("VeteranLevel").problem(f"has VeteranLevel={level}")


@check(
    "web-without-fallback",
    WARNING,
    "A member has a web for its primary weapon, and no secondary.",
    effect="The game crashes if it is hurt by something that it cannot web, such as a vehicle.",
    fix="Give the type a Secondary weapon.",
)
def web_without_fallback(subject: Subject) -> Problems:
    for team in subject.defined.teams:
        for quota in team.type.quotas:
            combat = quota.type.combat
            if combat.primary and combat.primary.is_web() and combat.secondary is None:
                yield team.key("TaskForce").problem(f"has {quota.type.label()}, with only a web")


Applies = Callable[[Subject, TeamLocation], object]


def _search(key: str, applies: Applies, predicate: str, subject: Subject) -> Problems:
    for team in subject.defined.teams:
        if applies(subject, team):
            written = f"{key}={team.type.section.text(key)}"
            setting = written if team.type.section.has(key) else f"the default {key}"
            yield team.key(key).problem(predicate.format(setting), cause=key)


def _setting(
    code: str, severity: str, key: str, applies: Applies, predicate: str, *, effect: str, fix: str
) -> FileCheck:
    """A check of one key. `predicate` follows the team's name, with {} for the setting."""
    summary = f"A team {predicate.format(_USUAL.get(key, f'{key}=yes'))}."
    return FileCheck(
        code, severity, summary, effect, fix, partial(_search, key, applies, predicate)
    )


_USUAL: Final = {"VeteranLevel": "a VeteranLevel", "Priority": "a Priority"}


def _is_only_recruited(team: TeamLocation) -> bool:
    return bool(team.ways) and not team.ways & REINFORCED


def _unloads(team: TeamLocation) -> bool:
    lines = team.type.script.lines if team.type.script else []
    return bool(carriers(team.type.quotas)) and any(x.mission == missions.UNLOAD for x in lines)


def _is_human(subject: Subject, team: TeamLocation) -> bool:
    house = subject.data.find_house(team.type.house)
    return subject.is_mission and house is not None and house.human


def _has_a_base_to_defend(subject: Subject, team: TeamLocation) -> bool:
    house = subject.data.find_house(team.type.house)
    if house is None or not subject.is_mission:
        return True
    return not house.human and any(t.kind == STRUCTURE for t in subject.supply.given(house))


SETTINGS: Final = (
    _setting(
        "veterans-not-delivered",
        WARNING,
        "VeteranLevel",
        lambda _, team: team.type.veteran_level in (2, 3) and _is_only_recruited(team),
        "has {}, but is never a reinforcement",
        effect="Recruits keep the rank that they have.",
        fix="Deliver the team as a reinforcement, or give the placed objects their rank.",
    ),
    _setting(
        "tag-on-nobody",
        WARNING,
        "OnTransOnly",
        lambda _, team: (
            team.type.tags_transports_only and team.type.tag and not carriers(team.type.quotas)
        ),
        "has {} and a tag, but no transport",
        effect="No member gets the tag.",
        fix="Set OnTransOnly=no, or add a transport to the task force.",
    ),
    _setting(
        "transports-stay",
        WARNING,
        "TransportsReturnOnUnload",
        lambda _, team: team.type.transports_return and _unloads(team),
        "has {} and unloads",
        effect="The transports are released, whatever the Unload mode, but their way home is "
        "forgotten by then. They stay at the drop.",
        fix="Set it to no, keep the transports with Unload mode 1, and add a Move line back.",
    ),
    _setting(
        "reinforce-for-human",
        WARNING,
        "Reinforce",
        lambda subject, team: (
            team.type.reinforce and _is_only_recruited(team) and _is_human(subject, team)
        ),
        "of the player's house has {}",
        effect="After losses it stops to regroup, but a human's team recruits only once, so it "
        "never starts again.",
        fix="Set Reinforce=no.",
    ),
    _setting(
        "emptied-by-call-up",
        WARNING,
        "Priority",
        lambda subject, team: (
            team.type.priority < subject.data.rules.economy.suspend_priority
            and team.ways & BY_ACTION
            and is_integer(team.type.section.text("Priority", "0"))
            and _has_a_base_to_defend(subject, team)
        ),
        "has {}, below SuspendPriority",
        effect="An attack on the house's base takes all its members away.",
        fix="Raise the Priority to SuspendPriority or above.",
    ),
)
