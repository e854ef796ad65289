"""The triggers' part of the frame, with the tables of events and actions handed down."""

from opents_cli.sim.state.world import World


def start_plot(world: World) -> None:
    """Before the map's objects are placed."""


def offer_general_tags(world: World) -> None:
    """At the start of a turn."""


def offer_house_tags(world: World) -> None:
    """At the end of a turn, after the houses; the outcome is settled here too."""
