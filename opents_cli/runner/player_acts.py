"""The events that play the player's part. Each does to triggers what the player's own act would."""

from collections.abc import Callable
from typing import Final

from opents_cli.core.geometry import NO_CELL, cell_text
from opents_cli.core.problems import InputError
from opents_cli.defs.kinds import INFANTRY, STRUCTURE
from opents_cli.runner.acts import Act, Reading, Refused, Verb, on_the_map
from opents_cli.sim.houses.commands import add_credits, build, sell
from opents_cli.sim.movement.landscape import bridges_near, repair_bridges
from opents_cli.sim.movement.room import nearby_room
from opents_cli.sim.object_missions.capture import take_over
from opents_cli.sim.orders.deploying import deploy, deploy_obstruction, undeploy
from opents_cli.sim.orders.lifecycle import create, relocate
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers import player
from opents_cli.sim.triggers.cells import destroy_span


def _build(reading: Reading) -> Act:
    of_type = reading.names.object_type(reading.event.build or "", reading.at)
    house, cell, identifier = reading.house(), reading.cell("cell"), reading.event.id or ""

    def act() -> None:
        built = build(reading.world, house, of_type, cell, identifier)
        if isinstance(built, str):
            raise Refused(built)

    return act


def _place(reading: Reading) -> Act:
    world, cell = reading.world, reading.cell("cell")
    placed: list[Actor] = []

    def place(actor: Actor) -> None:
        """The first takes the very cell, so that its tag springs, and the rest stand round it."""
        if actor.kind == STRUCTURE:
            raise Refused(f"{actor.id} is a structure, which cannot be moved")
        if actor.carrier is not None and actor.carrier in placed:
            return
        room = nearby_room(world, actor.type, cell) if placed else cell
        if room == NO_CELL:
            raise Refused(f"there is no room for {actor.id} near {cell_text(cell)}")
        placed.append(actor)
        relocate(world, on_the_map(actor), room)

    return reading.for_each(place)


def _capture(reading: Reading) -> Act:
    find_engineer, event = reading.partner("engineer"), reading.event
    named = None if event.engineer is not None and event.house is None else reading.house()

    def capture(structure: Actor) -> None:
        engineer = find_engineer(structure)
        house = named or (engineer or structure).house
        if structure.kind != STRUCTURE:
            raise Refused(f"{structure.id} is not a structure")
        if structure.house is house:
            raise Refused(f"{structure.id} belongs to {house.id} already")
        if not (structure.type.combat.capturable or structure.type.combat.is_deployed_vehicle):
            raise Refused(
                f"{structure.id} cannot be captured: {structure.type.id} has Capturable=no"
            )
        take_over(reading.world, structure, house, engineer or _stand_in(reading.world, house))

    return reading.for_each(capture)


def _stand_in(world: World, house: House) -> Actor | None:
    """Triggers hear of a capture from the soldier who walks in, so one exists for that instant."""
    soldier = world.rules.type_at(INFANTRY, 0)
    if soldier is None:
        return None
    actor = create(world, soldier, house, f"an engineer of {house.id}")
    actor.watched = False
    return actor


def _sell(reading: Reading) -> Act:
    def act(structure: Actor) -> None:
        if refusal := sell(reading.world, structure):
            raise Refused(refusal)

    return reading.for_each(act)


def _deploy(reading: Reading) -> Act:
    world = reading.world

    def act(actor: Actor) -> None:
        if actor.kind == STRUCTURE:
            if undeploy(world, actor) is None:
                raise Refused(f"{actor.id} has no UndeploysInto")
        elif deploy(world, on_the_map(actor)) is None:
            obstruction = deploy_obstruction(world, actor) or "the tunnel that it is in"
            raise Refused(f"{actor.id} is kept from deploying by {obstruction}")

    return reading.for_each(act)


def _reveal(reading: Reading) -> Act:
    world, radius = reading.world, reading.event.radius
    if world.player is None:
        raise InputError("only a player has a shroud to reveal", reading.at, "Name a player.")
    if isinstance(reading.event.reveal, tuple):
        cell = reading.cell("reveal")
        return lambda: player.reveal(world, cell, radius)
    return reading.for_each(
        lambda actor: player.reveal(world, (actor.carrier or actor).cell, radius)
    )


def _credits(reading: Reading) -> Act:
    house, amount = reading.house(), reading.event.credits or 0
    return lambda: add_credits(reading.world, house, amount)


def _destroy_bridge(reading: Reading) -> Act:
    cell = _bridge_cell(reading)

    def act() -> None:
        if not destroy_span(reading.world, cell):
            raise Refused(f"the span over {cell_text(cell)} has fallen already")

    return act


def _repair_bridge(reading: Reading) -> Act:
    cell, world = _bridge_cell(reading), reading.world

    def act() -> None:
        if not repair_bridges(world, bridges_near(world.terrain, cell)):
            raise Refused(f"the bridge over {cell_text(cell)} is whole")

    return act


def _bridge_cell(reading: Reading) -> int:
    cell = reading.cell(reading.verb)
    if not any(cell in bridge.cells for bridge in reading.world.terrain.bridges):
        raise InputError(f"no bridge crosses {cell_text(cell)}", reading.at)
    return cell


def _on_each(act: Callable[[World, Actor], None]) -> Verb:
    return Verb(
        lambda reading: reading.for_each(lambda actor: act(reading.world, on_the_map(actor)))
    )


PLAYER_ACTS: Final = {
    "build": Verb(_build, needs=("cell",), takes=("house", "id")),
    "place": Verb(_place, needs=("cell",)),
    "capture": Verb(_capture, takes=("house", "engineer")),
    "select": _on_each(player.select),
    "sell": Verb(_sell),
    "deploy": Verb(_deploy),
    "reveal": Verb(_reveal, takes=("radius",)),
    "spotlight": _on_each(player.spotlight),
    "credits": Verb(_credits, takes=("house",)),
    "destroy_bridge": Verb(_destroy_bridge),
    "repair_bridge": Verb(_repair_bridge),
}
