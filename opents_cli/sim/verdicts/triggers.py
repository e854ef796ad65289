"""How each trigger stands."""

from opents_cli.sim.state.world import World
from opents_cli.trace.records import Record


def trigger_standings(world: World) -> list[Record]:
    """The `end` record's `triggers`: {id, fired, waiting}, the last in words or empty."""
    return []
