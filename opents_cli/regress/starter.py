"""Writing a starter scenario for a map, which expects what happens under several seeds alike."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Final

from opents_cli.core.clock import MINUTE, SECOND, clock_text
from opents_cli.core.problems import InputError, Position
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.reading import Scenario
from opents_cli.runner.drafts import Draft, best_name, comment, scalar, trigger_scalar
from opents_cli.runner.run import Run
from opents_cli.trace.records import STORY
from opents_cli.trace.verdicts import STALLED, UNFORMED

_TURNS: Final = 5 * MINUTE
_SEEDS: Final = 8
_SPREADS: Final = 3
"""A deadline allows this many times the gap between the earliest seed and the latest."""
_LEEWAY: Final = 2 * SECOND
"""How much later than today something may happen before its expectation fails."""

_EVENTS_HELP: Final = """
# The player is idle until events play their part. With your own types and cells:
# events:
#   - {turn: 150, place: {type: E1, house: GDI}, cell: [60, 80]}
#   - {turn: 300, destroy: {type: NAPOWR}}
#   - {when: {local: 0, set: true}, delay: 30, credits: 1000}
"""


class _IdleRun:
    """The map played under one seed, with the player idle."""

    def __init__(self, run: Run) -> None:
        self.firings: dict[str, int] = {}
        """The turn on which each trigger first fired."""
        self.musters: dict[str, tuple[int, int]] = {}
        """The most members that each team had, and the turn on which it first had them."""
        self.changes: dict[str, list[int]] = {}
        """The turns on which each team's state or script line changed."""
        for record in run.records():
            if record["event"] == "trigger":
                self.firings.setdefault(record["id"], record["turn"])
            elif record["event"] == "team":
                members = record.get("members", 0)
                if members > self.musters.get(record["id"], (0, 0))[0]:
                    self.musters[record["id"]] = (members, record["turn"])
                if "state" in record or "script_line" in record:
                    self.changes.setdefault(record["id"], []).append(record["turn"])
        self.result = run.result()
        self.verdicts = {standing.id: standing.verdict for standing in self.result.standings}


class _Survey:
    """The map played under its own seed and those after it."""

    def __init__(self, scenario: Scenario) -> None:
        self.run = Run(scenario, STORY)
        self.runs = [_IdleRun(self.run)]
        for later in range(1, _SEEDS):
            varied = scenario._replace(seed=scenario.seed + later)
            self.runs.append(_IdleRun(Run(varied, STORY, data=self.run.data)))
        self.first = self.runs[0]
        self.last_turn = min(each.result.last_turn for each in self.runs)

    def deadline(self, turns: Sequence[int]) -> int | None:
        """None if another seed might make it later than the end of the run."""
        latest = max(turns) + _SPREADS * (max(turns) - min(turns))
        if latest > self.last_turn:
            return None
        return min((latest // SECOND + 1) * SECOND + _LEEWAY, self.last_turn)

    def sure_turns(self) -> tuple[int, str] | None:
        """Fewer turns to run, and why, if the game crashes or its ending is a matter of chance."""
        results = sorted((each.result for each in self.runs), key=lambda each: each.last_turn)
        if crashed := next((each for each in results if each.crash), None):
            turn = crashed.last_turn
            return (
                turn,
                f"It stops short of turn {turn}, when the game would crash: {crashed.crash}",
            )
        if len({(each.outcome, each.last_turn) for each in results}) > 1:
            turns = self.last_turn * 3 // 4 + 1
            return turns, "It stops early, since how or when the game ends depends on the seed."
        return None


def starter_scenario(map_path: Path, folder: Path, overrides: Overrides) -> str:
    """The text of a scenario that is to be saved in `folder`."""
    draft = Draft(map_path, folder, overrides, _TURNS)
    scenario = draft.scenario
    survey, warning = _Survey(scenario), []
    if shorter := survey.sure_turns():
        turns, reason = shorter
        if turns == 0:
            crash = next(each.result.crash for each in survey.runs if each.result.crash)
            raise InputError(f"the game would crash at once: {crash}", Position(str(map_path)))
        survey, warning = _Survey(scenario._replace(turns=turns)), [comment(reason)]
    lines = [
        f"# What this mission does today under each of {_SEEDS} seeds. Keep what you care about.",
        *warning,
        *draft.settings(survey.run, "with the player idle", survey.run.scenario.turns),
        _EVENTS_HELP,
        "expect:",
        f"  - {{outcome: {survey.first.result.outcome}}}",
        *_section("Triggers that fire, with the time at which they first do.", _fired(survey)),
        *_section("The first team of each type: its strength, and how it ends.", _teams(survey)),
        *_section("Triggers that do not fire yet, and why.", _unfired(survey)),
    ]
    return "\n".join(lines) + "\n"


def _section(heading: str, lines: Iterator[str]) -> list[str]:
    body = [f"  {line}" for line in lines]
    return ["", f"  # {heading}", *body] if body else []


def _fired(survey: _Survey) -> Iterator[str]:
    for identifier, turn in survey.first.firings.items():
        turns = [each.firings[identifier] for each in survey.runs if identifier in each.firings]
        if len(turns) == _SEEDS and (deadline := survey.deadline(turns)) is not None:
            entry = f"trigger: {trigger_scalar(survey.run, identifier)}, by: {deadline}"
            yield f"- {{{entry}, fired: {{min: 1}}}}  # {clock_text(turn)}"


def _teams(survey: _Survey) -> Iterator[str]:
    run = survey.run
    for standing in survey.first.result.standings:
        of_type = run.data.teams.find(standing.type)
        if of_type is None or standing.id != f"{of_type.id}#1":
            continue
        team = scalar(best_name(of_type.id, of_type.name, run.names.team_type) + "#1")
        musters = [each.musters.get(standing.id, (0, 0)) for each in survey.runs]
        counts = {members for members, _ in musters}
        deadline = survey.deadline([turn for _, turn in musters])
        if len(counts) == 1 and 0 not in counts and deadline is not None:
            yield f"- {{team: {team}, by: {deadline}, members: {min(counts)}}}"
        if _ends_alike(survey, standing.id):
            if standing.verdict in (STALLED, UNFORMED):
                yield comment(f"Is this meant? {standing.cause}")
            yield f"- {{team: {team}, verdict: {standing.verdict}}}"


def _ends_alike(survey: _Survey, team: str) -> bool:
    """One verdict under every seed, reached by as many steps and well before the end."""
    if len({each.verdicts.get(team) for each in survey.runs}) > 1:
        return False
    changes = [each.changes.get(team, [0]) for each in survey.runs]
    is_settled = survey.deadline([turns[-1] for turns in changes]) is not None
    return is_settled and len(set(map(len, changes))) == 1


def _unfired(survey: _Survey) -> Iterator[str]:
    for standing in survey.first.result.triggers:
        if not any(standing["id"] in each.firings for each in survey.runs):
            entry = f"- {{trigger: {trigger_scalar(survey.run, standing['id'])}, fired: 0}}"
            yield f"{entry}  {comment(standing['waiting'])}".rstrip("# ")
