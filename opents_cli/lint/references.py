"""Every place where a file names something else, by ID or by number."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from opents_cli.core.geometry import cell_text
from opents_cli.defs import ai_triggers
from opents_cli.defs.catalogue.arguments import Argument
from opents_cli.defs.catalogue.events import ALL_DESTROYED, ALL_UNITS_DESTROYED
from opents_cli.defs.catalogue.team_missions import TEAM_MISSIONS
from opents_cli.defs.teams import TASK_FORCE_SLOTS
from opents_cli.defs.triggers import ANY_HOUSE, HOLDS_NUMBER, HOLDS_TEAM
from opents_cli.defs.waypoints import NO_WAYPOINT
from opents_cli.formats.ini_values import is_none
from opents_cli.lint.definitions import Definitions
from opents_cli.lint.location import Location
from opents_cli.lint.trigger_locations import (
    ActionLocation,
    EventLocation,
    tag_location,
    trigger_location,
)
from opents_cli.model.base_plan import NAMED_STRUCTURE, base_plan
from opents_cli.model.raising import BY_ACTION, DELIVERED

SCRIPT: Final = "script"
TASK_FORCE: Final = "task force"
MEMBER: Final = "infantry, vehicle or aircraft type"
ANY_TYPE: Final = "object type"
LINK: Final = "linked trigger"
"""Unlike an action's trigger, it may be given by its editor name."""
_BY_ID: Final = (Argument.TEAM, Argument.TRIGGER, Argument.TAG)


class Reference(NamedTuple):
    location: Location
    kind: Argument | str
    name: str = ""
    """The ID. Without one, the reference is by number."""
    number: int = 0
    mild: bool = False
    effect: str = ""
    """What the game does if it dangles, where that is particular to this place."""


def references_of(defined: Definitions) -> Iterator[Reference]:
    yield from _of_teams(defined)
    yield from _of_scripts_and_forces(defined)
    yield from _of_ai_triggers(defined)
    if defined.is_map:
        yield from _of_houses(defined)
        yield from _of_tags(defined)
        for event_location in defined.events:
            yield from _of_event(defined, event_location)
        for action_location in defined.actions:
            yield from _of_action(action_location)


def _of_teams(defined: Definitions) -> Iterator[Reference]:
    for team in defined.teams:
        team_type = team.type
        if team_type.task_force is not None:
            yield Reference(team.key("TaskForce"), TASK_FORCE, team_type.task_force.id)
        if team_type.script is not None:
            yield Reference(team.key("Script"), SCRIPT, team_type.script.id)
        if defined.is_map and team_type.tag:
            yield Reference(team.key("Tag"), Argument.TAG, team_type.tag)
        if team_type.waypoint != NO_WAYPOINT:
            yield Reference(
                team.key("Waypoint"),
                Argument.WAYPOINT,
                number=team_type.waypoint,
                mild=bool(team.ways) and not team.ways & DELIVERED,
                effect="The team counts as having no waypoint.",
            )
    for team in dict.fromkeys([*defined.teams, *defined.raised]):
        if team.type.house:
            yield Reference(
                team.key("House"),
                Argument.HOUSE,
                team.type.house,
                mild=bool(team.ways) and not team.ways & BY_ACTION,
                effect="Create Team and reinforcements raise nothing. AI triggers ignore House.",
            )


def _of_scripts_and_forces(defined: Definitions) -> Iterator[Reference]:
    for step in defined.steps():
        kind = TEAM_MISSIONS.get(step.mission)
        if kind is not None and isinstance(kind.argument, Argument):
            yield Reference(step, kind.argument, number=step.argument)
    for force in defined.forces:
        for slot in force.section.slots(TASK_FORCE_SLOTS):
            if member := force.section.text(slot).partition(",")[2].strip():
                location = defined.force_location(force, slot)
                yield Reference(location, MEMBER, member, effect="The member line is dropped.")


def _of_ai_triggers(defined: Definitions) -> Iterator[Reference]:
    for trigger in defined.ai_triggers:
        location, fields = defined.ai_location(trigger), trigger.row.fields
        if trigger.first is None:
            name = fields[ai_triggers.FIRST_TEAM_FIELD]
            yield Reference(location, Argument.TEAM, name, effect="The AI trigger never springs.")
        second = fields[ai_triggers.SECOND_TEAM_FIELD]
        if trigger.second is None and not is_none(second):
            yield Reference(
                location, Argument.TEAM, second, effect="Only the first team is raised."
            )
        if trigger.owner.lower() not in ("<all>", "<none>"):
            effect = "In a campaign, the AI trigger never springs."
            yield Reference(location, Argument.HOUSE, trigger.owner, effect=effect)
        if trigger.condition in (ai_triggers.ENEMY_OWNS, ai_triggers.HOUSE_OWNS):
            effect = "The condition always counts none."
            yield Reference(location, ANY_TYPE, trigger.object_id, effect=effect)


def _of_houses(defined: Definitions) -> Iterator[Reference]:
    for house in defined.data.houses:
        record = defined.data.map.section(house.id)
        location = Location(record.position("Allies"), f"Allies of {house.id}")
        for ally in record.names("Allies"):
            yield Reference(location, Argument.HOUSE, ally, effect="No alliance is made.")
        for node in base_plan(defined.data, house):
            if node.order == NAMED_STRUCTURE:
                location = Location(node.row.position, f"Base node {node.row.key} of {house.id}")
                effect = "The node becomes a base defense of the computer's choice."
                yield Reference(location, Argument.STRUCTURE, node.name, effect=effect)


def _of_tags(defined: Definitions) -> Iterator[Reference]:
    book = defined.data.triggers
    for trigger in book.triggers:
        location = trigger_location(trigger)
        if trigger.house:
            effect = "The trigger is deleted as the map loads."
            yield Reference(location, Argument.HOUSE, trigger.house, effect=effect)
        if trigger.link:
            yield Reference(location, LINK, trigger.link, effect="The link is left empty.")
    for tag in book.tags:
        name = tag.trigger or "<none>"
        yield Reference(tag_location(tag), LINK, name, 0, not tag.trigger, "The tag fires nothing.")
    for cell_tag in {each.tag.lower(): each for each in reversed(book.cell_tags)}.values():
        location = Location(cell_tag.position, f"Cell {cell_text(cell_tag.cell)}")
        yield Reference(location, Argument.TAG, cell_tag.tag)
    for placed in defined.data.placements:
        if placed.tag:
            location = Location(placed.position, f"{placed.type.id} of {placed.house}")
            yield Reference(location, Argument.TAG, placed.tag)


def _of_event(defined: Definitions, location: EventLocation) -> Iterator[Reference]:
    event = location.event
    argument = event.kind.argument if event.kind else None
    if argument is Argument.TEAM:
        if event.code == HOLDS_TEAM and event.team(defined.data.teams) is None:
            yield Reference(location, argument, event.parameter, effect="The event is never met.")
    elif argument is Argument.HOUSE and ALL_UNITS_DESTROYED <= event.number <= ALL_DESTROYED:
        yield Reference(location, argument, "", event.value, effect="The event is met at once.")
    elif argument is not None and (argument, event.value) != (Argument.HOUSE, ANY_HOUSE):
        yield Reference(location, argument, number=event.value)


def _of_action(location: ActionLocation) -> Iterator[Reference]:
    action = location.action
    for argument in action.kind.arguments if action.kind else ():
        if argument is Argument.LOCATION:
            if action.waypoint != NO_WAYPOINT:
                yield Reference(location, Argument.WAYPOINT, number=action.waypoint)
        elif argument not in _BY_ID:
            yield Reference(location, argument, number=action.value)
        elif action.code != HOLDS_NUMBER and action.list_position() is None:
            yield Reference(location, argument, action.parameter)
