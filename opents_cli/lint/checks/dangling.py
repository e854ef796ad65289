"""References to things that do not exist. `references` finds them; the table here judges them."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Final, NamedTuple

from opents_cli.core.problems import near_miss
from opents_cli.defs.catalogue.arguments import Argument
from opents_cli.defs.dialects import OPENTS
from opents_cli.defs.kinds import REGISTRIES, STRUCTURE
from opents_cli.defs.setup import SPAWN_NUMBERS, START_POSITIONS
from opents_cli.defs.teams import Registry
from opents_cli.defs.trigger_wording import TYPE_KINDS
from opents_cli.lint import references
from opents_cli.lint.check import FileCheck, Problems
from opents_cli.lint.finding import WARNING, MissingName
from opents_cli.lint.references import Reference
from opents_cli.lint.subject import Subject

_SPEECH_BOUND: Final = 600
"""Speech lines are built into the engine, and all are numbered below this."""
_HOME_WAYPOINTS: Final = 98
"""From here on, the game places a waypoint that the map does not."""


class Lack(NamedTuple):
    """Why a reference finds nothing, and the names that it may have meant."""

    reason: str = "is not defined"
    choices: Iterable[str] = ()
    mild: bool = False


Resolver = Callable[[Subject, Reference], Lack | None]


def _listed(title: str, subject: Subject, reference: Reference) -> Lack | None:
    registry: Registry = subject.defined.registries[title]
    if not reference.name or registry.has(reference.name):
        return None
    return Lack(f"is not listed in [{title}]", registry.ids)


def _trigger(subject: Subject, reference: Reference) -> Lack | None:
    book = subject.graph.book
    find = book.linked if reference.kind == references.LINK else book.find
    return None if find(reference.name) else Lack("is not in [Triggers]")


def _tag(subject: Subject, reference: Reference) -> Lack | None:
    return None if subject.graph.book.find_tag(reference.name) else Lack("is not in [Tags]")


def _house(subject: Subject, reference: Reference) -> Lack | None:
    data, name = subject.data, reference.name
    if subject.is_mission:
        found = data.find_house(name) if name else data.house_numbered(reference.number)
        return None if found else Lack("is not in this mission", [h.id for h in data.houses])
    # Which houses play is settled later, so any that the rules know will do.
    known = data.rules.ini.section("Houses").registered()
    if name:
        names = [*known, *[data.rules.ini.section(each).text("Name") for each in known]]
        is_spawn = name.lower().startswith(("spawn", "<player @"))
        exists = is_spawn or name.lower() in map(str.lower, names)
    else:
        is_spawn = any(0 <= reference.number - first < START_POSITIONS for first in SPAWN_NUMBERS)
        exists = is_spawn or 0 <= reference.number < len(known)
    return None if exists or not (name or subject.is_map) else Lack("is not in [Houses]", known)


def _type(subject: Subject, reference: Reference) -> Lack | None:
    rules, name = subject.data.rules, reference.name
    if isinstance(reference.kind, Argument):
        kind = TYPE_KINDS[reference.kind]
        found = rules.type_of_kind(kind, name) if name else rules.type_at(kind, reference.number)
        return None if found else Lack(f"is not in [{REGISTRIES[kind]}]", rules.type_ids[kind])
    found = rules.find_type(name)
    if found is None:
        return Lack("is not in the rules", [each for ids in rules.type_ids for each in ids])
    is_barred = reference.kind == references.MEMBER and found.kind == STRUCTURE
    return Lack("is a structure") if is_barred else None


def _waypoint(subject: Subject, reference: Reference) -> Lack | None:
    number = reference.number
    if not subject.is_map or number in subject.data.waypoints:
        return None
    reserved = _HOME_WAYPOINTS <= number < OPENTS.waypoint_slots
    is_past_limit = number >= subject.dialect.waypoint_slots
    return None if reserved or is_past_limit else Lack("is not placed")


def _variable(subject: Subject, reference: Reference) -> Lack | None:
    number = reference.number
    slots = subject.dialect.variable_slots
    if not 0 <= number < slots:
        return Lack(f"is outside 0 to {slots - 1}")
    return None


def _audio(subject: Subject, reference: Reference) -> Lack | None:
    if reference.kind is Argument.SPEECH:
        count = 0 if subject.dialect.adds_content else _SPEECH_BOUND
    elif reference.kind is Argument.SOUND:
        count = len(subject.game_list("SoundList", "sound.ini", "sound01.ini"))
    else:
        count = len(subject.game_list("Themes", "theme.ini", "theme01.ini"))
    is_past = reference.number < -1 or 0 < count <= reference.number
    return Lack("the game does not have") if is_past else None


def _text(subject: Subject, reference: Reference) -> Lack | None:
    """The game's own lines are known only where its folder has them."""
    lines = subject.graph.book.tutorial
    is_known = any(part.file != subject.file.name for part in lines.parts)
    return (
        Lack("is not in [Tutorial]") if is_known and not lines.has(str(reference.number)) else None
    )


def _search(resolvers: dict[Argument | str, Resolver], subject: Subject) -> Problems:
    for kind, resolve in resolvers.items():
        for reference in subject.references.get(kind, []):
            if (lack := resolve(subject, reference)) is not None:
                noun = (kind if isinstance(kind, str) else kind.value).removesuffix(" number")
                yield reference.location.problem(
                    f"names the {noun} {reference.name or reference.number}, which {lack.reason}",
                    mild=reference.mild or lack.mild,
                    hint=near_miss(reference.name, lack.choices) if reference.name else "",
                    effect=reference.effect,
                    cause=MissingName(reference.name.lower() or f"{noun} {reference.number}"),
                )


def _dangling(
    code: str, summary: str, effect: str, fix: str, resolvers: dict[Argument | str, Resolver]
) -> FileCheck:
    return FileCheck(code, WARNING, summary, effect, fix, partial(_search, resolvers))


DANGLING: Final = (
    _dangling(
        "unknown-task-force",
        "A team names a task force that is not listed.",
        "It gets an empty one, never starts, and in a campaign is never dissolved.",
        "Correct the ID, or add it to [TaskForces].",
        {references.TASK_FORCE: partial(_listed, "TaskForces")},
    ),
    _dangling(
        "unknown-script",
        "A team names a script that is not listed.",
        "It gets an empty one: a created team ends at once, and a reinforcement attacks "
        "waypoint 0.",
        "Correct the ID, or add it to [ScriptTypes].",
        {references.SCRIPT: partial(_listed, "ScriptTypes")},
    ),
    _dangling(
        "unknown-team",
        "An event, action or AI trigger names a team that is not listed.",
        "No team is raised or affected.",
        "Correct the ID, or add it to [TeamTypes].",
        {Argument.TEAM: partial(_listed, "TeamTypes")},
    ),
    _dangling(
        "unknown-trigger",
        "A tag, link or action names a trigger that is not defined.",
        "Nothing is fired or switched.",
        "Name a trigger of [Triggers], or delete the reference.",
        {Argument.TRIGGER: _trigger, references.LINK: _trigger},
    ),
    _dangling(
        "unknown-tag",
        "A team, cell, object or action names a tag that is not defined.",
        "The game makes up an empty tag, which fires nothing.",
        "Name a tag of [Tags], not its trigger, or delete the reference.",
        {Argument.TAG: _tag},
    ),
    _dangling(
        "unknown-house",
        "A team, trigger, event, action, script line or list of allies names a house that is "
        "not in the game.",
        "The event is never met, or the action or line does nothing.",
        "Name a house of [Houses]. A number is a position in that list, counted from 0.",
        {Argument.HOUSE: _house},
    ),
    _dangling(
        "unknown-type",
        "A member line, event, base node or AI trigger names an object type that the rules lack.",
        "The event is never met, or the line is passed over.",
        "Name a type that the rules register. If it is a mod's, name the mod's folder with --game.",
        dict.fromkeys([*TYPE_KINDS, references.MEMBER, references.ANY_TYPE], _type),
    ),
    _dangling(
        "unplaced-waypoint",
        "A team, script line, event or action names a waypoint that is not on the map.",
        "The action has no place to happen, and a team on such a line has nowhere to go.",
        "Place the waypoint, or name another. In letters, A is 0 and AA is 26.",
        {Argument.WAYPOINT: _waypoint},
    ),
    _dangling(
        "unknown-variable",
        "An event, action or script line names a variable that does not exist.",
        "A number outside the range is neither set nor cleared.",
        f"Use a variable from 0 to {OPENTS.variable_slots - 1}.",
        {Argument.GLOBAL: _variable, Argument.LOCAL: _variable},
    ),
    _dangling(
        "unknown-text",
        "A Text Trigger action names a line that neither TUTORIAL.INI nor the map has.",
        "No text is shown.",
        "Correct the number, or add the line to [Tutorial].",
        {Argument.TEXT: _text},
    ),
    _dangling(
        "unknown-sound",
        "An action or script line names a sound, speech or theme that the game does not have.",
        "Nothing is played.",
        "The number is a position in the list of SOUND.INI or THEME.INI, or in the engine's "
        "table of speech.",
        dict.fromkeys([Argument.SOUND, Argument.SPEECH, Argument.THEME], _audio),
    ),
)
