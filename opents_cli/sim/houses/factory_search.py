"""Which of a house's structures could make something."""

from opents_cli.defs.catalogue.object_missions import SELLING
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.production import FACTORY_NAMES
from opents_cli.model.building import owners_overlap
from opents_cli.sim.state.house import House
from opents_cli.sim.state.production import Factory
from opents_cli.sim.state.world import World


def factories_of(house: House, kind: int) -> list[Factory]:
    return [
        factory
        for factory in house.production.factories.values()
        if factory.structure.type.production.factory == kind
        and factory.structure.mission != SELLING
    ]


def missing_factory(world: World, house: House, product: ObjectType) -> str:
    """Why the search that AI triggers and the player make fails. A computer's factories make
    none: they build whatever their house has chosen."""
    for candidate in factories_of(house, product.kind):
        factory = candidate.structure
        if (
            factory.switched_on
            and not factory.type.production.short_factory_name
            and owners_overlap(factory.type, product, world.data.options.campaign)
        ):
            return ""
    kind = f"Factory={FACTORY_NAMES[product.kind]} structure"
    return f"{house.id} has no working {kind} that shares an Owner with {product.label()}"
