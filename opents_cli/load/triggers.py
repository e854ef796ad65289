"""The trigger sections of a map."""

from opents_cli.core.geometry import unpack_cell
from opents_cli.core.problems import Notices
from opents_cli.core.words import counted
from opents_cli.defs.dialects import Dialect
from opents_cli.defs.setup import GameOptions
from opents_cli.defs.triggers import (
    Action,
    CellTag,
    Event,
    TagType,
    TriggerBook,
    TriggerType,
    Variable,
    split_entries,
)
from opents_cli.formats.ini_stack import IniStack, Row, Section
from opents_cli.formats.ini_values import is_none, leading_integer, read_list


def read_triggers(
    map_ini: IniStack, ini_format: int, tutorial: IniStack, options: GameOptions
) -> TriggerBook:
    """`tutorial` is the game's text file with the map over it."""
    events, actions = map_ini.section("Events"), map_ini.section("Actions")
    triggers, tags, variables = (
        map_ini.section(title).definitions() for title in ("Triggers", "Tags", "VariableNames")
    )
    types = [_trigger(row, events, actions, options) for row in _last(triggers)]
    if ignored := [each for each in types if each.ticked != each.difficulties]:
        map_ini.notices.warn(
            ignored[0].position,
            f"{options.dialect.name} ignores the easy, normal and hard fields of triggers"
            f"{'' if options.campaign else ' in a skirmish'}, so {ignored[0].label()} runs on every"
            " difficulty" + (f", as do {len(ignored) - 1} more" if ignored[1:] else ""),
        )
    return TriggerBook(
        types,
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


def _trigger(row: Row, events: Section, actions: Section, options: GameOptions) -> TriggerType:
    event_row, action_row = _row(events, row.key), _row(actions, row.key)
    dialect = options.dialect
    heeds_difficulty = (
        dialect.heeds_difficulty_in_campaign
        if options.campaign
        else dialect.heeds_difficulty_in_skirmish
    )
    trigger = TriggerType(row, event_row, action_row, heeds_difficulty)
    if event_row is not None:
        for fields in _entries(event_row, "event", dialect, events.notices):
            trigger.events.append(Event(fields, event_row.position, dialect))
    if action_row is not None:
        for fields in _entries(action_row, "action", dialect, actions.notices):
            trigger.actions.append(Action(fields, action_row.position, dialect))
    return trigger


def _entries(row: Row, noun: str, dialect: Dialect, notices: Notices) -> list[list[str]]:
    """The fields of each entry of a row that starts with their count."""
    first, *fields = read_list(row.value) or ["0"]
    entries = split_entries(fields, noun == "event", dialect)
    count, whole = max(leading_integer(first), 0), len(entries)
    if count != whole:
        effect = (
            "the game ignores the rest"
            if count < whole
            else f"the game would read past its end, and only the {whole} are simulated"
        )
        notices.warn(
            row.position, f"{row.key} counts {counted(count, noun)} but holds {whole}: {effect}"
        )
    return entries[:count]


def _variable(row: Row) -> Variable:
    name, _, state = row.value.partition(",")
    return Variable(leading_integer(row.key), name.strip(), leading_integer(state) != 0, row)
