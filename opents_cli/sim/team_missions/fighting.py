"""Lines that set the team on a target."""

from opents_cli.defs.catalogue.team_missions import QUARRIES
from opents_cli.defs.teams import ScriptLine
from opents_cli.sim.combat.targeting import best_target, target_in_range
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.fault import GameFault
from opents_cli.sim.state.places import Spot
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.team_missions.buildings import pick_structure
from opents_cli.sim.teams import coordinators
from opents_cli.sim.teams.attacking import occupant, order_attack
from opents_cli.sim.teams.center import leader_of
from opents_cli.sim.teams.targets import set_mission_target


def attack(world: World, team: Team, line: ScriptLine, first: bool) -> None:
    leader = leader_of(team)
    if team.mission_target is None and leader is not None:
        added = line.argument in world.rules.dialect.added_quarries
        if added or 0 < line.argument < len(QUARRIES):
            found = best_target(world, leader, line.argument, team.type.only_house_enemy)
            set_mission_target(world, team, found)
            sought = "harvesting vehicles" if added else QUARRIES[line.argument]
            why = "" if found else _nothing_found(team, leader, sought)
        else:
            why = f"skipped: quarry {line.argument} names no kind of target"
        world.note_team(team, why)
    if team.mission_target is None or _is_out_of_ammunition(world, team):
        team.advance = True
    order_attack(world, team)


def attack_waypoint(world: World, team: Team, line: ScriptLine, first: bool) -> None:
    if first:
        spot = world.waypoint(line.argument)
        set_mission_target(world, team, spot and (occupant(world, spot) or spot))
    if team.mission_target is None or _is_out_of_ammunition(world, team):
        set_mission_target(world, team, None)
        team.advance = True
    else:
        order_attack(world, team)


def attack_building(world: World, team: Team, line: ScriptLine, first: bool) -> None:
    if team.mission_target is None and team.members:
        structure = pick_structure(world, team, line)
        set_mission_target(world, team, structure)
        team.advance = structure is None
    order_attack(world, team)


def spy(world: World, team: Team, line: ScriptLine, first: bool) -> None:
    if first:
        set_mission_target(world, team, world.waypoint(line.argument))
    if isinstance(team.mission_target, Spot):
        found = occupant(world, team.mission_target)
        if found is None:
            team.wake = world.turn + 1
            return
        set_mission_target(world, team, found)
    if team.mission_target is None:
        team.advance = True
    else:
        order_attack(world, team, spying=True)


def patrol(world: World, team: Team, line: ScriptLine, first: bool) -> None:
    waypoint, period = world.waypoint(line.argument), abs(world.rules.patrol_scan)
    if period == 0:
        raise GameFault(
            f"line {team.cursor} is a Patrol, and the game divides by PatrolScan, which comes to"
            " less than one frame; set [AI] PatrolScan to 0.002 or more",
            team,
        )
    if first or team.target is None:
        set_mission_target(world, team, waypoint)
    leader = leader_of(team)
    if world.turn % period == 0 and leader is not None:
        found = target_in_range(world, leader)
        if found is not None:
            set_mission_target(world, team, found)
        elif team.target is not waypoint:
            set_mission_target(world, team, None)
            team.wake = 0
    team.wake = min(team.wake, world.turn + period - world.turn % period)
    if isinstance(team.target, Actor):
        order_attack(world, team)
    else:
        coordinators.move(world, team)


def _is_out_of_ammunition(world: World, team: Team) -> bool:
    for member in team.members:
        if member.type.combat.ammo <= 0 or member.combat.ammo > 0:
            return False
    world.note_team(team, "the ammunition is spent")
    return True


def _nothing_found(team: Team, leader: Actor, quarry: str) -> str:
    found = f"{leader.id} finds {'nothing' if quarry == 'anything' else 'no ' + quarry} to attack"
    if team.type.only_house_enemy:
        enemy = leader.house.enemy
        whom = "no enemy" if enemy is None else enemy.id
        return f"{found}: OnlyTargetHouseEnemy=yes, and {leader.house.id} has declared {whom}"
    return found if leader.type.combat.armed else f"{found}: it does the search, and is unarmed"
