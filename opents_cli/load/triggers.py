"""The trigger sections of a map."""

from opents_cli.defs.triggers import TriggerBook
from opents_cli.formats.ini_stack import IniStack


def read_triggers(map_ini: IniStack, ini_format: int, tutorial: IniStack) -> TriggerBook:
    """`tutorial` is the game's text file with the map over it."""
    return TriggerBook()
