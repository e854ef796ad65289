"""The table of an audit."""

from collections import Counter
from typing import Any

from opents_cli.core.words import counted, labelled, listed
from opents_cli.diagnose.audit.file import FileAudit
from opents_cli.diagnose.audit.trial import AuditRow
from opents_cli.report.screen import VERDICT_STYLES, Screen, Span

_USUALLY_ASSUMED = ("each team is alone", "the player is idle", "no trigger or AI trigger fires")


def audit_json(audit: FileAudit) -> list[dict[str, Any]]:
    return [
        {key: value for key, value in vars(row).items() if key != "scenario"}
        | {"file": str(audit.file)}
        for row in audit.rows
    ]


def show_audits(screen: Screen, audits: list[FileAudit]) -> None:
    """Of several files, only the teams that need a look are listed."""
    everything = [row for audit in audits for row in audit.rows]
    if len(audits) == 1 and not audits[0].error:
        _show_file(screen, audits[0], everything)
    else:
        for audit in [each for each in audits if not each.error]:
            _show_file(screen, audit, [row for row in audit.rows if row.needs_a_look()])
    if everything:
        troubled = [row for row in everything if row.needs_a_look()]
        _show_causes(screen, troubled)
        _show_totals(screen, everything, troubled)


def _show_file(screen: Screen, audit: FileAudit, shown: list[AuditRow]) -> None:
    teams = len({row.type for row in audit.rows})
    screen.line((str(audit.file), "bold"), f": {counted(teams, 'team')}")
    if not shown:
        return
    shared = [each for each in shown[0].assumed if all(each in row.assumed for row in audit.rows)]
    if shown == audit.rows:
        assumed = "; ".join([*_USUALLY_ASSUMED, *shared])
        screen.line((f"Assumed, unless a row says otherwise: {assumed}.", "dim"))
        screen.line()
    rows: list[list[Span]] = [[(heading, "bold") for heading in ("Verdict", "Staged", "Team")]]
    for trial in shown:
        verdict = (trial.verdict, VERDICT_STYLES[trial.verdict])
        place = "" if trial.waypoint is None else f" at waypoint {trial.waypoint}"
        rows.append([verdict, trial.staged, labelled(trial.type, trial.name) + place])
        if trial.needs_a_look() or trial.killed:
            rows.append(["", "", f"  {'killed first: ' if trial.killed else ''}{trial.cause}"])
        if trial.in_a_run:
            rows.append(["", "", f"  but with the player idle: {trial.in_a_run}"])
        if own := [each for each in trial.assumed if each not in shared]:
            rows.append(["", "", (f"  assumed: {'; '.join(own)}", "dim")])
    screen.table(rows, margin=0)
    if shown != audit.rows:
        screen.line()


def _show_causes(screen: Screen, troubled: list[AuditRow]) -> None:
    if len(troubled) < 2:
        return
    by_kind: dict[str, list[str]] = {}
    for trial in troubled:
        by_kind.setdefault(trial.cause_kind, []).append(trial.type)
    commonest = sorted(by_kind.items(), key=lambda each: -len(each[1]))
    screen.heading("By cause")
    screen.table([[str(len(teams)), kind, listed(teams)] for kind, teams in commonest])


def _show_totals(screen: Screen, trials: list[AuditRow], troubled: list[AuditRow]) -> None:
    unmodelled = {kind: text for trial in trials for kind, text in trial.unmodelled.items()}
    if unmodelled:
        screen.heading("Unmodelled")
        screen.table([[kind, text] for kind, text in unmodelled.items()])
    tally = Counter("killed by enemies" if trial.killed else trial.verdict for trial in trials)
    screen.line()
    screen.line(", ".join(f"{count} {verdict}" for verdict, count in tally.items()))
    if troubled:
        hint = f"--team {troubled[0].type} --write DIR saves a row as a scenario for `opents run`."
        screen.line((hint, "dim"))
