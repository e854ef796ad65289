"""The triggers' part of the frame, with the tables of events and actions handed down."""

from opents_cli.core.clock import NEVER
from opents_cli.sim.state.ending import NO_OUTCOME
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.actions.table import action_table
from opents_cli.sim.triggers.census import defeat_the_beaten
from opents_cli.sim.triggers.crates import announce_crate
from opents_cli.sim.triggers.events.table import event_table
from opents_cli.sim.triggers.opening import create_tags
from opents_cli.sim.triggers.outcome import settle_outcome
from opents_cli.sim.triggers.sight import regrow_shroud
from opents_cli.sim.triggers.spotlights import run_spotlights
from opents_cli.sim.triggers.springing import offer_list
from opents_cli.sim.triggers.tags import dispose, read_gauges, wake_all_tags
from opents_cli.sim.triggers.timer import set_timer
from opents_cli.sim.triggers.weather import run_weather


def start_triggers(world: World) -> None:
    """Before the map's objects are placed."""
    world.triggers.tests.update(event_table())
    world.triggers.effects.update(action_table())
    create_tags(world)


def offer_general_tags(world: World) -> None:
    """At the start of a turn."""
    triggers, turn = world.triggers, world.turn
    triggers.started = True
    if triggers.gauges:
        read_gauges(triggers)
    if triggers.crate_collected:
        announce_crate(world)
    if turn >= triggers.timer_end:
        wake_all_tags(triggers)
    if turn >= triggers.general.due:
        offer_list(world, triggers.general, False)
    if turn >= triggers.timer_end:
        set_timer(world, 0, False)
    if turn >= world.shroud.regrowth_turn:
        regrow_shroud(world)
    if turn >= world.weather.due:
        run_weather(world)


def offer_house_tags(world: World) -> None:
    """At the end of a turn, after the houses; the outcome is settled here too."""
    triggers = world.triggers
    if triggers.beams:
        run_spotlights(world)
    if world.turn >= world.ending.fate_turn and world.ending.fate != NO_OUTCOME:
        settle_outcome(world)
    if triggers.weakened:
        defeat_the_beaten(world)
    if triggers.gauges:
        read_gauges(triggers)
    if world.turn >= triggers.houses_due:
        triggers.houses_due = NEVER
        for listed in triggers.house_lists:
            if listed.tags:
                offer_list(world, listed, True)
                triggers.houses_due = min(triggers.houses_due, listed.due)
    if triggers.disposals:
        dispose(world)
