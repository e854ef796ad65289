"""The table of an audit."""

from collections import Counter
from typing import Any

from opents_cli.core.words import counted, labelled, listed
from opents_cli.diagnose.audit.trial import AuditRow
from opents_cli.report.screen import VERDICT_STYLES, Screen, Span

_ALWAYS_ASSUMED = ("each team is alone", "the player is idle", "no trigger or AI trigger fires")


def audit_json(trials: list[AuditRow]) -> list[dict[str, Any]]:
    return [
        {key: value for key, value in vars(trial).items() if key != "scenario"} for trial in trials
    ]


def show_audit(screen: Screen, title: str, trials: list[AuditRow]) -> None:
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
    _show_causes(screen, [trial for trial in trials if trial.needs_a_look()])
    _show_totals(screen, trials)


def _show_causes(screen: Screen, troubled: list[AuditRow]) -> None:
    if len(troubled) < 2:
        return
    by_kind: dict[str, list[str]] = {}
    for trial in troubled:
        by_kind.setdefault(trial.cause_kind, []).append(trial.type)
    commonest = sorted(by_kind.items(), key=lambda each: -len(each[1]))
    screen.heading("By cause")
    screen.table([[str(len(teams)), kind, listed(teams)] for kind, teams in commonest])


def _show_totals(screen: Screen, trials: list[AuditRow]) -> None:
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
