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
SLOWEST_APPROACH: Final = 0.3
"""The throttle that a driven vehicle brakes to."""
ON_THE_GROUND: Final = 0
"""The stage of an object that is not flying or digging. Each locomotor numbers its own."""


class Track:
    """The line that a driven vehicle follows for one step, as offsets from where it starts."""

    def __init__(self, points: list[tuple[int, int, int]], last_cost: int, apex: int = 0) -> None:
        self.xs: Final = [x for x, _, _ in points]
        self.ys: Final = [y for _, y, _ in points]
        self.facings: Final = [facing for _, _, facing in points]
        self.last_cost: Final = last_cost
        """Of the stretch from the last point to the end."""
        self.apex: Final = apex
        """The point at which it lets go of the cell in the middle of a bend."""


class Motion:
    __slots__ = (
        "blocked_since", "bound_for", "breaks_trees", "breaks_walls", "choosing", "claimed",
        "course", "cushion", "drift_x", "drift_y", "falling_to", "flight_level", "follower",
        "from_x", "from_y", "gave_up", "goal", "halted_until", "heading", "held",
        "last_route_recorded", "last_step", "midway", "moving", "open_from", "open_until", "pace",
        "point", "posted_at", "retries", "route", "search_again_at", "setback", "stage",
        "stage_ends", "step_to", "stops_over", "throttle", "to_x", "to_y", "top_speed", "track",
        "travelled", "tunnel", "tunnel_steps", "turning", "wait_until", "wanted_course",
        "wanted_throttle", "wobble",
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
        self.goal: Place | None = None
        """The cell that it is making for, which stays put if the destination moves."""
        self.stops_over = False
        """The goal only ends one leg of the journey."""
        self.choosing = False
        """It has yet to decide whether to fly or dig there."""
        self.route: list[int] = []
        """The directions of the steps still to take, the next one last."""
        self.last_route_recorded: list[list[int]] = []
        self.retries = 0
        self.wait_until = 0
        """PathDelay runs until this turn."""
        self.blocked_since = -1
        self.search_again_at = 0
        self.tunnel: Tunnel | None = None
        self.tunnel_steps = 0

        self.held = NO_NODE
        """The node that it stands on."""
        self.claimed = NO_NODE
        """The node that it is stepping into."""
        self.midway = NO_NODE
        """The node in the middle of the bend that it is taking."""
        self.posted_at = -1
        """The cell in which it last ended a step."""
        self.step_to = NO_NODE
        self.from_x = 0
        self.from_y = 0
        self.to_x = 0
        self.to_y = 0
        """Where the step ends, or the last one did."""
        self.track: Track | None = None
        self.point = 0
        """How many of the track's points it has passed."""
        self.travelled = 0
        """The pace that it has left over toward the next."""
        self.heading = 0
        self.turning = False
        """It is turning on the spot, toward `heading`."""
        self.top_speed = 0
        self.pace = 0
        """Leptons a turn."""
        self.throttle = 0.0
        self.wanted_throttle = 0.0
        self.cushion = 0.0
        """A hovercraft's throttle, which it keeps from one journey to the next."""
        self.course = 0
        self.wanted_course = 0
        """Fine angles, for the locomotors that steer apart from the body."""

        self.stage = ON_THE_GROUND
        self.stage_ends = 0
        self.flight_level = 0
        """The altitude that it is climbing or sinking to."""
        self.wobble = 0

        self.falling_to: Place | None = None
        """Where its drop pod is coming down."""
        self.drift_x = 0
        self.drift_y = 0
        self.open_from = 0
        self.open_until = -1
        """The turns between which a gate stands open."""

        self.last_step = -1
        """The turn on which it last got anywhere."""
        self.gave_up = -1
        """The turn on which it first gave up a journey after that."""
        self.setback: Reason | None = None
        """What last kept it from going on; a step clears it."""
