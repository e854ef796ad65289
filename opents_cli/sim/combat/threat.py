"""How much of a threat one object is to another."""

from typing import Final

from opents_cli.core.geometry import CELL
from opents_cli.sim.combat.armament import health_share
from opents_cli.sim.combat.reach import choose_weapon
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World

_BASE_SCORE: Final = 100000


def threat_score(world: World, actor: Actor, candidate: Actor, distance: int) -> float:
    """`distance` is in cells, but for the search of the whole map, which passes leptons."""
    combat = actor.type.combat
    weights = combat.weights
    own, its = choose_weapon(world, actor, candidate), choose_weapon(world, candidate, actor)
    score = _BASE_SCORE + weights.special * candidate.type.combat.special_threat
    score += weights.health * health_share(candidate)
    if its is not None:
        danger = weights.its_effect * its.verses(combat.armor)
        score += -danger if candidate.target is actor else danger
    if candidate.house is actor.house.enemy:
        score += world.rules.combat.enemy_house_bonus
    if own is not None:
        score += weights.own_effect * own.verses(candidate.type.combat.armor)
    cells = (combat.guard_range if own is None else own.range) // CELL
    return score + weights.distance * max(distance - cells, 0)


def score_ceiling(world: World, actor: Actor, excess: int) -> float:
    """No candidate that is this far or farther out of range scores more, if distance repels."""
    rules, weights = world.rules.combat, actor.type.combat.weights
    effects = abs(weights.own_effect) + abs(weights.its_effect)
    return (
        _BASE_SCORE
        + effects * rules.weapons.greatest_verses
        + abs(weights.special) * rules.greatest_special_threat
        + max(weights.health, 0.0)
        + max(rules.enemy_house_bonus, 0.0)
        + weights.distance * excess
    )
