"""The AI trigger sections of the AI files and the map."""

from opents_cli.defs.ai_triggers import BLANK_ROW, AiTriggerBook, AiTriggerRow
from opents_cli.defs.rules import Rules
from opents_cli.defs.teams import TeamBook
from opents_cli.formats.ini_stack import IniStack, Row
from opents_cli.formats.ini_values import read_flag, read_list


def read_ai_triggers(
    ai_ini: IniStack, map_ini: IniStack, rules: Rules, teams: TeamBook
) -> AiTriggerBook:
    """`ai_ini` is the game's AI files and the scenario's `ai`, without the map."""
    rows: dict[str, AiTriggerRow] = {}
    for line in ai_ini.section("AITriggerTypes").definitions():
        row = _define(rows, line)
        row.is_global = row.enabled = row.enabled_in_skirmish = True
    for line in map_ini.section("AITriggerTypes").definitions():
        _define(rows, line).is_global = False
    for key, value in map_ini.section("AITriggerTypesEnable").assignments() if rows else []:
        if (listed := rows.get(key.lower())) is not None:
            listed.enabled = read_flag(value) is True
            listed.enabled_in_skirmish = True
    ignore_global = map_ini.section("Basic").flag("IgnoreGlobalAITriggers")
    return AiTriggerBook(list(rows.values()), ignore_global, rules, teams)


def _define(rows: dict[str, AiTriggerRow], line: Row) -> AiTriggerRow:
    row = rows.setdefault(line.key.lower(), AiTriggerRow(line.key, line.position))
    row.position = line.position
    row.written = read_list(line.value)
    row.fields = (row.written + row.fields[len(row.written) :])[: len(BLANK_ROW)]
    return row
