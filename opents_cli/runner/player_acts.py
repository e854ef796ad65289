"""The events that play the player's part. Each does to triggers what the player's own act would."""

from typing import Final

from opents_cli.core.geometry import NO_CELL, cell_text
from opents_cli.core.problems import InputError
from opents_cli.defs.kinds import INFANTRY, STRUCTURE
from opents_cli.runner.acts import EventAct, EventReader, ObjectsAct, Operands, Refused, on_the_map
from opents_cli.runner.context import ScenarioContext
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
from opents_cli.sim.triggers.spotlights import find_intruder


class Build(EventAct):
    needs = ("cell",)
    takes = ("house", "id")

    def __init__(self, reader: EventReader) -> None:
        self.type = reader.names.object_type(reader.event.build or "", reader.at)
        self.house = reader.house()
        self.cell = reader.cell("cell")
        self.id = reader.event.id or ""

    def perform(self, context: ScenarioContext) -> None:
        built = build(context.world, self.house, self.type, self.cell, self.id)
        if not isinstance(built, Actor):
            raise Refused(str(built))


class Relocate(ObjectsAct):
    """The first object takes the very cell, so that its tag springs. The rest stand round it."""

    needs = ("cell",)

    def __init__(self, reader: EventReader) -> None:
        super().__init__(reader)
        self.cell = reader.cell("cell")
        self.placed: list[Actor] = []

    def act_on(self, world: World, actor: Actor) -> None:
        if actor.kind == STRUCTURE:
            raise Refused(f"{actor.id} is a structure, which cannot be moved")
        if actor.carrier is not None and actor.carrier in self.placed:
            return
        room = nearby_room(world, actor.type, self.cell) if self.placed else self.cell
        if room == NO_CELL:
            raise Refused(f"there is no room for {actor.id} near {cell_text(self.cell)}")
        self.placed.append(actor)
        relocate(world, on_the_map(actor), room)


class Capture(ObjectsAct):
    takes = ("house", "engineer")

    def __init__(self, reader: EventReader) -> None:
        super().__init__(reader)
        self.engineer = reader.objects_if_given("engineer")
        self.house = None if self.engineer and reader.event.house is None else reader.house()

    def act_on(self, world: World, actor: Actor) -> None:
        engineer = self.engineer.nearest(world, actor) if self.engineer else None
        house = self.house or (engineer or actor).house
        if actor.kind != STRUCTURE:
            raise Refused(f"{actor.id} is not a structure")
        if actor.house is house:
            raise Refused(f"{actor.id} belongs to {house.id} already")
        if not (actor.type.combat.capturable or actor.type.combat.is_deployed_vehicle):
            raise Refused(f"{actor.id} cannot be captured: {actor.type.id} has Capturable=no")
        take_over(world, actor, house, engineer or _stand_in(world, house))


def _stand_in(world: World, house: House) -> Actor | None:
    """A soldier who exists for an instant, since triggers learn of a capture from who walks in."""
    soldier = world.rules.type_at(INFANTRY, 0)
    if soldier is None:
        return None
    actor = create(world, soldier, house, f"an engineer of {house.id}")
    actor.watched = False
    return actor


class Select(ObjectsAct):
    def act_on(self, world: World, actor: Actor) -> None:
        player.select(world, on_the_map(actor))


class Spotlight(ObjectsAct):
    def act_on(self, world: World, actor: Actor) -> None:
        find_intruder(world, on_the_map(actor))


class Sell(ObjectsAct):
    def act_on(self, world: World, actor: Actor) -> None:
        if refusal := sell(world, actor):
            raise Refused(refusal)


class Deploy(ObjectsAct):
    def act_on(self, world: World, actor: Actor) -> None:
        if actor.kind == STRUCTURE:
            if undeploy(world, actor) is None:
                raise Refused(f"{actor.id} has no UndeploysInto")
        elif deploy(world, on_the_map(actor)) is None:
            obstruction = deploy_obstruction(world, actor) or "the tunnel that it is in"
            raise Refused(f"{actor.id} is kept from deploying by {obstruction}")


class Reveal(EventAct):
    takes = ("radius",)

    def __init__(self, reader: EventReader) -> None:
        if reader.world.player is None:
            raise InputError("only a player has a shroud to reveal", reader.at, "Name a player.")
        self.place = reader.place("reveal")
        self.radius = reader.event.radius

    def perform(self, context: ScenarioContext) -> None:
        world = context.world
        if isinstance(self.place, Operands):
            cells = [(actor.carrier or actor).cell for actor in self.place.all(world)]
        else:
            cells = [self.place]
        for cell in cells:
            player.reveal(world, cell, self.radius)


class AddCredits(EventAct):
    takes = ("house",)

    def __init__(self, reader: EventReader) -> None:
        self.house = reader.house()
        self.amount = reader.event.credits or 0

    def perform(self, context: ScenarioContext) -> None:
        add_credits(context.world, self.house, self.amount)


class BridgeAct(EventAct):
    def __init__(self, reader: EventReader) -> None:
        self.cell = reader.cell(reader.verb)
        if not any(self.cell in bridge.cells for bridge in reader.world.terrain.bridges):
            raise InputError(f"no bridge crosses {cell_text(self.cell)}", reader.at)


class DestroyBridge(BridgeAct):
    def perform(self, context: ScenarioContext) -> None:
        if not destroy_span(context.world, self.cell):
            raise Refused(f"the span over {cell_text(self.cell)} has fallen already")


class RepairBridge(BridgeAct):
    def perform(self, context: ScenarioContext) -> None:
        world = context.world
        if not repair_bridges(world, bridges_near(world.terrain, self.cell)):
            raise Refused(f"the bridge over {cell_text(self.cell)} is whole")


PLAYER_ACTS: Final[dict[str, type[EventAct]]] = {
    "build": Build,
    "place": Relocate,
    "capture": Capture,
    "select": Select,
    "sell": Sell,
    "deploy": Deploy,
    "reveal": Reveal,
    "spotlight": Spotlight,
    "credits": AddCredits,
    "destroy_bridge": DestroyBridge,
    "repair_bridge": RepairBridge,
}
