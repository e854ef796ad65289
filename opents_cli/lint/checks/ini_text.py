"""INI text that the game reads differently from how it looks."""

import re
from collections.abc import Iterator
from typing import Final

from opents_cli.core.problems import Position
from opents_cli.formats.ini import BLANKS, IniSection, split_assignment
from opents_cli.lint.check import Problems, check
from opents_cli.lint.finding import NOTE, WARNING, Problem
from opents_cli.lint.subject import Subject

_LONGEST_LINE: Final = 511
_LONGEST_ROW: Final = 127
_SHORT_ROWS: Final = ("Tags", "Units", "Infantry", "Aircraft", "Structures")
_MOST_ACTIONS: Final = 18
_BROKEN_HEADER: Final = re.compile(r"\[[^\]]*|[^\[=]+\]")


def _lines(section: IniSection) -> Iterator[tuple[Position, str]]:
    for header_line, body in section.bodies:
        for number, line in enumerate(body.split("\n"), header_line):
            yield Position(section.file, number), line


def _without_comment(line: str) -> str:
    return line.partition(";")[0].strip(BLANKS)


@check(
    "malformed-header",
    WARNING,
    "A section header lacks one of its brackets.",
    effect="No section begins there, so the keys below it overwrite those of the section above.",
    fix="Write the name between [ and ].",
)
def malformed_header(subject: Subject) -> Problems:
    headers = [line for section in subject.file.sections.values() for line, _ in section.bodies]
    text = subject.file.text
    if text.count("[") == text.count("]") == len(headers):
        return
    for number, line in enumerate(text.split("\n"), 1):
        if ("[" in line or "]" in line) and _BROKEN_HEADER.fullmatch(_without_comment(line)):
            message = f"{_without_comment(line)} is not a section header."
            yield Problem(Position(subject.file.name, number), message)


@check(
    "repeated-section",
    NOTE,
    "A section header appears twice in one file.",
    effect="The second part continues the first.",
    fix="Join the parts, or give the second another name if it is meant to be something else.",
)
def repeated_section(subject: Subject) -> Problems:
    for section in subject.file.sections.values():
        for line, _ in section.bodies[1:]:
            message = f"[{section.name}] has already begun on line {section.bodies[0][0]}."
            yield Problem(Position(section.file, line), message)


@check(
    "repeated-key",
    WARNING,
    "A key appears twice in one section, as when two triggers or variables share an ID.",
    effect="Only the last value counts. In a list, the earlier entry is lost.",
    fix="Delete one of the lines, or give it a key of its own.",
)
def repeated_key(subject: Subject) -> Problems:
    for section in subject.sections:
        assignments = sum(body.count("=") for _, body in section.bodies)
        if assignments == len(section.values()):
            continue
        earlier: dict[str, tuple[int, str]] = {}
        for position, line in _lines(section):
            key, value = split_assignment(line)
            if not key or not value:
                continue
            if key in earlier:
                first, lost = earlier[key]
                message = f"[{section.name}] already has {key}={lost} on line {first}."
                yield Problem(position, message, mild=lost == value)
            earlier[key] = position.line, value


@check(
    "ignored-line",
    NOTE,
    "A line has no value, or is not of the form key=value.",
    effect="The line is skipped. An empty value does not clear what an earlier file set.",
    fix="Give it a value, such as none, or make it a comment with a semicolon.",
)
def ignored_line(subject: Subject) -> Problems:
    for section in subject.sections:
        for position, line in _lines(section):
            text = _without_comment(line)
            if text and not all(split_assignment(text)) and not _BROKEN_HEADER.fullmatch(text):
                yield Problem(position, f"A line of [{section.name}] assigns nothing.")


@check(
    "long-line",
    WARNING,
    f"A line is longer than the original game reads: {_LONGEST_LINE} characters, or "
    f"{_LONGEST_ROW} in a tag or object row. So, often, is a row of over {_MOST_ACTIONS} actions.",
    effect="The original game, which Vinifera and ts-patches run on, cuts it short. "
    "OpenTS has no limit on a line, so there this is a note.",
    fix="Shorten the line. Move some of a trigger's actions to a linked trigger.",
)
def long_line(subject: Subject) -> Problems:
    mild = not subject.dialect.cuts_long_lines
    if mild and not subject.with_notes:
        return
    reported = set()
    for section in subject.sections:
        for key, value in section.values().items():
            longest = _LONGEST_ROW if section.name in _SHORT_ROWS else _LONGEST_LINE - len(key) - 1
            if len(value) > longest:
                reported.add(section.position(key))
                message = f"The value of {key} has {len(value)} characters, and {longest} fit."
                yield Problem(section.position(key), message, mild)
    for trigger in subject.graph.triggers:
        if len(trigger.actions) > _MOST_ACTIONS and trigger.actions[0].position not in reported:
            message = (
                f"Trigger {trigger.label()} has {len(trigger.actions)} actions, which may not fit."
            )
            yield Problem(trigger.actions[0].position, message, mild=True)
