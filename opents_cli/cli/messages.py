"""Errors and warnings about the input, which go to standard error."""

import sys
from collections.abc import Iterable
from typing import Final

import click

from opents_cli.core.problems import InputError, Notice
from opents_cli.core.words import counted
from opents_cli.report.escaping import log_safe

MOST_WARNINGS: Final = 8


def complain(error: InputError) -> None:
    say("error", str(Notice(error.position, error.message)), error.hint)


def warn(notices: Iterable[Notice]) -> None:
    notices = list(dict.fromkeys(notices))
    for notice in notices[:MOST_WARNINGS]:
        say("warning", str(notice))
    if len(notices) > MOST_WARNINGS:
        rest = counted(len(notices) - MOST_WARNINGS, "more warning")
        say("warning", f"{rest}; `opents check` lists a file's faults in full")


def say(label: str, text: str, detail: str = "") -> None:
    color = "yellow" if label == "warning" else "red"
    sys.stdout.flush()  # Keeps the order when both streams go to one log.
    lines = "\n  ".join(map(log_safe, filter(None, (text, detail))))
    click.echo(f"{click.style(label, fg=color, bold=True)}: {lines}", err=True)
