"""Plays one skirmish, and notes what each computer did in it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from opents_cli.core.problems import Notice
from opents_cli.defs.ai_triggers import AiTrigger
from opents_cli.defs.catalogue.object_missions import HUNT
from opents_cli.defs.catalogue.team_missions import (
    ATTACK,
    ATTACK_BUILDING,
    ATTACK_WAYPOINT,
    DO_THIS,
)
from opents_cli.defs.game_data import GameData
from opents_cli.defs.setup import DIFFICULTIES
from opents_cli.load.scenario.reading import read_scenario
from opents_cli.model.ai_gates import Rejection, fixed_rejections, tested_difficulty
from opents_cli.regress.skirmishes.plan import Match
from opents_cli.runner.glossary import GameGlossary
from opents_cli.runner.run import Run
from opents_cli.sim.state.house import House
from opents_cli.sim.state.strategy import TriggerTally
from opents_cli.sim.verdicts.forming import is_at_fault
from opents_cli.trace.records import STORY, Record
from opents_cli.trace.state import TraceState

_ATTACKS: Final = (ATTACK, ATTACK_WAYPOINT, ATTACK_BUILDING)


class TriggerPlay(NamedTuple):
    """One AI trigger in the hands of one computer."""

    name: str
    weight: int
    barred: list[Rejection]
    """The gates that reject it before the match begins."""
    eligible: int
    drawn: int
    fired: int
    successful: int
    rejected: dict[Rejection, int]
    """The other gates, each with its latest reason, and on how many passes."""


class StuckTeam(NamedTuple):
    verdict: str
    cause_kind: str
    type: str
    name: str
    cause: str


@dataclass
class ComputerPlay:
    side: str
    difficulty: str
    built: dict[str, list[int]] = field(default_factory=dict)
    """By type, the turns on which it placed one."""
    first_team: int | None = None
    first_attack: int | None = None
    triggers: dict[str, TriggerPlay] = field(default_factory=dict)
    stuck: list[StuckTeam] = field(default_factory=list)


class MatchPlay(NamedTuple):
    match: Match
    outcome: str
    last_turn: int
    computers: list[ComputerPlay]
    type_names: dict[str, str]
    notes: list[str]
    notices: list[Notice]


def play_match(match: Match) -> MatchPlay:
    run = Run(read_scenario(match.path, match.overrides), STORY)
    data, glossary = run.data, GameGlossary(run.data)
    houses = [house for house in run.world.houses if house.setup.start >= 0 and not house.human]
    plays: dict[str, ComputerPlay] = {}
    for house in houses:
        house.strategy.tallies = {}
        level = DIFFICULTIES[tested_difficulty(data.options, house.setup)]
        plays[house.id] = ComputerPlay(house.setup.country, level)
    _follow(data, run.records(), plays)
    result, teams = run.result(), {team.id: team for team in run.world.all_teams}
    successes = {team.id for team in teams.values() if team.succeeded}
    for house in houses:
        triggers = data.ai_triggers.all()
        plays[house.id].triggers = {
            t.id: _trigger_play(data, house, t, successes) for t in triggers
        }
    for team in result.standings:
        play = plays.get(teams[team.id].house.id)
        if play is not None and is_at_fault(team, result.last_turn):
            name = glossary.name("team", team.type)
            play.stuck.append(StuckTeam(team.verdict, team.cause_kind, team.type, name, team.cause))
    notes = [f"unmodelled: {text}" for text in result.unmodelled.values()]
    notes += [f"the game would crash: {result.crash}"] if result.crash else []
    notes += ["tiles are missing, so land types are assumed"] if result.approximate_terrain else []
    names = {each: glossary.name("object", each) for play in plays.values() for each in play.built}
    outcome = "crash" if result.crash else result.outcome
    computers = list(plays.values())
    return MatchPlay(match, outcome, result.last_turn, computers, names, notes, result.notices)


def _follow(data: GameData, records: Iterable[Record], plays: dict[str, ComputerPlay]) -> None:
    state = TraceState()
    for record in records:
        if record["event"] == "built" and record["house"] in plays:
            plays[record["house"]].built.setdefault(record["type"], []).append(record["turn"])
        elif record["event"] == "team":
            team = state.known(record) | record
            state.apply(record)
            if (play := plays.get(team["house"])) is None:
                continue
            if play.first_team is None:
                play.first_team = record["turn"]
            if play.first_attack is None and _attacks(data, team):
                play.first_attack = record["turn"]


def _attacks(data: GameData, team: Record) -> bool:
    """Whether a team that is no base defense is on a line that attacks or hunts."""
    of_type = data.teams.find(team["type"])
    if team["script_line"] is None or of_type is None or of_type.is_base_defense:
        return False
    lines = data.teams.script(team["script"]).lines[team["script_line"] :][:1]
    return any(line.mission in _ATTACKS or line[:2] == (DO_THIS, HUNT) for line in lines)


def _trigger_play(
    data: GameData, house: House, trigger: AiTrigger, successes: set[str]
) -> TriggerPlay:
    tally = (house.strategy.tallies or {}).get(trigger.id, TriggerTally())
    return TriggerPlay(
        name=trigger.name,
        weight=trigger.weight,
        barred=fixed_rejections(data, house.setup, trigger),
        eligible=tally.eligible,
        drawn=tally.drawn,
        fired=len(tally.first_teams),
        successful=len(successes.intersection(tally.first_teams)),
        rejected={Rejection(gate, tally.reasons[gate]): n for gate, n in tally.rejected.items()},
    )
