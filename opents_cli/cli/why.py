"""`opents why`: say what a team, trigger or house is waiting for."""

from pathlib import Path

import click

from opents_cli.cli.messages import say, warn
from opents_cli.cli.options import FILE, Turns, format_option, scenario_options
from opents_cli.core import limits
from opents_cli.diagnose.why.inquiry import Question, investigate
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.reading import read_scenario
from opents_cli.report.closing import show_unmodelled
from opents_cli.report.screen import open_screen, print_json
from opents_cli.report.why import show_answer


@click.command("why")
@click.argument("file", type=FILE)
@click.option("--team", multiple=True, metavar="ID", help="A team, or a TeamType.")
@click.option("--trigger", multiple=True, metavar="ID", help="A trigger.")
@click.option("--ai-trigger", multiple=True, metavar="ID", help="An AI trigger.")
@click.option(
    "--house", multiple=True, metavar="NAME", help="A house; with --ai-trigger, whose view to take."
)
@click.option(
    "--outcome",
    multiple=True,
    type=click.Choice(["win", "lose"], case_sensitive=False),
    help="The tree of what must happen for it. For a map, as of turn 0 unless --turn says.",
)
@click.option(
    "--turn",
    type=Turns(0, limits.TURNS - 1),
    metavar="N",
    help="Answer for the end of this turn or time m:ss, not of the run.",
)
@format_option("text", "json")
@scenario_options()
def command(
    file: Path,
    team: tuple[str, ...],
    trigger: tuple[str, ...],
    ai_trigger: tuple[str, ...],
    house: tuple[str, ...],
    outcome: tuple[str, ...],
    turn: int | None,
    output: str,
    overrides: Overrides,
) -> None:
    """Say what a team, trigger, AI trigger, house or outcome is waiting for, and why.

    FILE is a scenario or a map. An editor name will do for an ID, and each option can be
    repeated. With none, every team that is unformed, stalled or crashed is explained.
    """
    scenario = read_scenario(file, overrides)
    if (
        turn is None
        and outcome
        and scenario.is_map
        and not (team or trigger or ai_trigger or house)
    ):
        turn = 0  # By the end of an idle run, many a mission is lost.
    if turn is not None and turn >= scenario.turns:
        scenario = read_scenario(file, overrides._replace(turns=turn + 1))
    inquiry = investigate(scenario, Question(team, trigger, ai_trigger, house, turn, outcome))
    if output == "json":
        print_json(inquiry.answers)
    else:
        screen = open_screen()
        for number, answer in enumerate(inquiry.answers):
            if number:
                screen.line()
                screen.line()
            show_answer(screen, answer)
        if not inquiry.answers:
            screen.line("No team is unformed, stalled or crashed. Name what to explain: --help.")
        show_unmodelled(screen, inquiry.unmodelled)
    if inquiry.cut_short:
        say("warning", inquiry.cut_short)
    warn(inquiry.notices)
