"""The upward calls of the simulation. `engine` implements them, and they run at once."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from opents_cli.core.reasons import Reason
    from opents_cli.sim.state.actor import Actor
    from opents_cli.sim.state.house import House
    from opents_cli.sim.state.places import Place
    from opents_cli.sim.state.team import Team
    from opents_cli.sim.state.world import World


class Hooks(ABC):
    @abstractmethod
    def appeared(self, world: World, actor: Actor) -> None:
        """It was put on the map: placed, delivered, built or unloaded."""

    @abstractmethod
    def entered_cell(self, world: World, actor: Actor) -> None:
        """It finished a step, or flew into a new cell."""

    @abstractmethod
    def make_way(self, world: World, blocker: Actor, mover: Actor) -> None:
        """A friend is asked to step aside."""

    @abstractmethod
    def obstructed(self, world: World, mover: Actor, obstacle: Place) -> None:
        """The way is barred by something that the mover can destroy."""

    @abstractmethod
    def stopped(self, world: World, actor: Actor, at_once: bool) -> None:
        """Its journey is over, which ends a Move mission at once or on its next turn."""

    @abstractmethod
    def bumped(self, world: World, actor: Actor) -> None:
        """An enemy that could not see it has run into it."""

    @abstractmethod
    def stranded(self, world: World, actor: Actor, why: Reason | None) -> None:
        """It has given up on a route to a place in its own zone. `why` is for its team."""

    @abstractmethod
    def crushed(self, world: World, victim: Actor, crusher: Actor) -> None: ...

    @abstractmethod
    def damaged(self, world: World, actor: Actor, attacker: Actor | None, before: int) -> None:
        """It was hit, and had `before` health. With none left, `destroyed` follows."""

    @abstractmethod
    def destroyed(self, world: World, actor: Actor, attacker: Actor | None) -> None:
        """It was killed, and is about to be removed."""

    @abstractmethod
    def bailed_out(self, world: World, wreck: Actor, survivor: Actor) -> None:
        """A vehicle's crew, or the soldier who stole it, has stepped out of the wreck."""

    @abstractmethod
    def removed(self, world: World, actor: Actor) -> None:
        """It has left the world for good, for whatever reason."""

    @abstractmethod
    def transformed(self, world: World, former: Actor, successor: Actor) -> None:
        """It is about to be removed, having deployed or undeployed into the successor."""

    @abstractmethod
    def changed_house(self, world: World, actor: Actor, former: House) -> None: ...

    @abstractmethod
    def entered(self, world: World, host: Actor, visitor: Actor) -> None:
        """The visitor is going into a transport or a structure, to ride, capture or spy."""

    @abstractmethod
    def unloaded(self, world: World, transport: Actor, passenger: Actor) -> None: ...

    @abstractmethod
    def landing_chosen(self, world: World, team: Team, place: Place) -> None:
        """An aircraft of the team has settled on where to fly."""

    @abstractmethod
    def afflicted(self, world: World, actor: Actor, event: int) -> None:
        """Something other than damage befell it, which this trigger event asks about."""

    @abstractmethod
    def bridge_broken(self, world: World, cell: int) -> None: ...

    @abstractmethod
    def built(self, world: World, actor: Actor) -> None:
        """Its house has produced it."""

    @abstractmethod
    def opened(self, world: World, structure: Actor) -> None:
        """Its build-up is over."""

    @abstractmethod
    def upgraded(self, world: World, structure: Actor) -> None: ...

    @abstractmethod
    def product_changed(self, world: World) -> None:
        """A factory has begun or ended work on something, which its house counts as owned."""

    @abstractmethod
    def member_joined(self, world: World, team: Team, member: Actor) -> None: ...

    @abstractmethod
    def member_left(self, world: World, team: Team, member: Actor) -> None: ...

    @abstractmethod
    def team_created(self, world: World, team: Team) -> None: ...

    @abstractmethod
    def team_ended(self, world: World, team: Team) -> None:
        """With `team.left_map` set, it counts as having left the map."""
