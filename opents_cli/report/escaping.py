"""Keeping users' text as text, wherever it is shown."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Final

from opents_cli.core.paths import real_path
from opents_cli.core.problems import Position

_UNPRINTABLE: Final = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"


def printable(text: str) -> str:
    """One line that is safe in a terminal and in XML: control characters become escapes."""
    if text.isprintable():
        return text
    return re.sub(_UNPRINTABLE, lambda found: ascii(found.group())[1:-1], text)


def github_annotation(level: str, position: Position, title: str, message: str) -> str:
    """The workflow command that marks a line. `level` is error, warning or notice."""
    properties = {
        "file": _in_repository(position.file) if position.file else "",
        "line": str(position.line or ""),
        "title": title,
    }
    listed = ",".join(
        f"{name}={_workflow_text(value).replace(':', '%3A').replace(',', '%2C')}"
        for name, value in properties.items()
        if value
    )
    return f"::{level} {listed}::{_workflow_text(message)}"


def _workflow_text(text: str) -> str:
    return "%0A".join(printable(line).replace("%", "%25") for line in text.split("\n"))


def _in_repository(file: str) -> str:
    """GitHub finds a file by its path from the repository's top, wherever the step ran."""
    path = Path(file)
    with suppress(ValueError):
        path = real_path(path).relative_to(real_path(Path(os.environ.get("GITHUB_WORKSPACE", "."))))
    return path.as_posix()
