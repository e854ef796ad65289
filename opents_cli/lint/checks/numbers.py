"""Numbers that the game has no meaning for, or uses as an unchecked index."""

from collections.abc import Iterator
from typing import Final

from opents_cli.core.geometry import unpack_cell
from opents_cli.defs.catalogue import team_missions as missions
from opents_cli.defs.catalogue.actions import ACTIONS, CENTER_CAMERA, START_ION_STORM
from opents_cli.defs.catalogue.arguments import Argument
from opents_cli.defs.catalogue.events import EVENTS
from opents_cli.defs.catalogue.object_missions import MISSION_NAMES
from opents_cli.defs.dialects import OPENTS
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.terrain import OUTSIDE
from opents_cli.defs.triggers import (
    HOLDS_NUMBER,
    HOLDS_TAG,
    HOLDS_TEAM,
    HOLDS_TEAM_AND_TIME,
    HOLDS_TRIGGER,
    TriggerType,
)
from opents_cli.formats.ini_values import leading_integer
from opents_cli.lint.check import Problems, check
from opents_cli.lint.definitions import Step
from opents_cli.lint.finding import ERROR, WARNING, Problem, SwitchedOff
from opents_cli.lint.location import Location
from opents_cli.lint.subject import Subject
from opents_cli.model.script_path import BUILDING_LINES

_STRUCTURE_TYPES: Final = "structure types"
_AIRDROP_WAYPOINT: Final = 100
_ARGUMENTS: Final = (
    (missions.ATTACK, range(1, 10), "a quarry from 1 to 9", "The line is skipped.", False),
    (missions.UNLOAD, range(4), "a mode from 0 to 3", "Nobody is released, as with 0.", False),
    (missions.DO_THIS, range(len(MISSION_NAMES)), "a mission", "The members do nothing.", False),
    (missions.TALK_BUBBLE, range(4), "a bubble from 0 to 3", "It may draw nothing.", True),
)
"""A mission, its valid arguments, those in words, what others do, and whether that is harmless."""
_PLAUSIBLE: Final = {
    None: range(-(10**6), 10**6),
    Argument.NUMBER: range(-(10**7), 10**7),
    Argument.SECONDS: range(10**6),
    Argument.PERCENT: range(1000),
}
"""By what the value is. Other checks hold the kinds that name something."""


def _extensible(problem: Problem, number: int) -> Problem:
    return problem._replace(extended=number > 0)


@check(
    "unknown-number",
    WARNING,
    "A team mission, event or action has a number that the engine does not know.",
    effect="A team stays on such a line for good, such an event is never met, and such an "
    "action does nothing.",
    fix=f"Missions go up to {len(missions.TEAM_MISSIONS) - 1}, events to {len(EVENTS) - 1} and "
    f"actions to {len(ACTIONS) - 1}.",
)
def unknown_number(subject: Subject) -> Problems:
    defined = subject.defined
    unknown: list[tuple[Location, int]] = [
        *[(s, s.mission) for s in defined.steps() if s.mission not in missions.TEAM_MISSIONS],
        *[
            (s, s.event.number)
            for s in subject.defined.events
            if s.event.kind is None and not s.event.is_unmodelled
        ],
        *[
            (s, s.action.number)
            for s in subject.defined.actions
            if s.action.kind is None and not s.action.is_unmodelled
        ],
    ]
    for location, number in unknown:
        problem = location.problem("is unknown to this engine")
        yield problem if isinstance(location, Step) else _extensible(problem, number)


@check(
    "index-out-of-range",
    ERROR,
    "A number is used as a position in a list, and is past the list's end.",
    effect="The game does not check it, reads whatever lies there, and is likely to crash.",
    fix="Count from 0. The teams and scripts of the AI files come before the map's own.",
)
def index_out_of_range(subject: Subject) -> Problems:
    for location, index, count, noun in _indices(subject):
        if not 0 <= index < count:
            mild = subject.lacks_game and noun == _STRUCTURE_TYPES
            hint = "These are the bundled rules: name the game with --game." if mild else ""
            yield location.problem(
                f"asks for number {index} of the {count} {noun}", mild=mild, hint=hint
            )


def _indices(subject: Subject) -> Iterator[tuple[Location, int, int, str]]:
    defined, book, graph = subject.defined, subject.data.teams, subject.graph
    for step in defined.steps(missions.CHANGE_SCRIPT):
        yield step, step.argument, len(book.script_list.ids), "scripts"
    for step in defined.steps(missions.CHANGE_TEAM):
        yield step, step.argument, len(book.team_list.ids), "teams"
    structures = len(subject.data.rules.type_ids[STRUCTURE])
    for step in defined.steps(*BUILDING_LINES):
        yield step, missions.halves(step.argument)[0], structures, _STRUCTURE_TYPES
    for step in defined.steps(missions.CENTER_VIEW):
        yield step, step.argument, missions.CAMERA_SPEEDS, "camera speeds"
    for location in subject.defined.numbered(CENTER_CAMERA):
        yield location, location.action.value, missions.CAMERA_SPEEDS, "camera speeds"
    lists = {
        HOLDS_TEAM: (len(book.team_list.ids), "teams"),
        HOLDS_TEAM_AND_TIME: (len(book.team_list.ids), "teams"),
        HOLDS_TRIGGER: (len(graph.triggers), "triggers"),
        HOLDS_TAG: (len(graph.book.tags), "tags"),
    }
    for location in subject.defined.actions:
        if location.action.code in lists and location.action.kind is not None:
            index = location.action.list_position()
            if index is not None and index != -1:
                yield location, index, *lists[location.action.code]


@check(
    "bad-argument",
    WARNING,
    "The argument of a script line is outside what its mission takes.",
    effect="The line is skipped, or does less than it says.",
    fix="`opents explain` with the mission's number lists what it takes.",
)
def bad_argument(subject: Subject) -> Problems:
    defined = subject.defined
    for mission, valid, words, effect, mild in _ARGUMENTS:
        for step in defined.steps(mission):
            is_added = (
                mission == missions.ATTACK and step.argument in subject.dialect.added_quarries
            )
            if step.argument not in valid and not is_added:
                yield step.problem(f"has {step.argument}, not {words}", mild=mild, effect=effect)
    for step in defined.steps(*BUILDING_LINES):
        if (ranking := missions.halves(step.argument)[1]) >= len(missions.PROPERTIES):
            yield step.problem(
                f"has the property {ranking}, not one from 0 to 3",
                effect="Nothing is picked, and the line is skipped.",
            )
    for step in defined.steps(missions.MOVE_TO_CELL) if subject.is_map else []:
        cell = unpack_cell(step.argument, subject.data.ini_format)
        if subject.data.terrain.area_of(cell) == OUTSIDE:
            effect = "The team has nowhere to go, and stays on the line for good."
            yield step.problem("names a cell that is off the map", effect=effect)


@check(
    "waypoint-past-limit",
    ERROR,
    f"A waypoint past {OPENTS.waypoint_slots - 1}, which is CW in letters, is used. One that "
    "is only placed is a warning.",
    effect="The game has no room for it, and takes the cell from whatever lies past its table.",
    fix="Use a waypoint from 0 to 97.",
)
def waypoint_past_limit(subject: Subject) -> Problems:
    slots = subject.dialect.waypoint_slots
    used = set()
    for reference in subject.references.get(Argument.WAYPOINT, []):
        if (number := reference.number) >= slots:
            used.add(number)
            yield _extensible(reference.location.problem(f"names waypoint {number}"), number)
    for number in subject.data.waypoints.keys() - used:
        if number >= slots:
            position = subject.data.map.section("Waypoints").position(str(number))
            problem = Problem(position, f"Waypoint {number} is not read.", mild=True)
            yield _extensible(problem, number)


@check(
    "reserved-waypoint",
    WARNING,
    f"Waypoint {_AIRDROP_WAYPOINT}, which is CW in letters, is used.",
    effect="The game moves that waypoint by itself, to aim its own airdrops.",
    fix="Use a waypoint from 0 to 97.",
)
def reserved_waypoint(subject: Subject) -> Problems:
    for reference in subject.references.get(Argument.WAYPOINT, []):
        if reference.number == _AIRDROP_WAYPOINT:
            yield reference.location.problem(f"names waypoint {_AIRDROP_WAYPOINT}")


@check(
    "off-the-map",
    WARNING,
    "A waypoint or a cell tag lies outside the map.",
    effect="Nothing can go there.",
    fix="Move it. A cell is written as x + 1000 y.",
)
def off_the_map(subject: Subject) -> Problems:
    data = subject.data
    placed = set(map(str, data.waypoints))
    used = {str(each.number) for each in subject.references.get(Argument.WAYPOINT, [])}
    for key, value in subject.values("Waypoints").items() if subject.is_map else ():
        if key not in placed and key.isdecimal() and leading_integer(value) > 0:
            position = data.map.section("Waypoints").position(key)
            yield Problem(position, f"Waypoint {key} is off the map.", mild=key not in used)
    for cell_tag in data.triggers.cell_tags if subject.is_map else ():
        if data.terrain.area_of(cell_tag.cell) == OUTSIDE:
            yield Problem(cell_tag.position, f"A cell of tag {cell_tag.tag} is off the map.", True)


@check(
    "id-read-as-position",
    WARNING,
    "An action names a team, trigger or tag whose ID has fewer than three characters.",
    effect="The game reads such an ID as a position in the list, and so acts on something else.",
    fix="Give it an ID of three characters or more.",
)
def id_read_as_position(subject: Subject) -> Problems:
    book, teams = subject.graph.book, subject.data.teams
    for location in subject.defined.actions:
        action = location.action
        if action.code == HOLDS_NUMBER or action.list_position() in (None, -1):
            continue
        name = action.parameter
        by_code = {HOLDS_TRIGGER: book.find(name), HOLDS_TAG: book.find_tag(name)}
        meant = by_code.get(action.code, teams.find(name))
        struck = book.trigger_of(action)
        read = struck or book.tag_of(action) or action.team(teams)
        if meant is not None and read is not None and meant is not read:
            problem = location.problem(f"names {meant.label()}, but acts on {read.label()}")
            yield problem._replace(
                explains=(location.action, SwitchedOff(meant))
                if isinstance(meant, TriggerType)
                else ()
            )


@check(
    "absurd-value",
    WARNING,
    "The value of an event or action is far outside anything that it could mean, whether or not "
    "it is used.",
    effect="A wait never ends, or a count is never reached. The game also looks up the value of "
    "most events as a house, even of one that takes no value.",
    fix="Write the number that was meant, or 0 if the event or action takes none.",
)
def absurd_value(subject: Subject) -> Problems:
    for location in subject.defined.events:
        event = location.event
        if event.kind is not None and _is_absurd(event.kind.argument, event.value):
            yield location.problem(f"has the value {event.value}")
    for acting in subject.defined.actions:
        kind, value = acting.action.kind, acting.action.value
        is_for_ever = acting.action.number == START_ION_STORM and value > 0
        if kind and not is_for_ever and any(_is_absurd(a, value) for a in kind.arguments[:1]):
            yield acting.problem(f"has the value {value}")


def _is_absurd(argument: Argument | None, value: int) -> bool:
    return argument in _PLAUSIBLE and value not in _PLAUSIBLE[argument]
