"""Script lines in words."""

from opents_cli.defs.stage import Stage
from opents_cli.defs.teams import ScriptLine


def describe_line(stage: Stage, line: ScriptLine) -> str:
    """As in "Do this... Area Guard" or "Attack enemy building: nearest GDI Power Plant"."""
    return f"{line.mission},{line.argument}"
