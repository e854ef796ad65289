"""What `opents diff` prints."""

from collections.abc import Iterator
from typing import Final

from opents_cli.core.words import counted
from opents_cli.regress.comparison import Comparison, Side, TeamStory
from opents_cli.report.screen import Screen, Span
from opents_cli.trace.levels import facts
from opents_cli.trace.phrases import OUTCOMES, verdict_text

A: Final = ("A", "bold cyan")
B: Final = ("B", "bold magenta")


def show_comparison(screen: Screen, comparison: Comparison, names: tuple[str, str]) -> None:
    first, second, level, divergence = comparison
    _pair(screen, *names, margin=0)
    versions = first.start.get("version"), second.start.get("version")
    if versions[0] != versions[1]:
        screen.line(f"A is from opents {versions[0]} and B from {versions[1]}.")
    if divergence is None:
        screen.line()
        screen.line(("The runs are the same", "bold green"), f", compared at the level of {level}.")
        return
    screen.heading(f"First divergence, on {divergence.when()}")
    _pair(
        screen,
        divergence.words(divergence.first, first.glossary),
        divergence.words(divergence.second, second.glossary),
    )
    _show_teams(screen, first, second)
    _show_triggers(screen, first, second)
    if _ending(first) != _ending(second):
        screen.heading("Outcome")
        _pair(screen, _ending(first), _ending(second))


def _pair(screen: Screen, first: str, second: str, margin: int = 2) -> None:
    screen.table([[A, first], [B, second]], margin)


def _ending(side: Side) -> str:
    outcome = side.end["outcome"]
    return f"{OUTCOMES.get(outcome, outcome)}, on turn {side.end['turn']}"


def _show_teams(screen: Screen, first: Side, second: Side) -> None:
    identifiers = list(first.teams | second.teams)
    if identifiers:
        screen.heading("Teams")
    same = 0
    for identifier in identifiers:
        ours = first.teams.get(identifier, TeamStory())
        theirs = second.teams.get(identifier, TeamStory())
        same_verdict = facts(ours.standing) == facts(theirs.standing)
        if same_verdict and ours.checksum == theirs.checksum:
            same += 1
            continue
        side = first if ours.standing else second
        name = side.glossary.name("team", (ours.standing or theirs.standing).get("type", ""))
        screen.line("  ", (identifier, "bold"), f' "{name}"' if name else "")
        if same_verdict:
            screen.line("    both: ", _verdict(theirs), indent=10)
        else:
            _pair(screen, _verdict(ours), _verdict(theirs), margin=4)
        if ours.standing and theirs.standing:
            timing = list(_timing(ours, theirs))
            screen.table(timing, margin=4)
            if same_verdict and not timing:
                screen.line("    It keeps the same pace, but its members act differently.")
    if same:
        screen.line("  ", (f"{counted(same, 'team')} unchanged", "dim"))


def _verdict(story: TeamStory) -> str:
    return verdict_text(story.standing) if story.standing else "never created"


def _timing(ours: TeamStory, theirs: TeamStory) -> Iterator[list[Span]]:
    for milestone in ours.milestones | theirs.milestones:
        turns = [story.milestones.get(milestone) for story in (ours, theirs)]
        if turns[0] != turns[1]:
            first, second = ("never" if turn is None else f"turn {turn}" for turn in turns)
            yield [milestone, A, first, B, second]


def _show_triggers(screen: Screen, first: Side, second: Side) -> None:
    rows: list[list[Span]] = [
        [
            first.glossary.label("trigger", identifier),
            A,
            counted(first.firings[identifier], "time"),
            B,
            counted(second.firings[identifier], "time"),
        ]
        for identifier in first.firings | second.firings
        if first.firings[identifier] != second.firings[identifier]
    ]
    if rows:
        screen.heading("Triggers fired")
        screen.table(rows)
