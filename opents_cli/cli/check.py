"""`opents check`: find faults in maps, AI files and rules without simulating."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Final

import click

from opents_cli.cli import status
from opents_cli.cli.messages import warn
from opents_cli.cli.options import FILE, format_option, scenario_options
from opents_cli.cli.parallel import in_parallel, jobs_option
from opents_cli.cli.project import current_project
from opents_cli.core.problems import Notices, near_miss
from opents_cli.core.words import counted
from opents_cli.core.writing import ANY_FILE, write_file
from opents_cli.lint.baseline import baseline_text, beyond_baseline
from opents_cli.lint.catalogue import CHECKS, RETIRED, UNREADABLE
from opents_cli.lint.finding import ERROR, WARNING, Finding
from opents_cli.lint.inspection import check_target, with_engine_hint
from opents_cli.lint.targets import files_to_check, with_their_games
from opents_cli.load.project import find_project
from opents_cli.load.request import Overrides
from opents_cli.report import findings as view
from opents_cli.report.github import publish
from opents_cli.report.screen import open_screen, print_json

_FILES_FOR_WORKERS: Final = 16
"""With fewer, starting the workers takes longer than the checks."""


def _codes(_ctx: click.Context, _option: click.Parameter, given: Sequence[str]) -> set[str]:
    codes = {code.strip().lower() for each in given for code in each.split(",") if code.strip()}
    for code in sorted(codes - {*CHECKS, *RETIRED}):
        hint = near_miss(code, CHECKS) or "`opents explain checks` lists them."
        raise click.BadParameter(f"there is no check {code!r}. {hint}")
    return codes


@click.command("check")
@click.argument("paths", nargs=-1, type=FILE, metavar="[PATH]...")
@format_option("text", "json", "github")
@click.option("--notes", is_flag=True, help="Also show what is unused or uncertain.")
@click.option(
    "--ignore",
    multiple=True,
    callback=_codes,
    metavar="CODE,...",
    help="Leave out the findings of these checks. Can be repeated.",
)
@click.option("--baseline", type=FILE, metavar="FILE", help="Leave out the findings in this file.")
@click.option("--update-baseline", is_flag=True, help="Write today's findings to the baseline.")
@click.option("--strict", is_flag=True, help="Fail on warnings as well as on errors.")
@scenario_options("game", "mode", "engine")
@jobs_option
def command(
    paths: Sequence[Path],
    output: str,
    notes: bool,
    ignore: set[str],
    baseline: Path | None,
    update_baseline: bool,
    strict: bool,
    overrides: Overrides,
    jobs: int | None,
) -> None:
    """Find faults in maps, AI files and rules without simulating.

    A folder stands for every map, AI file and rules file below it. With no PATH, it is the folder
    of opents.toml. `opents explain CODE` says more about a finding.
    """
    paths = paths or [current_project().root]
    if baseline is None and (project := find_project(*paths)):
        baseline = project.baseline
    if update_baseline and baseline is None:
        raise click.UsageError("--update-baseline needs --baseline FILE, or one in opents.toml.")
    files = files_to_check(paths)
    found = findings_in(files, overrides, notes, jobs)
    unreadable = any(finding.code == UNREADABLE.code for finding in found)
    found = [finding for finding in found if finding.code not in ignore]
    if baseline is not None and update_baseline:
        click.echo(write_baseline(baseline, found, files), err=True)
    notices = Notices()
    new = with_engine_hint(beyond_baseline(found, baseline, notices) if baseline else found)
    _print(output, new, view.summary(new, len(files), len(found) - len(new), notes))
    warn(notices.all())
    if unreadable and UNREADABLE.code not in ignore:
        raise SystemExit(status.UNUSABLE)
    if any(each.severity == ERROR or (strict and each.severity == WARNING) for each in new):
        raise SystemExit(status.FAILED)


def findings_in(
    files: Sequence[Path], overrides: Overrides, notes: bool, jobs: int | None
) -> list[Finding]:
    work = partial(check_target, with_notes=notes)
    jobs = jobs or (1 if len(files) < _FILES_FOR_WORKERS else None)
    with in_parallel(work, with_their_games(files, overrides), jobs, "Checking") as results:
        return [finding for result in results for finding in result]


def write_baseline(baseline: Path, found: Sequence[Finding], files: Sequence[Path]) -> str:
    """Gives a sentence that says so."""
    accepted = [finding for finding in found if finding.code != UNREADABLE.code]
    unread = {Path(finding.file) for finding in found if finding.code == UNREADABLE.code}
    checked = [file for file in files if file not in unread]
    write_file(baseline, baseline_text(accepted, checked, baseline).encode(), ANY_FILE, files)
    return f"Wrote {counted(len(accepted), 'finding')} to {baseline}."


def _print(output: str, findings: Sequence[Finding], summary: str) -> None:
    if output == "json":
        print_json(view.as_json(findings))
        return
    screen = open_screen()
    if output == "github":
        publish(f"opents check: {summary}", map(view.as_annotation, findings))
    else:
        view.show_findings(screen, findings)
    screen.line(summary)
