"""An entry of `expect`: when its conditions must hold, and what to say when they do not."""

from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.core.problems import InputError
from opents_cli.load.scenario.format import Expectation
from opents_cli.runner.checks import Check, Sighting
from opents_cli.runner.claims import Claim, required_claim
from opents_cli.runner.result import Judgement
from opents_cli.runner.topics import Topic

_TIMES: Final = ("turn", "by", "between", "during")


class Expected:
    def __init__(self, entry: Expectation, topic: Topic, after: "Expected | None") -> None:
        self.entry = entry
        self.topic = topic
        self.time = _time_key(entry)
        self.window = _window(entry)
        start = None if after is None else after.checks[0]
        claim = Claim(topic, entry) if entry.never else required_claim(topic, entry)
        self.checks: list[Check] = [Check(claim, self.window, start)] if claim.conditions else []
        if entry.never is not None:
            never = required_claim(topic, entry.never)
            self.checks.append(Check(never, self.window, start, forbidden=True))
        if "verdict" in topic.keys and self.time:
            hint = "A team gets its verdict when the run ends."
            raise InputError(f"a verdict takes no {self.time}", entry.at(self.time), hint)

    def judgement(self, last_turn: int, unexpected_end: str) -> Judgement:
        """Call it once every check is settled. `unexpected_end` is "a loss" or the like."""
        subjects = [(self.topic.kind, each) for each in self.topic.group.ids]
        return self._judged(last_turn, unexpected_end)._replace(subject=next(iter(subjects), None))

    def _judged(self, last_turn: int, unexpected_end: str) -> Judgement:
        at, wanted = self.entry.at(), self._wanted()
        cut_off = bool(unexpected_end) and not self.topic.is_whole_run
        ended = f"the run ended on turn {last_turn} in {unexpected_end}, which nothing expects"
        for check in self.checks:
            failure = self._failure(check, last_turn)
            if cut_off and self._needs_later_turns(check, last_turn):
                so_far = f"{failure[1]}; " if failure and check.broken else ""
                return Judgement(at, wanted, False, so_far + ended, last_turn)
            if failure is not None:
                turn, seen = min(failure[0], last_turn), failure[1]
                if failure[0] > last_turn:
                    seen += f"; the run had ended on turn {last_turn}"
                return Judgement(at, wanted, False, seen + self._fate(), turn)
        if missing := self.topic.never_existed():
            seen = f"{missing}, so this shows nothing. If that is meant, expect state: absent"
            return Judgement(at, wanted, False, seen, last_turn)
        turn = last_turn if self._is_final() else min(self.checks[0].held or 0, last_turn)
        return Judgement(at, wanted, True, "", turn)

    def asks_for_outcome(self) -> bool:
        """Whether it expects the win or loss that ended the run."""
        return self.topic.kind == "outcome" and any(
            not check.forbidden and not check.gap() and check.claim.gap({"outcome": "none"})
            for check in self.checks
        )

    def _needs_later_turns(self, check: Check, last_turn: int) -> bool:
        """Whether the turns after `last_turn` could still have changed the answer."""
        turns = check.turns()
        if turns is not None and turns[1] <= last_turn:
            return False
        if check.forbidden or self.time == "during":
            return check.broken is None
        return self._is_final() or check.held is None

    def _is_final(self) -> bool:
        """Whether it is about the last turn. With `after` and no time, any later turn will do."""
        return "verdict" in self.topic.keys or not (self.time or self.entry.after)

    def _failure(self, check: Check, last_turn: int) -> tuple[int, str] | None:
        turns = check.turns()
        if turns is None:
            return last_turn, f"{self.entry.after} never held"
        if check.held is None and check.broken is None:
            return last_turn, f"the run ended on turn {last_turn}, before turn {turns[0]}"
        if check.forbidden or self.time == "during":
            broken = check.broken
            return broken and (broken.first, f"on turn {broken.first} {broken.seen}")
        if self._is_final():
            if not check.gap():
                return None
            earlier = "" if check.last_held is None else f"; it last held on turn {check.last_held}"
            return last_turn, f"on the last turn, {last_turn}, {check.seen()}{earlier}"
        if check.held is not None or check.closest is None:
            return None
        seen = _closest_text(check.closest, turns, last_turn)
        if check.held_outside is not None:
            when = "only from" if check.held_outside > turns[1] else "earlier, until"
            seen += f"; it held {when} turn {check.held_outside}"
        return max(check.closest.first, min(turns[1], last_turn)), seen

    def _fate(self) -> str:
        """The team's verdict, to add to a failure, of which it is the likeliest explanation."""
        if self.topic.kind != "team":
            return ""
        state = self.topic.facts.of(self.topic.subjects()[0])
        if "verdict" not in state:
            return ""
        lead = "The cause" if "verdict" in self.topic.keys else f"Its verdict is {state['verdict']}"
        return f". {lead}: {state['cause']}"

    def _wanted(self) -> str:
        parts = [("never " if each.forbidden else "") + each.claim.wanted() for each in self.checks]
        first, last = self.window
        time = {
            "turn": f"on turn {first}",
            "by": f"by turn {last}",
            "between": f"on some turn from {first} to {last}",
            "during": f"on every turn from {first} to {last}",
        }.get(self.time, "")
        if self.checks[0].forbidden and self.time:
            time = f"from turn {first} to {last}"
        after = f"after {self.entry.after}" if self.entry.after else ""
        when = f"{time} {after}".strip()
        subject = "" if self.topic.is_whole_run else f"{self.topic.label}: "
        return f"{subject}{', and '.join(parts)}{', ' if when else ''}{when}"


def _closest_text(closest: Sighting, window: tuple[int, int], last_turn: int) -> str:
    first, last = closest.first, min(closest.last, max(last_turn, closest.first))
    turns = f"on turn {first}" if first == last else f"from turn {first} to {last}"
    if first == window[0] and last >= min(window[1], last_turn):
        return f"{turns} {closest.seen}"
    return f"it came closest {turns}, when {closest.seen}"


def _time_key(entry: Expectation) -> str:
    keys = [key for key in _TIMES if getattr(entry, key) is not None]
    if len(keys) > 1:
        hint = "Write an expectation for each."
        raise InputError(f"{keys[0]} and {keys[1]} are two times", entry.at(keys[1]), hint)
    return keys[0] if keys else ""


def _window(entry: Expectation) -> tuple[int, int]:
    if entry.turn is not None:
        return entry.turn, entry.turn
    first, last = entry.between or entry.during or (0, NEVER if entry.by is None else entry.by)
    if first > last:
        raise InputError(f"turn {first} comes after turn {last}", entry.at(_time_key(entry)))
    return first, last
