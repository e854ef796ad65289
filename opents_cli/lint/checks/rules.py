"""Rules values that crash the team logic, and values that the game misreads."""

from typing import Final

from opents_cli.core.words import counted
from opents_cli.defs.catalogue.team_missions import PATROL
from opents_cli.defs.production import SLOT_LISTS
from opents_cli.defs.setup import DIFFICULTIES
from opents_cli.lint.check import Problems, check
from opents_cli.lint.finding import ERROR, WARNING, Problem
from opents_cli.lint.subject import Subject


@check(
    "patrol-scan-zero",
    ERROR,
    "PatrolScan is less than one turn, 1/900 of a minute.",
    effect="The game divides by zero as soon as any team is on a Patrol line.",
    fix="Set PatrolScan in [AI] to .002 or more. The usual value is .016.",
)
def patrol_scan_zero(subject: Subject) -> Problems:
    rules = subject.data.rules
    if rules.patrol_scan != 0:
        return
    section = rules.ini.section("AI")
    message = f"PatrolScan={section.text('PatrolScan')} comes to 0 turns"
    patrols = [step for step in subject.defined.steps(PATROL) if not step.idle]
    if "PatrolScan" in subject.values("AI"):
        mild = subject.is_map and not patrols
        yield Problem(section.position("PatrolScan"), f"{message}.", mild)
    elif patrols:
        yield patrols[0].problem(f"patrols, and the rules' {message}")


@check(
    "short-difficulty-list",
    WARNING,
    "A [General] list with an entry for each difficulty has fewer than three.",
    effect="On the other difficulties the game reads past the end of the list.",
    fix="Write three entries: hard, normal, easy.",
)
def short_difficulty_list(subject: Subject) -> Problems:
    rules = subject.data.rules
    for key in SLOT_LISTS:
        entries = len(rules.economy.by_slot[key])
        if key in subject.values("General") and entries < len(DIFFICULTIES):
            message = f"{key} has {counted(entries, 'entry', 'entries')}."
            yield Problem(rules.general.position(key), message)


@check(
    "misread-value",
    WARNING,
    "The game skips a row, or reads a value or a name differently from how it was plainly meant.",
    effect="The line does not do what it says.",
    fix="Correct it. Keys and section names are case-sensitive, and decimals take a point.",
)
def misread_value(subject: Subject) -> Problems:
    rules = subject.data.rules
    written = {name.lower() for name in subject.file.sections}
    for kind, identifiers in enumerate(rules.type_ids):
        for index, identifier in enumerate(identifiers):
            if identifier.lower() in written:
                rules.type_at(kind, index)  # Reading a type is what notices its values.
    for position, message, advice in subject.data.notices.all():
        text = message.removesuffix(advice)  # That is given once, for the whole run.
        text = text[0].upper() + text[1:] if text.startswith(("the ", "no ")) else text
        yield Problem(position, text if text.endswith("?") else f"{text}.", extended=bool(advice))


FALLBACK: Final = misread_value
"""It runs last, and keeps quiet about a line that another check has explained."""
