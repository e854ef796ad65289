"""Which topics the words after `opents explain` mean."""

import re
from collections.abc import Sequence
from typing import Final

from opents_cli.core.problems import InputError, near_miss
from opents_cli.core.words import listed
from opents_cli.report.topics import (
    ACTION,
    EVENT,
    OBJECT_MISSION,
    TEAM_MISSION,
    ExplainTopic,
    all_topics,
)

_KIND_WORDS: Final = {
    "teammission": TEAM_MISSION,
    "objectmission": OBJECT_MISSION,
    "mission": TEAM_MISSION,
    **{kind: kind for kind in (EVENT, ACTION, "check", "verdict", "key")},
}
_ALIASES: Final = {"deconstruction": "selling"}


def _plain(text: str) -> str:
    """Letter case, spaces and dots make no difference, but `<=` and `>=` do."""
    return re.sub(r"[^\w<>#]|_", "", text.lower())


def find_topics(query: str) -> tuple[list[ExplainTopic], bool]:
    """The topics that a query means, and whether they are a list to choose from."""
    topics, wanted = all_topics(), _plain(query)
    for word, kind in _KIND_WORDS.items():
        if wanted in (word, f"{word}s"):
            return [topic for topic in topics if topic.kind == kind], True
    if exact := _named(topics, query):
        return exact, False
    for word, kind in _KIND_WORDS.items():
        if wanted.startswith(word):
            kinds = (TEAM_MISSION, OBJECT_MISSION) if word == "mission" else (kind,)
            rest = "-" * ("-" in query and wanted[len(word) :].isdecimal()) + wanted[len(word) :]
            if exact := _named([topic for topic in topics if topic.kind in kinds], rest):
                return exact, False
    similar = [topic for topic in topics if wanted in _plain(topic.name)]
    if wanted and not wanted.isdecimal() and similar:
        return similar, len(similar) > 1
    raise InputError(f"there is nothing to explain about {query!r}", hint=_hint(query, topics))


def _hint(query: str, topics: Sequence[ExplainTopic]) -> str:
    if re.search(r"\b\d+$", query):
        last = {topic.kind: topic.number for topic in topics}
        return (
            f"Team missions go up to {last[TEAM_MISSION]}, events to {last[EVENT]} and actions "
            f"to {last[ACTION]}. Other engines add more."
        )
    kinds = [f"{kind}s" for kind in dict.fromkeys(_KIND_WORDS.values())]
    close = near_miss(query, [topic.name.removesuffix("...") for topic in topics])
    return close or f"`opents explain` lists {listed(kinds, 'or', most=len(kinds))}."


def _named(topics: Sequence[ExplainTopic], query: str) -> list[ExplainTopic]:
    """A bare number means the first kind that has it. `46,2` and `Stray=2` are lines as written."""
    if line := re.fullmatch(r"\s*(?:\d+=)?(-?\d{1,9})(?:,.*)?\s*", query):
        kind = topics[0].kind
        return [topic for topic in topics if (topic.kind, topic.number) == (kind, int(line[1]))]
    spellings = query, query.partition("=")[0].rpartition(".")[2]
    for name in filter(None, map(_plain, spellings)):
        if found := [each for each in topics if _plain(each.name) == _ALIASES.get(name, name)]:
            return found
    return []
