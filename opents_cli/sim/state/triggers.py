"""Triggers, tags and variables as they stand."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from opents_cli.core.clock import NEVER, SECOND
from opents_cli.core.geometry import NO_CELL
from opents_cli.defs.catalogue import events
from opents_cli.defs.game_data import GameData
from opents_cli.defs.teams import TeamType
from opents_cli.defs.trigger_rules import TriggerRules
from opents_cli.defs.triggers import Action, Event, TagType, TriggerType
from opents_cli.sim.state.spotlight import LightBeam

if TYPE_CHECKING:
    from opents_cli.sim.state.actor import Actor
    from opents_cli.sim.state.house import House
    from opents_cli.sim.state.world import World

NOT_MARKED: Final = -1


class Offer:
    """An occurrence that is put to a tag."""

    def __init__(self, event: int, actor: Actor | None = None, cell: int = NO_CELL) -> None:
        self.event: Final = event
        self.actor: Final = actor
        self.cell: Final = cell
        self.house: House | None = None if actor is None else actor.house
        """The house that an event such as Entered by compares with its own."""
        self.team: TeamType | None = None


class Miss:
    """The last time that one of a trigger's moments came and the trigger did not fire."""

    def __init__(self, turn: int, offer: Offer, reason: str, unmet: Event | None = None) -> None:
        self.turn: Final = turn
        self.offer: Final = offer
        self.reason: Final = reason
        self.unmet: Final = unmet


class Trigger:
    """A trigger type has one of these in each tag that holds it."""

    def __init__(self, of_type: TriggerType, tag: Tag, house: House, enabled: bool) -> None:
        self.type: Final = of_type
        self.tag: Final = tag
        self.house: Final = house
        self.enabled = enabled
        self.destroyed = False
        self.countdown = 0
        """The turn on which its elapsed time is over."""
        self.marked: Final = [NOT_MARKED] * len(of_type.events)
        """For each event, the turn from which it has been remembered."""
        self.running = 0
        """How many firings of it are under way, each inside the last."""
        self.miss: Miss | None = None

        self.numbers: Final = [event.number for event in of_type.events]
        self.variables: Final = {
            variable: None for event in of_type.events for variable in event.variables()
        }
        """Those that its events test: whether each is global, and its number."""
        self.scenario_turn: Final = SECOND * max(
            [0, *[event.value for event in of_type.events if event.number == events.SCENARIO_TIME]]
        )

    def is_live(self) -> bool:
        return self.enabled and not self.destroyed


class Tag:
    def __init__(self, of_type: TagType) -> None:
        self.type: Final = of_type
        self.id: Final = of_type.id
        self.triggers: Final[list[Trigger]] = []
        """In the order they are examined, which is the last linked one first."""
        self.holders = 0
        """The objects and cells that were given it and have not been relieved of it."""
        self.springing = False
        self.gone = False
        self.wake = 0
        """The lists pass over it until this turn."""


class Firing:
    """A trigger that is running its actions."""

    def __init__(self, trigger: Trigger, offer: Offer) -> None:
        self.trigger: Final = trigger
        self.offer: Final = offer
        self.actions_done = 0
        self.forced: Final[list[Trigger]] = []
        """What its last action forced, and is still to fire."""

    def cause(self) -> str:
        return f"trigger {self.trigger.type.label()}"


class Ledger:
    """What events ask about a house's past."""

    def __init__(self) -> None:
        self.structures_lost = 0
        self.units_lost = 0
        self.last_built: Final = [-1, -1, -1, -1]
        """By kind, the type's position in its registry."""
        self.discovered = False


class Gauge:
    """A house's money and power, which change unannounced, as its tags last saw them."""

    def __init__(self, house: House) -> None:
        self.tags: Final[list[Tag]] = []
        self.economy: Final = house.economy
        self.credits = 0
        self.spare_power = 0


class TagList:
    """Tags that the game examines on every turn."""

    def __init__(self) -> None:
        self.tags: Final[list[Tag]] = []
        self.due = 0
        """None of them can fire before this turn, unless something wakes it."""


class TriggerState:
    def __init__(self, data: GameData) -> None:
        self.rules: Final = TriggerRules(data.rules.ini, data.map)
        self.tests: Final[dict[int, Callable[[World, Trigger, Event, Offer], bool]]] = {}
        self.effects: Final[dict[int, Callable[[World, Firing, Action], None]]] = {}
        """The engine hands both tables down."""
        self.started = False
        """The objects that the run begins with are in place, and something has happened."""

        self.tags: Final[list[Tag]] = []
        self.by_type: Final[dict[str, list[Trigger]]] = {}
        """By the ID of their type."""
        self.watchers: Final[dict[tuple[bool, int], list[Trigger]]] = {}
        """By each of their `variables`, in the order of `tags`."""
        self.general: Final = TagList()
        self.house_lists: Final = [TagList() for _ in data.houses]
        self.houses_due = 0
        """The earliest `due` of the house lists."""
        self.gauges: Final[list[Gauge]] = []
        self.cell_tags: Final[dict[int, Tag]] = {}
        self.rows: Final[dict[int, list[int]]] = {}
        self.columns: Final[dict[int, list[int]]] = {}
        """The crossing lines, by y or by x, with the cells whose tags watch for them."""
        self.zone_tags: Final[list[tuple[Tag, int]]] = []
        self.beams: Final[list[LightBeam]] = []
        self.disposals: Final[list[Tag | Trigger]] = []

        self.nothing: Final = Offer(events.ANY_EVENT)
        self.firings: Final[list[Firing]] = []
        self.nested_tags = 0
        self.fired: Final[dict[str, int]] = {}
        self.cue_texts: Final[dict[Action, str]] = {}
        """Kept, because a persistent trigger can show the same thing on every turn."""
        self.removed_by: Final[dict[str, str]] = {}
        """By trigger ID, how it came to be destroyed."""
        self.disabled_by: Final[dict[str, str]] = {}
        self.emptied_tags: Final[list[Tag]] = []
        """Those that Destroy Trigger has left with no trigger, until that has been reported."""
        self.visit: tuple[int, Actor, Actor] | None = None
        """The turn, host and visitor of the last entry into an object."""

        self.globals: Final = [False] * data.options.dialect.variable_slots
        self.locals: Final = [False] * data.options.dialect.variable_slots
        self.timer_end = NEVER
        """The turn on which the running mission timer reaches zero."""
        self.timer_left = 0
        """Turns on the mission timer while it is stopped."""
        self.ledgers: Final = [Ledger() for _ in data.houses]
        self.input_locked = False
        """The player can give no orders. A scenario's events pay it no heed."""
        self.train_crates = self.rules.train_crates
        self.crate_collected = False

        self.short_game = self.rules.short_game
        self.weakened: Final[list[House]] = []
        """The houses of a skirmish that have lost something this turn."""
