"""What could raise a team, and why it has not."""

from opents_cli.core.reasons import Reason
from opents_cli.core.words import counted
from opents_cli.defs.ai_triggers import AiTrigger
from opents_cli.defs.catalogue.actions import REINFORCE_AT
from opents_cli.defs.teams import TeamType
from opents_cli.defs.trigger_wording import describe_action
from opents_cli.defs.triggers import Action, TriggerType
from opents_cli.defs.waypoints import NO_WAYPOINT
from opents_cli.diagnose.why.ai_trigger import prospects_of
from opents_cli.diagnose.why.answer import Answer, AnswerTopic, Point, source_of, topics_of
from opents_cli.diagnose.why.history import RunHistory
from opents_cli.diagnose.why.trigger import trigger_gist
from opents_cli.model.filling import shortfalls
from opents_cli.model.graph import TeamLine, TriggerAction
from opents_cli.model.mission import model_of
from opents_cli.model.raising import BY_ACTION, Raising
from opents_cli.runner.run import Run
from opents_cli.sim.state.world import World


def absence_answer(run: Run, history: RunHistory, of_type: TeamType, identifier: str) -> Answer:
    """For a type that has had no team, or with `identifier` for one team that has not come."""
    world = run.world
    raisings = model_of(world.data).usage.raisings(of_type)
    ways = [
        *_by_scenario(run, of_type, identifier),
        *_by_triggers(world, raisings),
        *_by_ai_triggers(world, raisings),
        *_by_scripts(world, raisings),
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
    never = [Point(f"it {each}") for each in never_forms(run, of_type)]
    return Answer(
        "team",
        identifier or of_type.id,
        f"Team {identifier}" if identifier else f"TeamType {of_type.label()}",
        history.turn,
        "never raised",
        cause,
        topics_of(
            AnswerTopic("What would raise it", ways), AnswerTopic("Why it would never form", never)
        ),
        source_of(of_type.section.position()),
    )


def never_forms(run: Run, of_type: TeamType) -> list[Reason]:
    """What `check` finds in the map, unless a scenario adds something that could change it."""
    file = run.scenario.file
    if file.objects or file.events or file.teams or file.houses:
        return []
    return list(shortfalls(model_of(run.world.data), of_type).values())


def raising_triggers(raisings: list[Raising]) -> dict[TriggerType, Action]:
    """Each with its first action that raises the team."""
    found: dict[TriggerType, Action] = {}
    for each in raisings:
        if isinstance(each.by, TriggerAction) and each.way & BY_ACTION:
            found.setdefault(*each.by)
    return found


def _by_scenario(run: Run, of_type: TeamType, identifier: str) -> list[Point]:
    return [
        Point(f"the scenario raises it as {name}", [f"that is due on turn {entry.turn}"])
        for name, entry in run.scenario.file.teams.items()
        if identifier in ("", name) and run.names.team_type(entry.type) == of_type.id
    ]


def _by_triggers(world: World, raisings: list[Raising]) -> list[Point]:
    points = []
    for trigger, action in raising_triggers(raisings).items():
        details = [trigger_gist(world, trigger), describe_action(world.data, action)]
        if action.number == REINFORCE_AT and action.waypoint == NO_WAYPOINT:
            details.insert(0, "the action names no waypoint, so it delivers nothing")
        text = f"trigger {trigger.label()} raises it"
        points.append(Point(text, details, source_of(trigger.position)))
    return points


def _by_ai_triggers(world: World, raisings: list[Raising]) -> list[Point]:
    """Nearest to firing first."""
    triggers = dict.fromkeys(each.by for each in raisings if isinstance(each.by, AiTrigger))
    found = [(prospects_of(world, trigger, [])[0], trigger) for trigger in triggers]
    return [
        Point(
            f"AI trigger {trigger.label()} raises it",
            [f"{prospect.status}: {prospect.cause}"],
            source_of(trigger.row.position),
        )
        for prospect, trigger in sorted(found, key=lambda pair: pair[0].distance())
    ]


def _by_scripts(world: World, raisings: list[Raising]) -> list[Point]:
    points = []
    for other, number, line in [each.by for each in raisings if isinstance(each.by, TeamLine)]:
        count = sum(team.type is other for team in world.all_teams)
        text = f"line {number} of {other.label()} changes to it"
        state = f"that type has had {counted(count, 'team')}"
        points.append(Point(text, [state], source_of(line.position)))
    return points
