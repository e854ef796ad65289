"""Standard output: styled and wrapped by rich on a terminal, plain lines anywhere else."""

import io
import os
import re
import sys
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Final, TypeAlias

from opents_cli.report.escaping import log_safe
from opents_cli.trace import verdicts

if TYPE_CHECKING:
    from rich.text import Text

Span: TypeAlias = str | tuple[str, str]
"""Text, alone or with a rich style. It is never read as markup."""

GAP: Final = "  "
NARROWEST_WRAP: Final = 30
_SPACE_IN_CELL: Final = re.compile(r"(?<=\d,) (?=\d+\])")
_FORMULA_SIGNS: Final = ("=", "+", "-", "@")
_GLUE: Final = "\ue000"
"""Stands in for a space at which a line must not break. Rich breaks at a no-break space too."""

VERDICT_STYLES: Final = {
    verdicts.CRASH: "bold white on red",
    verdicts.STALLED: "bold red",
    verdicts.UNFORMED: "bold yellow",
    verdicts.DISBANDED: "yellow",
    verdicts.RUNNING: "cyan",
    verdicts.HOLDING: "cyan",
    verdicts.LOOPING: "cyan",
    verdicts.FINISHED: "green",
}


def text_of(span: Span) -> str:
    return log_safe(span if isinstance(span, str) else span[0])


def style_of(span: Span) -> str:
    return "" if isinstance(span, str) else span[1]


class Screen:
    def line(self, *spans: Span, indent: int = 0) -> None:
        """On a terminal, what does not fit goes on in column `indent`."""
        sys.stdout.write("".join(map(text_of, spans)).rstrip() + "\n")

    def rows(self, spans: Sequence[Span], indent: int = 0) -> int:
        """How many `line` would take."""
        return 1

    def heading(self, title: str) -> None:
        self.line()
        self.line((title, "bold underline"))

    def table(self, rows: Sequence[Sequence[Span]], margin: int = 2) -> None:
        """Aligned columns. The last may be long."""
        widths = [max(len(text_of(cell)) for cell in column) for column in zip(*rows, strict=True)]
        for row in rows:
            spans: list[Span] = [" " * margin]
            for cell, width in zip(row[:-1], widths, strict=False):
                if width:
                    spans += [cell, " " * (width - len(text_of(cell))) + GAP]
            self.line(*spans, row[-1], indent=sum(len(text_of(span)) for span in spans))


class Terminal(Screen):
    def __init__(self) -> None:
        from rich.console import Console  # Piped output does not pay for the import.

        self._console = Console(highlight=False, soft_wrap=True)

    def line(self, *spans: Span, indent: int = 0) -> None:
        # Rich answers a closed pipe by exiting with 1, so it only renders the text.
        with self._console.capture() as rendered:
            self._console.print(self._wrapped(spans, indent))
        sys.stdout.write(rendered.get())

    def rows(self, spans: Sequence[Span], indent: int = 0) -> int:
        return self._wrapped(spans, indent).plain.count("\n") + 1

    def _wrapped(self, spans: Sequence[Span], indent: int) -> "Text":
        from rich.text import Text

        text = Text.assemble(*[(text_of(span), style_of(span)) for span in spans])
        text.rstrip()
        width = self._console.width
        if text.cell_len > width and width - indent >= NARROWEST_WRAP:
            text.plain = _SPACE_IN_CELL.sub(_GLUE, text.plain)
            pieces = text[indent:].wrap(self._console, width - indent)
            for piece in pieces:
                piece.rstrip()
            text = text[:indent] + Text("\n" + " " * indent).join(pieces)
            text.plain = text.plain.replace(_GLUE, " ")
        return text


class Counting(Screen):
    """Passes lines on to another screen, and counts their rows."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.count = 0

    def line(self, *spans: Span, indent: int = 0) -> None:
        self.count += self._screen.rows(spans, indent)
        self._screen.line(*spans, indent=indent)


def open_screen() -> Screen:
    return Terminal() if sys.stdout.isatty() or os.environ.get("FORCE_COLOR") else Screen()


def print_csv(rows: Sequence[Mapping[str, object]]) -> None:
    """As UTF-8, with a column for every key of any row. A spreadsheet runs no text as a formula."""
    import csv

    def cell(value: object) -> object:
        if not isinstance(value, str):
            return value
        return f"'{log_safe(value)}" if value.startswith(_FORMULA_SIGNS) else log_safe(value)

    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    columns = list(dict.fromkeys(key for row in rows for key in row))
    writer.writerow(map(cell, columns))
    writer.writerows([cell(row.get(key)) for key in columns] for row in rows)
    sys.stdout.flush()
    sys.stdout.buffer.write(text.getvalue().encode())


def print_json(value: object) -> None:
    """As UTF-8 with LF line ends, whatever the console's encoding."""
    import msgspec

    sys.stdout.flush()
    sys.stdout.buffer.write(msgspec.json.format(msgspec.json.encode(value)) + b"\n")
