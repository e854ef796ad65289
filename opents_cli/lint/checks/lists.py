"""The lists that register teams, scripts, task forces and object types."""

import re
from typing import Final

from opents_cli.defs.kinds import REGISTRIES
from opents_cli.defs.teams import TEAM_LISTS
from opents_cli.formats.ini import IniSection
from opents_cli.lint.check import Problems, check
from opents_cli.lint.finding import WARNING, MissingName, Problem
from opents_cli.lint.subject import Subject

_SCRIPT_LINE: Final = re.compile(r"\d+ *, *-?\d+")
_MEMBER_LINE: Final = re.compile(r"\d+ *, *\d*[A-Za-z]\w*")


@check(
    "missing-section",
    WARNING,
    "A listed team, script or task force has no section.",
    effect="The entry is blank: it has no house, no lines or no members.",
    fix="Add the section, spelled exactly as in the list, or take the ID out of the list.",
)
def missing_section(subject: Subject) -> Problems:
    for title, registry in subject.defined.registries.items():
        for key, name in subject.values(title).items():
            if not registry.section(name).exists():
                message = f"[{title}] lists {name}, but there is no [{name}]."
                mild = not subject.defined.is_used(name)
                yield Problem(subject.position(title, key), message, mild)


@check(
    "listed-twice",
    WARNING,
    "A list of object types holds one ID twice.",
    effect="The ID is registered once, so every later entry's position is one less than it "
    "looks. Triggers and scripts name types by position.",
    fix="Delete the second row.",
)
def listed_twice(subject: Subject) -> Problems:
    for title in REGISTRIES:
        seen: set[str] = set()
        for row in subject.rows(title):
            if row.value.lower() in seen:
                yield Problem(row.position, f"[{title}] already lists {row.value}.")
            seen.add(row.value.lower())


@check(
    "shared-id",
    WARNING,
    "One ID is in two of the lists of teams, scripts and task forces.",
    effect="Both read the same section, so a script takes member lines for missions, "
    "or the other way round.",
    fix="Give one of them an ID and a section of its own.",
)
def shared_id(subject: Subject) -> Problems:
    registries = subject.defined.registries
    for title in TEAM_LISTS:
        for key, name in subject.values(title).items():
            for other in TEAM_LISTS:
                if other != title and registries[other].has(name):
                    message = f"{name} is in both [{title}] and [{other}]."
                    yield Problem(subject.position(title, key), message)


@check(
    "unlisted-section",
    WARNING,
    "A section looks like a team, script or task force, but no list registers it.",
    effect="The section is never read.",
    fix="Add its ID to the list, or delete the section.",
)
def unlisted_section(subject: Subject) -> Problems:
    registries = subject.defined.registries.values()
    for section in subject.sections:
        name = section.name
        if not any(registry.has(name) for registry in registries) and (title := _list_for(section)):
            yield Problem(
                section.position(),
                f"[{name}] is not listed in [{title}].",
                explains=(MissingName(name.lower()),),
            )


def _list_for(section: IniSection) -> str:
    values = section.values()
    if "TaskForce" in values:
        return "TeamTypes"
    if _SCRIPT_LINE.fullmatch(values.get("0", "")):
        return "ScriptTypes"
    return "TaskForces" if _MEMBER_LINE.fullmatch(values.get("0", "")) else ""
