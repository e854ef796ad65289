"""Why a trigger has or has not fired."""

from opents_cli.defs.triggers import TriggerType
from opents_cli.diagnose.why.answer import Answer, AnswerTopic, Point, source_of, topics_of
from opents_cli.diagnose.why.history import RunHistory
from opents_cli.diagnose.winning.goals import Goals
from opents_cli.diagnose.winning.subgoal import IMPOSSIBLE
from opents_cli.diagnose.winning.wording import causes_of_dead_end
from opents_cli.model.mission import model_of
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World
from opents_cli.sim.verdicts.triggers import explain_trigger


def trigger_answer(world: World, history: RunHistory, trigger: TriggerType) -> Answer:
    gist, *particulars = explain_trigger(world, trigger)
    firings = [
        Point(f"turn {record['turn']}: {record['why']}") for record in history.firings[trigger.id]
    ]
    return Answer(
        "trigger",
        trigger.id,
        f"Trigger {trigger.label()}",
        history.turn,
        "fired" if has_fired(world, trigger) else "not fired",
        _clause(gist),
        topics_of(
            AnswerTopic("It can never fire", _dead_ends(world, trigger)),
            AnswerTopic("How it stands", [Point(sentence) for sentence in particulars]),
            AnswerTopic("Latest firings", firings),
        ),
        source_of(trigger.position),
    )


def _dead_ends(world: World, trigger: TriggerType) -> list[Point]:
    """Those that lie behind what it waits for. The gist has any of its own."""
    goal = Goals(world).firing(trigger)
    if has_fired(world, trigger) or goal.cost < IMPOSSIBLE or not goal.parts:
        return []
    return [Point(cause) for cause in causes_of_dead_end(world, goal)]


def has_fired(world: World, trigger: TriggerType) -> bool:
    return trigger.id in world.triggers.fired


def trigger_gist(world: World, trigger: TriggerType) -> str:
    return _clause(explain_trigger(world, trigger)[0])


def triggers_acting_on(world: World, action_number: int, house: House) -> list[TriggerType]:
    return model_of(world.data).graph.acting_on(action_number, house.setup)


def _clause(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:].removesuffix(".")
