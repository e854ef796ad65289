"""Which structures a house's plan may name."""

from opents_cli.defs.bases import SideRules
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.object_type import ObjectType
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World


def acted_country(world: World, house: House) -> str:
    """The country whose `Owner=` entries it builds by. Empty if it acts as none."""
    countries, number = world.rules.ini.section("Houses").registered(), house.setup.acts_like
    return countries[number] if 0 <= number < len(countries) else ""


def side_of(world: World, house: House) -> SideRules:
    return world.rules.bases.side(house.setup.acted_side)


def may_own(world: World, house: House, of_type: ObjectType) -> bool:
    return acted_country(world, house).lower() in of_type.production.owners


def first_ownable(world: World, house: House, names: list[str]) -> ObjectType | None:
    for name in names:
        of_type = world.rules.type_of_kind(STRUCTURE, name)
        if of_type is not None and may_own(world, house, of_type):
            return of_type
    return None


def tower_of(world: World, house: House) -> ObjectType | None:
    return first_ownable(world, house, side_of(world, house).towers)


def types_with(world: World, house: House, flag: str) -> list[ObjectType]:
    """The structures with that key set which it may own, within its tech level.

    The game's quirk: `TechLevel=-1` is within every level here.
    """
    rules = world.rules
    names = [name for name in rules.type_ids[STRUCTURE] if rules.ini.section(name).flag(flag)]
    return [
        of_type
        for of_type in [rules.type_of_kind(STRUCTURE, name) for name in names]
        if of_type is not None
        and may_own(world, house, of_type)
        and of_type.production.tech_level <= house.setup.tech_level
    ]


def has_prerequisites(
    world: World, house: House, of_type: ObjectType, owned: list[ObjectType]
) -> bool:
    """The planner's own test, which takes power and a construction yard for granted."""
    for name in of_type.production.prerequisites:
        choices = _answers_to(world, house, name)
        if choices is not None and not any(choice in owned for choice in choices):
            return False
    return True


def _answers_to(world: World, house: House, name: str) -> list[ObjectType | None] | None:
    """The types of which any one meets a prerequisite. None if it needs none."""
    rules, bases, group = world.rules, world.rules.bases, name.upper()
    roles = {
        "FACTORY": bases.war_factories,
        "BARRACKS": bases.barracks,
        "RADAR": bases.radars,
        "TECH": bases.tech_centers,
    }
    if group in roles:
        return [first_ownable(world, house, roles[group])]
    if group in ("GDIFACTORY", "NODFACTORY"):
        return [
            rules.type_of_kind(STRUCTURE, each) for each in rules.economy.prerequisite_groups[group]
        ]
    named = rules.type_of_kind(STRUCTURE, name)
    return None if named is None or is_yard(world, named) else [named]


def is_yard(world: World, of_type: ObjectType) -> bool:
    return of_type.id.lower() in [name.lower() for name in world.rules.bases.yards]
