"""How far an object has got with its journey.

A node is a place to stand: `cell * 2` for the ground and `cell * 2 + 1` for the deck above it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from opents_cli.core.reasons import Reason
from opents_cli.defs.terrain import Tunnel
from opents_cli.sim.state.places import Place

if TYPE_CHECKING:
    from opents_cli.sim.state.actor import Actor

NO_NODE: Final = -1


class Motion:
    __slots__ = (
        "across", "blocked_since", "bound_for", "breaks_trees", "breaks_walls", "claimed", "down",
        "falling_to", "follower", "from_x", "from_y", "gave_up", "halted_until", "heading", "held",
        "last_step", "moving", "open_from", "open_until", "pace", "retries", "route", "setback",
        "step_length", "step_to", "throttle", "top_speed", "travelled", "tunnel", "tunnel_steps",
        "turning", "wait_until", "wanted_throttle",
    )  # fmt: skip

    def __init__(self) -> None:
        self.moving = False
        """Between two cells, in flight or under the ground."""
        self.halted_until = 0
        """It cannot move before this turn: stunned, webbed or deploying."""
        self.breaks_walls = False
        self.breaks_trees = False
        self.follower: Actor | None = None
        """The train car coupled behind it."""

        self.bound_for: Place | None = None
        """The destination that the route and the counts below belong to."""
        self.route: list[int] = []
        """The nodes still to go, the next one last."""
        self.retries = 0
        self.wait_until = 0
        self.blocked_since = -1
        self.tunnel: Tunnel | None = None
        self.tunnel_steps = 0

        self.held = NO_NODE
        """The node that it stands on."""
        self.claimed = NO_NODE
        """The node that it is stepping into."""
        self.step_to = NO_NODE
        self.from_x = 0
        self.from_y = 0
        self.across = 0
        self.down = 0
        self.step_length = 0
        self.travelled = 0
        self.heading = 0
        self.turning = False
        """It is turning on the spot, toward `heading`."""
        self.top_speed = 0
        self.pace = 0
        """Leptons a turn."""
        self.throttle = 0.0
        self.wanted_throttle = 0.0

        self.falling_to: Place | None = None
        """Where its drop pod is coming down."""
        self.open_from = 0
        self.open_until = -1
        """The turns between which a gate stands open."""

        self.last_step = -1
        """The turn on which it last got anywhere."""
        self.gave_up = -1
        """The turn on which it first gave up a journey after that."""
        self.setback: Reason | None = None
        """What last kept it from going on; a step clears it."""
