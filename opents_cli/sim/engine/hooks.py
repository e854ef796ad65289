"""Who hears of each happening, and in what order."""

from opents_cli.core.reasons import Reason
from opents_cli.defs.catalogue.object_missions import AREA_GUARD, ATTACK, GUARD, MOVE, NO_MISSION
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.sim.combat import reactions as combat
from opents_cli.sim.combat.cloaking import uncloak
from opents_cli.sim.combat.damage import destroy
from opents_cli.sim.combat.reach import can_demolish
from opents_cli.sim.engine.deaths import record_death
from opents_cli.sim.houses import reactions as houses
from opents_cli.sim.orders.aims import set_target
from opents_cli.sim.orders.idle import go_idle, scatter
from opents_cli.sim.orders.leaving import leave_if_outside
from opents_cli.sim.orders.queue import assign, commence, override
from opents_cli.sim.orders.radio import hang_up
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.hooks import Hooks
from opents_cli.sim.state.house import House
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.superweapons.firestorm import cross_wall
from opents_cli.sim.teams.roster import dismiss, enlist
from opents_cli.sim.teams.targets import answer_damage, set_mission_target
from opents_cli.sim.triggers import reactions as triggers
from opents_cli.sim.triggers.cells import destroy_span
from opents_cli.sim.triggers.tags import wake_house_tags
from opents_cli.sim.verdicts.teams import judge


class EngineHooks(Hooks):
    def appeared(self, world: World, actor: Actor) -> None:
        if actor.kind != STRUCTURE:
            actor.motion.breaks_walls = can_demolish(actor, False)
            actor.motion.breaks_trees = can_demolish(actor, True)
        houses.on_appeared(world, actor)
        combat.on_appeared(world, actor)
        triggers.on_appeared(world, actor)

    def entered_cell(self, world: World, actor: Actor) -> None:
        if actor.tethered:
            hang_up(world, actor)
        triggers.on_entered_cell(world, actor)
        if actor.in_play():
            cross_wall(world, actor)
        if actor.in_play():
            combat.on_entered_cell(world, actor)
            leave_if_outside(world, actor)
        if actor.in_play() and actor.altitude == 0:
            commence(world, actor)

    def make_way(self, world: World, blocker: Actor, mover: Actor) -> None:
        scatter(world, blocker, None, True)

    def obstructed(self, world: World, mover: Actor, obstacle: Place) -> None:
        if mover.team is not None or mover.suspended != NO_MISSION:
            set_target(world, mover, obstacle)
        elif mover.target is not obstacle:
            override(world, mover, ATTACK, obstacle, None)
            world.note(mover, f"{obstacle.label()} is in its way")

    def stopped(self, world: World, actor: Actor, at_once: bool) -> None:
        if actor.mission == MOVE and actor.queued == NO_MISSION:
            go_idle(world, actor)
            if at_once:
                commence(world, actor)

    def bumped(self, world: World, actor: Actor) -> None:
        uncloak(world, actor)

    def stranded(self, world: World, actor: Actor, why: Reason | None) -> None:
        team = actor.team
        if why is not None and team is not None:
            dismiss(world, actor, f"left its team, as it {why}")
            team.stranded = not team.members
        set_target(world, actor, None)
        if actor.destination is None:
            assign(world, actor, GUARD if actor.house.human else AREA_GUARD)

    def crushed(self, world: World, victim: Actor, crusher: Actor) -> None:
        destroy(world, victim, crusher, f"crushed by {crusher.id}")

    def damaged(self, world: World, actor: Actor, attacker: Actor | None, before: int) -> None:
        triggers.on_damaged(world, actor, attacker, before)
        houses.on_damaged(world, actor, attacker, before)
        if actor.health > 0 and actor.in_play():
            combat.on_damaged(world, actor, attacker)
        if actor.team is not None:
            answer_damage(world, actor.team, actor, attacker)

    def destroyed(self, world: World, actor: Actor, attacker: Actor | None) -> None:
        record_death(world, actor, attacker)
        triggers.on_destroyed(world, actor, attacker)

    def bailed_out(self, world: World, wreck: Actor, survivor: Actor) -> None:
        triggers.on_bailed_out(world, wreck, survivor)

    def removed(self, world: World, actor: Actor) -> None:
        dismiss(world, actor, actor.fate)
        houses.on_removed(world, actor)
        triggers.on_removed(world, actor)

    def transformed(self, world: World, former: Actor, successor: Actor) -> None:
        successor.tag, former.tag = former.tag, None
        if successor.kind == STRUCTURE:
            houses.on_deployed(world, former, successor)

    def changed_house(self, world: World, actor: Actor, former: House) -> None:
        houses.on_changed_house(world, actor, former)
        combat.on_changed_house(world, actor)
        triggers.on_changed_house(world, actor, former)

    def entered(self, world: World, host: Actor, visitor: Actor) -> None:
        triggers.on_entered(world, host, visitor)
        if host.type.seats > 0 or host.type.is_carryall:
            dismiss(world, visitor, f"boarded {host.id}")

    def unloaded(self, world: World, transport: Actor, passenger: Actor) -> None:
        if passenger.team is None and transport.team is not None:
            enlist(world, transport.team, passenger)

    def landing_chosen(self, world: World, team: Team, place: Place) -> None:
        set_mission_target(world, team, place)

    def afflicted(self, world: World, actor: Actor, event: int) -> None:
        triggers.on_afflicted(world, actor, event)

    def bridge_broken(self, world: World, cell: int) -> None:
        destroy_span(world, cell)

    def built(self, world: World, actor: Actor) -> None:
        houses.on_built(actor)
        triggers.on_built(world, actor)

    def opened(self, world: World, structure: Actor) -> None:
        houses.on_opened(world, structure)

    def upgraded(self, world: World, structure: Actor) -> None:
        houses.on_upgraded(world, structure)

    def product_changed(self, world: World) -> None:
        wake_house_tags(world.triggers)

    def member_joined(self, world: World, team: Team, member: Actor) -> None:
        member.has_been_recruited = True
        team.last_joined = world.turn
        triggers.on_member_joined(world, team, member)

    def member_left(self, world: World, team: Team, member: Actor) -> None:
        triggers.on_member_left(world, team, member)

    def team_created(self, world: World, team: Team) -> None:
        houses.on_team_created(world, team)
        triggers.on_team_created(world, team)

    def team_ended(self, world: World, team: Team) -> None:
        team.standing = judge(world, team)
        houses.on_team_ended(world, team)
        triggers.on_team_ended(world, team)
