"""What the world's happenings offer to tags. The engine's hooks call these."""

from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World


def on_appeared(world: World, actor: Actor) -> None: ...


def on_entered_cell(world: World, actor: Actor) -> None: ...


def on_damaged(world: World, actor: Actor, attacker: Actor | None, before: int) -> None: ...


def on_destroyed(world: World, actor: Actor, attacker: Actor | None) -> None: ...


def on_removed(world: World, actor: Actor) -> None: ...


def on_changed_house(world: World, actor: Actor, former: House) -> None: ...


def on_entered(world: World, host: Actor, visitor: Actor) -> None: ...


def on_built(world: World, actor: Actor) -> None: ...


def on_member_joined(world: World, team: Team, member: Actor) -> None: ...


def on_member_left(world: World, team: Team, member: Actor) -> None: ...


def on_team_created(world: World, team: Team) -> None: ...


def on_team_ended(world: World, team: Team) -> None: ...
