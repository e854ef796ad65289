"""A house's part of the frame. Each of its concerns sleeps until the turn it falls due."""

from opents_cli.core.clock import NEVER
from opents_cli.sim.bases.planning import read_plan
from opents_cli.sim.houses.anger import add_anger, declare_enemy
from opents_cli.sim.houses.cash import tend_cash
from opents_cli.sim.houses.commands import schedule_review, set_ai_triggers, set_base_building
from opents_cli.sim.houses.demand import tend_choices
from opents_cli.sim.houses.factories import tend_factories
from opents_cli.sim.houses.handicap import assign_handicap
from opents_cli.sim.houses.power import tend_power
from opents_cli.sim.houses.repair import note_damage, tend_repairs
from opents_cli.sim.houses.review import review
from opents_cli.sim.houses.team_pass import load_ai_triggers, tend_ai_triggers
from opents_cli.sim.houses.treasury import record_house
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World
from opents_cli.sim.superweapons.strikes import tend_strikes
from opents_cli.sim.tiberium.storage import fill_silos


def start_houses(world: World) -> None:
    """After the map's objects are placed."""
    load_ai_triggers(world)
    for house in world.houses:
        if world.data.map.section("Basic").flag("FillSilos"):
            fill_silos(world, house)
        assign_handicap(world, house)
        read_plan(world, house)
        set_base_building(world, house, False)
        set_ai_triggers(world, house, house.setup.ai_triggers is True)
        schedule_review(world, house)
        enemy = world.house_named(house.setup.enemy)
        if enemy is not None:
            add_anger(world, house, enemy, 1)
            declare_enemy(world, house, enemy)
    for placement in world.data.placements:
        structure = world.space.structures.get(placement.cell) if placement.repairs else None
        if structure is not None:
            world.ai.self_repairing[structure.serial] = None
            note_damage(world, structure)


def run_houses(world: World) -> None:
    """Once a turn, after the objects."""
    ai, turn = world.ai, world.turn
    if turn < ai.wake:
        return
    ai.wake = NEVER
    for house in world.houses:
        if house.due.wake <= turn:
            _take_turn(world, house)
        if house.due.wake < ai.wake:
            ai.wake = house.due.wake


def _take_turn(world: World, house: House) -> None:
    strategy, turn = house.strategy, world.turn
    if house.due.factory <= turn:
        tend_factories(world, house)
    if house.due.repair <= turn:
        tend_repairs(world, house)
    if house.due.cash <= turn:
        tend_cash(world, house)
    if house.due.power <= turn:
        tend_power(world, house)
    if strategy.next_pass <= turn:
        tend_ai_triggers(world, house)
    if house.due.review <= turn:
        review(world, house)
    if house.due.superweapons <= turn:
        tend_strikes(world, house)
    if house.due.choice <= turn:
        tend_choices(world, house)
    if house.due.record <= turn:
        record_house(world, house)
    house.due.wake = min(
        house.due.factory,
        house.due.repair,
        house.due.cash,
        house.due.power,
        strategy.next_pass,
        house.due.review,
        house.due.superweapons,
        house.due.choice,
        house.due.record,
    )
