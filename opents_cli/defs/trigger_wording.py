"""Trigger events and actions in words, with their arguments decoded."""

from typing import Final

from opents_cli.core.words import counted, labelled
from opents_cli.defs import kinds
from opents_cli.defs.catalogue.arguments import Argument
from opents_cli.defs.catalogue.comparisons import VARIABLE_TESTS
from opents_cli.defs.catalogue.object_missions import mission_name
from opents_cli.defs.game_data import GameData
from opents_cli.defs.teams import TeamType
from opents_cli.defs.triggers import ANY_HOUSE, Action, Event, TagType, TriggerType

TYPE_KINDS: Final = {
    Argument.INFANTRY: kinds.INFANTRY,
    Argument.VEHICLE: kinds.VEHICLE,
    Argument.AIRCRAFT: kinds.AIRCRAFT,
    Argument.STRUCTURE: kinds.STRUCTURE,
}
RULES_LISTS: Final = {
    Argument.WEAPON: "Weapons",
    Argument.SUPERWEAPON: "SuperWeaponTypes",
    Argument.ANIMATION: "Animations",
    Argument.DEBRIS: "VoxelAnims",
    Argument.PARTICLES: "ParticleSystems",
}
"""The rules section that each of these arguments counts along."""


def describe_event(data: GameData, event: Event) -> str:
    """As in "Elapsed Time: 5 seconds" or "Entered by: GDI"."""
    kind = event.kind
    if kind is None:
        return f"event {event.number}"
    if kind.argument is None:
        return kind.name
    if kind.argument is Argument.TEAM:
        return f"{kind.name}: {_reference(event.team(data.teams), event.parameter)}"
    text = f"{kind.name}: {describe_number(data, kind.argument, event.value)}"
    if test := VARIABLE_TESTS.get(event.number):
        return f"{text}, {describe_number(data, test.right, event.second_value)}"
    return text


def describe_action(data: GameData, action: Action) -> str:
    """As in "Do Explosion At: Grenade, waypoint 3"."""
    kind = action.kind
    if kind is None:
        return f"action {action.number}"
    arguments = ", ".join([_argument(data, action, argument) for argument in kind.arguments])
    return f"{kind.name}: {arguments}" if arguments else kind.name


def describe_number(data: GameData, argument: Argument, number: int) -> str:
    if argument in TYPE_KINDS:
        found = data.rules.type_at(TYPE_KINDS[argument], number)
        return _unknown(argument, number) if found is None else found.label()
    if argument in RULES_LISTS:
        return listed_id(data, argument, number) or f"{argument.value} {number}"
    if argument is Argument.HOUSE:
        house = data.house_numbered(number)
        if house is not None:
            return house.id
        return "any house" if number == ANY_HOUSE else _unknown(argument, number)
    if argument is Argument.GLOBAL or argument is Argument.LOCAL:
        return labelled(str(number), variable_name(data, argument is Argument.GLOBAL, number))
    if argument is Argument.TEXT:
        return data.triggers.tutorial.text(str(number)) or f"line {number}"
    return _plain_number(argument, number)


def listed_id(data: GameData, argument: Argument, number: int) -> str:
    """The entry at a position of one of RULES_LISTS, or empty."""
    identifiers = data.rules.ini.section(RULES_LISTS[argument]).registered()
    return identifiers[number] if 0 <= number < len(identifiers) else ""


def variable_name(data: GameData, is_global: bool, number: int) -> str:
    if not is_global:
        return data.triggers.local_name(number)
    # The rules name the globals in a section of the same title as the map's locals.
    of_the_map = data.map.section("VariableNames").rows()
    for row in reversed(data.rules.ini.section("VariableNames").rows()):
        if row.key == str(number) and row not in of_the_map:
            return row.value.partition(",")[0]
    return ""


def _plain_number(argument: Argument, number: int) -> str:
    if argument is Argument.SECONDS:
        return counted(number, "second")
    if argument is Argument.TURNS:
        return counted(number, "turn")
    if argument is Argument.PERCENT:
        return f"{number}%"
    if argument is Argument.SWITCH:
        return "on" if number else "off"
    if argument is Argument.MISSION:
        return mission_name(number)
    return f"waypoint {number}" if argument is Argument.WAYPOINT else str(number)


def _argument(data: GameData, action: Action, argument: Argument) -> str:
    if argument is Argument.TEAM:
        return _reference(action.team(data.teams), action.parameter)
    if argument is Argument.TRIGGER:
        return _reference(data.triggers.trigger_of(action), action.parameter)
    if argument is Argument.TAG:
        return _reference(data.triggers.tag_of(action), action.parameter)
    if argument is Argument.LOCATION:
        return f"waypoint {action.waypoint}" if action.waypoint >= 0 else "no waypoint"
    if argument is Argument.AREA:
        return ",".join([str(field) for field in action.area])
    if argument is Argument.AMOUNT:
        return counted(action.area[0], "credit")
    if argument is Argument.PLACED_STRUCTURE:
        return describe_number(data, Argument.STRUCTURE, action.area[0])
    if argument is Argument.FLOAT_BITS:
        return f"{action.fraction():.3g}"
    return describe_number(data, argument, action.value)


def _reference(found: TeamType | TriggerType | TagType | None, written: str) -> str:
    if found is not None:
        return found.label()
    return "none" if written == "-1" else f"{written} (not defined)"


def _unknown(argument: Argument, number: int) -> str:
    return f"{argument.value} {number} (not defined)"
