"""A team's two targets: what its line asks for, and what its members are pointed at."""

from opents_cli.defs.catalogue.object_missions import GUARD
from opents_cli.defs.kinds import AIRCRAFT
from opents_cli.defs.terrain import PLAYABLE
from opents_cli.sim.combat.reach import in_range, is_armed
from opents_cli.sim.orders.aims import set_destination, set_target
from opents_cli.sim.orders.queue import assign
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place, Spot
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.center import find_center, is_playing


def set_current_target(world: World, team: Team, target: Place | None) -> None:
    if target is not team.target:
        team.target = target
        world.note_team(team)


def set_mission_target(world: World, team: Team, target: Place | None) -> None:
    """The current target follows, unless damage has turned the team on something else."""
    former = team.mission_target
    if target is former:
        return
    if former is not None:
        for member in team.members:
            aiming, heading = member.target is former, member.destination is former
            if aiming or heading:
                assign(world, member, GUARD)
            if aiming:
                set_target(world, member, None)
            if heading:
                set_destination(world, member, None)
    if team.target is former or team.target is None:
        team.target = target
    team.mission_target = target
    for member in team.members:
        member.orders_repeated = 0
    if isinstance(target, Spot):
        team.left_map = world.terrain.area_of(target.cell) != PLAYABLE
        if team.left_map:
            for member in team.members:
                set_destination(world, member, None)
    world.note_team(team)


def answer_damage(world: World, team: Team, victim: Actor, attacker: Actor | None) -> None:
    if attacker is None or team.type.suicide:
        return
    if not team.under_way:
        _reform(world, team)
        return
    if attacker.team is team or team.house.is_ally(attacker.house):
        return
    newest = team.members[0]
    if newest.kind == AIRCRAFT or not is_armed(newest) or team.target is attacker:
        return
    if team.type.annoyance:
        _reform(world, team)
        world.note_team(team, f"{attacker.id} hit {victim.id}, and Annoyance=yes")
    if _keeps_target(world, team) or attacker.kind == AIRCRAFT or not attacker.in_play():
        return
    team.target = attacker
    for member in team.members:
        member.orders_repeated = 0
        if is_playing(member):
            set_target(world, member, None)
            set_destination(world, member, None)
    world.note_team(team, f"turns on {attacker.id}, which hit {victim.id}")


def _reform(world: World, team: Team) -> None:
    team.center = None
    team.reforming = True
    world.note_team(team)


def _keeps_target(world: World, team: Team) -> bool:
    """It stays in a fight with something armed that can reach its center.

    Annoyance has just cleared the center, and a team with none stays in the fight too.
    """
    target = team.target
    if not isinstance(target, Actor) or not is_armed(target):
        return False
    team.wake = 0  # Finding the center changes the cell that the team sleeps on.
    center = None if team.type.annoyance else find_center(world, team)
    return center is None or in_range(world, target, center)
