"""How fighting objects answer what happens to them."""

from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World


def on_appeared(world: World, actor: Actor) -> None: ...


def on_entered_cell(world: World, actor: Actor) -> None: ...


def on_damaged(world: World, actor: Actor, attacker: Actor | None) -> None:
    """Retaliation, fear and scattering. Its team has had its say first."""


def go_berserk(world: World, actor: Actor) -> None: ...


def set_panic(world: World, actor: Actor, panicking: bool) -> None: ...
