"""Losing health, and dying."""

from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World


def inflict(world: World, victim: Actor, amount: int, attacker: Actor | None) -> None:
    """Takes hit points as they are, with no armor or warhead."""
    raise NotImplementedError


def destroy(world: World, victim: Actor, attacker: Actor | None, why: str = "") -> None:
    raise NotImplementedError


def detonate(world: World, weapon_id: str, cell: int) -> None:
    """A weapon's warhead goes off on a cell with nobody to blame, as triggers set it off."""
    raise NotImplementedError
