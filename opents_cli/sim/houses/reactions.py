"""How houses answer what happens. The engine's hooks call these."""

from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World


def on_appeared(world: World, actor: Actor) -> None: ...


def on_damaged(world: World, actor: Actor, attacker: Actor | None, before: int) -> None: ...


def on_destroyed(world: World, actor: Actor, attacker: Actor | None) -> None: ...


def on_removed(world: World, actor: Actor) -> None: ...


def on_changed_house(world: World, actor: Actor, former: House) -> None: ...


def on_team_ended(world: World, team: Team) -> None: ...
