"""`opents audit`: try every team of a map or AI file."""

import re
from functools import partial
from pathlib import Path

import click

from opents_cli.cli import status
from opents_cli.cli.messages import warn
from opents_cli.cli.options import FILE, format_option, scenario_options
from opents_cli.cli.parallel import in_parallel, jobs_option
from opents_cli.core.writing import NO_FILE, write_file
from opents_cli.diagnose.audit.plan import AuditedFile, game_data_for, scenario_text, team_types_of
from opents_cli.diagnose.audit.trial import AuditRow, try_team
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.format import ScenarioFile
from opents_cli.load.scenario.paths import named_file
from opents_cli.report.audit import audit_json, show_audit
from opents_cli.report.screen import open_screen, print_json
from opents_cli.runner.names import Names
from opents_cli.trace.verdicts import CRASH


@click.command("audit")
@click.argument("file", type=FILE)
@click.option("--map", "ground", type=FILE, help="Stage an AI file's teams here, not on a grid.")
@click.option("--team", "chosen", multiple=True, metavar="ID", help="Only this TeamType.")
@click.option("--write", "folder", type=FILE, metavar="DIR", help="Save each row as a scenario.")
@format_option("text", "json")
@jobs_option
@scenario_options("game", "seed", "settings", "difficulty", "mode", "player", "engine")
def command(
    file: Path,
    ground: Path | None,
    chosen: tuple[str, ...],
    folder: Path | None,
    output: str,
    jobs: int | None,
    overrides: Overrides,
) -> None:
    """Simulate every TeamType of a map or AI file, and give each a verdict.

    Each team is staged alone, as the file would raise it, and runs until it ends, loops, holds or
    has made no progress for 900 turns.
    """
    subject = AuditedFile(named_file(file), ground and named_file(ground), overrides)
    if ground is not None and subject.is_map():
        raise click.UsageError("--map is for AI files: a map's teams are staged on the map itself.")
    data = game_data_for(subject)
    names = Names(data, ScenarioFile())
    types = [names.team_type(name) for name in chosen] or [t.id for t in team_types_of(subject)]
    with in_parallel(partial(try_team, subject), types, jobs, "Auditing") as results:
        trials = sorted(results, key=AuditRow.rank)
    if output == "json":
        print_json(audit_json(trials))
    else:
        show_audit(open_screen(), str(subject.file), trials)
    warn(data.notices.all())
    if folder is not None:
        for trial in trials:
            _save(trial, folder)
    if any(trial.verdict == CRASH for trial in trials):
        raise SystemExit(status.FAILED)


def _save(trial: AuditRow, folder: Path) -> None:
    path = folder / (re.sub(r"[^\w-]", "_", trial.type) + ".yaml")
    data = scenario_text(trial.scenario, folder).encode()
    if not path.is_file() or path.read_bytes() != data:
        write_file(path, data, NO_FILE)
    click.echo(f"Wrote {path}.", err=True)
