"""The current fields of each team and object, gathered from the records of a trace."""

from typing import Any, TypeAlias

from opents_cli.trace.records import Record

Subject: TypeAlias = tuple[str, Any]


def subject_of(record: Record) -> Subject:
    """What a record is about: its event, and which team, object, variable or kind."""
    event = record["event"]
    if event == "variable":
        return event, (record["scope"], record["number"])
    if event == "ai_trigger":
        return event, (record["id"], record.get("house"))
    return event, record.get("id") or record.get("type") or record.get("kind")


def is_farewell(record: Record) -> bool:
    """Whether this is the last record of a team or an object."""
    return record.get("state") in ("ended", "gone")


class TraceState:
    """The fields of every team and object that still exists, by ID."""

    def __init__(self) -> None:
        self.teams: dict[str, Record] = {}
        self.objects: dict[str, Record] = {}

    def known(self, record: Record) -> Record:
        """The fields of this record's subject. Empty until its first record is applied."""
        table = self._table(record)
        return {} if table is None else table.get(record["id"], {})

    def apply(self, record: Record) -> None:
        table = self._table(record)
        if table is None:
            return
        if is_farewell(record):
            table.pop(record["id"], None)
        else:
            fields = table.setdefault(record["id"], {})
            fields.update(record)
            fields.pop("why", None)

    def _table(self, record: Record) -> dict[str, Record] | None:
        event = record["event"]
        return self.objects if event == "object" else self.teams if event == "team" else None
