"""What a computer house chooses to build, for its base and for its teams."""

from typing import Final

from opents_cli.core.clock import NEVER, SECOND
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, STRUCTURE, VEHICLE
from opents_cli.defs.object_type import ObjectType
from opents_cli.model.building import tech_level_bar
from opents_cli.sim.bases.nodes import next_structure
from opents_cli.sim.houses.budget import teams_of
from opents_cli.sim.houses.factory_search import factories_of, missing_factory
from opents_cli.sim.houses.handicap import is_computer
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.difficulty import slot_entry
from opents_cli.sim.state.house import House
from opents_cli.sim.state.production import EVERYTHING, STRUCTURES_FIRST, UNITS_FIRST
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World


class Demand:
    """The empty places for one type in a house's teams."""

    def __init__(self, of_type: ObjectType, since: int) -> None:
        self.type: Final = of_type
        self.since: Final = since
        """The turn on which the oldest of those teams was created."""
        self.places = 0


def schedule_choice(world: World, house: House) -> None:
    if is_computer(house):
        house.due.choice = 0
        world.ai.stir(house)


def tend_choices(world: World, house: House) -> None:
    """The game chooses on every turn. Here, teams that go on waiting are asked once a second."""
    house.due.choice = NEVER
    if not is_computer(house):
        return
    teams = teams_of(world, house)
    demands = tally_demand(teams)
    if demands or any(team.type.reinforce for team in teams):
        house.due.choice = world.turn + SECOND
    choices, favours = house.production.choices, house.production.favours
    before = list(choices)
    if favours != UNITS_FIRST:
        _choose_structure(world, house)
    if favours != STRUCTURES_FIRST or not _can_make(world, house, choices[STRUCTURE]):
        _choose_units(world, house, demands)
    if favours == UNITS_FIRST:
        units = [choice for choice in choices[:STRUCTURE] if choice is not None]
        if not units or not all(_can_make(world, house, unit) for unit in units):
            _choose_structure(world, house)
    if choices != before:
        house.due.factory = min(house.due.factory, world.turn + 1)


def note_delivery(world: World, house: House, kind: int) -> None:
    """A skirmish computer that is short of money takes turns between structures and units."""
    production, rules = house.production, world.rules.bases
    if world.data.options.campaign or house.economy.credits >= rules.alternation_cutoff:
        production.favours = EVERYTHING
    elif kind == STRUCTURE:
        production.favours = UNITS_FIRST
    elif (
        production.favours != UNITS_FIRST
        or not house.count_of(rules.barracks)
        or not house.count_of(rules.war_factories)
        or house.economy.low_power()
        or world.chance.percent(50)
    ):
        production.favours = STRUCTURES_FIRST


def _can_make(world: World, house: House, choice: ObjectType | None) -> bool:
    return choice is not None and not missing_factory(world, house, choice)


def _choose_structure(world: World, house: House) -> None:
    if house.production.choices[STRUCTURE] is None and factories_of(house, STRUCTURE):
        house.production.choices[STRUCTURE] = next_structure(world, house)


def _choose_units(world: World, house: House, demands: list[Demand]) -> None:
    choices = house.production.choices
    for kind in (VEHICLE, INFANTRY, AIRCRAFT):
        if choices[kind] is None:
            choice = _missing_harvester(world, house) if kind == VEHICLE else None
            of_kind = [demand for demand in demands if demand.type.kind == kind]
            choices[kind] = choice or _choose(world, house, of_kind)
        chosen = choices[kind]
        saving = house.production.favours == UNITS_FIRST
        if saving and chosen is not None and chosen.production.harvester:
            return


def orders_members(team: Team) -> bool:
    if team.type.reinforce and not team.full_strength:
        return True
    return not team.forced and not team.has_started


def tally_demand(teams: list[Team]) -> list[Demand]:
    demands: dict[str, Demand] = {}
    for team in teams:
        if orders_members(team):
            for line, quota in enumerate(team.type.quotas):
                missing = quota.count - team.filled[line]
                if missing > 0:
                    if quota.type.id not in demands:
                        demands[quota.type.id] = Demand(quota.type, team.created)
                    demands[quota.type.id].places += missing
    return list(demands.values())


def supply(world: World, house: House, of_type: ObjectType) -> list[Actor]:
    """What production takes to be on hand. It asks less than a team does: not the Group, nor
    radio contact, nor the autocreate flag. So it can count an object that never joins."""
    if not house.counts.get(of_type.id, 0):
        return []
    return [
        actor
        for actor in house.owned[of_type.kind].values()
        if actor.type is of_type
        and actor.team is None
        and actor.recruitable
        and actor.in_play()
        and world.rules.control(actor.mission).recruitable
    ]


def _missing_harvester(world: World, house: House) -> ObjectType | None:
    rules, economy = world.rules.economy, house.economy
    if house.setup.iq < rules.harvester_iq or economy.tiberium_short:
        return None
    wanted = house.count_of(world.rules.bases.refineries)
    if not world.data.options.campaign and house.biases.slot != 2:
        wanted *= 2
    if not rules.harvesters or wanted <= house.count_of(rules.harvesters):
        return None
    harvester = world.rules.type_of_kind(VEHICLE, rules.harvesters[0])
    return None if harvester is None or tech_level_bar(house.setup, harvester) else harvester


def _choose(world: World, house: House, demands: list[Demand]) -> ObjectType | None:
    """The pool is emptied only by a new record, so types in less demand stay in the draw."""
    oldest: Demand | None = None
    pool: list[ObjectType] = []
    most = 0
    for demand in sorted(demands, key=lambda demand: demand.type.index):
        if tech_level_bar(house.setup, demand.type):
            continue
        short = demand.places - len(supply(world, house, demand.type))
        if short > 0 and house.price(demand.type) <= house.economy.credits:
            if short > most:
                most, pool = short, []
            pool.append(demand.type)
            if oldest is None or demand.since < oldest.since:
                oldest = demand
    if oldest is None:
        return None
    if pool == [oldest.type]:
        return oldest.type
    if world.chance.percent(slot_entry(world, house, "FillEarliestTeamProbability")):
        return oldest.type
    return pool[world.chance.between(0, len(pool) - 1)]
