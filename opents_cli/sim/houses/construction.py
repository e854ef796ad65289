"""Whether the player could build something from the sidebar."""

from opents_cli.core.words import listed
from opents_cli.defs.kinds import STRUCTURE, VEHICLE
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.production import NO_LIMIT
from opents_cli.model.building import tech_level_bar
from opents_cli.sim.bases.choices import acted_country
from opents_cli.sim.bases.extent import structures_of
from opents_cli.sim.houses.factory_search import factories_of, missing_factory
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World


def order_refusal(world: World, house: House, of_type: ObjectType) -> str:
    return (
        str(tech_level_bar(house.setup, of_type) or "")
        or missing_factory(world, house, of_type)
        or _foreign_structure(world, house, of_type)
        or _missing_prerequisite(world, house, of_type)
        or _build_limit(world, house, of_type)
        or _lack_of_money(world, house, of_type)
    )


def _foreign_structure(world: World, house: House, of_type: ObjectType) -> str:
    """A construction yard builds for the house it acts as. A captured one is taken on trust."""
    production, country = of_type.production, acted_country(world, house)
    if of_type.kind != STRUCTURE or not country:
        return ""
    if (
        country.lower() in production.owners
        or (production.double_owned and not world.data.options.campaign)
        or any(yard.structure.combat.captured for yard in factories_of(house, STRUCTURE))
    ):
        return ""
    return f"{house.id} builds as {country}, which is not in {of_type.id}'s Owner="


def _missing_prerequisite(world: World, house: House, of_type: ObjectType) -> str:
    for name in of_type.production.prerequisites:
        choices = world.rules.economy.prerequisite_groups.get(name.upper(), [name])
        if not any(_owns(world, house, choice) for choice in choices):
            return f"{of_type.id} needs {listed(choices, 'or') or name}, which {house.id} lacks"
    return ""


def _owns(world: World, house: House, name: str) -> bool:
    """For an upgrade the game looks in one structure only, the newest that is switched on."""
    wanted = world.rules.type_of_kind(STRUCTURE, name)
    if wanted is None:
        return True
    if not wanted.production.upgrade_of:
        return house.counts.get(wanted.id, 0) > 0
    working = [structure for structure in structures_of(house) if structure.switched_on]
    return bool(working) and wanted in working[-1].upgrades


def _build_limit(world: World, house: House, of_type: ObjectType) -> str:
    limit = of_type.production.build_limit
    if limit == NO_LIMIT:
        return ""
    count = (house.counts if limit > 0 else house.production.produced).get(of_type.id, 0)
    deployed = world.rules.type_of_kind(STRUCTURE, of_type.deploys_into)
    if limit > 0 and of_type.kind == VEHICLE and deployed is not None:
        count += house.counts.get(deployed.id, 0)
    if limit > 0 and of_type.combat.hijacker:
        count += len(
            [each for each in house.owned[VEHICLE].values() if each.combat.hijacker is of_type]
        )
    return (
        f"{house.id} has reached {of_type.id}'s BuildLimit={limit}" if count >= abs(limit) else ""
    )


def _lack_of_money(world: World, house: House, of_type: ObjectType) -> str:
    cost = house.price(of_type)
    if cost <= house.economy.credits:
        return ""
    return f"{of_type.id} costs {cost}, and {house.id} has {house.economy.credits} credits"
