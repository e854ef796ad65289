"""The main facts of a run, and which of them differ between two versions by more than chance."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, NamedTuple

from opents_cli.trace.phrases import Glossary
from opents_cli.trace.records import Record
from opents_cli.trace.state import TraceState
from opents_cli.trace.verdicts import STALLED, UNFORMED

_ENDINGS: Final = ("win", "lose", "crash")
_STUCK: Final = {STALLED: "stalled", UNFORMED: "never filled"}
_COUNTS: Final = (*_STUCK, "losses")


class Fact(NamedTuple):
    """Its value is the turn on which it first happens, or for the kinds of _COUNTS a count."""

    kind: str
    subject: str = ""
    detail: str = ""

    def words(self, glossary: Glossary) -> str:
        kind, subject, detail = self
        team = glossary.label("team", subject)
        return {
            "win": "the player wins",
            "lose": "the player loses",
            "crash": "the game crashes",
            "trigger": f"trigger {glossary.label('trigger', subject)} fires",
            "team": f"team {team} is created",
            "line": f"team {team} reaches line {detail}",
            "built": f"{subject} builds {detail}",
            "losses": f"objects that {subject} loses",
        }.get(kind, f"teams of {team} that {_STUCK.get(kind)}")


Milestones = dict[Fact, int]


class Shifted(NamedTuple):
    """A fact, and its range over the seeds in each version."""

    fact: str
    old: str
    new: str


def milestones(records: Sequence[Record]) -> Milestones:
    turns: Milestones = {}
    counts: Counter[Fact] = Counter()
    state = TraceState()
    for record in records:
        event, facts = record["event"], []
        if event == "team":
            of_type = (state.known(record) | record)["type"]
            state.apply(record)
            facts = [Fact("team", of_type)]
            if record.get("script_line") is not None:
                facts.append(Fact("line", of_type, str(record["script_line"])))
        elif event == "trigger":
            facts = [Fact(event, record["id"])]
        elif event == "built":
            facts = [Fact(event, record["house"], record["type"])]
        elif event in ("outcome", "crash"):
            facts = [Fact(record["outcome"] if event == "outcome" else event)]
        elif event == "destroyed":
            counts[Fact("losses", record["house"])] += 1
        elif event == "end":
            stuck = [team for team in record["teams"] if team["verdict"] in _STUCK]
            counts.update(Fact(team["verdict"], team["type"]) for team in stuck)
        for fact in facts:
            turns.setdefault(fact, record["turn"])
    return turns | counts


def beyond_chance(
    old: Sequence[Milestones], new: Sequence[Milestones], turns: int, glossary: Glossary
) -> list[Shifted]:
    """The facts on which the versions lie further apart than any two seeds of one version.

    Endings come first, then what happens in one version alone, and otherwise the earliest.
    """
    found: list[tuple[tuple[bool, bool, int], Fact, Shifted]] = []
    for fact in dict.fromkeys(fact for run in (*old, *new) for fact in run):
        is_count = fact.kind in _COUNTS
        absent = 0 if is_count else turns
        ours, theirs = (sorted(run.get(fact, absent) for run in runs) for runs in (old, new))
        gap = max(ours[0] - theirs[-1], theirs[0] - ours[-1])
        if gap > max(ours[-1] - ours[0], theirs[-1] - theirs[0]):
            in_both = fact.kind == "losses" or absent not in (*ours, *theirs)
            when = turns if is_count else min(ours[0], theirs[0])
            ranges = (_range(values, None if is_count else turns) for values in (ours, theirs))
            order = fact.kind not in _ENDINGS, in_both, when
            found.append((order, fact, Shifted(fact.words(glossary), *ranges)))
    firsts: dict[Fact, Shifted] = {}
    for _, fact, shifted in sorted(found):  # A team that is late for one line is late for the rest.
        firsts.setdefault(Fact("team", fact.subject) if fact.kind == "line" else fact, shifted)
    return list(firsts.values())


def _range(values: list[int], never: int | None) -> str:
    def text(value: int) -> str:
        if never is None:
            return str(value)
        return "never" if value == never else f"turn {value}"

    return " to ".join(dict.fromkeys(map(text, (values[0], values[-1])))).replace("to turn", "to")
