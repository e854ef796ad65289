"""Radio contact, which two objects hold while one boards, docks with or leaves the other."""

from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World


def call(world: World, actor: Actor, other: Actor) -> None:
    """Each can hold one contact, so this ends any that either has."""
    if actor.radio is not other:
        hang_up(world, actor)
        hang_up(world, other)
        actor.radio, other.radio = other, actor
        world.stir(actor)
        world.stir(other)


def hang_up(world: World, actor: Actor) -> None:
    other = actor.radio
    if other is not None:
        for party in (actor, other):
            party.radio = None
            party.tethered = False
            party.house.roster_changes += 1
            world.stir(party)
