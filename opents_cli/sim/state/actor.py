"""An infantryman, vehicle, aircraft or structure. Users read "object"; Python has that name."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from opents_cli.defs.catalogue.object_missions import CONSTRUCTION, NO_MISSION, SELLING
from opents_cli.defs.object_type import ObjectType
from opents_cli.sim.state.combat import CombatState
from opents_cli.sim.state.motion import Motion
from opents_cli.sim.state.places import Place

if TYPE_CHECKING:
    from opents_cli.sim.state.house import House
    from opents_cli.sim.state.team import Team
    from opents_cli.sim.state.triggers import Tag

ABSENT: Final = 0
ACTIVE: Final = 1
INSIDE: Final = 2
IN_TUNNEL: Final = 3
GONE: Final = 4
STATE_NAMES: Final = ("absent", "active", "inside", "tunnel", "gone")


class Actor(Place):
    """A structure's `cell` is its top-left one, and its position is its middle."""

    # With 30 attributes or more and no slots, Python reads them a good deal more slowly.
    __slots__ = (
        "altitude",
        "anchor",
        "autocreate_recruitable",
        "cargo",
        "carrier",
        "changed",
        "combat",
        "destination",
        "discovered",
        "entered_map",
        "excused_from",
        "facing",
        "fate",
        "first_ordered",
        "group",
        "has_been_recruited",
        "health",
        "house",
        "id",
        "in_formation",
        "kind",
        "loaner",
        "mission",
        "mission_due",
        "motion",
        "orders_repeated",
        "passengers",
        "phase",
        "pursuers",
        "queued",
        "radio",
        "recruitable",
        "sellable",
        "serial",
        "state",
        "suspended",
        "suspended_destination",
        "suspended_target",
        "switched_on",
        "tag",
        "target",
        "team",
        "team_line",
        "tethered",
        "type",
        "upgrades",
        "wake",
        "watched",
        "why",
    )  # fmt: skip

    def __init__(self, serial: int, identifier: str, of_type: ObjectType, house: House) -> None:
        super().__init__()
        self.serial: Final = serial
        self.id = identifier
        self.type = of_type
        self.kind: Final = of_type.kind
        self.house = house
        self.state = ABSENT
        self.health = of_type.strength
        self.facing = 0
        self.altitude = 0
        """Leptons above the ground or deck; below zero while it burrows."""

        self.mission = NO_MISSION
        self.queued = NO_MISSION
        self.mission_due = 0
        """The turn on which its mission next runs."""
        self.phase = 0
        """How far its mission has got; each mission starts at 0."""
        self.target: Place | None = None
        self.destination: Place | None = None
        self.anchor: Place | None = None
        """Where it guards, or is to return to."""
        self.suspended = NO_MISSION
        self.suspended_target: Place | None = None
        self.suspended_destination: Place | None = None
        self.pursuers: Final[dict[int, Actor]] = {}
        """By serial, those that have at some time aimed at it or headed for it."""

        self.team: Team | None = None
        self.has_been_recruited = False
        self.team_line = 0
        """The TaskForce line that it fills."""
        self.in_formation = False
        self.orders_repeated = 0
        """How often its team has sent it to the same place, and since when."""
        self.first_ordered = 0
        self.excused_from = -1
        """The cell that its team has stopped waiting for it to reach, on this line."""
        self.group = -1
        self.recruitable = True
        self.autocreate_recruitable = True

        self.carrier: Actor | None = None
        self.passengers: Final[list[Actor]] = []
        self.cargo: Final[list[int]] = []
        """The slot of each unit of Tiberium that it carries or stores."""
        self.radio: Actor | None = None
        self.tethered = False
        """It is stepping out of the transport that it is in radio contact with."""
        self.loaner = False
        """Lent for a delivery: it leaves the map once it has nothing to do."""
        self.entered_map = False
        """It has been inside the playable area."""

        self.tag: Tag | None = None
        self.discovered = False
        """The player has seen it."""
        self.switched_on = True
        self.sellable = True
        self.upgrades: Final[list[ObjectType]] = []
        self.motion: Final = Motion()
        self.combat: Final = CombatState(of_type)

        self.wake = 0
        """The turn loop passes over it until this turn. `world.stir` brings that forward."""
        self.watched = False
        self.changed = False
        self.why = ""
        self.fate = ""
        """Why it is gone."""

    def in_play(self) -> bool:
        """Alive and out of limbo."""
        return self.state == ACTIVE or self.state == IN_TUNNEL

    def is_open(self) -> bool:
        """Of a structure: standing, switched on, and neither going up nor coming down."""
        return (
            self.state == ACTIVE
            and self.switched_on
            and self.mission != CONSTRUCTION
            and self.mission != SELLING
        )

    def is_raised_firestorm(self) -> bool:
        return self.type.is_firestorm_wall and self.house.superweapons.firestorm_up

    def label(self) -> str:
        return self.id
