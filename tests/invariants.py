"""What must be true of the world at the end of every turn, whatever the input."""

from collections import Counter

from opents_cli.core.geometry import CELL, HALF_CELL, cell_under
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.terrain import OUTSIDE
from opents_cli.sim.state.actor import ACTIVE, GONE, INSIDE, Actor
from opents_cli.sim.state.motion import NO_NODE


def check_world(world):
    for actor in world.actors:
        _check_object(world, actor)
    for team in world.teams:
        _check_team(team)
    _check_houses(world)
    _check_space(world)
    assert all(shot.age < 1000 for shot in world.combat.shots), "a shot never landed"


def _check_object(world, actor):
    name = actor.id
    assert actor.in_play() or actor.state == INSIDE, f"{name} is left in limbo"
    assert 0 < actor.health <= actor.type.strength, f"{name} has {actor.health} health"
    assert 0 <= actor.facing < 256, f"{name} faces {actor.facing}"
    assert (actor.state == INSIDE) == (actor.carrier is not None), f"{name} is half aboard"
    assert actor.carrier is None or actor in actor.carrier.passengers, f"{name} is a stowaway"
    assert all(rider.carrier is actor for rider in actor.passengers), f"{name} has lost a rider"
    assert actor.radio is None or actor.radio.radio is actor, f"{name}'s radio contact is one-way"
    assert actor.team is None or actor in actor.team.members, f"{name}'s team does not list it"
    assert actor.team is None or not actor.team.ended, f"{name} is on a team that has ended"
    aims = (actor.target, actor.destination, actor.suspended_target, actor.suspended_destination)
    assert not any(map(_is_gone, (*aims, actor.radio))), f"{name} aims at something that is gone"
    if actor.in_play():
        assert world.terrain.area_of(actor.cell) != OUTSIDE, f"{name} is off the map"
    if actor.state == ACTIVE and actor.kind != STRUCTURE:
        assert cell_under(actor.x, actor.y) == actor.cell, f"{name} is not where its cell is"
        if actor.altitude == 0 and not actor.motion.moving:
            assert actor.motion.held >> 1 == actor.cell, f"{name} does not hold its ground"
            centered = (actor.x % CELL, actor.y % CELL) == (HALF_CELL, HALF_CELL)
            assert centered or not actor.type.mobility.driven, f"{name} is askew"


def _check_team(team):
    assert not team.ended, f"{team.id} has ended and still takes turns"
    assert len(set(team.members)) == len(team.members), f"{team.id} lists a member twice"
    assert all(each.team is team and each.state != GONE for each in team.members), team.id
    lines = Counter(member.team_line for member in team.members)
    for index, quota in enumerate(team.type.quotas):
        assert team.filled[index] == lines[index] <= max(quota.count, 0), f"{team.id} miscounts"
    places = (team.center, team.target, team.mission_target)
    assert not any(map(_is_gone, places)), f"{team.id} aims at something that is gone"
    assert team.cursor == -1 or team.line() is not None, f"{team.id} is off its script"
    assert team.has_started or not team.under_way, f"{team.id} is under way without starting"


def _check_houses(world):
    for house in world.houses:
        owned = [actor for actor in world.actors if actor.house is house]
        assert set(house.actors()) == set(owned), f"{house.id} has the wrong objects"
        assert +Counter(house.counts) == Counter(actor.type.id for actor in owned), house.id


def _check_space(world):
    space = world.space
    mobile = [actor for actor in world.actors if actor.in_play() and actor.kind != STRUCTURE]
    assert _filed(space.mobiles) == Counter((actor.cell, actor.id) for actor in mobile)
    assert _filed(space.holders) == Counter(
        (node, actor.id)
        for actor in mobile
        for node in (actor.motion.held, actor.motion.midway, actor.motion.claimed)
        if node != NO_NODE
    )
    assert all(structure.in_play() for structure in space.structures.values())


def _filed(lists):
    return Counter((key, actor.id) for key, actors in lists.items() for actor in actors)


def _is_gone(place):
    return isinstance(place, Actor) and place.state == GONE
