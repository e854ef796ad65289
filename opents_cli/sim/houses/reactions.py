"""How houses answer what happens. The engine's hooks call these."""

from opents_cli.core.clock import NEVER
from opents_cli.defs.catalogue.object_missions import GUARD
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.sim.bases.nodes import forget_structure
from opents_cli.sim.bases.planning import found_base
from opents_cli.sim.houses.anger import add_anger
from opents_cli.sim.houses.call_up import call_up_defenders, calls_for_help
from opents_cli.sim.houses.cash import open_cash_source, pay_for_capture
from opents_cli.sim.houses.commands import begin_production, schedule_review, sell, set_ai_triggers
from opents_cli.sim.houses.demand import schedule_choice
from opents_cli.sim.houses.factories import close_factory, open_factory, schedule_work
from opents_cli.sim.houses.factory_search import factories_of
from opents_cli.sim.houses.handicap import is_computer
from opents_cli.sim.houses.power import join_grid, leave_grid, schedule_recount
from opents_cli.sim.houses.repair import note_damage
from opents_cli.sim.houses.rollout import hand_over_gifts
from opents_cli.sim.houses.track_record import book_outcome
from opents_cli.sim.orders.deploying import site_of
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.tiberium.prices import bare_cost
from opents_cli.sim.tiberium.storage import empty_store, hand_over_store


def on_appeared(world: World, actor: Actor) -> None:
    if actor.kind == STRUCTURE:
        if is_computer(actor.house) and not world.data.options.campaign:
            world.ai.self_repairing[actor.serial] = None
        _gain_structure(world, actor)
    elif actor.type.deploys_into and actor.house.strategy.base_building:
        schedule_review(world, actor.house)


def on_deployed(world: World, vehicle: Actor, structure: Actor) -> None:
    """The structure is not on the map yet."""
    house = structure.house
    if not structure.type.production.construction_yard:
        return
    structure.mission_due += 1  # As recordings show: a yard is slower than what it builds.
    if not house.human:
        world.ai.self_repairing[structure.serial] = None
        if not world.data.options.campaign:
            found_base(world, house, site_of(vehicle, structure.type))
            begin_production(world, house)
            set_ai_triggers(world, house, house.setup.ai_triggers is not False)


def on_built(actor: Actor) -> None:
    produced = actor.house.production.produced
    produced[actor.type.id] = produced.get(actor.type.id, 0) + 1


def on_opened(world: World, structure: Actor) -> None:
    hand_over_gifts(world, structure)
    schedule_work(world, structure.house)


def on_upgraded(world: World, structure: Actor) -> None:
    join_grid(world, structure)


def on_damaged(world: World, actor: Actor, attacker: Actor | None, before: int) -> None:
    house = actor.house
    if actor.kind == STRUCTURE:
        note_damage(world, actor)
        if actor.serial in house.economy.grid:
            schedule_recount(world, house)
    elif actor.mission == GUARD and actor.mission_due == NEVER and world.combat.depots:
        actor.mission_due = actor.wake = world.turn  # Unarmed, it sleeps until it needs repair.
    if attacker is None:
        return
    lost = before - max(actor.health, 0)
    anger = int(bare_cost(world, actor.type) * lost / actor.type.strength)
    add_anger(world, house, attacker.house, anger)
    is_base = actor.kind == STRUCTURE and not actor.type.combat.is_deployed_vehicle
    if is_base:
        house.strategy.last_attacked = world.turn
        if not house.is_ally(attacker.house):
            world.ai.wronged[actor.serial] = None
    if is_base or calls_for_help(world, actor, before):
        call_up_defenders(world, actor, attacker)


def on_removed(world: World, actor: Actor) -> None:
    world.ai.answered.pop(actor.serial, None)
    world.ai.cash_sources.pop(actor.serial, None)
    if actor.cargo and actor.kind == STRUCTURE:
        empty_store(world, actor)
    _lose(world, actor, actor.house)


def on_changed_house(world: World, actor: Actor, former: House) -> None:
    _lose(world, actor, former)
    if actor.kind != STRUCTURE or not actor.in_play():
        return
    hand_over_store(world, actor, former)
    former.repairs.under_way.pop(actor.serial, None)
    world.ai.self_repairing[actor.serial] = None
    _gain_structure(world, actor)
    pay_for_capture(world, actor, former)
    if not actor.house.human and not world.data.options.campaign:
        is_yard = actor.type.production.factory == STRUCTURE
        if not is_yard or len(factories_of(actor.house, STRUCTURE)) > 1:
            sell(world, actor)


def on_team_created(world: World, team: Team) -> None:
    schedule_choice(world, team.house)


def on_team_ended(world: World, team: Team) -> None:
    book_outcome(world, team)


def _gain_structure(world: World, structure: Actor) -> None:
    join_grid(world, structure)
    open_factory(world, structure)
    open_cash_source(world, structure)
    note_damage(world, structure)
    schedule_choice(world, structure.house)


def _lose(world: World, actor: Actor, house: House) -> None:
    if actor.kind == STRUCTURE:
        forget_structure(house, actor)
        schedule_choice(world, house)
        leave_grid(world, actor, house)
        close_factory(world, actor, house)
    elif actor.type.production.harvester:
        schedule_choice(world, house)
