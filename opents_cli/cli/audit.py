"""`opents audit`: try every team of a map or AI file."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from opents_cli.cli import status
from opents_cli.cli.messages import warn
from opents_cli.cli.options import FILE, format_option, scenario_options
from opents_cli.cli.parallel import in_parallel, jobs_option
from opents_cli.core.problems import InputError, Position
from opents_cli.core.writing import NO_FILE, write_file
from opents_cli.diagnose.audit.file import FileAudit, audit_file, gathered
from opents_cli.diagnose.audit.plan import AuditedFile, game_data_for, scenario_text, team_types_of
from opents_cli.diagnose.audit.trial import try_team
from opents_cli.lint.targets import game_files_below
from opents_cli.load.map.file import MAP_SUFFIXES
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.format import ScenarioFile
from opents_cli.load.scenario.paths import named_file
from opents_cli.report.audit import audit_json, show_audits
from opents_cli.report.screen import open_screen, print_json
from opents_cli.runner.names import Names
from opents_cli.trace.verdicts import CRASH


@click.command("audit")
@click.argument("paths", nargs=-1, required=True, type=FILE, metavar="PATH...")
@click.option("--map", "ground", type=FILE, help="Stage an AI file's teams here, not on a grid.")
@click.option("--team", "chosen", multiple=True, metavar="ID", help="Only this TeamType.")
@click.option("--write", "folder", type=FILE, metavar="DIR", help="Save each row as a scenario.")
@format_option("text", "json")
@jobs_option
@scenario_options("game", "seed", "settings", "difficulty", "mode", "player", "engine")
def command(
    paths: tuple[Path, ...],
    ground: Path | None,
    chosen: tuple[str, ...],
    folder: Path | None,
    output: str,
    jobs: int | None,
    overrides: Overrides,
) -> None:
    """Simulate every TeamType of maps or AI files, and give each a verdict.

    Each team is staged as the file would raise it, and runs until it ends, loops, holds or has
    made no progress for 900 turns. A folder stands for the maps below it.
    """
    ground = ground and named_file(ground)
    if len(paths) == 1 and not paths[0].is_dir():
        audits = [_audit_one(AuditedFile(named_file(paths[0]), ground, overrides), chosen, jobs)]
    elif chosen:
        raise click.UsageError("--team is for one file.")
    else:
        subjects = [AuditedFile(file, ground, overrides) for file in _files(paths)]
        with in_parallel(audit_file, subjects, jobs, "Auditing") as results:
            audits = list(results)
    if output == "json":
        print_json([row for audit in audits for row in audit_json(audit)])
    else:
        show_audits(open_screen(), audits)
    warn(list(dict.fromkeys(notice for audit in audits for notice in audit.notices)))
    if folder is not None:
        _save(audits, folder)
    for failed in [audit for audit in audits if audit.error]:
        click.echo(f"error: {failed.error}", err=True)
    if any(audit.error for audit in audits):
        raise SystemExit(status.UNUSABLE)
    if any(row.verdict == CRASH for audit in audits for row in audit.rows):
        raise SystemExit(status.FAILED)


def _audit_one(subject: AuditedFile, chosen: Sequence[str], jobs: int | None) -> FileAudit:
    if subject.map is not None and subject.is_map():
        raise click.UsageError("--map is for AI files: a map's teams are staged on the map itself.")
    names = Names(game_data_for(subject), ScenarioFile())
    types = [names.team_type(name) for name in chosen] or [t.id for t in team_types_of(subject)]
    with in_parallel(partial(try_team, subject), types, jobs, "Auditing") as results:
        return gathered(subject, results)


def _files(paths: Sequence[Path]) -> list[Path]:
    files: list[Path] = []
    for path in paths:
        below = game_files_below(path) if path.is_dir() else []
        maps = [file for file in below if file.suffix.lower() in MAP_SUFFIXES]
        if path.is_dir() and not maps:
            raise InputError("there is no map below it", Position(str(path)))
        files += maps or [named_file(path)]
    return list(dict.fromkeys(files))


def _save(audits: Sequence[FileAudit], folder: Path) -> None:
    """With several files, each has a folder of its own."""
    stems = _distinct([audit.file.stem for audit in audits])
    for audit, stem in zip(audits, stems, strict=True):
        place = folder / stem if len(audits) > 1 else folder
        rows = sorted(audit.rows, key=lambda row: (row.type, row.staged, row.waypoint or 0))
        for row, name in zip(rows, _distinct([row.type for row in rows]), strict=True):
            path = place / f"{name}.yaml"
            data = scenario_text(row.scenario, place).encode()
            if not path.is_file() or path.read_bytes() != data:
                write_file(path, data, NO_FILE)
            click.echo(f"Wrote {path}.", err=True)


def _distinct(names: Sequence[str]) -> list[str]:
    """As names of files. One that has come before is numbered."""
    seen: Counter[str] = Counter()
    distinct = []
    for name in (re.sub(r"[^\w-]", "_", each) for each in names):
        seen[name.lower()] += 1
        distinct.append(name if seen[name.lower()] == 1 else f"{name}.{seen[name.lower()]}")
    return distinct
