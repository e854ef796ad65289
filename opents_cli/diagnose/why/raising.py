"""What could raise a team, and why it has not."""

from opents_cli.core.words import counted
from opents_cli.defs.catalogue.actions import CREATE_TEAM, REINFORCE, REINFORCE_AT
from opents_cli.defs.catalogue.team_missions import CHANGE_TEAM
from opents_cli.defs.teams import TeamType
from opents_cli.defs.trigger_wording import describe_action
from opents_cli.defs.triggers import Action, TriggerType
from opents_cli.defs.waypoints import NO_WAYPOINT
from opents_cli.diagnose.why.ai_trigger import prospects_of
from opents_cli.diagnose.why.answer import Answer, Point, Topic, source_of, topics_of
from opents_cli.diagnose.why.history import History
from opents_cli.diagnose.why.trigger import trigger_gist
from opents_cli.runner.run import Run
from opents_cli.sim.state.world import World


def absence_answer(run: Run, history: History, of_type: TeamType, identifier: str) -> Answer:
    """For a type that has had no team, or with `identifier` for one team that has not come."""
    world = run.world
    ways = [
        *_by_scenario(run, of_type, identifier),
        *_by_triggers(world, of_type),
        *_by_ai_triggers(world, of_type),
        *_by_scripts(world, of_type),
    ]
    raised = sum(team.type is of_type for team in world.all_teams)
    if refusal := history.refusals.get(of_type.id):
        cause = f"on turn {refusal['turn']} no team was made, because {refusal['why']}"
    elif ways:
        others = f" (and {counted(len(ways) - 1, 'other way')})" if len(ways) > 1 else ""
        cause = f"{ways[0].text}{others}; {ways[0].details[0]}"
    else:
        cause = "no trigger, AI trigger or script raises it"
    if raised:
        cause = f"its type has had {counted(raised, 'team')} so far; {cause}"
    return Answer(
        "team",
        identifier or of_type.id,
        f"Team {identifier}" if identifier else f"TeamType {of_type.label()}",
        history.turn,
        "never raised",
        cause,
        topics_of(Topic("What would raise it", ways)),
        source_of(of_type.section.position()),
    )


def raising_actions(world: World, trigger: TriggerType, of_type: TeamType) -> list[Action]:
    return [
        action
        for action in trigger.actions
        if action.number in (CREATE_TEAM, REINFORCE, REINFORCE_AT)
        and action.team(world.data.teams) is of_type
    ]


def _by_scenario(run: Run, of_type: TeamType, identifier: str) -> list[Point]:
    return [
        Point(f"the scenario raises it as {name}", [f"that is due on turn {entry.turn}"])
        for name, entry in run.scenario.file.teams.items()
        if identifier in ("", name) and run.names.team_type(entry.type) == of_type.id
    ]


def _by_triggers(world: World, of_type: TeamType) -> list[Point]:
    points = []
    for trigger in world.data.triggers.triggers:
        for action in raising_actions(world, trigger, of_type)[:1]:
            details = [trigger_gist(world, trigger), describe_action(world.data, action)]
            if action.number == REINFORCE_AT and action.waypoint == NO_WAYPOINT:
                details.insert(0, "the action names no waypoint, so it delivers nothing")
            text = f"trigger {trigger.label()} raises it"
            points.append(Point(text, details, source_of(trigger.position)))
    return points


def _by_ai_triggers(world: World, of_type: TeamType) -> list[Point]:
    """Nearest to firing first."""
    found = [
        (prospects_of(world, trigger, [])[0], trigger)
        for trigger in world.data.ai_triggers.all()
        if of_type in trigger.teams
    ]
    return [
        Point(
            f"AI trigger {trigger.label()} raises it",
            [f"{prospect.status}: {prospect.cause}"],
            source_of(trigger.row.position),
        )
        for prospect, trigger in sorted(found, key=lambda pair: pair[0].distance())
    ]


def _by_scripts(world: World, of_type: TeamType) -> list[Point]:
    book, points = world.data.teams, []
    for other in book.team_types():
        for index, line in enumerate([] if other.script is None else other.script.lines):
            if line.mission == CHANGE_TEAM and book.team_at(line.argument) is of_type:
                count = sum(team.type is other for team in world.all_teams)
                text = f"line {index} of {other.label()} changes to it"
                state = f"that type has had {counted(count, 'team')}"
                points.append(Point(text, [state], source_of(line.position)))
    return points
