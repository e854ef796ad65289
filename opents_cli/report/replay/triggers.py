"""Every trigger and each AI trigger that a house could draw, as the replay lists them."""

from opents_cli.defs.ai_triggers import AiTrigger
from opents_cli.defs.game_data import GameData
from opents_cli.defs.trigger_wording import describe_action, describe_event
from opents_cli.defs.triggers import Action, TriggerType
from opents_cli.report.replay.moments import place_in_file
from opents_cli.runner.run import Run
from opents_cli.sim.verdicts.triggers import event_prospects
from opents_cli.trace.records import Record


def describe_triggers(run: Run) -> list[Record]:
    waiting = {each["id"]: each["waiting"] for each in run.result().triggers}
    return [_trigger(run, each, waiting[each.id]) for each in run.data.triggers.triggers]


def _trigger(run: Run, trigger: TriggerType, waiting: str) -> Record:
    data = run.data
    events = [describe_event(data, each) for each in trigger.events]
    return {
        "id": trigger.id,
        "name": trigger.name,
        "house": trigger.house,
        "place": place_in_file(trigger.position),
        "events": (waiting and event_prospects(run.world, trigger)) or events,
        "actions": [_action(data, each) for each in trigger.actions],
        "waiting": waiting,
    }


def _action(data: GameData, action: Action) -> Record:
    team, trigger = action.team(data.teams), data.triggers.trigger_of(action)
    return {
        "text": describe_action(data, action),
        "teamType": team and team.id,
        "trigger": trigger and trigger.id,
    }


class AiTriggers:
    """When each house found each AI trigger eligible, and when it ceased to."""

    def __init__(self) -> None:
        self._flips: dict[str, dict[str, list[int]]] = {}

    def hear(self, record: Record) -> None:
        if record["event"] == "ai_trigger" and "eligible" in record:
            by_house = self._flips.setdefault(record["id"], {})
            by_house.setdefault(record["house"], []).append(record["turn"])

    def describe(self, data: GameData) -> list[Record]:
        book = data.ai_triggers
        rows = [row for row in book.rows if row.id in self._flips or not row.is_global]
        return [self._ai_trigger(data, book.trigger(row)) for row in rows]

    def _ai_trigger(self, data: GameData, trigger: AiTrigger) -> Record:
        return {
            "id": trigger.id,
            "name": trigger.name,
            "house": trigger.owner,
            "place": place_in_file(trigger.row.position),
            "events": [trigger.condition_text()],
            "actions": [
                {"text": f"Raise team {team.label()}", "teamType": team.id}
                for team in trigger.teams
            ],
            "eligible": list(self._flips.get(trigger.id, {}).items()),
        }
