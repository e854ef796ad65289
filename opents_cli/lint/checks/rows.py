"""Rows whose fields are not what the game reads there. One table describes every kind of row."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from opents_cli.core.words import counted
from opents_cli.defs.catalogue.actions import ENABLE_TRIGGER
from opents_cli.defs.catalogue.arguments import Argument
from opents_cli.defs.catalogue.team_missions import TEAM_MISSIONS
from opents_cli.defs.teams import SCRIPT_SLOTS, TASK_FORCE_SLOTS
from opents_cli.defs.triggers import (
    ACTION_FIELDS,
    EVENT_FIELDS,
    HOLDS_NUMBER,
    HOLDS_TAG,
    HOLDS_TEAM,
    HOLDS_TEAM_AND_TIME,
    HOLDS_TRIGGER,
    split_entries,
)
from opents_cli.defs.waypoints import NO_WAYPOINT
from opents_cli.formats.ini_stack import Row
from opents_cli.formats.ini_values import is_integer, is_none, leading_integer, read_list
from opents_cli.lint.check import Problems, check
from opents_cli.lint.finding import ERROR, WARNING, SwitchedOff
from opents_cli.lint.location import Location
from opents_cli.lint.subject import Subject
from opents_cli.model.base_plan import base_plan


class Form(NamedTuple):
    pattern: str
    words: str
    harmless: bool = False
    """The game makes sense of anything else, or does not read the field."""


_TEXT: Final = Form(r"[^,]+", "some text")
_INTEGER: Final = Form(r"\s*[-+]?\d+\s*", "a whole number")
_UNREAD: Final = _INTEGER._replace(harmless=True)
_FLAG: Final = Form(r"\s*[01]\s*", "0 or 1")
_WEIGHT: Final = Form(r"\s*(?:\d+\.?\d*|\.\d+)\s*", "a number of 0 or more")
_COMPARISON: Final = Form(
    r"\s*[0-9a-fA-F]{8}0[0-5]0{6}[0-9a-fA-F]*\s*",
    "16 or more hexadecimal digits, of which the second eight name a comparison from 0 to 5",
)


class RowLayout:
    def __init__(self, fields: dict[str, Form], optional: int = 0) -> None:
        self._fields = list(fields.items())
        self._least = len(fields) - optional
        patterns = [f"(?:{form.pattern})" for form in fields.values()]
        tail = "".join(f"(?:,{each}" for each in patterns[self._least :]) + ")?" * optional
        self.fits = re.compile(",".join(patterns[: self._least]) + tail).fullmatch

    def fault(self, value: str) -> tuple[str, bool]:
        """What is wrong with a value that does not fit, and whether that is harmless."""
        written, most = value.split(","), len(self._fields)
        if "" in written[:-1]:
            return "has an empty field, which the game skips, so the rest move up", False
        if not self._least <= len(read_list(value)) <= most:
            names = ", ".join(name for name, _ in self._fields)
            has_name = len(written) > most and "name" in names
            cause = "; a comma in a name shifts the rest" if has_name else f": {names}"
            return f"has {counted(len(read_list(value)), 'field')} instead of {most}{cause}", False
        faults = [
            (f"has {text.strip()} for its {name}, where {form.words} belongs", form.harmless)
            for text, (name, form) in zip(read_list(value), self._fields, strict=False)
            if not re.fullmatch(form.pattern, text)
        ]
        return min(faults, key=lambda each: each[1], default=("ends with a comma", True))


_DIFFICULTIES: Final = {"easy flag": _FLAG, "normal flag": _FLAG, "hard flag": _FLAG}
_SECTIONS: Final = {
    "Triggers": RowLayout(
        {"house": _TEXT, "link": _TEXT, "name": _TEXT, "disabled flag": _FLAG}
        | _DIFFICULTIES
        | {"transfer flag": _FLAG},
        optional=1,
    ),
    "Tags": RowLayout(
        {"persistence": Form(r"\s*[012]\s*", "0, 1 or 2"), "name": _TEXT, "trigger": _TEXT}
    ),
    "VariableNames": RowLayout({"name": _TEXT, "first state": _FLAG}, optional=1),
    "Waypoints": RowLayout({"cell": _INTEGER}),
    "AITriggerTypes": RowLayout(
        {"name": _TEXT, "first team": _TEXT, "owner": _TEXT, "tech level": _UNREAD}
        | {"condition": Form(r"\s*(?:-1|[0-4])\s*", "a number from -1 to 4"), "object": _TEXT}
        | {"comparison": _COMPARISON}
        | {"weight": _WEIGHT, "least weight": _WEIGHT, "greatest weight": _WEIGHT}
        | {"skirmish flag": _FLAG, "unused field": _TEXT, "side": _INTEGER}
        | {"base defense flag": _UNREAD, "second team": _TEXT}
        | _DIFFICULTIES
    ),
}
_SCRIPT_LINE: Final = RowLayout({"mission": _INTEGER, "argument": _INTEGER})
_MEMBER_LINE: Final = RowLayout({"count": _INTEGER, "type": _TEXT})
_BASE_NODE: Final = RowLayout({"type": _TEXT, "x": _INTEGER, "y": _INTEGER})
_COUNTED_ROWS: Final = (("Events", "event"), ("Actions", "action"))
_TRIGGER_HEAD: Final = 2
_CODES: Final = {
    Argument.TEAM: (HOLDS_TEAM, HOLDS_TEAM_AND_TIME),
    Argument.TRIGGER: (HOLDS_TRIGGER,),
    Argument.TAG: (HOLDS_TAG,),
}


def _location(title: str, row: Row) -> Location:
    return Location(row.position, f"Row {row.key} of [{title}]")


def _misfits(subject: Subject) -> Iterator[tuple[Location, RowLayout, str]]:
    defined = subject.defined
    for title, layout in _SECTIONS.items():
        for key, value in subject.values(title).items():
            if not layout.fits(value) and not (title == "Tags" and _holds_no_trigger(value)):
                yield _location(title, Row(key, value, subject.position(title, key))), layout, value
    for script in defined.scripts:
        for key, value in subject.values(script.id).items():
            if key.isdigit() and not _SCRIPT_LINE.fits(value):
                yield defined.script_location(script, key), _SCRIPT_LINE, value
    for force in defined.forces:
        for key, value in subject.values(force.id).items():
            if key.isdigit() and not _MEMBER_LINE.fits(value):
                yield defined.force_location(force, key), _MEMBER_LINE, value
    for house in subject.data.houses:
        for row in [node.row for node in base_plan(subject.data, house)]:
            if not _BASE_NODE.fits(row.value):
                yield _location(house.id, row), _BASE_NODE, row.value


def _is_bare(script_line: str) -> bool:
    """Whether it is only the number of a mission that takes no argument."""
    number = script_line.removesuffix(",")
    mission = TEAM_MISSIONS.get(leading_integer(number))
    return is_integer(number) and mission is not None and mission.argument is None


def _holds_no_trigger(tag_row: str) -> bool:
    """The game itself writes such a tag as a name and <none>."""
    fields = read_list(tag_row)
    return len(fields) == 2 and is_none(fields[1])


@check(
    "malformed-row",
    WARNING,
    "A trigger, tag, event, action, variable, waypoint, AI trigger, base node, script line or "
    "member line has too few or too many fields, an empty one, or one of the wrong kind.",
    effect="Fields are taken by position, and text where a number belongs reads as 0.",
    fix="Correct the field. Take commas out of names.",
)
def malformed_row(subject: Subject) -> Problems:
    for location, layout, value in _misfits(subject):
        fault, harmless = layout.fault(value)
        yield location.problem(fault, mild=harmless or (layout is _SCRIPT_LINE and _is_bare(value)))
    slots = subject.dialect.variable_slots
    for row in subject.rows("VariableNames"):
        if not row.key.isdecimal() or len(row.key) > len(str(slots - 1)):
            yield _location("VariableNames", row).problem("has no variable's number for its key")
    numbers = [variable.number for variable in subject.graph.book.variables]
    for index, variable in enumerate(subject.graph.book.variables):
        location = _location("VariableNames", variable.row)
        if slots <= variable.number < 10 ** len(str(slots - 1)):
            yield location.problem(f"is past the last variable, {slots - 1}")
        elif variable.number in numbers[:index] and variable.row.key.isdecimal():
            yield location.problem(f"defines variable {variable.number} a second time")
    for title, noun in _COUNTED_ROWS:
        for row, count, _, spare in _counted_rows(subject, title):
            if ",," in row.value:
                yield _location(title, row).problem("has an empty field, so the rest move up")
            elif spare:
                yield _location(title, row).problem(
                    f"goes on after the {counted(count, noun)} it counts"
                )


def _counted_rows(subject: Subject, title: str) -> Iterator[tuple[Row, int, int, bool]]:
    """Each row that the game reads, its count, how many it holds, and whether more follows."""
    for trigger in subject.graph.triggers:
        row = trigger.event_row if title == "Events" else trigger.action_row
        if row is not None:
            first, *fields = read_list(row.value) or ["0"]
            count = leading_integer(first)
            entries = split_entries(fields, title == "Events", subject.dialect)
            spare = len(entries) >= count and len(fields) > sum(map(len, entries[:count]))
            yield row, count, len(entries), spare


@check(
    "truncated-row",
    ERROR,
    "A row of events or actions holds fewer than it counts, or a trigger row ends before its link.",
    effect="The game reads past the end of the row and crashes while it loads the map.",
    fix=f"Correct the count, or complete the row: {EVENT_FIELDS} fields for each event, "
    f"{ACTION_FIELDS} for each action.",
)
def truncated_row(subject: Subject) -> Problems:
    for title, noun in _COUNTED_ROWS:
        for row, count, held, _ in _counted_rows(subject, title):
            if count < 0 or held < count:
                yield _location(title, row).problem(
                    f"counts {counted(count, noun)} but holds {held}"
                )
    for trigger in subject.graph.triggers:
        if not trigger.name and len(read_list(trigger.row.value)) < _TRIGGER_HEAD:
            yield _location("Triggers", trigger.row).problem("ends before its link")


@check(
    "orphan-row",
    WARNING,
    "A row of events or actions belongs to no trigger.",
    effect="It is never read.",
    fix="Give it the ID of its trigger, spelled exactly as in [Triggers], or delete it.",
)
def orphan_row(subject: Subject) -> Problems:
    triggers = subject.values("Triggers")
    for title, _ in _COUNTED_ROWS:
        if subject.values(title).keys() - triggers.keys():
            for row in subject.rows(title):
                if row.key not in triggers:
                    yield _location(title, row).problem("has no row in [Triggers]")


@check(
    "wrong-fixed-field",
    WARNING,
    "The second field of an event or action does not say what the third holds.",
    effect="The third field is read as the wrong kind of thing, so the action has no team, "
    "trigger, tag or number to work with.",
    fix="Write 0 for a number, 1 for a team, 2 for a trigger and 3 for a tag.",
)
def wrong_fixed_field(subject: Subject) -> Problems:
    for location in subject.defined.actions:
        action = location.action
        if action.kind is None or action.number == 0:
            continue
        argument = action.kind.arguments[0] if action.kind.arguments else Argument.LOCATION
        codes = _CODES.get(argument, (HOLDS_NUMBER,))
        if action.code not in codes:
            mild = argument is Argument.LOCATION or bool(action.kind.cue)
            lack = f", so it names no {argument.value}" if argument in _CODES else ""
            fault = f"has {action.code} for its second field, not {codes[0]}{lack}"
            meant = subject.graph.book.find(action.parameter)
            explains = (SwitchedOff(meant),) if meant and action.number == ENABLE_TRIGGER else ()
            fix = f"Write {codes[0]} there, and then the {argument.value}." if lack else ""
            yield location.problem(fault, mild=mild, fix=fix)._replace(explains=explains)
    for event_location in subject.defined.events:
        event = event_location.event
        if event.kind is not None and event.kind.argument is not None:
            code = HOLDS_TEAM if event.kind.argument is Argument.TEAM else HOLDS_NUMBER
            if event.code != code:
                yield event_location.problem(f"has {event.code} for its second field, not {code}")


@check(
    "waypoint-not-letters",
    WARNING,
    "A team or an action gives its waypoint as a number, where the game reads letters.",
    effect="It counts as no waypoint. A reinforcement at a waypoint then delivers nothing.",
    fix="Write it in letters: A is 0, Z is 25, AA is 26.",
)
def waypoint_not_letters(subject: Subject) -> Problems:
    for team in subject.defined.teams:
        written = team.type.section.text("Waypoint")
        if team.type.waypoint == NO_WAYPOINT and written[:1].isdigit():
            yield team.key("Waypoint").problem(f"has Waypoint={written}")
    for location in subject.defined.actions:
        action = location.action
        is_located = action.kind is not None and Argument.LOCATION in action.kind.arguments
        if is_located and action.waypoint == NO_WAYPOINT:
            yield location.problem(f"has {action.last} for its waypoint")


@check(
    "unread-slot",
    WARNING,
    f"A script has a line past slot {SCRIPT_SLOTS - 1}, or a task force a member past slot "
    f"{TASK_FORCE_SLOTS - 1}.",
    effect="The line is not read.",
    fix="Number the lines from 0. Hand the team on with Change team, or raise a second team.",
)
def unread_slot(subject: Subject) -> Problems:
    defined = subject.defined
    for script in defined.scripts:
        for key in _beyond(subject.values(script.id), SCRIPT_SLOTS):
            yield defined.script_location(script, key).problem(f"has a line in slot {key}")
    for force in defined.forces:
        for key in _beyond(subject.values(force.id), TASK_FORCE_SLOTS):
            yield defined.force_location(force, key).problem(f"has a member in slot {key}")


def _beyond(values: dict[str, str], slots: int) -> list[str]:
    """The first key that looks like a slot and is none, such as 50 or 01."""
    for key in values:
        if key.isdecimal() and (len(key) > 2 or key != str(int(key)) or int(key) >= slots):
            return [key]
    return []
