"""How a team comes out in its mission itself, with every trigger and the other teams at work."""

from functools import lru_cache
from typing import Any, Final

from opents_cli.core.clock import MINUTE, SECOND
from opents_cli.defs.catalogue import events
from opents_cli.defs.triggers import TriggerType
from opents_cli.diagnose.audit.plan import AuditedFile, game_data_for, mission_keys, scenario_of
from opents_cli.diagnose.audit.watching import RunWatch, TeamResult, TeamWatch
from opents_cli.diagnose.audit.ways import Way, earlier_triggers
from opents_cli.diagnose.winning.game import Effort, PlayedGame
from opents_cli.diagnose.winning.search import likeliest_attempt
from opents_cli.load.scenario.format import Entry, ScenarioEvent, Selector
from opents_cli.model.mission import model_of
from opents_cli.runner.run import Run
from opents_cli.runner.wording import written
from opents_cli.trace.records import STORY

_LONGEST_PLAY: Final = 45 * MINUTE
"""The turns that the search for a win may play, on all its forks."""
_LONGEST_WAIT: Final = 2 * MINUTE
"""For a trigger to fire by itself before it is forced."""
_TIME_TO_SHOW: Final = 10 * MINUTE
_DEATHS: Final = (events.DESTROYED, events.DESTROYED_BY_A_HOUSE, events.DESTROYED_NOT_INFILTRATING)
_TIMERS: Final = (events.ELAPSED_TIME, events.RANDOM_DELAY)
_VARIABLES: Final = (events.LOCAL_SET, events.GLOBAL_SET)


def results_in(watch: RunWatch, type_id: str, way: Way, is_only_way: bool) -> list[TeamResult]:
    """Of the teams of this type that the mission has raised in this way."""
    return [watch.result_of(each) for each in _raised(watch, type_id, way, is_only_way)]


def _raised(watch: RunWatch, type_id: str, way: Way, is_only_way: bool) -> list[TeamWatch]:
    """A team does not know who raised it, so it is told by the triggers of its first turn."""
    of_type = [each for each in watch.teams if each.team.type.id == type_id]
    turns = [each.team.created for each in of_type]
    return [
        each
        for each, turn in zip(of_type, turns, strict=True)
        if is_only_way or (turns.count(turn) == 1 and set(way.triggers) & set(watch.firings[turn]))
    ]


@lru_cache(maxsize=1)
def idle_mission(subject: AuditedFile) -> RunWatch:
    """What `opents run` plays."""
    return _played(subject, mission_keys(subject), "the mission is played with the player idle")


@lru_cache(maxsize=1)
def played_mission(subject: AuditedFile) -> RunWatch:
    """The first attempt of `init --win`, as far as it gets."""
    keys = mission_keys(subject)
    run = _run_of(subject, keys | {"turns": _LONGEST_PLAY})
    if run.world.player is None:
        return idle_mission(subject)
    game = likeliest_attempt(PlayedGame(run, Effort(_LONGEST_PLAY))).game
    keys["events"] = [_plain(step.event) for step in game.steps]
    keys |= {"past_outcome": True, "turns": game.world.turn + _LONGEST_WAIT}
    return _played(subject, keys, "the player plays the mission to win")


def cued_mission(subject: AuditedFile, type_id: str, way: Way) -> RunWatch:
    """The triggers that lead up to the team are set off one by one, if they do not fire anyway."""
    keys = mission_keys(subject) | {"past_outcome": True, "events": []}
    series = earlier_triggers(game_data_for(subject), way)
    longest = len(series) * (_LONGEST_WAIT + MINUTE) + _TIME_TO_SHOW
    assumed = [f"the mission is played, and trigger {series[-1].label()} is set off"]
    watch = RunWatch(_run_of(subject, keys | {"turns": longest}), keys, assumed)
    for trigger in series:
        _cue(watch, trigger)
    last_turn = watch.run.world.turn + _TIME_TO_SHOW
    while not watch.run.finished and watch.run.world.turn < last_turn:
        if all(each.result for each in watch.teams if each.team.type.id == type_id):
            break
        watch.play_on()
    return watch


def _cue(watch: RunWatch, trigger: TriggerType) -> None:
    """Destroys what it waits to see destroyed, gives it its time, and at last forces it."""
    run = watch.run
    fired = run.world.triggers.fired
    if trigger.id not in fired and any(event.number in _DEATHS for event in trigger.events):
        for tag in model_of(run.data).graph.tags_of[trigger]:
            if any(each.tag and each.tag.type is tag for each in run.world.actors):
                _add_event(watch, ScenarioEvent(turn=run.world.turn, destroy=Selector(tag=tag.id)))
    wait = max([SECOND, *[e.value * SECOND for e in trigger.events if e.number in _TIMERS]])
    if any(event.number in _VARIABLES for event in trigger.events):
        wait += _LONGEST_WAIT  # A script may be on its way to setting it.
    last_turn = run.world.turn + min(wait, _LONGEST_WAIT)
    while trigger.id not in fired and not run.finished and run.world.turn <= last_turn:
        watch.play_on()
    if trigger.id not in fired and not run.finished:
        _add_event(watch, ScenarioEvent(turn=run.world.turn, force_trigger=trigger.id))
        watch.play_on()


def _add_event(watch: RunWatch, event: ScenarioEvent) -> None:
    if not watch.run.finished:
        watch.run.add_events(event)
        watch.keys["events"].append(_plain(event))


def _played(subject: AuditedFile, keys: dict[str, Any], assumption: str) -> RunWatch:
    watch = RunWatch(_run_of(subject, keys), keys, [assumption])
    while not watch.run.finished:
        watch.play_on()
    return watch


def _run_of(subject: AuditedFile, keys: dict[str, Any]) -> Run:
    return Run(scenario_of(subject, keys), STORY, data=game_data_for(subject))


def _plain(value: object) -> Any:
    """An event as a scenario writes it."""
    if isinstance(value, Entry):
        return {key: _plain(each) for key, each in written(value).items()}
    return list(value) if isinstance(value, tuple) else value
