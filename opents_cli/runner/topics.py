"""`Topic`: the subject of an expectation or a `when`, and the other objects that it names."""

from typing import Any, Final

from opents_cli.core.problems import InputError, Position
from opents_cli.core.words import listed
from opents_cli.load.scenario.format import Conditions, Selector
from opents_cli.runner.facts import Facts, Subject
from opents_cli.runner.names import Names
from opents_cli.runner.selection import Selection, select
from opents_cli.runner.wording import value_text, written
from opents_cli.trace.records import Record

CONDITIONS: Final = {
    "object": (
        *("state", "mission", "destination", "target", "cell", "health", "facing"),
        *("type", "house", "team", "distance"),
    ),
    "team": ("state", "script_line", "mission", "script", "members", "center", "target", "verdict"),
    "trigger": ("fired",),
    "ai_trigger": ("house", "eligible", "fired"),
    "global": ("set",),
    "local": ("set",),
    "house": ("credits", "enemy"),
    "outcome": ("outcome",),
    "crash": ("crash",),
}
"""By subject. Of the subject keys that an entry has, the first here is its subject."""


class Group:
    """The IDs that a subject or a value stands for. A selector's grow as objects match it."""

    def __init__(self, label: str, selection: Selection | None = None) -> None:
        self.label = label
        self.selection = selection
        self.ids: dict[str, None] = {} if selection else {label: None}


class Topic:
    """The subject of an entry, and everything else that its conditions read."""

    def __init__(self, entry: Conditions, names: Names, facts: Facts) -> None:
        self.names = names
        self.facts = facts
        self.objects: list[Group] = []
        self.teams: list[Subject] = []
        """Those that an object's `team` is compared with."""
        self.may_be_absent = False
        """A condition says `state: absent`, so the author knows that the subject may not exist."""
        self.keys: set[str] = set()
        """Of every condition on it."""
        self.owner, self.kind = _find_subject(entry)
        value, at = written(self.owner)[self.kind], self.owner.at(self.kind)
        self.group = self._subject_group(value, at)
        self.is_whole_run = self.kind in CONDITIONS[self.kind]
        """Its key is its own condition, as in `outcome: win`."""
        self.label = "the run" if self.is_whole_run else f"{self.kind} {self.group.label}"

    def object_group(self, value: str | Selector, at: Position) -> Group:
        selection = select(self.names, value, at)
        group = Group(selection.id) if selection.id else Group(value_text(value), selection)
        self.objects.append(group)
        return group

    def other_team(self, value: str, at: Position) -> str:
        self.teams.append(("team", self.names.team(value, at)))
        return self.teams[-1][1]

    def never_existed(self) -> str:
        """Says which object or team, of those that it names, never existed. Empty if all did."""
        excused = self.group if self.may_be_absent else None
        for group in self.objects:
            if group is not excused and not any(
                ("object", each) in self.facts.existed for each in group.ids
            ):
                ending = "matched an object" if group.selection else "existed"
                return f"{group.label} never {ending}"
        own = [("team", self.group.label)] if self.kind == "team" and not excused else []
        missing = [team for team in own + self.teams if team not in self.facts.existed]
        return f"team {missing[0][1]} never existed" if missing else ""

    def subjects(self) -> list[Subject]:
        """The subjects whose records can change whether its conditions hold."""
        own = [(self.kind, identifier) for identifier in self.group.ids]
        objects = [("object", identifier) for group in self.objects for identifier in group.ids]
        return own + objects + self.teams

    def states(self) -> dict[str, Record]:
        """The state of each ID. A selector that has matched nothing is one absent object."""
        return {each: self.facts.of((self.kind, each)) for each in self.group.ids or [""]}

    def _subject_group(self, value: Any, at: Position) -> Group:
        if value is None:
            raise InputError(f"{self.kind} needs an ID, not null", at)
        if self.kind == "object":
            return self.object_group(value, at)
        if self.kind in ("global", "local"):
            return Group(str(self.names.variable(value, self.kind == "global", at)))
        find = {
            "team": self.names.team,
            "trigger": self.names.trigger,
            "ai_trigger": self.names.ai_trigger,
            "house": self.names.house,
        }.get(self.kind)
        return Group(find(value, at) if find else "")


def _find_subject(entry: Conditions) -> tuple[Conditions, str]:
    """The entry with the subject key, and that key. It can be inside `not` or `never`."""
    for kind in CONDITIONS:
        if kind in entry.given():
            return entry, kind
    inner = entry.not_ or getattr(entry, "never", None)
    if inner is None:
        hint = f"Give one of {listed(list(CONDITIONS), 'or', len(CONDITIONS))}."
        raise InputError("this has no subject", entry.at(), hint)
    return _find_subject(inner)
