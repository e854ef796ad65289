"""The state of each team, object, trigger, variable and house, gathered from the records."""

from typing import Final, TypeAlias

from opents_cli.sim.state.world import World
from opents_cli.trace.records import Record

Subject: TypeAlias = tuple[str, str]
"""A kind, which is the key that names it in an expectation, and an ID."""

_BEFORE_ANY_RECORD: Final[dict[str, Record]] = {
    "team": {"state": "absent", "members": 0},
    "object": {"state": "absent"},
    "trigger": {"fired": 0},
    "ai_trigger": {"fired": 0, "eligible": False},
    "global": {"set": False},
    "local": {"set": False},
    "house": {},
    "outcome": {"outcome": "none"},
    "crash": {"crash": False},
}


def fact_subject(record: Record) -> Subject | None:
    event = record["event"]
    if event == "variable":
        return record["scope"], str(record["number"])
    if event in ("outcome", "crash"):
        return event, ""
    return (event, record["id"]) if event in _BEFORE_ANY_RECORD else None


class Facts:
    def __init__(self, world: World) -> None:
        self._states: dict[Subject, Record] = {}
        self._by_house: dict[str, dict[str, Record]] = {}
        self.existed: set[Subject] = set()
        """The objects and teams that have been anything but absent."""
        for house in world.houses:
            enemy = None if house.enemy is None else house.enemy.id
            self.of(("house", house.id)).update(credits=house.economy.credits, enemy=enemy)

    def of(self, subject: Subject) -> Record:
        state = self._states.get(subject)
        if state is None:
            state = self._states[subject] = dict(_BEFORE_ANY_RECORD[subject[0]])
        return state

    def for_house(self, ai_trigger: str, house: str) -> Record:
        """An AI trigger's state for one house."""
        houses = self._by_house.setdefault(ai_trigger, {})
        return houses.setdefault(house, dict(_BEFORE_ANY_RECORD["ai_trigger"]))

    def learn(self, subject: Subject, record: Record) -> None:
        kind, identifier = subject
        if kind == "ai_trigger":
            self.for_house(identifier, record["house"]).update(record)
            each = self._by_house[identifier].values()
            record = {
                "fired": sum(state["fired"] for state in each),
                "eligible": any(state["eligible"] for state in each),
            }
        elif kind == "crash":
            record = {"crash": True}
        elif record.get("state", "absent") != "absent":
            self.existed.add(subject)
        self.of(subject).update(record)
