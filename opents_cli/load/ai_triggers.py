"""The AI trigger sections of the AI files and the map."""

from opents_cli.defs.ai_triggers import AiTriggerBook
from opents_cli.defs.rules import Rules
from opents_cli.defs.teams import TeamBook
from opents_cli.formats.ini_stack import IniStack


def read_ai_triggers(
    ai_ini: IniStack, map_ini: IniStack, rules: Rules, teams: TeamBook
) -> AiTriggerBook:
    """`ai_ini` is the game's AI files and the scenario's `ai`, without the map."""
    return AiTriggerBook()
