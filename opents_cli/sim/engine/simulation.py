"""A run of the simulation: the one thing that the layers above drive."""

from collections.abc import Callable
from typing import Final

from opents_cli.defs.game_data import GameData
from opents_cli.defs.setup import Placement
from opents_cli.sim.bases.starting_forces import place_starting_forces
from opents_cli.sim.combat.veins import find_veinholes
from opents_cli.sim.engine.frame import run_frame
from opents_cli.sim.engine.hooks import EngineHooks
from opents_cli.sim.engine.recorder import Recorder
from opents_cli.sim.engine.replay_recorder import ReplayRecorder
from opents_cli.sim.engine.sleep import wake_everything
from opents_cli.sim.engine.trigger_turn import start_triggers
from opents_cli.sim.houses.turn import start_houses
from opents_cli.sim.movement.locomotors.walk import stand_on_spot
from opents_cli.sim.orders.lifecycle import create, put, stow
from opents_cli.sim.orders.queue import set_mission
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.fault import GameFault
from opents_cli.sim.state.world import World
from opents_cli.sim.tiberium.growth import start_growth
from opents_cli.sim.triggers.spotlights import change_spotlight
from opents_cli.sim.triggers.tags import attach_tag
from opents_cli.sim.verdicts.teams import crashed, judge
from opents_cli.trace.records import EVERYTHING, STORY, Record
from opents_cli.trace.verdicts import Standing


class Simulation:
    def __init__(self, data: GameData, seed: int, detail: int, routes: bool = False) -> None:
        """Places the map's objects. `detail` is STORY, MEMBERS or EVERYTHING."""
        self.world: Final = World(data, seed, EngineHooks())
        self.fault = ""
        """Why the game would have crashed; once it is set, no more turns can run."""
        self.sleeps = True
        """Idle things are passed over. Without it a run is slower, and the same."""
        self.watches = False
        """Some object is recorded by request, whatever the detail."""
        self.replay_recorder: ReplayRecorder | None = None
        self._recorder: Final = Recorder(detail)
        world = self.world
        world.records_routes = routes
        world.watches_members = world.watches_centers = detail != STORY
        world.watches_all = detail == EVERYTHING
        for kind, text in data.unmodelled.items():
            world.unmodelled(kind, text)
        try:
            self._set_up()
        except GameFault as fault:
            self._crash(fault)

    def place(self, placement: Placement, carrier: Actor | None = None) -> Actor:
        """Adds a map's or a scenario's object, inside the carrier if one is given."""
        world = self.world
        house = world.house_named(placement.house)
        assert house is not None, "the loader places objects only for houses that exist"
        actor = create(world, placement.type, house, placement.id)
        actor.watched = actor.watched or (bool(placement.id) and world.watches_members)
        actor.health = max(placement.health * placement.type.strength // 256, 1)
        actor.facing = placement.facing
        actor.group = placement.group
        actor.recruitable = placement.recruitable
        actor.autocreate_recruitable = placement.autocreate_recruitable
        actor.switched_on = placement.switched_on
        actor.sellable = placement.sellable
        actor.upgrades.extend(placement.upgrades)
        actor.combat.veterancy = placement.veterancy
        set_mission(world, actor, placement.mission)
        if placement.tag:
            attach_tag(world, actor, placement.tag)
        if carrier is None:
            put(world, actor, placement.cell, placement.on_bridge)
            stand_on_spot(actor, placement.spot)
            change_spotlight(world, actor, placement.spotlight)
        else:
            stow(world, actor, carrier)
        return actor

    def watch(self, actor: Actor, identifier: str = "") -> None:
        """Records the object from now on, under a new name if one is given."""
        if identifier:
            actor.id = identifier
            self._recorder.forget(actor)
        actor.watched = self.watches = True
        self.world.note(actor)

    def watch_id(self, identifier: str) -> None:
        """Records the object of this name, such as E1#3, whenever it comes to exist."""
        self.world.watched_ids[identifier] = None
        self.watches = True
        for actor in self.world.actors:
            if actor.id == identifier:
                self.watch(actor)

    def step(self, before: Callable[[], None] | None = None) -> None:
        """Runs turn `world.turn` and counts it. `before` makes the turn's what-if events happen."""
        world = self.world
        try:
            if before is not None:
                before()
            if not self.sleeps:
                wake_everything(world)
            if not self.fault:
                run_frame(world)
        except GameFault as fault:
            self._crash(fault)
        if self.replay_recorder is not None:
            self.replay_recorder.capture()
        if world.changed or world.changed_teams:
            self._recorder.record(world)
        world.turn += 1

    def run_until(self, turn: int, past_outcome: bool) -> None:
        """Steps until `world.turn` is `turn`, the game crashes or it comes to an outcome."""
        world = self.world
        while world.turn < turn and not self.fault:
            if not past_outcome and world.ending.outcome != "none":
                break
            self.step()

    def take_records(self) -> list[Record]:
        """The records since the last call. `start` and `end` are the runner's to write."""
        records, self.world.records = self.world.records, []
        return records

    def standings(self) -> list[Standing]:
        """Every team's verdict as things stand, in order of creation."""
        return [team.standing or judge(self.world, team) for team in self.world.all_teams]

    def _set_up(self) -> None:
        world = self.world
        start_triggers(world)
        placements = world.data.placements
        placed = [self.place(placement) for placement in placements]
        for actor, placement in zip(placed, placements, strict=True):
            if 0 <= placement.follower < len(placed):
                actor.motion.follower = placed[placement.follower]
        place_starting_forces(world)
        start_growth(world)
        find_veinholes(world)
        start_houses(world)

    def _crash(self, fault: GameFault) -> None:
        self.fault = fault.cause
        fields: Record = {"cause": fault.cause}
        if fault.team is not None:
            fault.team.standing = crashed(fault.team, fault.cause)
            fields["team"] = fault.team.id
        self.world.emit("crash", fields)
