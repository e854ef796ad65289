"""What a house still has, as the game counts it, and its defeat in a skirmish."""

from typing import Final

from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, STRUCTURE, VEHICLE
from opents_cli.defs.object_type import ObjectType
from opents_cli.sim.combat.damage import destroy
from opents_cli.sim.state.actor import GONE, Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.outcome import declare_outcome

UNITS: Final[tuple[int, ...]] = (INFANTRY, VEHICLE)
STRUCTURES: Final[tuple[int, ...]] = (STRUCTURE,)
ALL_BUT_AIRCRAFT: Final[tuple[int, ...]] = (INFANTRY, VEHICLE, STRUCTURE)
_EVERYTHING: Final = (VEHICLE, AIRCRAFT, STRUCTURE, INFANTRY)
"""In the order in which a defeated house is blown up."""


def counted_kind(world: World, actor: Actor) -> int:
    """A deployed vehicle still counts as a vehicle, unless it is a construction yard."""
    of_type = actor.type
    if actor.kind == STRUCTURE and of_type.undeploys_into:
        return (
            STRUCTURE if of_type.id.lower() in world.triggers.rules.construction_yards else VEHICLE
        )
    return actor.kind


def survivors(world: World, house: House, kinds: tuple[int, ...], most: int) -> list[Actor]:
    """Up to `most` of the house's objects that keep it from counting as wiped out."""
    found: list[Actor] = []
    for owned in house.owned:
        for actor in owned.values():
            if not actor.type.insignificant and counted_kind(world, actor) in kinds:
                found.append(actor)
                if len(found) == most:
                    return found
    return found


def products(house: House, kinds: tuple[int, ...]) -> list[ObjectType]:
    """What its factories are building. The game counts an object from the start of that."""
    building = [factory.product for factory in house.production.factories.values()]
    return [each for each in building if each and each.kind in kinds and not each.insignificant]


def is_wiped_out(world: World, house: House, kinds: tuple[int, ...]) -> bool:
    return not survivors(world, house, kinds, 1) and not products(house, kinds)


def note_weakened(world: World, house: House) -> None:
    """Only a house that has lost something is tested, so an empty seat ends no skirmish."""
    plays_for_defeat = world.player is not None and not world.data.options.campaign
    if plays_for_defeat and not house.setup.passive and house not in world.triggers.weakened:
        world.triggers.weakened.append(house)


def defeat_the_beaten(world: World) -> None:
    while world.triggers.weakened:
        house = world.triggers.weakened.pop(0)
        if _is_beaten(world, house):
            defeat(world, house)


def _is_beaten(world: World, house: House) -> bool:
    if not world.triggers.short_game:
        return not survivors(world, house, _EVERYTHING, 1)
    vehicles = [vehicle.type.id.lower() for vehicle in house.owned[VEHICLE].values()]
    has_base_unit = any(name in vehicles for name in world.triggers.rules.base_units)
    return not has_base_unit and not survivors(world, house, STRUCTURES, 1)


def defeat(world: World, house: House) -> None:
    if house.strategy.defeated:
        return
    house.strategy.defeated = True
    why = f"{house.id} is defeated"
    for kind in _EVERYTHING:
        for actor in list(house.owned[kind].values()):
            if actor.state != GONE:
                destroy(world, actor, None, "blew up with its defeated house")
    player = world.player
    if house is player:
        declare_outcome(world, False, why)
    elif player is not None and not any(_opposes(other, player) for other in world.houses):
        declare_outcome(world, True, why)


def _opposes(house: House, player: House) -> bool:
    return not house.setup.passive and not player.is_ally(house) and bool(house.actors())
