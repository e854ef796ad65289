"""The end of a run's report: how the teams, the triggers and the expectations stand."""

from collections.abc import Collection, Iterable, Mapping
from typing import Final

from opents_cli.core.clock import clock_text
from opents_cli.core.words import counted, listed
from opents_cli.report.screen import VERDICT_STYLES, Screen, Span
from opents_cli.runner.result import UNKNOWN_ANSWER, Judgement, Result
from opents_cli.trace.phrases import OUTCOMES, Glossary, line_text
from opents_cli.trace.records import Record
from opents_cli.trace.verdicts import FINISHED, STUCK, VERDICTS

UNMODELLED: Final = "Unmodelled, and could change the result"
VERDICT_WIDTH: Final = 2 + max(map(len, VERDICTS)) + 2


def show_outcome(screen: Screen, result: Result) -> None:
    when = f"turn {result.last_turn} ({clock_text(result.last_turn)})"
    if result.crash:
        screen.line((f"The game would crash on {when}: ", "bold red"), result.crash)
    elif result.outcome == "none":
        screen.line((f"Ran to {when}.", "bold"))
    else:
        screen.line((f"Ran to {when}: {OUTCOMES[result.outcome]}.", "bold"))


def show_verdicts(
    screen: Screen,
    teams: list[Record],
    scripts: Mapping[str, str],
    result: Result,
    glossary: Glossary,
) -> None:
    """Worst first. `scripts` is the last script of each team, by the team's ID."""
    alike: dict[tuple[object, ...], list[Record]] = {}
    for team in sorted(teams, key=lambda team: VERDICTS.index(team["verdict"])):
        likeness = (team["type"], team["verdict"], team["script_line"], team["cause"])
        alike.setdefault(likeness, []).append(team)
    since = {team.id: team.since for team in result.standings}
    screen.heading("Teams")
    if not teams:
        screen.line("  None was created.")
    for group in alike.values():
        team = group[0] | {"script": scripts.get(group[0]["id"]), "since": since[group[0]["id"]]}
        _show_verdict(screen, team, listed([each["id"] for each in group], most=3), glossary)


def _show_verdict(screen: Screen, team: Record, names: str, glossary: Glossary) -> None:
    verdict, cause = team["verdict"], team["cause"]
    head: list[Span] = ["  ", (verdict, VERDICT_STYLES[verdict])]
    head += [" " * (VERDICT_WIDTH - 2 - len(verdict)), (names, "bold"), _type_text(team, glossary)]
    if verdict == FINISHED:
        screen.line(*head, f": {cause}", indent=VERDICT_WIDTH)
        return
    if team["script_line"] is not None:
        line = line_text(team, glossary)
        head.append(f", on {line}")
        # A cause stands alone in a trace, so it can begin with the line that we have just given.
        cause = cause.removeprefix(f"{line.replace(':', ',', 1)}: ")
    screen.line(*head, indent=VERDICT_WIDTH)
    screen.line(" " * VERDICT_WIDTH, cause, indent=VERDICT_WIDTH)
    if verdict in STUCK:
        screen.line(" " * VERDICT_WIDTH, (f"no progress {since_text(team['since'])}", "dim"))


def since_text(turn: int) -> str:
    return f"since turn {turn} ({clock_text(turn)})"


def _type_text(team: Record, glossary: Glossary) -> str:
    if not team["id"].startswith(f"{team['type']}#"):
        return f" ({glossary.label('team', team['type'])})"
    name = glossary.name("team", team["type"])
    return f' "{name}"' if name else ""


def show_triggers(
    screen: Screen, triggers: list[Record], first_firings: Mapping[str, int], glossary: Glossary
) -> None:
    counts = {trigger["id"]: trigger["fired"] for trigger in triggers}
    if first_firings:
        screen.heading(f"Triggers that fired ({len(first_firings)} of {len(triggers)})")
    for identifier, turn in first_firings.items():
        times = f", the first of {counts[identifier]} times" if counts[identifier] > 1 else ""
        label = glossary.label("trigger", identifier)
        screen.line((f"{clock_text(turn):>7}  ", "dim"), (label, "magenta"), times, indent=9)
    others = [trigger for trigger in triggers if not trigger["fired"]]
    if others:
        screen.heading(f"Triggers that did not fire ({len(others)} of {len(triggers)})")
    for trigger in others:
        label = glossary.label("trigger", trigger["id"])
        screen.line("  ", (label, "magenta"), f": {trigger['waiting']}", indent=6)


def show_unmodelled(screen: Screen, unmodelled: Collection[str]) -> None:
    if unmodelled:
        screen.heading(UNMODELLED)
        for text in unmodelled:
            screen.line("  ", (text, "yellow"), indent=4)


def show_expectations(screen: Screen, result: Result) -> None:
    if not result.expectations and not result.failures:
        return
    screen.heading("Expectations")
    show_failures(screen, result.failures)
    held = sum(judgement.passed for judgement in result.expectations)
    if result.expectations:
        text = f"{held} of {counted(len(result.expectations), 'expectation')} held."
        screen.line("  ", (text, "green" if result.passed else "bold red"))
    if result.unknown:
        screen.line("  ", (UNKNOWN_ANSWER, "bold yellow"), indent=2)


def show_failures(screen: Screen, failures: Iterable[Judgement]) -> None:
    for failure in failures:
        screen.line(
            "  ", (f"{failure.position}:", "bold red"), f" expected {failure.wanted}", indent=4
        )
        screen.line("    ", failure.seen, indent=4)
