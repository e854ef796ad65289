"""Fights, which a scenario writes as `destroy` and `damage` events.

The player is taken to win each, given a unit whose weapon hurts the target and a route to within
range of it. A fight at long odds is put off until nothing else is left to try.
"""

from collections.abc import Callable, Iterator
from typing import Final

from opents_cli.core.clock import MINUTE
from opents_cli.core.geometry import CELL
from opents_cli.defs.kinds import INFANTRY, STRUCTURE, VEHICLE
from opents_cli.diagnose.winning import forces
from opents_cli.diagnose.winning.building import (
    BuildOrder,
    found_base,
    player_of,
    produce,
    secure_income,
    types_of_kind,
)
from opents_cli.diagnose.winning.game import PlayedGame, Unable
from opents_cli.diagnose.winning.routes import travel_turns
from opents_cli.diagnose.winning.sending import (
    Errand,
    NoUnit,
    approach,
    beside,
    go_into,
    ready,
    send,
)
from opents_cli.sim.state.actor import Actor

_LONG_ODDS: Final = 3
_GUARD_RADIUS: Final = 6 * CELL
_MOST_ROUNDS: Final = 12


class Outmatched(Unable):
    """A player would look for reinforcements first."""


class _Everywhere:
    def __contains__(self, node: object) -> bool:
        return True


def destroy_all(
    game: PlayedGame, targets: Callable[[], list[Actor]], others: Callable[[], list[Actor]] = list
) -> None:
    """Until no target remains. The `others` fall in the same fight, where they can be got at."""

    def remaining() -> list[Actor]:
        return list(dict.fromkeys(each.carrier or each for each in targets()))

    remark = _weigh_up(game, remaining())
    for _ in range(_MOST_ROUNDS):
        game.wait_for_input()
        if not remaining():
            return
        victims = game.attackers_of(remaining())
        if not victims:
            _find_means(game, remaining)
            continue
        nearest = min(victims, key=lambda each: each.distance(victims[each]))
        approach(game, victims[nearest], nearest)
        rest = [travel_turns(victims[nearest], each.distance(nearest)) for each in victims]
        game.wait(max(rest))
        game.wait_for_input()
        victims = game.attackers_of(remaining())
        if victims:
            whole = game.attackers_of([*victims, *others()])
            game.kill(whole if len(whole) >= len(others()) else victims, remark)
    raise Unable(f"{remaining()[0].id} and its like keep coming")


def wound(game: PlayedGame, target: Actor, health: int, fits: Callable[[Actor], bool]) -> None:
    """Down to this many hit points."""
    _weigh_up(game, [target])
    world, had_a_tag = game.world, target.tag is not None
    attacker = ready(game, _errand(game, target, fits))
    approach(game, attacker, target)

    def has_a_shot() -> bool:
        """A target on the move may be in a transport for a while, or between two teams."""
        if (had_a_tag and target.tag is None) or not forces.takes_orders(world, attacker):
            return False
        nodes = forces.firing_nodes(world, attacker, target, game.router.region(world, attacker))
        return not world.triggers.input_locked and any(True for _ in nodes)

    if not game.wait(MINUTE, has_a_shot):
        raise Unable(f"{target.id} gets away")
    amount = max(target.health - health, 1)
    game.act("a shot that hits", damage=target.id, amount=amount, attacker=attacker.id)


def capture(game: PlayedGame, target: Actor) -> None:
    """By an engineer, or for a vehicle by a thief."""

    def fits(unit: Actor) -> bool:
        return forces.can_capture(unit, target)

    who = f"unit that can capture {target.id}"
    unit = send(game, Errand(who, target.id, fits, beside(game.world, target)))
    if target.kind != STRUCTURE:
        go_into(game, unit, target)
        return
    game.wait_for_input()
    game.act(capture=target.id, engineer=unit.id)


def _errand(game: PlayedGame, target: Actor, fits: Callable[[Actor], bool]) -> Errand:
    def ends(unit: Actor) -> Iterator[int]:
        return forces.firing_nodes(game.world, unit, target, _Everywhere())

    def can_hurt(unit: Actor) -> bool:
        return fits(unit) and next(ends(unit), None) is not None

    return Errand(f"unit that can hurt {target.id}", "it", can_hurt, ends)


def _find_means(game: PlayedGame, remaining: Callable[[], list[Actor]]) -> None:
    """For targets that no unit at hand can get at."""
    world = game.world
    exposed = [each for each in remaining() if forces.can_be_shot(world, each)]
    if not exposed:
        before = remaining()

        def has_changed() -> bool:
            return remaining() != before or any(forces.can_be_shot(world, e) for e in before)

        if not game.wait(MINUTE, has_changed):
            raise Unable(f"{before[0].id} is off the playable map, underground or beyond harm")
        return
    try:
        ready(game, _errand(game, exposed[0], lambda _: True))
    except NoUnit as lack:
        try:
            capture(game, exposed[0])
        except NoUnit:
            raise lack from None


def _weigh_up(game: PlayedGame, targets: list[Actor]) -> str:
    """Builds up a base if the odds call for one. Returns what the fight stands for."""
    world = game.world
    guards = [
        actor
        for actor in world.actors
        if actor.in_play() and forces.is_hostile(world, actor) and actor.type.combat.armed
        if any(actor.flat_distance(target) <= _GUARD_RADIUS for target in targets)
    ]
    theirs = forces.worth(guards)
    ours = forces.worth(each for each in forces.possessions(world) if each.kind != STRUCTURE)
    if theirs <= _LONG_ODDS * ours:
        return "a fight"
    if game.takes_any_odds:
        return f"a fight at long odds: units worth {ours} against {theirs}"
    try:
        _prepare_an_army(game)
    except Unable as lack:
        raise Outmatched(f"units worth {ours} would face {theirs}, and {lack}") from None
    return "a fight, by the army that the base can build"


def _prepare_an_army(game: PlayedGame) -> None:
    """A refinery and the cheapest factory that makes something armed."""
    world, planner = game.world, BuildOrder(game.world)
    types = [each for kind in (INFANTRY, VEHICLE) for each in types_of_kind(world, kind)]
    orders = [planner.for_type(each) for each in types if each.combat.combat_damage > 0]
    if not any(orders):
        raise Unable("the player can build no more")
    cheapest = min(filter(None, orders), key=lambda order: sum(map(player_of(world).price, order)))
    found_base(game)
    secure_income(game)
    for factory in BuildOrder(world).for_type(cheapest[-1])[-2:-1]:
        produce(game, factory)
