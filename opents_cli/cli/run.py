"""`opents run`: simulate one scenario or map."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import chain
from pathlib import Path
from typing import BinaryIO, Final

import click

from opents_cli.cli import status
from opents_cli.cli.messages import say, warn
from opents_cli.cli.options import FILE, OUTPUT, Turns, format_option, scenario_options
from opents_cli.core.paths import real_path
from opents_cli.core.problems import InputError
from opents_cli.core.writing import REPLAY_PAGE, RUN_TRACE, replacing
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.reading import Scenario, read_scenario
from opents_cli.report.run import Layout, show_run
from opents_cli.report.screen import open_screen
from opents_cli.report.summary.report import show_summary
from opents_cli.runner.result import UNKNOWN_ANSWER
from opents_cli.runner.run import Run
from opents_cli.trace.files import encode_record
from opents_cli.trace.focus import focused
from opents_cli.trace.records import DETAILS, Record

_QUIET_EVENTS: Final = ("start", "unmodelled", "crash", "end")
_AUTO: Final = "auto"
_LEVELS: Final = (_AUTO, *DETAILS)


class _RunCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """In `--detail mine.map`, the file is not the level."""
        is_bare = [
            each == "--detail" and Path(after).suffix != ""
            for each, after in zip(args, [*args[1:], ""], strict=False)
        ]
        spelt = [
            f"--detail={_AUTO}" if bare else each for each, bare in zip(args, is_bare, strict=True)
        ]
        return super().parse_args(ctx, spelt)


@click.command("run", cls=_RunCommand)
@click.argument("file", type=FILE)
@click.option(
    "--team",
    "teams",
    multiple=True,
    metavar="ID",
    help="Show only this team, or the teams of this TeamType, with members. Can be repeated.",
)
@click.option(
    "--detail",
    type=click.Choice(_LEVELS, case_sensitive=False),
    is_flag=False,
    flag_value=_AUTO,
    help="Show the whole timeline: of triggers and teams, of members too, or of every object.",
)
@click.option(
    "--every", type=Turns(min=1), metavar="N", help="Print the member table each N turns or m:ss."
)
@click.option("--verbose", "-v", is_flag=True, help="Show every step, route and repeated line.")
@click.option("--quiet", "-q", is_flag=True, help="Show the verdicts only.")
@format_option("text", "jsonl")
@click.option("--trace", type=OUTPUT, metavar="FILE", help="Also write the records to this file.")
@click.option(
    "--html",
    type=OUTPUT,
    metavar="FILE",
    help="Also write a replay, one page to open in a browser.",
)
@scenario_options()
def command(
    file: Path,
    teams: tuple[str, ...],
    detail: str | None,
    every: int | None,
    verbose: bool,
    quiet: bool,
    output: str,
    trace: Path | None,
    html: Path | None,
    overrides: Overrides,
) -> None:
    """Simulate a scenario or a map, and say how each team ends.

    FILE is a scenario (.yaml), or a map or the client's spawn.ini to play with the player idle.
    """
    if trace is not None and html is not None and real_path(trace) == real_path(html):
        raise click.UsageError("--trace and --html need a file each.")
    scenario = read_scenario(file, overrides)
    asks_for_timeline = detail or teams or every or verbose
    summarizes = output == "text" and _is_mission(scenario) and not (quiet or asks_for_timeline)
    if detail is None or detail == _AUTO:
        story_will_do = quiet or summarizes or (scenario.is_map and output == "text")
        detail = "story" if story_will_do and not (teams or every or trace) else "members"
    run = Run(scenario, DETAILS[detail], routes=verbose)
    wanted = {_team_or_type(run, name) for name in teams}
    inputs = [Path(scenario.name), *(Path(each.location) for each in run.data.files)]
    with ExitStack() as files:
        records = _with_level(run.records(), detail)
        if trace is not None:
            records = _copied(records, files.enter_context(replacing(trace, RUN_TRACE, inputs)))
        if html is not None:
            records = _replayed(
                run, records, files.enter_context(replacing(html, REPLAY_PAGE, inputs))
            )
        if wanted:
            records = focused(records, wanted)
        if output == "jsonl":
            _print_records(run, records, quiet)
        elif summarizes:
            show_summary(open_screen(), run, records, overrides.settings)
        else:
            show_run(open_screen(), run, records, Layout(quiet, verbose, every, overrides.settings))
    result = run.result()
    warn(result.notices)
    if not result.passed:
        raise SystemExit(status.FAILED)


def _is_mission(scenario: Scenario) -> bool:
    """A whole map plays, and the scenario has no team or object of its own to watch."""
    file = scenario.file
    is_whole = file.map is not None and file.triggers and not (file.teams or file.objects)
    return scenario.is_map or is_whole


def _team_or_type(run: Run, name: str) -> str:
    try:
        return run.names.team_type(name)
    except InputError:
        return run.names.team(name)


def _with_level(records: Iterator[Record], detail: str) -> Iterator[Record]:
    """`opents diff` must know when a stored trace holds more or less than usual."""
    start = next(records)
    return chain([start if detail == "members" else start | {"trace": detail}], records)


def _copied(records: Iterable[Record], file: BinaryIO) -> Iterator[Record]:
    for record in records:
        file.write(encode_record(record))
        yield record


def _replayed(run: Run, records: Iterable[Record], file: BinaryIO) -> Iterator[Record]:
    from opents_cli.report.replay.writer import Replay

    replay = Replay(run)
    yield from replay.follow(records)
    file.write(replay.page())


def _print_records(run: Run, records: Iterable[Record], quiet: bool) -> None:
    for record in records:
        if not quiet or record["event"] in _QUIET_EVENTS:
            sys.stdout.buffer.write(encode_record(record))
    result = run.result()
    for failure in result.failures:
        wanted = f"{failure.position}: expected {failure.wanted}"
        say("unknown" if result.unknown else "failed", wanted, failure.seen)
    if result.unknown:
        say("unknown", UNKNOWN_ANSWER)
