"""The table of an audit."""

from collections import Counter
from typing import Any

from opents_cli.core.words import counted, labelled
from opents_cli.diagnose.audit.trial import Trial
from opents_cli.report.screen import VERDICT_STYLES, Screen, Span

_ALWAYS_ASSUMED = ("each team is alone", "the player is idle", "no trigger or AI trigger fires")


def audit_json(trials: list[Trial]) -> list[dict[str, Any]]:
    return [
        {key: value for key, value in vars(trial).items() if key != "scenario"} for trial in trials
    ]


def show_audit(screen: Screen, title: str, trials: list[Trial]) -> None:
    screen.line((title, "bold"), f": {counted(len(trials), 'team')}")
    if not trials:
        return
    shared = [each for each in trials[0].assumed if all(each in other.assumed for other in trials)]
    screen.line((f"Assumed: {'; '.join([*_ALWAYS_ASSUMED, *shared])}.", "dim"))
    screen.line()
    rows: list[list[Span]] = [[(heading, "bold") for heading in ("Verdict", "Staged", "Team")]]
    for trial in trials:
        verdict = (trial.verdict, VERDICT_STYLES[trial.verdict])
        rows.append([verdict, trial.staged, labelled(trial.type, trial.name)])
        if trial.needs_a_look() or trial.killed:
            rows.append(["", "", f"  {'killed first: ' if trial.killed else ''}{trial.cause}"])
        if own := [each for each in trial.assumed if each not in shared]:
            rows.append(["", "", (f"  assumed: {'; '.join(own)}", "dim")])
    screen.table(rows, margin=0)
    _show_totals(screen, trials)


def _show_totals(screen: Screen, trials: list[Trial]) -> None:
    unmodelled = {kind: text for trial in trials for kind, text in trial.unmodelled.items()}
    if unmodelled:
        screen.heading("Unmodelled")
        screen.table([[kind, text] for kind, text in unmodelled.items()])
    tally = Counter("killed by enemies" if trial.killed else trial.verdict for trial in trials)
    screen.line()
    screen.line(", ".join(f"{count} {verdict}" for verdict, count in tally.items()))
    if trials[0].needs_a_look():
        hint = f"--team {trials[0].type} --write DIR saves a row as a scenario for `opents run`."
        screen.line((hint, "dim"))
