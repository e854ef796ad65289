"""What `opents diff` prints for two versions of a mod, as text or as Markdown."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Final, NamedTuple

from opents_cli.core.clock import clock_text
from opents_cli.core.problems import InputError, Position
from opents_cli.core.words import counted, labelled, listed
from opents_cli.regress.patch.mission import MissionDiff, Verdict
from opents_cli.regress.patch.retargets import Retarget, Shift
from opents_cli.regress.patch.versions import Version
from opents_cli.report.escaping import printable
from opents_cli.report.screen import Screen

_MOST_FACTS: Final = 3
_MOST_USERS: Final = 3
_MOST_SHIFTS: Final = 15
_COMMENT_CHARACTERS: Final = 60_000
"""GitHub refuses a comment of more than 65,536."""
_GROUPS: Final = {
    Verdict.UNUSABLE: ("Cannot be played", "cannot be played"),
    Verdict.CHANGED: ("Play differently", "changed"),
    Verdict.CHANCE: ("Differ no more than two seeds do", "within chance"),
    Verdict.MENDED: ("Can be played only now", "mended"),
    Verdict.ADDED: ("Added", "added"),
    Verdict.REMOVED: ("Removed", "removed"),
}
"""The heading of each verdict that is listed, and its word in the tally."""
_QUIET: Final = {Verdict.SAME: "played the same", Verdict.UNTOUCHED: "not touched by any edit"}


class _Listing(NamedTuple):
    name: str
    rows: list[tuple[str, str]]
    """Our label, and text that may hold the user's."""


class PatchReport:
    def __init__(
        self, old: Version, new: Version, findings: Sequence[MissionDiff], seeds: int, verbose: bool
    ) -> None:
        self._old, self._new, self._findings, self._seeds = old, new, findings, seeds
        self._verbose = verbose

    def show(self, screen: Screen) -> None:
        screen.table([[("old", "dim"), self._old.name], [("new", "dim"), self._new.name]], margin=0)
        for heading, items in self._groups():
            screen.heading(heading)
            for item in items:
                screen.line("  ", (item.name, "bold"))
                screen.table([[(label, "dim"), text] for label, text in item.rows], margin=4)
        screen.line()
        screen.line((self._tally(), "bold"))
        screen.line(self._method())

    def markdown(self) -> str:
        versions = f"{_code(self._old.name)} against {_code(self._new.name)}."
        text = f"## {self._tally()}\n\n{versions} {self._method()}\n"
        for heading, items in self._groups():
            text += f"\n### {heading}\n\n"
            for item in items:
                rows = [f"  - {f'{a}: ' if a else ''}{_code(b)}\n" for a, b in item.rows]
                entry = "".join([f"- **{_code(item.name)}**\n", *rows])
                if len(text) + len(entry) > _COMMENT_CHARACTERS:
                    return f"{text}\nThe rest is too long for a comment. The text format has it.\n"
                text += entry
        return text

    def _tally(self) -> str:
        counts = Counter(finding.verdict for finding in self._findings)
        words = {verdict: word for verdict, (_, word) in _GROUPS.items()} | _QUIET
        parts = [f"{counts[verdict]} {word}" for verdict, word in words.items() if counts[verdict]]
        retargeted = {each[:2] for finding in self._findings for each in finding.retargets}
        more = f"; {counted(len(retargeted), 'reference')} retargeted" if retargeted else ""
        return f"{counted(len(self._findings), 'map')}: {', '.join(parts)}{more}."

    def _method(self) -> str:
        overrides = self._new.overrides
        return (
            f"A run is {clock_text(overrides.turns or 0)} on {overrides.difficulty or 'normal'}"
            f" with the player idle, under {overrides.engine}."
            f" Runs that differ are tried with {counted(self._seeds, 'seed')}."
        )

    def _groups(self) -> Iterator[tuple[str, list[_Listing]]]:
        for verdict, (heading, _) in _GROUPS.items():
            if found := [each for each in self._findings if each.verdict is verdict]:
                yield (
                    heading,
                    [_Listing(labelled(f.name, f.title), list(self._rows(f))) for f in found],
                )
        if shifts := list(self._shifts()):
            yield "Retargeted by a changed list, whether or not a run reaches them", shifts

    def _rows(self, finding: MissionDiff) -> Iterator[tuple[str, str]]:
        if finding.error is not None:
            yield from self._error(
                finding.error, "was" if finding.verdict is Verdict.MENDED else ""
            )
        if finding.first is not None:
            yield "first", finding.first.when
            yield "old", finding.first.old
            yield "new", finding.first.new
            edit = finding.cause
            elsewhere = "no one INI edit: the tiles, the theater's file or the client's lists"
            yield "probably", elsewhere if edit is None else f"{self._place(edit.position)}: {edit}"
        facts = [f"{each.fact}: was {each.old}, now {each.new}" for each in finding.shifted]
        if finding.verdict is Verdict.CHANGED and not facts:
            facts = ["this first difference, but nothing larger comes of it"]
        for index, fact in enumerate(self._cut(facts, _MOST_FACTS)):
            yield "" if index else "every seed", fact

    def _error(self, error: InputError, label: str) -> Iterator[tuple[str, str]]:
        yield label or "error", f"{self._place(error.position)}: {error.message}".lstrip(": ")
        if error.hint and not label:
            yield "", error.hint

    def _shifts(self) -> Iterator[_Listing]:
        """The most used first."""
        users: dict[Shift, dict[Retarget, None]] = {}
        for retarget in (each for finding in self._findings for each in finding.retargets):
            users.setdefault(retarget.shift, {})[retarget] = None
        ranked = sorted(users, key=lambda shift: (-len(users[shift]), shift))
        shown = ranked if self._verbose else ranked[:_MOST_SHIFTS]
        for shift in shown:
            places = [f"{self._place(each.position)}: {each.user}" for each in users[shift]]
            files = {each.position.file for each in users[shift]}
            change = f"was {shift.old or 'nothing'}, is now {shift.new or 'nothing'}"
            spread = f"{counted(len(places), 'use')} in {counted(len(files), 'file')}"
            name = f"[{shift.title}] position {shift.number} {change}: {spread}"
            yield _Listing(name, [("", place) for place in self._cut(places, _MOST_USERS)])
        if rest := ranked[len(shown) :]:
            titles = listed([f"[{title}]" for title in dict.fromkeys(s.title for s in rest)])
            yield _Listing(f"{counted(len(rest), 'more position')} of {titles} (--verbose)", [])

    def _cut(self, lines: list[str], most: int) -> list[str]:
        if self._verbose or len(lines) <= most + 1:
            return lines
        return [*lines[:most], f"and {len(lines) - most} more (--verbose)"]

    def _place(self, position: Position) -> str:
        """By its path within its version, since the old one may be a temporary copy."""
        path = _absolute(Path(position.file))
        roots = [
            (_absolute(self._new.root), ""),
            (_absolute(self._old.root), " of the old version"),
        ]
        for root, remark in sorted(roots, key=lambda each: -len(each[0].parts)):
            if position.file and path.is_relative_to(root):
                return f"{position._replace(file=path.relative_to(root).as_posix())}{remark}"
        return str(position)


def _absolute(path: Path) -> Path:
    """Links are not followed, since the old version's lead into the new one."""
    return Path(os.path.normpath(path.absolute()))


def _code(text: str) -> str:
    """In a code span, users' text is neither markup nor a mention."""
    text = printable(text)
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"
