"""What `opents sweep` prints."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from opents_cli.core.words import counted
from opents_cli.regress.sweep import Sample, findings, team_ids, varies
from opents_cli.report.closing import show_unmodelled
from opents_cli.report.screen import VERDICT_STYLES, Screen, Span
from opents_cli.trace.records import Record
from opents_cli.trace.verdicts import FINISHED, VERDICTS

MOST_TEAM_COLUMNS: Final = 4


def sweep_json(samples: Sequence[Sample]) -> list[Record]:
    return [
        {
            "settings": each.point.settings,
            "seed": each.point.seed,
            "outcome": each.outcome,
            "last_turn": each.last_turn,
            "passed": each.passed,
            "teams": list(each.teams.values()),
            "unmodelled": each.unmodelled,
        }
        for each in samples
    ]


def sweep_rows(samples: Sequence[Sample]) -> list[Record]:
    """One for each team of each run, or for the run if it has none."""
    return [
        each.point.settings
        | {"seed": each.point.seed, "outcome": each.outcome, "last_turn": each.last_turn}
        | {"passed": each.passed}
        | team
        for each in samples
        for team in each.teams.values() or [{}]
    ]


def show_sweep(screen: Screen, samples: Sequence[Sample]) -> None:
    columns = _columns(samples)
    titles: list[Span] = [(title, "bold") for title, _ in columns]
    screen.table([titles, *zip(*[cells for _, cells in columns], strict=True)], margin=0)
    screen.line()
    for finding in findings(samples):
        screen.line(f"{finding}.", indent=2)
    if not findings(samples):
        screen.line(f"No verdict or outcome differs over {counted(len(samples), 'run')}.")
    show_unmodelled(screen, dict.fromkeys(text for each in samples for text in each.unmodelled))


def _columns(samples: Sequence[Sample]) -> list[tuple[str, list[Span]]]:
    columns: list[tuple[str, list[Span]]] = [
        (key, [each.point.settings[key] for each in samples]) for key in samples[0].point.settings
    ]
    columns.append(("seed", [str(each.point.seed) for each in samples]))
    columns.append(("outcome", [_outcome(each) for each in samples]))
    if any(each.passed is not None for each in samples):
        columns.append(
            (
                "expect",
                [
                    ("fail", "red") if each.passed is False else ("pass", "green")
                    for each in samples
                ],
            )
        )
    teams = team_ids(samples)
    if len(teams) > MOST_TEAM_COLUMNS:
        teams = [team for team in teams if varies(samples, team)][: MOST_TEAM_COLUMNS - 1]
        tally = [("teams", [_tally(each) for each in samples])]
    else:
        tally = []
    columns += [(team, [_verdict(each.teams.get(team)) for each in samples]) for team in teams]
    return columns + tally


def _outcome(sample: Sample) -> str:
    return "none" if sample.outcome == "none" else f"{sample.outcome}, turn {sample.last_turn}"


def _verdict(team: Record | None) -> Span:
    if team is None:
        return "absent", "dim"
    text = team["verdict"]
    if team["verdict"] != FINISHED and team["script_line"] is not None:
        text += f", line {team['script_line']}"
    if team["ended"] is not None:
        text += f", turn {team['ended']}"
    return text, VERDICT_STYLES[team["verdict"]]


def _tally(sample: Sample) -> Span:
    counts = Counter(team["verdict"] for team in sample.teams.values())
    return ", ".join(f"{counts[verdict]} {verdict}" for verdict in VERDICTS if counts[verdict])
