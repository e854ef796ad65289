"""The audit of one whole file."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from opents_cli.core.problems import InputError, Notice
from opents_cli.diagnose.audit.plan import AuditedFile, game_data_for, team_types_of
from opents_cli.diagnose.audit.trial import AuditRow, try_team


class FileAudit(NamedTuple):
    file: Path
    rows: list[AuditRow]
    """Worst first."""
    notices: list[Notice]
    error: str = ""
    """Why the file could not be audited."""


def audit_file(subject: AuditedFile) -> FileAudit:
    """As one of many, so that a file which cannot be read does not stop the rest."""
    try:
        return gathered(subject, [try_team(subject, each.id) for each in team_types_of(subject)])
    except InputError as error:
        return FileAudit(subject.file, [], [], f"{subject.file} cannot be audited: {error}")


def gathered(subject: AuditedFile, by_team: Iterable[list[AuditRow]]) -> FileAudit:
    rows = sorted((row for rows in by_team for row in rows), key=AuditRow.rank)
    return FileAudit(subject.file, rows, game_data_for(subject).notices.all())
