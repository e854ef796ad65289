"""What may plausibly go wrong at a point of a winning playthrough."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from opents_cli.core.words import listed
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.diagnose.winning import fighting, forces
from opents_cli.diagnose.winning.game import PlayedGame, Unable
from opents_cli.diagnose.winning.goals import tagged_objects
from opents_cli.diagnose.winning.moves import Unsprung
from opents_cli.diagnose.winning.routes import travel_turns
from opents_cli.diagnose.winning.search import Attempt
from opents_cli.diagnose.winning.stakes import DEATHS
from opents_cli.diagnose.winning.ways import HARMS
from opents_cli.sim.combat.armament import longest_range
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World


class Mishap(NamedTuple):
    text: str
    """The same for the same mishap at any point, as in "MCV#1 is destroyed"."""
    happen: Callable[[PlayedGame], None]
    """It is given a fork, and raises Unable if it could not happen there."""


def mishaps(playthrough: Attempt, point: int) -> Iterator[Mishap]:
    game, move = playthrough.checkpoints[point]
    for victims in _needed(game, playthrough):
        names = [each.id for each in victims]
        text = f"{listed(names)} {'is' if len(names) == 1 else 'are'} destroyed"
        yield Mishap(text, partial(_lose, [each.serial for each in victims]))
    for _, later in playthrough.checkpoints[point + 1 :]:
        if later.trigger is not None and later.key != move.key:
            text = f"the player goes too early for trigger {later.trigger.label()}"
            yield Mishap(text, partial(_jump_ahead, later.perform))
    for goal in game.win.open_goals():
        if goal.task is not None and goal.task.event.number in DEATHS:
            for target in tagged_objects(game.world, goal.task.trigger):
                if target.type.combat.capturable and forces.is_hostile(game.world, target):
                    text = f"{target.id} is captured, not destroyed"
                    yield Mishap(text, partial(_capture, target.serial))


def _needed(game: PlayedGame, playthrough: Attempt) -> list[list[Actor]]:
    """What the rest of the playthrough or the win's triggers use. Like units fall together."""
    world = game.world
    named = {
        name
        for event, _, _ in playthrough.game.steps[len(game.steps) :]
        for name in (event.place, event.order, event.enter, event.engineer, event.deploy)
        if isinstance(name, str)
    }
    awaited = [m for goal in game.win.open_goals() for team in goal.teams for m in team.members]
    ready = game.win.next_goals(cheapest=False)
    tagged = [  # Real shots would meet an event of damage on the way, which `destroy` does not.
        actor
        for goal in game.win.open_goals()
        if goal.task is not None and goal.is_momentary
        if goal.task.event.number not in HARMS or goal not in ready
        for actor in tagged_objects(world, goal.task.trigger)
    ]
    groups: dict[object, list[Actor]] = {}
    for actor in world.actors:
        is_means = actor.house.human and actor.type.production.factory == STRUCTURE
        if actor.id in named or actor in awaited or actor in tagged or is_means:
            if actor.house.human and actor.tag is None and actor.team is None:
                alike = [each for each in actor.house.actors() if each.type is actor.type]
                groups[actor.type, actor.house] = alike
            elif actor in awaited and actor.team is not None:
                groups[actor.team] = actor.team.members[::-1]
            else:
                groups[actor] = [actor]
    return [group for group in groups.values() if all(forces.is_exposed(world, e) for e in group)]


def _lose(serials: list[int], game: PlayedGame) -> None:
    """To the enemy's fire if they are friends, and else to the player's."""
    world = game.world
    victims = [game.actor(serial) for serial in serials]
    if forces.is_hostile(world, victims[0]):
        game.takes_any_odds = True
        fighting.destroy_all(game, lambda: [each for each in victims if each.in_play()])
        return
    first, enemy = victims[0], _likeliest_killer(world, victims[0])
    gap = max(first.distance(enemy) - longest_range(enemy), 0)
    swifter = max(first, enemy, key=lambda each: each.type.mobility.speed)
    if first.house.human and first.kind != STRUCTURE:  # It must first come to the enemy.
        game.wait(game.free_since(first) + travel_turns(swifter, gap) - world.turn)
        game.wait_for_input()
    left = [each for each in victims if each.in_play()]
    if not left:
        raise Unable(f"{first.id} is gone by then")
    game.kill({each: _likeliest_killer(world, each) for each in left}, "the mishap")


def _likeliest_killer(world: World, victim: Actor) -> Actor:
    able = [
        each
        for each in world.actors
        if forces.is_hostile(world, each) and forces.is_exposed(world, each)
        if forces.weapons_against(each, victim)
    ]
    if not able:
        raise Unable(f"no enemy could hurt {victim.id}")
    return min(able, key=victim.distance)


def _jump_ahead(perform: Callable[[PlayedGame], None], game: PlayedGame) -> None:
    """That it springs nothing, being too early, is the very thing to try."""
    game.takes_any_odds, steps = True, len(game.steps)
    try:
        perform(game)
    except Unsprung:
        if len(game.steps) == steps:
            raise


def _capture(serial: int, game: PlayedGame) -> None:
    fighting.capture(game, game.actor(serial))
