"""INI text that the game reads differently from how it looks."""

import re
from collections.abc import Iterator
from typing import Final

from opents_cli.core.problems import Position
from opents_cli.formats.ini import BLANKS, IniSection, split_assignment
from opents_cli.formats.ini_values import leading_integer
from opents_cli.lint.check import Problems, check
from opents_cli.lint.finding import WARNING, Problem
from opents_cli.lint.subject import Subject

_LONGEST_LINE: Final = 511
_LONGEST_ROW: Final = 127
_SHORT_ROWS: Final = ("Tags", "Units", "Infantry", "Aircraft", "Structures")
_MOST_ACTIONS: Final = 18
_PROSE: Final = ("Briefing", "Tutorial")
_ROWS: Final = (*_PROSE, *_SHORT_ROWS, "Triggers", "Events", "Actions", "VariableNames")
_MISSING_EQUALS: Final = re.compile(
    r"\n\w+(?: *[-:+] *| +)(?:[-.0-9][^\s=]*|(?i:yes|no|true|false))\s*(?:;|\n|$)"
)
_PAIR: Final = re.compile(r"= *-?[0-9]*,[0-9]+%?(?![,0-9])")
_FRACTION: Final = re.compile(r"-?0?,|.*,(0[0-9]|[0-9]{6})")
_TAKES_A_LIST: Final = re.compile(
    r"Offset|Coord|Point|Cell$|Size$|Random|Maximums|Dimensions|Location|Targets|XY|Verses|FLH"
)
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
    WARNING,
    "A section header appears twice in one file.",
    effect="The original game, which Vinifera and ts-patches run on, reads only one of the two. "
    "OpenTS joins them, and so does a run here.",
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
    WARNING,
    "A line of a briefing has no key, or another line has a key and a value without = between.",
    effect="The line is skipped.",
    fix="Write it as key=value, or make it a comment with a semicolon.",
)
def ignored_line(subject: Subject) -> Problems:
    for section in subject.sections:
        is_prose = section.name in _PROSE
        if is_prose or any(_MISSING_EQUALS.search(body) for _, body in section.bodies):
            for position, line in _lines(section):
                text = _without_comment(line)
                if text and "=" not in text and (is_prose or _MISSING_EQUALS.match(f"\n{text}")):
                    yield Problem(position, f"A line of [{section.name}] has no =.")


@check(
    "text-cut-by-semicolon",
    WARNING,
    "A briefing, a tutorial line or the map's name has a semicolon in its text.",
    effect="A semicolon begins a comment, so the player never sees the rest of the line.",
    fix="Write a comma or a full stop. Before a real comment, leave a space.",
)
def text_cut_by_semicolon(subject: Subject) -> Problems:
    for section in subject.sections:
        for position, line in _lines(section) if section.name in (*_PROSE, "Basic") else ():
            key, value = split_assignment(line)
            kept, _, lost = line.partition(";")
            is_text = section.name in _PROSE or key == "Name"
            if is_text and value and lost.strip(BLANKS) and kept[-1] not in BLANKS:
                yield Problem(position, f'[{section.name}] loses "{lost.strip(BLANKS)}".')


@check(
    "decimal-comma",
    WARNING,
    "A number is written with a decimal comma.",
    effect="The game stops reading at the comma, so the fraction is lost.",
    fix="Write a point.",
)
def decimal_comma(subject: Subject) -> Problems:
    for section in subject.sections:
        if section.name in _ROWS or not any(map(_PAIR.search, (b for _, b in section.bodies))):
            continue
        for key, value in section.values().items():
            if _PAIR.fullmatch(f"={value}") and _takes_one_number(subject, key, value):
                message = f"{key}={value} is read as {leading_integer(value)}."
                yield Problem(
                    section.position(key), message, fix=f"Write {value.replace(',', '.')}."
                )


def _takes_one_number(subject: Subject, key: str, value: str) -> bool:
    """The game has too many keys to list, so this goes by the name, the value and other uses."""
    if not key[0].isalpha() or _TAKES_A_LIST.search(key):
        return False
    alone = re.compile(rf"\n{re.escape(key)} *= *-?[0-9.]+%?\s*[;\n]")
    files = subject.file, *subject.data.rules.ini.files
    return bool(_FRACTION.match(value)) or any(alone.search(file.text) for file in files)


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
