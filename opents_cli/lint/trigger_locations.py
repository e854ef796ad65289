"""The locations of triggers and tags, and of their events and actions."""

from opents_cli.defs.triggers import Action, Event, TagType, TriggerType
from opents_cli.lint.location import Location


def kind_name(entry: Event | Action) -> str:
    return entry.kind.name if entry.kind else str(entry.number)


class EventLocation(Location):
    def __init__(self, trigger: TriggerType, event: Event) -> None:
        super().__init__(
            event.position, lambda: f"Event {kind_name(event)} of trigger {trigger.label()}"
        )
        self.trigger = trigger
        self.event = event


class ActionLocation(Location):
    def __init__(self, trigger: TriggerType, action: Action, idle: str) -> None:
        super().__init__(
            action.position,
            lambda: f"Action {kind_name(action)} of trigger {trigger.label()}",
            idle,
        )
        self.trigger = trigger
        self.action = action


def trigger_location(trigger: TriggerType) -> Location:
    return Location(trigger.position, lambda: f"Trigger {trigger.label()}")


def tag_location(tag: TagType) -> Location:
    return Location(tag.position, lambda: f"Tag {tag.label()}")
