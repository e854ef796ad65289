"""The edits between two versions of a mission's INI files, and a version with only some of them."""

from collections.abc import Collection, Iterator
from copy import copy
from itertools import zip_longest
from typing import Final, NamedTuple

from opents_cli.core.problems import Position
from opents_cli.defs.trigger_wording import RULES_LISTS
from opents_cli.formats.ini import IniFile, IniSection
from opents_cli.formats.ini_merging import Values, copy_of, section_of, values_of
from opents_cli.formats.ini_stack import IniStack
from opents_cli.load.layers import Layers

_STACKS: Final = ("map", "rules", "art", "ai", "teams", "tutorial")
_LISTS: Final = ("Houses", "TaskForces", *RULES_LISTS.values())
_UNREAD: Final = ("Preview", "PreviewPack", "Digest")
"""A map editor writes these anew on every save."""
_LONGEST_VALUE: Final = 60


class Edit(NamedTuple):
    position: Position
    """In the new version, unless only the old one has the line."""
    section: str
    key: str = ""
    """Empty where the section counts as a whole: a list, packed data, or lines in another order."""
    old: str = ""
    new: str = ""

    def __str__(self) -> str:
        if not self.key:
            return f"[{self.section}] differs from here on"
        old, new = _differing_part(self.old, self.new)
        change = f"{new} (was {old or 'not set'})" if new else f"{old} is removed"
        return f"[{self.section}] {self.key}={change}"


class Patch:
    """Comments, spacing and the order of sections are no edits."""

    def __init__(self, old: Layers, new: Layers) -> None:
        self._old, self._new = old, new
        self._by_stack = {
            name: list(_edits(getattr(old, name), getattr(new, name))) for name in _STACKS
        }
        self.edits = list(dict.fromkeys(e for edits in self._by_stack.values() for e in edits))

    def applied(self, chosen: Collection[Edit]) -> Layers:
        """The old version with these edits."""
        layers = copy(self._old)
        for name, edits in self._by_stack.items():
            old, new = getattr(self._old, name), getattr(self._new, name)
            setattr(layers, name, _with_edits(old, new, [e for e in edits if e in chosen]))
        return layers


def _parts(stack: IniStack, title: str) -> list[IniSection]:
    return [file.sections[title] for file in stack.files if title in file.sections]


def _rows(parts: list[IniSection]) -> list[tuple[str, str, IniSection]]:
    return [(key, value, part) for part in parts for key, value in part.values().items()]


def _in_force(parts: list[IniSection]) -> Values:
    return {key: value for part in parts for key, value in values_of(part).items()}


def _edits(old: IniStack, new: IniStack) -> Iterator[Edit]:
    for title in dict.fromkeys(t for file in (*new.files, *old.files) for t in file.sections):
        before, after = _parts(old, title), _parts(new, title)
        if title not in _UNREAD and _texts(before) != _texts(after):
            yield from _section_edits(title, before, after)


def _texts(parts: list[IniSection]) -> list[list[str]]:
    return [[body for _, body in part.bodies] for part in parts]


def _section_edits(title: str, before: list[IniSection], after: list[IniSection]) -> Iterator[Edit]:
    old, new = _in_force(before), _in_force(after)
    is_list = title in _LISTS or (title.endswith("Types") and title != "AITriggerTypes")
    is_whole = is_list or "Pack" in title
    for key, (_, position) in ({} if is_whole else old | new).items():
        values = [each[key][0] if key in each else "" for each in (old, new)]
        if values[0] != values[1]:
            yield Edit(position, title, key, *values)
    if is_whole or [key for key in old if key in new] != [key for key in new if key in old]:
        for ours, theirs in zip_longest(_rows(before), _rows(after)):
            if ours is None or theirs is None or ours[:2] != theirs[:2]:
                key, _, part = theirs or ours
                yield Edit(part.position(key), title)
                return


def _with_edits(old: IniStack, new: IniStack, edits: list[Edit]) -> IniStack:
    by_title: dict[str, list[Edit]] = {}
    for edit in edits:
        by_title.setdefault(edit.section, []).append(edit)
    files = [copy_of(file) for file in old.files]
    for title, own in by_title.items():
        for file in files:
            file.sections.pop(title, None)
        parts = _parts(new, title)
        if all(edit.key for edit in own):
            values = _in_force(_parts(old, title)) | {e.key: (e.new, e.position) for e in own}
            parts = [
                section_of(files[0] if files else new.files[0], title, own[0].position, values)
            ]
        for part in parts:
            files.append(IniFile(part.file, ""))
            files[-1].sections[title] = part
    return IniStack(files, old.notices)


def _differing_part(old: str, new: str) -> tuple[str, str]:
    """Long rows are cut down to the neighbourhood of their first difference."""
    if max(len(old), len(new)) <= _LONGEST_VALUE:
        return old, new
    same = next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), None)
    start = max((min(len(old), len(new)) if same is None else same) - _LONGEST_VALUE // 2, 0)

    def cut(text: str) -> str:
        end = start + _LONGEST_VALUE
        return text and "..." * bool(start) + text[start:end] + "..." * (len(text) > end)

    return cut(old), cut(new)
