"""A first scenario for a map: what happens in it today, written as expectations."""

import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Final

from opents_cli.core.clock import MINUTE, SECOND, clock_text
from opents_cli.core.paths import path_from
from opents_cli.core.problems import InputError, Position
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.format import SCENARIO_FORMAT
from opents_cli.load.scenario.reading import read_scenario
from opents_cli.runner.run import Run
from opents_cli.trace.records import STORY
from opents_cli.trace.verdicts import STALLED, UNFORMED

_TURNS: Final = 5 * MINUTE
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


class _Rehearsal:
    """The map played with the player idle."""

    def __init__(self, map_path: Path, overrides: Overrides) -> None:
        self.run = Run(read_scenario(map_path, overrides), STORY)
        self.firings: dict[str, int] = {}
        """The turn on which each trigger first fired."""
        self.musters: dict[str, tuple[int, int]] = {}
        """The most members that each team had, and the turn on which it first had them."""
        for record in self.run.records():
            if record["event"] == "trigger":
                self.firings.setdefault(record["id"], record["turn"])
            elif record["event"] == "team":
                members = record.get("members", 0)
                if members > self.musters.get(record["id"], (0, 0))[0]:
                    self.musters[record["id"]] = (members, record["turn"])
        self.result = self.run.result()

    def deadline(self, turn: int) -> int:
        return min((turn // SECOND + 1) * SECOND + _LEEWAY, self.run.scenario.turns - 1)


def starter_scenario(map_path: Path, folder: Path, overrides: Overrides) -> str:
    """The text of a scenario that is to be saved in `folder`."""
    if not read_scenario(map_path, overrides).is_map:
        raise InputError("is a scenario, and init takes a map", Position(str(map_path)))
    rehearsal = _Rehearsal(map_path, overrides._replace(turns=overrides.turns or _TURNS))
    warning = []
    if crash := rehearsal.result.crash:
        turn = rehearsal.result.last_turn
        if turn == 0:
            raise InputError(f"the game would crash at once: {crash}", Position(str(map_path)))
        warning = [_comment(f"It stops short of turn {turn}, when the game would crash: {crash}")]
        rehearsal = _Rehearsal(map_path, overrides._replace(turns=turn))
    lines = [
        "# What this mission does today. Keep what you care about, and run `opents test` on it.",
        *warning,
        *_settings(rehearsal, folder, overrides),
        _EVENTS_HELP,
        "expect:",
        f"  - {{outcome: {rehearsal.result.outcome}}}",
        *_section("Triggers that fire, with the time at which they first do.", _fired(rehearsal)),
        *_section("The first team of each type: its strength, and how it ends.", _teams(rehearsal)),
        *_section("Triggers that do not fire yet, and why.", _unfired(rehearsal)),
    ]
    return "\n".join(lines) + "\n"


def _settings(rehearsal: _Rehearsal, folder: Path, overrides: Overrides) -> Iterator[str]:
    scenario, data = rehearsal.run.scenario, rehearsal.run.data
    map_path = Path(scenario.name)
    yield f"format: {SCENARIO_FORMAT}"
    yield f"description: {_text(f'{data.title or map_path.name}, with the player idle.')}"
    yield f"map: {_path(map_path, folder)}"
    games = [_path(game, folder) for game in overrides.game]
    if games:
        yield f"game: {games[0] if len(games) == 1 else '[' + ', '.join(games) + ']'}"
    else:
        yield "# game: ../TiberianSun  # without it, OPENTS_GAME or the game folder above the map"
    for key in ("mode", "player", "engine"):
        if value := getattr(overrides, key):
            yield f"{key}: {_text(value)}"
    yield f"difficulty: {scenario.request.difficulty}"
    yield f"seed: {scenario.seed}"
    yield f"turns: {scenario.turns}  # {clock_text(scenario.turns)}, at {SECOND} to the second"
    if scenario.past_outcome:
        yield "past_outcome: true"
    if rehearsal.result.approximate_terrain:
        yield "terrain: approximate  # the game folder lacks some of this map's tiles"


def _section(heading: str, lines: Iterator[str]) -> list[str]:
    body = [f"  {line}" for line in lines]
    return ["", f"  # {heading}", *body] if body else []


def _fired(rehearsal: _Rehearsal) -> Iterator[str]:
    for identifier, turn in rehearsal.firings.items():
        entry = f"trigger: {_trigger(rehearsal.run, identifier)}, by: {rehearsal.deadline(turn)}"
        yield f"- {{{entry}, fired: {{min: 1}}}}  # {clock_text(turn)}"


def _teams(rehearsal: _Rehearsal) -> Iterator[str]:
    run = rehearsal.run
    for standing in rehearsal.result.standings:
        of_type = run.data.teams.find(standing.type)
        if of_type is None or standing.id != f"{of_type.id}#1":
            continue
        team = _text(_best_name(of_type.id, of_type.name, run.names.team_type) + "#1")
        if standing.id in rehearsal.musters:
            members, turn = rehearsal.musters[standing.id]
            yield f"- {{team: {team}, by: {rehearsal.deadline(turn)}, members: {members}}}"
        if standing.verdict in (STALLED, UNFORMED):
            yield _comment(f"Is this meant? {standing.cause}")
        yield f"- {{team: {team}, verdict: {standing.verdict}}}"


def _unfired(rehearsal: _Rehearsal) -> Iterator[str]:
    for standing in rehearsal.result.triggers:
        if not standing["fired"]:
            entry = f"- {{trigger: {_trigger(rehearsal.run, standing['id'])}, fired: 0}}"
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
