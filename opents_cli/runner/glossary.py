"""Looks up editor names and script lines for the IDs and numbers of a trace."""

from functools import cached_property
from typing import Any

from opents_cli.defs.game_data import GameData
from opents_cli.defs.wording import describe_line
from opents_cli.trace.phrases import Glossary
from opents_cli.trace.records import Record


class GameGlossary(Glossary):
    def __init__(self, data: GameData) -> None:
        self._data = data

    def name(self, kind: str, identifier: Any) -> str:
        data = self._data
        if kind == "team":
            return data.teams.team_list.section(identifier).text("Name")
        if kind == "script":
            return data.teams.script_list.section(identifier).text("Name")
        if kind == "local":
            return data.triggers.local_name(identifier)
        if kind == "ai_trigger":
            return self._ai_trigger_names.get(identifier, "")
        if kind == "trigger" and (trigger := data.triggers.find(identifier)):
            return trigger.name
        if kind == "object" and (object_type := data.rules.find_type(identifier)):
            return object_type.name
        return ""

    def script_line(self, team: Record) -> str:
        lines = self._data.teams.script(team["script"]).lines if team.get("script") else []
        index = team["script_line"]
        # A stored trace can be older than the script, and hold a line that has since changed.
        if (
            index is not None
            and 0 <= index < len(lines)
            and team.get("mission", lines[index].mission) == lines[index].mission
        ):
            return describe_line(self._data, lines[index])
        return super().script_line(team)

    @cached_property
    def _ai_trigger_names(self) -> dict[str, str]:
        return self._data.ai_triggers.names()
