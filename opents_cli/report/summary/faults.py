"""What went wrong in a run, grouped by cause."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from opents_cli.core.clock import clock_text
from opents_cli.core.words import counted, listed
from opents_cli.model.mission import model_of
from opents_cli.model.objectives import lasting_alliances
from opents_cli.report.closing import since_text
from opents_cli.report.deaths import death_text, toll_text, unprompted_text
from opents_cli.report.screen import VERDICT_STYLES, Span
from opents_cli.report.summary.budget import (
    DATE_WIDTH,
    FAULT,
    MORE_OF_A_FAULT,
    Line,
    SummaryEntry,
    SummarySection,
)
from opents_cli.report.summary.history import Happening, History
from opents_cli.runner.glossary import GameGlossary
from opents_cli.runner.run import Run
from opents_cli.sim.verdicts.forming import is_at_fault
from opents_cli.trace.verdicts import CRASH, STUCK, Standing

_EXAMPLES: Final = 3


def fault_section(run: Run, history: History) -> SummarySection:
    entries = [
        *_examples(_allied_enemies(run, history)),
        *_examples(_unprompted_deaths(run, history)),
        *_stuck_teams(run),
        *_examples(_refused_teams(run, history)),
        *_examples(
            _fault("hazard", "yellow", each, each.first["text"]) for each in history.of("hazard")
        ),
    ]
    nothing = SummaryEntry(FAULT, [Line(["  No team is stuck, and nothing died unprompted."], 2)])
    return SummarySection("What went wrong", entries or [nothing], "--detail")


def _headed(word: str, style: str, *spans: Span) -> Line:
    return Line([(f"  {word}".ljust(DATE_WIDTH), style), *spans], DATE_WIDTH)


def _fault(word: str, style: str, happening: Happening, text: str) -> Line:
    repeats = happening.repeats()
    when = f"At {clock_text(happening.turn)}"
    return _headed(word, style, f"{when}, {text}", (f" ({repeats})" if repeats else "", "dim"))


def _examples(lines: Iterable[Line], head: Sequence[Line] = ()) -> Iterator[SummaryEntry]:
    """The first few faults of one sort, and a count of the others."""
    every = list(lines)
    if len(every) > _EXAMPLES + 1:
        every[_EXAMPLES:] = [_headed("", "", (f"and {len(every) - _EXAMPLES} more alike", "dim"))]
    if every:
        yield SummaryEntry(FAULT, [*head, every[0]])
    if every[1:]:
        yield SummaryEntry(MORE_OF_A_FAULT, every[1:])


def _allied_enemies(run: Run, history: History) -> Iterator[Line]:
    """Make ally between the player and a house that must be destroyed, with nothing to undo it."""
    player, graph = run.world.player, model_of(run.data).graph
    if player is None or run.result().outcome == "win":
        return
    for enemy, goal, triggers in lasting_alliances(graph, player.setup):
        has_allied = any(
            {each.first["id"], each.first["other"]} == {player.id, enemy.id}
            for each in history.of("alliance")
        )
        for trigger in triggers:
            if firing := history.firing(trigger.id):
                text = (
                    f"trigger {trigger.label()} has {enemy.id} ally with the player, who must "
                    f"destroy it for trigger {goal.label()} and the win. Was Make enemy meant?"
                )
                if not has_allied and enemy.id not in player.setup.allies:
                    text += " Here the game refuses, as no house makes peace with its last opponent"
                yield _fault("alliance", "bold red", firing, text)


def _unprompted_deaths(run: Run, history: History) -> Iterator[Line]:
    for deaths in history.of("destroyed"):
        first = deaths.first
        if first["unprompted"]:
            killer, victim = first["by_house"], first["house"]
            cause = unprompted_text(run.data, first)
            text = f"At {clock_text(deaths.turn)}, {death_text(run.data, first)}: {cause}"
            if deaths.times > 1:
                text += f". In all, {toll_text(history.losses[victim, killer, True])}"
            yield _headed("unprompted", "bold yellow", text)


def _stuck_teams(run: Run) -> Iterator[SummaryEntry]:
    """For each kind of cause, a line that names the TeamTypes, then the causes of the first."""
    result, glossary = run.result(), GameGlossary(run.data)
    order = (CRASH, *STUCK)
    groups: dict[tuple[str, str], dict[str, list[Standing]]] = {}
    for team in result.standings:
        if is_at_fault(team, result.last_turn):
            by_type = groups.setdefault((team.verdict, team.cause_kind), {})
            by_type.setdefault(team.type, []).append(team)
    for verdict, kind in sorted(groups, key=lambda key: order.index(key[0])):
        by_type = groups[verdict, kind]
        count = counted(sum(map(len, by_type.values())), "team")
        names = listed([glossary.name("team", each) or each for each in by_type], most=5)
        count += f": {names}" if len(by_type) > 1 else ""
        head = _headed(verdict, VERDICT_STYLES[verdict], (kind, "bold"), f", {count}")
        yield from _examples([_cause(glossary, *teams) for teams in by_type.values()], [head])


def _cause(glossary: GameGlossary, first: Standing, *others: Standing) -> Line:
    label = glossary.team_label(first.id, first.type)
    more = f" and {len(others)} more" if others else ""
    return _headed("", "", (label, "cyan"), f"{more}, {since_text(first.since)}: {first.cause}")


def _refused_teams(run: Run, history: History) -> Iterator[Line]:
    glossary = GameGlossary(run.data)
    for refusal in history.of("no_team"):
        team = glossary.label("team", refusal.first["type"])
        yield _fault("not created", "yellow", refusal, f"{team}: {refusal.first['why']}")
