"""What combat keeps for each object and for the world."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from opents_cli.core.clock import NEVER
from opents_cli.core.geometry import NO_CELL
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.weapons import Warhead, Weapon
from opents_cli.sim.state.places import Place

if TYPE_CHECKING:
    from opents_cli.sim.state.actor import Actor


class CombatState:
    """A field that ends in `_at` or `_until` is a turn."""

    __slots__ = (
        "aimed_at", "ammo", "berserk", "blows_up_at", "burst", "busy", "calm_at", "captured",
        "charged_at", "cloaked", "errand", "experience", "hidden_at", "hijacker", "last_hurt",
        "last_shot", "may_cloak_at", "next_round_at", "no_walls_from", "prone_until", "ready_at",
        "released_at", "retry_at", "saboteur", "short_sighted_until", "stunned_until", "thwarted",
        "turret", "upkeep_at", "veterancy", "visible_at",
    )  # fmt: skip

    def __init__(self, of_type: ObjectType) -> None:
        self.ammo = of_type.combat.ammo
        self.veterancy = 0
        """In hundredths of a rank."""
        self.experience = 0.0
        """What it has earned toward the next hundredth."""
        self.last_shot = -1
        """The turn on which it last fired."""
        self.last_hurt = -1
        """The turn on which it last lost health."""

        self.ready_at = 0
        self.retry_at = 0
        """It found that it could not shoot, and does not try again before this."""
        self.burst = 0
        """The shots fired of the current burst, or of an aircraft's pass."""
        self.turret = -1
        """The turret's facing; below zero until it first leaves the body's."""
        self.charged_at = NEVER
        self.aimed_at: Place | None = None
        """What a soldier last raised its weapon at, to shoot on turn `released_at`."""
        self.released_at = -1
        self.no_walls_from = NO_CELL
        """A cell from which it has found no enemy wall to shoot at."""
        self.thwarted = (NO_CELL, NO_CELL)
        """Its own cell and its target's, when it last found no way to get any nearer."""
        self.short_sighted_until = 0
        """Having found no route to a target, it looks for the next within its range only."""

        self.busy = False
        """`fight` needs its turn although it has no target: it is healing, reloading, cloaking."""
        self.upkeep_at = 0
        self.next_round_at = NEVER

        self.cloaked = False
        self.hidden_at = NEVER
        """When the fade that is under way will have hidden it."""
        self.visible_at = 0
        self.may_cloak_at = 0

        self.calm_at = 0
        """A soldier's fear falls by one a turn, so this is also how afraid it is."""
        self.prone_until = 0
        self.berserk = False
        self.stunned_until = 0
        """By a pulse or a web."""

        self.errand: Actor | None = None
        """What it is walking into, to capture, spy on or blow up."""
        self.hijacker: ObjectType | None = None
        self.captured = False
        self.saboteur: Actor | None = None
        self.blows_up_at = NEVER


class Shot:
    """A blast on its way: a weapon's, or with no weapon that of something which has blown up."""

    def __init__(
        self,
        attacker: Actor | None,
        target: Place,
        weapon: Weapon | None,
        damage: int,
        warhead: Warhead | None,
    ) -> None:
        self.attacker: Final = attacker
        self.target: Final = target
        self.weapon: Final = weapon
        self.damage: Final = damage
        self.warhead: Final = warhead


class Fence:
    """A run of laser fence between two posts."""

    def __init__(self, start: Actor, end: Actor, segments: list[Actor]) -> None:
        self.start: Final = start
        self.end: Final = end
        self.house: Final = start.house
        self.segments: Final = segments
        self.live = False


class WorldCombat:
    def __init__(self) -> None:
        self.shots: Final[dict[int, list[Shot]]] = {}
        """By the turn on which they land."""
        self.generators: Final[list[Actor]] = []
        self.fields: Final[dict[int, int]] = {}
        """By a generator's serial, the bit of the house that its field hides, or zero."""
        self.sensor_arrays: Final[list[Actor]] = []
        self.depots: Final[list[Actor]] = []
        self.fences: Final[list[Fence]] = []
        self.new_posts: Final[list[Actor]] = []
        """Fence posts that have yet to look for their neighbours."""
        self.any_cloaked = False
        """Something has hidden during this run."""
        self.wear: Final[dict[int, int]] = {}
        """By cell, the damage stage of a wall or bridge, or the health that a tree has lost."""
        self.walls: dict[int, list[int]] | None = None
        """The cells of the map's walls, by block of 8 by 8 cells."""
        self.wall_owners: Final[dict[int, int]] = {}
        """By cell, the owner's bit or zero."""
        self.lost_structures: Final[dict[int, Actor]] = {}
        """By house index, the last structure captured from it."""
        self.vain_hunts: Final[dict[tuple[int, str, int], int]] = {}
        """By house index, type and zone, the turn until which another search is pointless."""

    def launch(self, shot: Shot, turn: int) -> None:
        self.shots.setdefault(turn, []).append(shot)
