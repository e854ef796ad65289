"""The answer of `opents why`: a status, a cause, and topics made of points."""

from dataclasses import dataclass, field

from opents_cli.core.problems import NOWHERE, Position


@dataclass(frozen=True)
class Point:
    text: str
    details: list[str] = field(default_factory=list)
    source: str = ""
    """The file and line that the point is about."""


@dataclass(frozen=True)
class AnswerTopic:
    title: str
    points: list[Point]


@dataclass(frozen=True)
class Branch:
    """Something that must happen on the way to an outcome."""

    text: str
    status: str
    note: str
    source: str
    needs: str = "all"
    """`all` or `any` of its branches."""
    branches: list["Branch"] = field(default_factory=list)


@dataclass(frozen=True)
class Answer:
    kind: str
    """`team`, `trigger`, `ai_trigger`, `house` or `outcome`."""
    id: str
    title: str
    turn: int
    status: str
    """A word or two, from the lists in docs/why.md."""
    cause: str
    topics: list[AnswerTopic]
    source: str = ""
    tree: Branch | None = None


def source_of(position: Position) -> str:
    return "" if position == NOWHERE else str(position)


def topics_of(*topics: AnswerTopic) -> list[AnswerTopic]:
    return [topic for topic in topics if topic.points]
