"""How the fate of its teams moves an AI trigger's weight."""

from opents_cli.defs.ai_triggers import AiTrigger
from opents_cli.sim.state.strategy import TrackRecord
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World


def book_outcome(world: World, team: Team) -> None:
    """It counts for every AI trigger that names the type first, whoever raised the team."""
    world.ai.outcomes.setdefault(team.type.id, []).append(team.succeeded)


def track_record(world: World, trigger: AiTrigger) -> TrackRecord:
    """Brought up to date only here, so that a team's end need not search the triggers."""
    record = world.ai.track_records.get(trigger.id)
    if record is None:
        record = world.ai.track_records[trigger.id] = TrackRecord(trigger.weight)
    outcomes = [] if trigger.first is None else world.ai.outcomes.get(trigger.first.id, [])
    rules = world.rules.economy
    for succeeded in outcomes[record.runs :]:
        history = record.successes - record.runs / 2
        if succeeded:
            record.weight += max(history, 0.0) + rules.success_delta
            record.successes += 1
        else:
            record.weight += min(history * rules.track_record, 0.0) + rules.failure_delta
        record.runs += 1
        record.weight = max(record.weight, float(trigger.least_weight))
        record.weight = min(record.weight, float(trigger.greatest_weight))
    return record


def drawing_weight(world: World, trigger: AiTrigger) -> int:
    return int(track_record(world, trigger).weight)
