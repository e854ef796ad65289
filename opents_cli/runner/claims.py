"""`Claim`: all the conditions of one expectation or `when`, tested together."""

from typing import Final

from opents_cli.core.problems import InputError
from opents_cli.core.words import listed
from opents_cli.load.scenario.format import Conditions
from opents_cli.runner.conditions import FAR, Condition, read_condition
from opents_cli.runner.topics import CONDITIONS, Topic
from opents_cli.runner.wording import written
from opents_cli.trace.records import Record

_NOT_CONDITIONS: Final = ("not", "never", "turn", "by", "between", "during", "name", "after")


class Claim:
    def __init__(self, topic: Topic, entry: Conditions) -> None:
        self.topic = topic
        values = {key: value for key, value in written(entry).items() if key not in _NOT_CONDITIONS}
        if entry is topic.owner and not topic.is_whole_run:
            del values[topic.kind]
        self._house = ""
        """The one whose standing with an AI trigger is meant."""
        if topic.kind == "ai_trigger":
            source = topic.owner if values.pop("house", None) is None else entry
            if isinstance(source.house, str):
                self._house = topic.names.house(source.house, source.at("house"))
        self.conditions = [read_condition(topic, key, values[key], entry.at(key)) for key in values]
        if entry.not_ is not None:
            self.conditions.append(_Negation(required_claim(topic, entry.not_)))

    def wanted(self) -> str:
        text = listed([each.wanted for each in self.conditions], most=len(self.conditions))
        return f"{text} for {self._house}" if self._house else text

    def gap(self, state: Record) -> float:
        """Counts the conditions that fail, and breaks ties by how badly."""
        state = self._narrowed(state)
        gaps = [each.gap(state) for each in self.conditions]
        return sum(1 + gap / (gap + FAR) for gap in gaps if gap)

    def seen(self, state: Record) -> str:
        """The values that fail, or all of them if none does."""
        state = self._narrowed(state)
        failing = [each for each in self.conditions if each.gap(state)] or self.conditions
        values = list(dict.fromkeys(each.seen(state) for each in failing))
        return listed(values, most=len(values))

    def _narrowed(self, state: Record) -> Record:
        topic = self.topic
        return topic.facts.for_house(topic.group.label, self._house) if self._house else state


def required_claim(topic: Topic, entry: Conditions) -> Claim:
    claim = Claim(topic, entry)
    if not claim.conditions:
        allowed = CONDITIONS[topic.kind]
        hint = f"Give {listed(allowed, 'or', len(allowed))}."
        raise InputError(f"this says nothing about {topic.label}", entry.at(), hint)
    return claim


class _Negation(Condition):
    def __init__(self, claim: Claim) -> None:
        self._claim = claim
        several = len(claim.conditions) > 1
        self.wanted = f"not ({claim.wanted()})" if several else f"not {claim.wanted()}"

    def gap(self, state: Record) -> float:
        return not self._claim.gap(state)

    def seen(self, state: Record) -> str:
        return self._claim.seen(state)
