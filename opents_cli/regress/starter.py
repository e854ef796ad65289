"""Writing a starter scenario for a map, which expects what happens under several seeds alike."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Final

from opents_cli.core.clock import MINUTE, SECOND, clock_text
from opents_cli.core.paths import path_from
from opents_cli.core.problems import InputError, Position
from opents_cli.load.project import find_project, game_folders
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.format import SCENARIO_FORMAT
from opents_cli.load.scenario.reading import Scenario, read_scenario
from opents_cli.runner.run import Run
from opents_cli.trace.records import STORY
from opents_cli.trace.verdicts import STALLED, UNFORMED

_TURNS: Final = 5 * MINUTE
_SEEDS: Final = 8
_SPREADS: Final = 3
"""A deadline allows this many times the gap between the earliest seed and the latest."""
_LEEWAY: Final = 2 * SECOND
"""How much later than today something may happen before its expectation fails."""
_BARE: Final = re.compile(r"[A-Za-z][A-Za-z0-9_./-]*|\.\./[A-Za-z0-9_./-]*")
_YAML_WORDS: Final = ("null", "true", "false", "yes", "no", "on", "off", "y", "n")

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
    project = find_project(map_path, folder)
    played = overrides._replace(
        game=game_folders(overrides.game, project).all(),
        engine=overrides.engine or (project.engine if project else None),
        turns=overrides.turns or _TURNS,
    )
    scenario = read_scenario(map_path, played)
    if not scenario.is_map:
        raise InputError("is a scenario, and init takes a map", Position(str(map_path)))
    survey, warning = _Survey(scenario), []
    if shorter := survey.sure_turns():
        turns, reason = shorter
        if turns == 0:
            crash = next(each.result.crash for each in survey.runs if each.result.crash)
            raise InputError(f"the game would crash at once: {crash}", Position(str(map_path)))
        survey, warning = _Survey(scenario._replace(turns=turns)), [_comment(reason)]
    lines = [
        f"# What this mission does today under each of {_SEEDS} seeds. Keep what you care about.",
        *warning,
        *_settings(survey, folder, overrides, project is not None and project.names_game),
        _EVENTS_HELP,
        "expect:",
        f"  - {{outcome: {survey.first.result.outcome}}}",
        *_section("Triggers that fire, with the time at which they first do.", _fired(survey)),
        *_section("The first team of each type: its strength, and how it ends.", _teams(survey)),
        *_section("Triggers that do not fire yet, and why.", _unfired(survey)),
    ]
    return "\n".join(lines) + "\n"


def _settings(
    survey: _Survey, folder: Path, overrides: Overrides, project_names_game: bool
) -> Iterator[str]:
    scenario, data = survey.run.scenario, survey.run.data
    map_path = Path(scenario.name)
    yield f"format: {SCENARIO_FORMAT}"
    yield f"description: {_text(f'{data.title or map_path.name}, with the player idle.')}"
    yield f"map: {_path(map_path, folder)}"
    if not project_names_game:
        yield _game_line([_path(game, folder) for game in overrides.game])
    for key in ("mode", "player", "engine"):
        if value := getattr(overrides, key):
            yield f"{key}: {_text(value)}"
    yield f"difficulty: {scenario.request.difficulty}"
    yield f"seed: {scenario.seed}"
    yield f"turns: {scenario.turns}  # {clock_text(scenario.turns)}, at {SECOND} to the second"
    if scenario.past_outcome:
        yield "past_outcome: true"
    if survey.first.result.approximate_terrain:
        yield "terrain: approximate  # the game folder lacks some of this map's tiles"


def _game_line(games: list[str]) -> str:
    if games:
        return f"game: {games[0] if len(games) == 1 else '[' + ', '.join(games) + ']'}"
    return "# game: ../TiberianSun  # without it, OPENTS_GAME or the game folder above the map"


def _section(heading: str, lines: Iterator[str]) -> list[str]:
    body = [f"  {line}" for line in lines]
    return ["", f"  # {heading}", *body] if body else []


def _fired(survey: _Survey) -> Iterator[str]:
    for identifier, turn in survey.first.firings.items():
        turns = [each.firings[identifier] for each in survey.runs if identifier in each.firings]
        if len(turns) == _SEEDS and (deadline := survey.deadline(turns)) is not None:
            entry = f"trigger: {_trigger(survey.run, identifier)}, by: {deadline}"
            yield f"- {{{entry}, fired: {{min: 1}}}}  # {clock_text(turn)}"


def _teams(survey: _Survey) -> Iterator[str]:
    run = survey.run
    for standing in survey.first.result.standings:
        of_type = run.data.teams.find(standing.type)
        if of_type is None or standing.id != f"{of_type.id}#1":
            continue
        team = _text(_best_name(of_type.id, of_type.name, run.names.team_type) + "#1")
        musters = [each.musters.get(standing.id, (0, 0)) for each in survey.runs]
        counts = {members for members, _ in musters}
        deadline = survey.deadline([turn for _, turn in musters])
        if len(counts) == 1 and 0 not in counts and deadline is not None:
            yield f"- {{team: {team}, by: {deadline}, members: {min(counts)}}}"
        if _ends_alike(survey, standing.id):
            if standing.verdict in (STALLED, UNFORMED):
                yield _comment(f"Is this meant? {standing.cause}")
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
            entry = f"- {{trigger: {_trigger(survey.run, standing['id'])}, fired: 0}}"
            yield f"{entry}  {_comment(standing['waiting'])}".rstrip("# ")


def _trigger(run: Run, identifier: str) -> str:
    trigger = run.data.triggers.find(identifier)
    return _text(_best_name(identifier, trigger.name if trigger else "", run.names.trigger))


def _best_name(identifier: str, name: str, resolve: Callable[[str], str]) -> str:
    """The editor name, where it leads back to the ID."""
    try:
        return name if name.isprintable() and resolve(name) == identifier else identifier
    except InputError:
        return identifier


def _path(path: Path, folder: Path) -> str:
    return _text(path_from(folder, path))


def _text(text: str) -> str:
    """As a YAML scalar that any reader takes for this text."""
    if _BARE.fullmatch(text) and text.lower() not in _YAML_WORDS:
        return text
    return json.dumps(text, ensure_ascii=not text.isprintable())


def _comment(text: str) -> str:
    return "# " + "".join(character if character.isprintable() else " " for character in text)
