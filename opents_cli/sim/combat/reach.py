"""Whether one object can shoot at another."""

from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World


def is_armed(actor: Actor) -> bool:
    return actor.type.combat.armed


def in_range(world: World, actor: Actor, target: Place) -> bool:
    """Whether the weapon that it would choose reaches the target from where it stands."""
    return False


def attack_obstruction(world: World, actor: Actor, target: Place) -> str:
    """Why the object can never hurt the target, as in "is unarmed". Empty if it can."""
    return ""


def can_demolish(actor: Actor, tree: bool) -> bool:
    """Whether its weapon brings down a wall, or with `tree` a tree, that is in its way."""
    return False
