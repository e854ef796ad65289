"""What combat keeps for each object and for the world."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from opents_cli.core.clock import NEVER
from opents_cli.core.geometry import NO_CELL
from opents_cli.defs.combat import CombatRules
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.terrain import Overlay
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.watch import Watch

if TYPE_CHECKING:
    from opents_cli.sim.state.actor import Actor
    from opents_cli.sim.state.shots import Explosion, Flame, GroundBlast, Shot, Wave


class CombatState:
    """A field that ends in `_at` or `_until` is a turn."""

    __slots__ = (
        "ammo",
        "berserk",
        "blows_up_at",
        "burst",
        "busy",
        "calm_at",
        "captured",
        "charged_at",
        "cloaked",
        "engaged",
        "errand",
        "experience",
        "held_until",
        "hidden_at",
        "hijacker",
        "last_hurt",
        "last_shot",
        "look_at",
        "may_cloak_at",
        "next_round_at",
        "no_walls_from",
        "prone_until",
        "ready_at",
        "released_at",
        "roams_at",
        "saboteur",
        "short_sighted_until",
        "shots_of_pass",
        "stunned_until",
        "thwarted",
        "turret",
        "turret_at",
        "upkeep_at",
        "veterancy",
        "visible_at",
        "wandering",
        "watch",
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
        """When it will have reloaded."""
        self.held_until = 0
        """It cannot fire while its last flame, wave or railgun trail lasts."""
        self.engaged: Place | None = None
        """The target that `look_at` and `released_at` were worked out for."""
        self.look_at = 0
        """When it next tries to fire."""
        self.released_at = NEVER
        """When a soldier that has raised its weapon will shoot."""
        self.burst = 0
        """The shots fired of the current burst."""
        self.shots_of_pass = 0
        """An aircraft's, for which it has yet to give up a round."""
        self.turret = -1
        """The turret's facing on turn `turret_at`; below zero until it first has a target."""
        self.turret_at = 0
        self.charged_at = NEVER
        self.watch: Final = Watch(True)
        """On the circle in which it last looked for a target while it stood still."""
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

        self.roams_at = 0
        self.wandering = -1
        """The direction of a creature's last step."""

        self.errand: Actor | None = None
        """What it is walking into, to capture, spy on or blow up."""
        self.hijacker: ObjectType | None = None
        self.captured = False
        self.saboteur: Actor | None = None
        self.blows_up_at = NEVER


class Fence:
    """A run of laser fence between two posts."""

    def __init__(self, start: Actor, end: Actor, segments: list[Actor]) -> None:
        self.start: Final = start
        self.end: Final = end
        self.house: Final = start.house
        self.segments: Final = segments
        self.live = False


class Veinhole:
    """A veinhole monster and its field."""

    def __init__(self, cell: int, health: int, due: int) -> None:
        self.cell: Final = cell
        self.health = health
        self.due = due
        """The turn on which its field next grows or withers."""
        self.overlay: Overlay | None = None
        self.cells: Final[list[int]] = []
        self.frontier: Final[list[tuple[int, int]]] = []
        """A heap of the cells that it will grow into, each after its place in the order."""
        self.claimed: Final[dict[int, None]] = {}


class WorldCombat:
    def __init__(self, rules: CombatRules) -> None:
        self.shots: list[Shot] = []
        self.waves: list[Wave] = []
        self.flames: list[Flame] = []
        self.explosions: Final[list[Explosion]] = []
        self.ground_blasts: Final[dict[int, list[GroundBlast]]] = {}
        """By the turn on which they go off."""
        self.veinholes: Final[dict[int, Veinhole]] = {}
        self.veins: Final[dict[int, Veinhole]] = {}
        """By cell, the owner of each mature vein."""
        self.veins_due = 0
        self.veins_grow = rules.veins_grow
        self.vein_attacks: list[int] = []
        """A cell for each attack that is under way."""
        self.ice_grows = rules.ice_grows
        self.cracked_until: Final[dict[int, int]] = {}
        """By cell, the turn on which cracked ice is whole again."""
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

    def note_wall(self, cell: int, owner_bit: int) -> None:
        """Call after building one."""
        self.wall_owners[cell] = owner_bit
        self.wear.pop(cell, None)
        self.walls = None
