"""Judging a scenario's expectations and `when` conditions from its records as they arrive."""

from opents_cli.core import limits
from opents_cli.core.clock import NEVER
from opents_cli.core.problems import InputError, near_miss
from opents_cli.load.scenario.format import Conditions, Expectation, ScenarioFile
from opents_cli.runner.checks import Check
from opents_cli.runner.claims import required_claim
from opents_cli.runner.context import ScenarioContext
from opents_cli.runner.expectations import Expected
from opents_cli.runner.facts import Facts, Subject, fact_subject
from opents_cli.runner.result import Judgement
from opents_cli.runner.selection import Selection
from opents_cli.runner.topics import Group, Topic
from opents_cli.trace.records import Record
from opents_cli.trace.verdicts import CRASH, Standing


class Judge:
    def __init__(self, context: ScenarioContext) -> None:
        self._context = context
        self._names = context.names
        self._simulation = context.simulation
        self._facts = Facts(context.world)
        self._listeners: dict[Subject, list[Check]] = {}
        self._checks: list[Check] = []
        self.selectors: list[tuple[Selection, Group, Check]] = []
        self._expected = self._read(context)

    def follow(self, when: Conditions) -> Check:
        """A check of an event's `when`. The caller settles it to learn whether it has held."""
        topic = Topic(when, self._names, self._facts)
        check = Check(required_claim(topic, when))
        if "verdict" in topic.keys:
            raise InputError("no event can wait for a verdict, which comes at the end", when.at())
        self._listen(check)
        return check

    def hear(self, records: list[Record]) -> None:
        if not self._checks:
            return
        for record in records:
            subject = fact_subject(record)
            # A selector can come to match an object whose records went by earlier.
            if subject is not None and (self.selectors or subject in self._listeners):
                for check in self._listeners.get(subject, ()):
                    check.settle(record["turn"] - 1)
                self._facts.learn(subject, record)

    def match_selectors(self) -> None:
        """Adds the objects that match now to their groups, where they stay for good."""
        world = self._simulation.world
        for selection, group, check in self.selectors:
            newcomers = [actor for actor in selection.actors(world) if actor.id not in group.ids]
            if newcomers:
                for each in self._checks:
                    each.settle(world.turn - 1)
            for actor in newcomers:
                group.ids[actor.id] = None
                self._simulation.watch(actor)
                for each in self._checks:
                    if each.claim.topic is check.claim.topic:
                        self._listeners.setdefault(("object", actor.id), []).append(each)

    def conclude(self, standings: list[Standing], last_turn: int) -> list[Judgement]:
        """After an early end that is expected, the final state stands for every later turn."""
        self.hear(
            [
                {"turn": last_turn, "event": "team", "id": id, "verdict": verdict, "cause": cause}
                for id, _, verdict, _, cause, *_ in standings
            ]
        )
        early = self._context.early_end()
        unexpected = "" if self._expects_the_end() else early
        for check in self._checks:
            stands = early and (not unexpected or check.claim.topic.is_whole_run)
            check.settle(NEVER if stands else last_turn)
        return [expected.judgement(last_turn, unexpected) for expected in self._expected]

    def _expects_the_end(self) -> bool:
        if self._simulation.fault:
            return self.expects_crash()
        return any(expected.asks_for_outcome() for expected in self._expected)

    def expects_crash(self) -> bool:
        return any(
            (expected.entry.verdict == CRASH or expected.entry.crash is True)
            and not expected.checks[0].gap()
            for expected in self._expected
        )

    def _read(self, context: ScenarioContext) -> list[Expected]:
        entries = context.file.expect
        made: dict[int, Expected] = {}
        dropped: set[int] = set()
        for index, parent in _in_order(entries):
            entry = entries[index]
            topic = Topic(entry, self._names, self._facts)
            expected = made[index] = Expected(entry, topic, made.get(parent))
            reached = not expected.time or context.reaches(expected.window[1], entry.at())
            if not reached or parent in dropped:
                dropped.add(index)
            else:
                for check in expected.checks:
                    self._listen(check)
        return [made[index] for index in sorted(made) if index not in dropped]

    def _listen(self, check: Check) -> None:
        topic = check.claim.topic
        self._checks.append(check)
        self.selectors += [
            (group.selection, group, check) for group in topic.objects if group.selection
        ]
        for kind, identifier in topic.subjects():
            self._listeners.setdefault((kind, identifier), []).append(check)
            if kind == "object":
                self._simulation.watch_id(identifier)
            elif kind == "house" and (house := self._simulation.world.house_named(identifier)):
                house.recorded.lag = 0


def _in_order(entries: list[Expectation]) -> list[tuple[int, int]]:
    """Each entry's index with that of its `after`, or -1, and none before the one it follows."""
    named: dict[str, int] = {}
    for index, entry in enumerate(entries):
        if entry.name is not None and named.setdefault(entry.name.lower(), index) != index:
            raise InputError(f"two expectations are named {entry.name}", entry.at("name"))
    parents = []
    for entry in entries:
        if entry.after is not None and entry.after.lower() not in named:
            hint = near_miss(entry.after, [each.name for each in entries if each.name])
            raise InputError(f"no expectation is named {entry.after}", entry.at("after"), hint)
        parents.append(-1 if entry.after is None else named[entry.after.lower()])

    def depth(index: int) -> int:
        ancestor = index
        for steps in range(limits.AFTER_CHAIN + 1):
            ancestor = parents[ancestor]
            if ancestor == -1:
                return steps
            if ancestor == index:
                raise InputError("this expectation comes after itself", entries[index].at("after"))
        raise InputError(
            f"`after` leads round in a ring, or past the limit of {limits.AFTER_CHAIN} steps",
            entries[index].at("after"),
        )

    return [(index, parents[index]) for index in sorted(range(len(entries)), key=depth)]


def reads_members(file: ScenarioFile) -> bool:
    """Whether any condition needs more than the records of the story."""
    return any(map(_reads_members, [*file.expect, *(event.when for event in file.events)]))


def _reads_members(entry: Conditions | None) -> bool:
    if entry is None:
        return False
    inner = _reads_members(entry.not_) or _reads_members(getattr(entry, "never", None))
    return inner or any(key in entry.given() for key in ("object", "center", "target"))
