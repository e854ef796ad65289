"""Annotations and the step summary of a GitHub Actions step."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from html import escape
from pathlib import Path
from typing import Final, Literal, NamedTuple, get_args

from opents_cli.core.paths import real_path
from opents_cli.core.problems import Position
from opents_cli.report.escaping import log_safe, printable

Level = Literal["error", "warning", "notice"]
"""Worst first."""
_SUMMARY_BYTES: Final = 900_000
"""GitHub drops a summary of more than 1 MiB."""


class Annotation(NamedTuple):
    level: Level
    position: Position
    title: str
    message: str

    def place(self) -> Position:
        """GitHub finds a file by its path from the repository's top, wherever the step ran."""
        if not self.position.file:
            return self.position
        path, top = Path(self.position.file), Path(os.environ.get("GITHUB_WORKSPACE", "."))
        with suppress(ValueError):
            path = real_path(path).relative_to(real_path(top))
        return Position(path.as_posix(), self.position.line)

    def command(self) -> str:
        """The log shows only the message, so that holds the place too."""
        place = self.place()
        properties = {"file": place.file, "line": str(place.line or ""), "title": self.title}
        listed = ",".join(
            f"{name}={_workflow_text(value).replace(':', '%3A').replace(',', '%2C')}"
            for name, value in properties.items()
            if value
        )
        message = f"{place}: {self.message}" if place.file else self.message
        return f"::{self.level} {listed}::{_workflow_text(message)}"


def publish(headline: str, annotations: Iterable[Annotation]) -> None:
    """GitHub marks only a step's first 10 annotations of a level. The summary lists the rest."""
    ordered = sorted(annotations, key=lambda each: get_args(Level).index(each.level))
    for annotation in ordered:
        print(annotation.command())
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(summary).open("ab") as file:  # Other commands of the step write to it too.
            file.write(_summary(headline, ordered).encode())


def _summary(headline: str, annotations: Sequence[Annotation]) -> str:
    """As one block of HTML, inside which users' text is not read as Markdown."""
    rows: list[str] = []
    size = 0
    for each in annotations:
        cells = (each.level, str(each.place()), each.title, each.message)
        row = "".join(f"<td>{_html(cell)}</td>" for cell in cells)
        size += len(row.encode()) + len("<tr></tr>\n")
        if size > _SUMMARY_BYTES:
            rows.append(f"<tr><td>{len(annotations) - len(rows)} more are in the log.</td></tr>\n")
            break
        rows.append(f"<tr>{row}</tr>\n")
    table = f"<table>\n{''.join(rows)}</table>\n" if rows else ""
    return f"<h3>{_html(headline)}</h3>\n{table}\n"


def _html(text: str) -> str:
    return "<br>".join(escape(printable(line)) for line in text.split("\n"))


def _workflow_text(text: str) -> str:
    return "%0A".join(log_safe(line).replace("%", "%25") for line in text.split("\n"))
