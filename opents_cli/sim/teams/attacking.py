"""A team's orders on the lines that attack: Attack, Attack Waypoint, Spy, Patrol and the like.

What must hold, on every turn of such a line:

1. The team fights its current target, which damage may have changed, or else the line's.
2. Whatever stands on a target cell becomes the target, unless an aircraft leads the team.
3. Each member in formation is on Attack. One that is already fighting, or is on its way into
   something, is left to that, and takes the team's target only once it has none of its own.
4. On a Spy line, infantry that can infiltrate go in instead.
5. The line is over when there is no target, or no member in formation that can still shoot. Only
   an armed aircraft with no ammunition counts as unable to.

The manual gives 1, 4 and 5 and the first sentence of 3. The rest are facts of the engine.
"""

from typing import Final

from opents_cli.defs.catalogue.object_missions import ATTACK, CAPTURE, ENTER
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY
from opents_cli.sim.orders.aims import set_destination, set_target
from opents_cli.sim.orders.queue import assign
from opents_cli.sim.orders.radio import hang_up
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place, Spot
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.center import leader_of
from opents_cli.sim.teams.coordinators import gathered_members
from opents_cli.sim.teams.targets import set_current_target

_ENGAGED: Final = (ATTACK, ENTER, CAPTURE)
"""Sabotage is not among them, so a commando is called off whenever he turns to it."""


def order_attack(world: World, team: Team, spying: bool = False) -> None:
    target = _target_of(world, team)
    set_current_target(world, team, target)
    if target is not None:
        if not spying:
            team.standing_order = ATTACK
        members = gathered_members(world, team)
        for member in members:
            if spying and member.kind == INFANTRY and member.type.combat.infiltrates:
                _infiltrate(world, member, target)
            else:
                _engage(world, member, target)
        if not all(_is_spent(member) for member in members):
            return
        world.note_team(team, "no member on the map has ammunition left")
    team.advance = True


def occupant(world: World, spot: Spot) -> Actor | None:
    for actor in world.space.mobiles_at(spot.cell):
        if actor.altitude == 0:
            return actor
    return world.space.structures.get(spot.cell)


def _target_of(world: World, team: Team) -> Place | None:
    target, leader = team.target or team.mission_target, leader_of(team)
    if not isinstance(target, Spot) or leader is None or leader.kind == AIRCRAFT:
        return target
    team.wake = 0  # Anything may walk onto the cell.
    return occupant(world, target) or target


def _infiltrate(world: World, member: Actor, target: Place) -> None:
    assign(world, member, CAPTURE)
    set_target(world, member, target)


def _engage(world: World, member: Actor, target: Place) -> None:
    if member.mission in _ENGAGED or member.queued in _ENGAGED:
        set_target(world, member, member.target or target)
        return
    hang_up(world, member)
    assign(world, member, ATTACK)
    set_destination(world, member, None)
    set_target(world, member, target)


def _is_spent(member: Actor) -> bool:
    return member.kind == AIRCRAFT and member.type.combat.armed and member.combat.ammo == 0
