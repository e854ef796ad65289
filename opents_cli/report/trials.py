"""What `opents test` prints."""

from collections import Counter
from collections.abc import Sequence
from operator import itemgetter
from pathlib import Path
from typing import Final

from opents_cli.core.words import counted
from opents_cli.regress.coverage import Coverage
from opents_cli.regress.trial import FAILED, PASSED, SKIPPED, UNKNOWN, UNUSABLE, Trial
from opents_cli.report.github import Annotation, publish
from opents_cli.report.screen import Screen

_MARKS: Final = {
    PASSED: ("PASS ", "green"),
    FAILED: ("FAIL ", "bold red"),
    UNUSABLE: ("ERROR", "bold red"),
    UNKNOWN: ("UNKNOWN", "bold yellow"),
    SKIPPED: ("SKIP ", "yellow"),
}
SKIP_REASON: Final = "no expectations, and the golden is for another seed or difficulty"
_MARGIN: Final = " " * 6


def show_trial(screen: Screen, trial: Trial, replay: Path | None) -> None:
    note = SKIP_REASON if trial.status == SKIPPED else ", ".join(trial.checked)
    screen.line(
        _MARKS[trial.status], " ", trial.name(), (f"  ({note})" if note else "", "dim"), indent=8
    )
    for problem in trial.problems:
        screen.line(_MARGIN, (f"{problem.position}:", "bold"), " ", problem.headline, indent=8)
        for detail in problem.details:
            screen.line(_MARGIN, "  ", detail, indent=10)
    quoted = {detail for problem in trial.problems for detail in problem.details}
    for text in trial.unmodelled:
        if text not in quoted:
            screen.line(_MARGIN, ("unmodelled: ", "yellow"), text, indent=8)
    if replay is not None:
        screen.line(_MARGIN, ("replay: ", "dim"), str(replay))


def annotate_trials(trials: Sequence[Trial]) -> None:
    """Each trial's first problem comes before any second, so that one cannot crowd out the rest."""
    ranked = [
        (
            (index, trial.status == UNKNOWN),
            Annotation("error", each.position, trial.name(), each.text()),
        )
        for trial in trials
        for index, each in enumerate(trial.problems)
    ]
    publish(
        f"opents test: {_totals(trials)}", [each for _, each in sorted(ranked, key=itemgetter(0))]
    )


def show_coverage(screen: Screen, coverage: Coverage, in_full: bool) -> None:
    missed = coverage.missed()
    if in_full and missed:
        screen.heading("No scenario reached")
        screen.table([[(str(spot.position), "dim"), coverage.words[spot]] for spot in missed])
    tallies = {kind: coverage.tally(kind) for kind in ("script line", "trigger")}
    shares = [
        f"{reached} of {counted(total, kind)}"
        for kind, (reached, total) in tallies.items()
        if total
    ]
    screen.line()
    if shares:
        hint = " --coverage lists the rest." if missed and not in_full else ""
        screen.line(f"Reached {' and '.join(shares)}.", (hint, "dim"))


def show_totals(screen: Screen, trials: Sequence[Trial], seconds: float) -> None:
    style = "bold red" if any(trial.problems for trial in trials) else "bold green"
    screen.line((_totals(trials), style), (f" in {seconds:.1f} s", "dim"))


def _totals(trials: Sequence[Trial]) -> str:
    counts = Counter(trial.status for trial in trials)
    return ", ".join(f"{counts[status]} {status}" for status in _MARKS if counts[status])
