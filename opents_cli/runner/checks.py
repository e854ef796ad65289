"""`Check`: tracks the turns on which a set of conditions held and failed.

Facts change only when a record says so. A check is therefore settled just before its facts change,
for the whole stretch of turns since it was last settled, and costs nothing in between.
"""

from typing import NamedTuple

from opents_cli.core.clock import NEVER
from opents_cli.runner.claims import Claim


class Sighting(NamedTuple):
    """A stretch of turns on which a claim failed."""

    first: int
    last: int
    gap: float
    seen: str


class Check:
    def __init__(
        self,
        claim: Claim,
        window: tuple[int, int] = (0, NEVER),
        after: "Check | None" = None,
        forbidden: bool = False,
    ) -> None:
        """The window counts from the turn on which `after` first holds. A `forbidden` claim is one
        that must not hold."""
        self.claim = claim
        self.window = window
        self.after = after
        self.forbidden = forbidden
        self.held: int | None = None
        """The first turn of the window on which it held."""
        self.broken: Sighting | None = None
        """The first stretch of the window on which it did not."""
        self.closest: Sighting | None = None
        self.held_outside: int | None = None
        """The turn nearest to the window on which it held."""
        self.last_held: int | None = None
        self._unsettled = 0

    def turns(self) -> tuple[int, int] | None:
        """The window as turns of the run, once that is known."""
        start = 0 if self.after is None else self.after.held
        return None if start is None else (start + self.window[0], start + self.window[1])

    def settle(self, through: int) -> None:
        """Accounts for the turns since the last call, in which the facts have not changed."""
        if through < self._unsettled:
            return
        since, self._unsettled = self._unsettled, through + 1
        if self.after is not None:
            self.after.settle(through)
        opens, closes = self.turns() or (NEVER + 1, NEVER + 1)
        first, last = max(since, opens), min(through, closes)
        gap = self.gap()
        if first <= last:
            self._observe(first, last, gap)
        elif not gap and (self.held_outside is None or self.held_outside < opens):
            self.held_outside = through if through < opens else since

    def gap(self) -> float:
        return max(self._gaps().values())

    def seen(self) -> str:
        """What keeps the claim from holding now, in words."""
        gaps = self._gaps()
        worst = max(gaps, key=gaps.__getitem__)
        topic = self.claim.topic
        state = topic.states()[worst]
        if state.get("state") == "absent":
            return "it did not exist" if worst else "no object had matched"
        seen = self.claim.seen(state)
        if state.get("state") == "gone" and "state" not in topic.keys:
            seen += " (it was gone)"
        return f"for {worst}, {seen}" if topic.group.selection else seen

    def _gaps(self) -> dict[str, float]:
        gaps = {each: self.claim.gap(state) for each, state in self.claim.topic.states().items()}
        return {each: not gap for each, gap in gaps.items()} if self.forbidden else gaps

    def _observe(self, first: int, last: int, gap: float) -> None:
        if not gap:
            self.held = first if self.held is None else self.held
            self.last_held = last
        elif self.broken is None:
            self.broken = self.closest = Sighting(first, last, gap, self.seen())
        elif self.held is None and self.closest is not None and gap <= self.closest.gap:
            seen = self.seen()
            unchanged = self.closest.last + 1 == first and self.closest.seen == seen
            self.closest = Sighting(self.closest.first if unchanged else first, last, gap, seen)
