"""What the player might do next, the likeliest to lead to a win first."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Final, NamedTuple

from opents_cli.core.clock import MINUTE, NEVER, SECOND
from opents_cli.defs.catalogue import actions, team_missions
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.production import NO_FACTORY
from opents_cli.defs.triggers import Action, TriggerType
from opents_cli.diagnose.winning import fighting, forces, sending
from opents_cli.diagnose.winning.game import PlayedGame, Unable
from opents_cli.diagnose.winning.goals import is_fulfilled, tagged_cells, tagged_objects
from opents_cli.diagnose.winning.stakes import DEATHS
from opents_cli.diagnose.winning.subgoal import ACTING, IMPOSSIBLE, Subgoal, Task
from opents_cli.diagnose.winning.ways import HARMS, WAYS, Way
from opents_cli.model.mission import model_of
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.ending import WIN
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.events.houses import WIPE_OUTS

_PATIENCE: Final = MINUTE
_LONG_PATIENCE: Final = 12 * MINUTE
_LOOK_EVERY: Final = 2 * SECOND
_BRINGS_UNITS: Final = (actions.REINFORCE, actions.REINFORCE_AT, actions.CREATE_TEAM)
_HANDS_OVER: Final = (actions.CHANGE_HOUSE, actions.ALL_CHANGE_HOUSE, actions.GIVE_CREDITS)
_BOARDING: Final = (team_missions.WAIT_TILL_LOADED, team_missions.LOAD)


class Unsprung(Unable):
    """The player did the deed, and nothing came of it."""


class Move(NamedTuple):
    key: object
    """The same for the same move at any point of a search."""
    purpose: str
    perform: Callable[[PlayedGame], None]
    """It is given a fork, and raises Unable if it gets nowhere."""
    is_waiting: bool = False
    at_any_odds: bool = False
    trigger: TriggerType | None = None
    """The one that it is meant to spring."""


def moves(game: PlayedGame, explores: bool) -> Iterator[Move]:
    """With `explores`, in the end it springs whatever it can, in the hope that it helps."""
    win, world = game.win, game.world
    if world.ending.fate == WIN and not world.ending.win_holds:
        yield Move("end", "", _finish, is_waiting=True)
        return
    if world.triggers.input_locked or world.turn == 0:
        yield Move(("controls", world.turn), "", _await_controls, is_waiting=True)
        if world.triggers.input_locked:
            yield _waiting(None, win.next_goals(cheapest=False), _LONG_PATIENCE)
            return
    cheapest = win.next_goals(cheapest=True)
    direct = list(_acts(cheapest))
    others = list(_acts(win.next_goals(cheapest=False)))
    yield from direct
    if not world.data.options.campaign:
        yield Move("conquest", "Defeat every enemy", _conquer, at_any_odds=True)
    if any(goal.own < ACTING for goal in cheapest):
        yield _waiting(None, cheapest, _PATIENCE)
    yield from _help_teams(game, cheapest)
    yield from others
    sources = [game.goals.firing(each) for each in _unfired(world) if supplies(world, each)]
    sources = sorted((each for each in sources if each.cost < IMPOSSIBLE), key=lambda e: e.cost)
    if not forces.commanded_units(world) or world.turn < _PATIENCE:
        yield Move(("units", world.turn // _PATIENCE), "", _await_units, is_waiting=True)
    for goal in sources:
        steps = goal.next_goals(cheapest=True)
        yield from _acts(_harmless(world, steps))
        if goal.cost < ACTING:
            yield _waiting(goal.trigger, steps, _PATIENCE)
    yield from (_at_any_odds(move) for move in [*direct, *others])
    for goal in sources:
        yield from map(_at_any_odds, _acts(_harmless(world, goal.next_goals(cheapest=False))))
    yield from _preparations(game)
    yield _waiting(None, win.next_goals(cheapest=False), 3 * _PATIENCE)
    if not explores:
        return
    for trigger in _unfired(world):
        steps = game.goals.firing(trigger).next_goals(cheapest=True)
        yield from map(_at_any_odds, _acts(_harmless(world, steps)))
    yield Move(("clearing",), "Clear the map of enemies", _clear_the_map, at_any_odds=True)
    yield _waiting(None, win.next_goals(cheapest=False), _LONG_PATIENCE)


def unlocking_goals(game: PlayedGame) -> list[Subgoal]:
    """What must happen next for the player to get the controls back. Empty if it has them."""
    world = game.world
    unlockers = model_of(world.data).graph.numbered(actions.UNLOCK_INPUT)
    goals = [game.goals.firing(each.trigger) for each in unlockers if world.triggers.input_locked]
    return min(goals, key=lambda goal: goal.cost).next_goals(cheapest=True) if goals else []


def _finish(game: PlayedGame) -> None:
    game.wait(MINUTE, lambda: game.is_decided)


def _unfired(world: World) -> list[TriggerType]:
    return [each for each in world.data.triggers.triggers if each.id not in world.triggers.fired]


def _acts(goals: list[Subgoal]) -> Iterator[Move]:
    """What destroys comes last, since the rest may need it alive."""

    def harm(goal: Subgoal) -> int:
        number = goal.task.event.number if goal.task else 0
        return 2 * (number in WIPE_OUTS) + (number in DEATHS)

    for goal in sorted(goals, key=harm):
        if (task := goal.task) is not None and goal.own >= ACTING:
            for way in WAYS.get(task.event.number, ()):
                attempt = partial(_attempt, task, way)
                yield Move((task, way), goal.label(), attempt, trigger=task.trigger)


def _at_any_odds(move: Move) -> Move:
    return move._replace(at_any_odds=True)


def _attempt(task: Task, way: Way, game: PlayedGame) -> None:
    """It counts if it gets anywhere, even when the mission breaks in before it is done."""
    world = game.world

    def state() -> tuple[int, int]:
        holders = len(tagged_objects(world, task.trigger)) + len(tagged_cells(world, task.trigger))
        return world.triggers.fired.get(task.trigger.id, 0), holders

    before, cost, steps = state(), game.win.cost, len(game.steps)
    try:
        way(game, task)
        game.settle()
    except Unable:
        game.review()
        has_fired = state()[0] > before[0]
        if game.is_decided or not (has_fired or game.win.cost < cost) or steps == len(game.steps):
            raise
        return
    game.review()
    if state() == before and not is_fulfilled(world, task) and game.win.cost >= cost:
        raise Unsprung("the player's act did not spring it")


def _harmless(world: World, goals: list[Subgoal]) -> list[Subgoal]:
    """Without those that would turn the player on its own side."""
    return [
        goal
        for goal in goals
        if goal.task is None
        or goal.task.event.number not in HARMS
        or all(forces.is_hostile(world, e) for e in tagged_objects(world, goal.task.trigger))
    ]


def supplies(world: World, trigger: TriggerType) -> bool:
    """Whether it gives the player units, money or more of the map."""

    def is_for_the_player(action: Action) -> bool:
        if action.number in _BRINGS_UNITS and (team := action.team(world.data.teams)):
            lines = team.script.lines if team.script else []
            houses = [world.house_named(team.house)] * (action.number != actions.CREATE_TEAM) + [
                world.house_numbered(line.argument)
                for line in lines
                if line.mission == team_missions.CHANGE_HOUSE
            ]
            return any(house is not None and house.human for house in houses)
        house = world.house_numbered(action.value) if action.number in _HANDS_OVER else None
        return action.number == actions.RESIZE_VIEW or (house is not None and house.human)

    return any(map(is_for_the_player, trigger.actions))


def _waiting(trigger: TriggerType | None, goals: list[Subgoal], patience: int) -> Move:
    key = "waiting", trigger, patience, tuple(goal.text for goal in goals)
    return Move(key, "", partial(_wait_for, trigger, patience), is_waiting=True)


def _wait_for(trigger: TriggerType | None, patience: int, game: PlayedGame) -> None:
    """Until the trigger, or else the win, has come nearer. Teams that advance renew patience."""
    world = game.world

    def next_goals() -> list[Subgoal]:
        game.review()
        root = game.win if trigger is None else game.goals.firing(trigger)
        return root.next_goals(cheapest=patience == _PATIENCE)

    def outlook(goals: list[Subgoal]) -> list[tuple[str, float]]:
        return [(goal.text, goal.own) for goal in goals]

    goals, start = next_goals(), world.turn
    before, places = outlook(goals), set[object]()
    dues = [goal.due for goal in goals if goal.due < NEVER]
    end = max(start + patience, min(dues, default=0) + _LOOK_EVERY)
    if trigger is not None and end > start + _LONG_PATIENCE / 3:
        raise Unable("it would take too long")
    while world.turn < end:
        game.wait(_LOOK_EVERY)
        goals = next_goals()
        if outlook(goals) != before:
            return
        for team in [team for goal in goals for team in goal.teams]:
            place = team.id, team.cursor, team.timer, *[each.cell for each in team.members[:1]]
            if place not in places and world.turn < start + _LONG_PATIENCE:
                places.add(place)
                end = max(end, max(world.turn, team.timer) + _PATIENCE // 2)
    raise Unable("waiting does not bring it about")


def _await_controls(game: PlayedGame) -> None:
    game.wait(SECOND)
    game.wait_for_input()


def _await_units(game: PlayedGame) -> None:
    def count() -> int:
        return len(forces.commanded_units(game.world))

    before = count()
    if not game.wait(_PATIENCE if before else 4 * _PATIENCE, lambda: count() > before):
        raise Unable("the player gets no units")
    while before != count() and not game.world.triggers.input_locked:
        before = count()
        game.wait(5 * SECOND)


def _help_teams(game: PlayedGame, goals: list[Subgoal]) -> Iterator[Move]:
    for team in [team for goal in goals for team in goal.teams]:
        line = team.line()
        if team.members and team.target is not None and team.members[0].in_play():
            way = partial(_clear_the_way, team.members[0].serial, team.target.cell)
            yield Move(("way", team.id), f"Open a way for team {team.type.label()}", way)
        if line is not None and line.mission in _BOARDING:
            for transport in team.members:
                if len(transport.passengers) < transport.type.seats:
                    key = "boarding", transport.serial, len(transport.passengers)
                    yield Move(key, f"Board {transport.id}", partial(_board, transport.serial))


def _clear_the_way(serial: int, cell: int, game: PlayedGame) -> None:
    sending.clear_the_way(game, game.actor(serial), cell)


def _board(serial: int, game: PlayedGame) -> None:
    world, transport = game.world, game.actor(serial)

    def fits(unit: Actor) -> bool:
        return unit.serial > 0 and forces.can_enter(world, unit, transport)

    errand = sending.Errand("passenger", transport.id, fits, sending.beside(world, transport))
    sending.go_into(game, sending.send(game, errand), transport)
    game.settle()


def _preparations(game: PlayedGame) -> Iterator[Move]:
    world = game.world
    for hut in sending.broken_bridges(world):
        yield Move(("bridge", hut.serial), "Repair a bridge", partial(_repair, hut.serial))
    owned = [each.type.production.factory for each in forces.possessions(world)]
    for actor in world.actors:
        made = actor.type.production.factory
        is_lacking = made != NO_FACTORY and made not in owned and STRUCTURE not in owned
        if is_lacking and forces.is_hostile(world, actor):
            purpose = f"Capture {actor.id}, to build with"
            yield Move(("factory", actor.serial), purpose, partial(_take, actor.serial))


def _repair(serial: int, game: PlayedGame) -> None:
    sending.repair_bridge(game, game.actor(serial))
    game.settle()


def _take(serial: int, game: PlayedGame) -> None:
    fighting.capture(game, game.actor(serial))
    game.settle()


def _enemies(game: PlayedGame) -> list[Actor]:
    world = game.world
    return [
        each
        for each in world.actors
        if forces.is_hostile(world, each) and forces.is_exposed(world, each)
        if not each.house.setup.passive and not each.type.insignificant
        if not game.stakes.is_vital(each) and not forces.is_scenery(each)
    ]


def _conquer(game: PlayedGame) -> None:
    if not _enemies(game):
        raise Unable("there is no enemy on the map")
    fighting.destroy_all(game, lambda: _enemies(game))
    game.settle()


def _clear_the_map(game: PlayedGame) -> None:
    """Of the armed enemies that can be got at, who may be what holds a team up."""
    armed = [*game.attackers_of(each for each in _enemies(game) if each.type.combat.armed)]
    if not armed:
        raise Unable("no armed enemy is within reach")
    fighting.destroy_all(game, lambda: [*game.attackers_of(armed)])
    game.settle()
