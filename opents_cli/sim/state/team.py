"""A team: its members, its flags and its place in its script."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from opents_cli.core.geometry import NO_CELL
from opents_cli.defs.catalogue.object_missions import NO_MISSION
from opents_cli.defs.teams import Script, ScriptLine, TeamType
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.places import Place
from opents_cli.trace.verdicts import Standing

if TYPE_CHECKING:
    from opents_cli.sim.state.triggers import Tag


class Team:
    __slots__ = (
        "advance", "altered", "center", "changed", "created", "cursor", "ended", "fate", "filled",
        "forced", "full_strength", "has_started", "house", "id", "jumps_back", "last_joined",
        "leaving", "left_map", "line_began", "members", "middle", "middle_clutter",
        "mission_target", "next_line", "recruiting", "reforming", "roster_seen", "scouting",
        "script", "serial", "standing", "standing_order", "stranded", "succeeded",
        "suspended_until", "tag", "target", "timer", "type", "under_strength", "under_way", "wake",
        "why",
    )  # fmt: skip

    def __init__(
        self, identifier: str, serial: int, of_type: TeamType, house: House, turn: int
    ) -> None:
        self.id: Final = identifier
        self.serial: Final = serial
        """Its place in `world.all_teams`."""
        self.type: Final = of_type
        self.house: Final = house
        self.created: Final = turn
        self.members: Final[list[Actor]] = []
        """Newest first."""
        self.filled: Final = [0] * len(of_type.quotas)
        """How many members stand in each TaskForce line."""
        self.tag: Tag | None = None

        self.under_way = False
        self.has_started = False
        self.forced = False
        """Delivered as a reinforcement, so it starts however many members it has."""
        self.full_strength = False
        self.under_strength = True
        self.reforming = False
        self.altered = True
        """Its membership has changed since it last counted."""
        self.suspended_until = -1
        self.left_map = False
        self.leaving = False
        """It is on a Move to a waypoint outside the playable area, which takes it off the map."""
        self.succeeded = False
        self.ended = False
        self.fate = ""
        """Why it ended before the end of its script, or was last left empty."""
        self.stranded = False
        """Its last member found no route, or nowhere to arrive."""
        self.standing: Standing | None = None
        """Its verdict, once that is final."""
        self.roster_seen = -1
        """Its house's `roster_changes` when a search for recruits last found nobody."""
        self.recruiting = False

        self.script: Script | None = of_type.script
        self.cursor = -1
        self.next_line = 0
        self.advance = False
        """The next turn steps to `next_line`."""
        self.timer = 0
        """The turn on which the current line's wait ends."""
        self.line_began = turn
        self.last_joined = turn
        self.jumps_back = 0
        self.scouting: House | None = None
        self.center: Place | None = None
        """Up to date only while something reads it; see `needs_center`."""
        self.mission_target: Place | None = None
        self.target: Place | None = None

        self.wake = 0
        """The turn loop passes over it until this turn, or until a member is stirred."""
        self.standing_order = NO_MISSION
        """Move or Attack, while a member that is busy with that need not wake the team."""
        self.middle = NO_CELL
        """The averaged cell of its members, if its center depends on what stands there."""
        self.middle_clutter = 0
        self.changed = False
        self.why = ""

    def line(self) -> ScriptLine | None:
        script = self.script
        if script is None or not 0 <= self.cursor < len(script.lines):
            return None
        return script.lines[self.cursor]

    def next_mission(self) -> int:
        """The mission of the line after the current one, or -1."""
        return self.mission_at(self.cursor + 1)

    def mission_at(self, index: int) -> int:
        script = self.script
        if script is None or not 0 <= index < len(script.lines):
            return -1
        return script.lines[index].mission
