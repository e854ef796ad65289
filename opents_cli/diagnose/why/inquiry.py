"""`opents why`: runs a scenario up to a turn, and answers each question about it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from opents_cli.core.problems import InputError, Notice
from opents_cli.diagnose.why.ai_trigger import ai_trigger_answer
from opents_cli.diagnose.why.answer import Answer
from opents_cli.diagnose.why.history import RunHistory
from opents_cli.diagnose.why.house import house_answer
from opents_cli.diagnose.why.outcome import outcome_answer
from opents_cli.diagnose.why.raising import absence_answer
from opents_cli.diagnose.why.team import team_answer
from opents_cli.diagnose.why.trigger import trigger_answer
from opents_cli.load.scenario.reading import Scenario
from opents_cli.runner.names import UnknownNameError
from opents_cli.runner.run import Run
from opents_cli.sim.state.team import Team
from opents_cli.trace.records import MEMBERS, STORY
from opents_cli.trace.verdicts import CRASH, STALLED, UNFORMED

Found = TypeVar("Found")


class Question(NamedTuple):
    """IDs or editor names, as the user wrote them."""

    teams: tuple[str, ...] = ()
    triggers: tuple[str, ...] = ()
    ai_triggers: tuple[str, ...] = ()
    houses: tuple[str, ...] = ()
    turn: int | None = None
    outcomes: tuple[str, ...] = ()


class Inquiry(NamedTuple):
    answers: list[Answer]
    unmodelled: list[str]
    cut_short: str
    """Why the run ended before the turn that was asked about."""
    notices: list[Notice]


def investigate(scenario: Scenario, question: Question) -> Inquiry:
    """Raises InputError for a name that nothing has, before any turn runs."""
    about_teams = question.teams or question == Question(turn=question.turn)
    run = Run(scenario, MEMBERS if about_teams else STORY)
    world, data, names = run.world, run.data, run.names
    teams = [_look_up(run, partial(_team_or_type, run), name) for name in question.teams]
    triggers = [
        data.triggers.find(_look_up(run, names.trigger, name)) for name in question.triggers
    ]
    ai_triggers = [
        data.ai_triggers.find(_look_up(run, names.ai_trigger, name))
        for name in question.ai_triggers
    ]
    named = [world.house_named(_look_up(run, names.house, name)) for name in question.houses]
    houses = [house for house in named if house is not None]

    history = RunHistory(run, question.turn)
    turn = history.turn
    answers = [answer for team in teams for answer in _about_team(run, history, *team)]
    answers += [trigger_answer(world, history, each) for each in triggers if each]
    answers += [ai_trigger_answer(world, each, turn, houses) for each in ai_triggers if each]
    if not ai_triggers:
        answers += [house_answer(world, house, turn) for house in houses]
    answers += [outcome_answer(world, each, turn) for each in question.outcomes]
    if about_teams and not teams:
        answers += [team_answer(run, history, team) for team in _troubled(run)]
    notices = run.result().notices if run.finished else data.notices.all()
    return Inquiry(answers, history.unmodelled, _cut_short(run, question, turn), notices)


def _look_up(run: Run, find: Callable[[str], Found], name: str) -> Found:
    """IDs of every kind look alike, so the hint says when one belongs to another option."""
    try:
        return find(name)
    except UnknownNameError as error:
        names = run.names
        for option, other in (
            ("team", names.team_type),
            ("trigger", names.trigger),
            ("ai-trigger", names.ai_trigger),
            ("house", names.house),
        ):
            try:
                hint = f"Did you mean --{option} {other(name)}?"
            except InputError:
                continue
            raise InputError(error.message, error.position, hint) from None
        raise


def _team_or_type(run: Run, name: str) -> tuple[str, str]:
    """The ID of a team, which is empty where a whole type is meant, and the ID of its type."""
    own = run.scenario.file.teams
    if name.lower() not in map(str.lower, own):
        try:
            return "", run.names.team_type(name)
        except InputError:
            pass  # It may be TYPE#N.
    team = run.names.team(name)
    return team, run.names.team_type(own[team].type if team in own else team.rpartition("#")[0])


def _about_team(run: Run, history: RunHistory, identifier: str, type_id: str) -> list[Answer]:
    """A type stands for its living teams, or else for the last that it had."""
    world = run.world
    of_type = run.data.teams.find(type_id)
    assert of_type is not None
    teams = [team for team in world.all_teams if team.type is of_type]
    teams = [team for team in teams if identifier in ("", team.id)]
    if not teams:
        return [absence_answer(run, history, of_type, identifier)]
    living = [team for team in teams if not team.ended]
    return [team_answer(run, history, team) for team in living or teams[-1:]]


def _troubled(run: Run) -> list[Team]:
    """The latest team of each type that has one in trouble."""
    standings = run.simulation.standings()
    latest = {
        team.type.id: team
        for team, standing in zip(run.world.all_teams, standings, strict=True)
        if standing.verdict in (CRASH, STALLED, UNFORMED)
    }
    return list(latest.values())


def _cut_short(run: Run, question: Question, turn: int) -> str:
    if run.simulation.fault:
        return f"the run ends on turn {turn}, when the game would crash: {run.simulation.fault}"
    if turn < (run.scenario.turns - 1 if question.turn is None else question.turn):
        outcome = run.world.ending.outcome
        return f"the run ends on turn {turn} with the outcome {outcome}; --past-outcome goes on"
    return ""
