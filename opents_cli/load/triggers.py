"""The trigger sections of a map."""

from opents_cli.core.geometry import unpack_cell
from opents_cli.core.problems import Notices
from opents_cli.core.words import counted
from opents_cli.defs.triggers import (
    ACTION_FIELDS,
    EVENT_FIELDS,
    Action,
    CellTag,
    Event,
    TagType,
    TriggerBook,
    TriggerType,
    Variable,
)
from opents_cli.formats.ini_stack import IniStack, Row, Section
from opents_cli.formats.ini_values import is_none, leading_integer, read_list


def read_triggers(map_ini: IniStack, ini_format: int, tutorial: IniStack) -> TriggerBook:
    """`tutorial` is the game's text file with the map over it."""
    events, actions = map_ini.section("Events"), map_ini.section("Actions")
    triggers, tags, variables = (
        map_ini.section(title).definitions() for title in ("Triggers", "Tags", "VariableNames")
    )
    return TriggerBook(
        [_trigger(row, events, actions) for row in _last(triggers)],
        [TagType(row) for row in _last(tags)],
        [
            CellTag(unpack_cell(leading_integer(row.key), ini_format), row.value, row.position)
            for row in _last(map_ini.section("CellTags").rows())
            if not is_none(row.value)
        ],
        [_variable(row) for row in _last(variables)],
        tutorial.section("Tutorial"),
    )


def _last(rows: list[Row]) -> list[Row]:
    """A row that a later layer repeats is replaced where it stands."""
    return list({row.key.lower(): row for row in rows}.values())


def _row(section: Section, key: str) -> Row | None:
    value = section.text(key)
    return Row(key, value, section.position(key)) if value else None


def _trigger(row: Row, events: Section, actions: Section) -> TriggerType:
    event_row, action_row = _row(events, row.key), _row(actions, row.key)
    trigger = TriggerType(row, event_row, action_row)
    if event_row is not None:
        for fields in _entries(event_row, "event", EVENT_FIELDS, 0, events.notices):
            trigger.events.append(Event(fields, event_row.position))
    if action_row is not None:
        for fields in _entries(action_row, "action", ACTION_FIELDS, 1, actions.notices):
            trigger.actions.append(Action(fields, action_row.position))
    return trigger


def _entries(row: Row, noun: str, size: int, optional: int, notices: Notices) -> list[list[str]]:
    """The fields of each entry of a row that starts with their count."""
    first, *fields = read_list(row.value) or ["0"]
    count, whole = max(leading_integer(first), 0), (len(fields) + optional) // size
    if count != whole:
        effect = (
            "the game ignores the rest"
            if count < whole
            else f"the game would read past its end, and only the {whole} are simulated"
        )
        notices.warn(
            row.position, f"{row.key} counts {counted(count, noun)} but holds {whole}: {effect}"
        )
    return [fields[start : start + size] for start in range(0, min(count, whole) * size, size)]


def _variable(row: Row) -> Variable:
    name, _, state = row.value.partition(",")
    return Variable(leading_integer(row.key), name.strip(), leading_integer(state) != 0, row)
