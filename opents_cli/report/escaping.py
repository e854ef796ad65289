"""Keeping users' text as text, wherever it is shown."""

import re
from typing import Final

_UNPRINTABLE: Final = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
_COMMAND_MARK: Final = r"(?<=:):(?=[a-zA-Z])|(?<=#)#(?=\w*\[)"
"""The second sign of `::error`, `##[error]` or `##vso[task.complete]`."""


def printable(text: str) -> str:
    """One line that is safe in a terminal and in XML: control characters become escapes."""
    if text.isprintable():
        return text
    return re.sub(_UNPRINTABLE, lambda found: ascii(found.group())[1:-1], text)


def log_safe(text: str) -> str:
    """The same, and no CI service takes it for a command, wherever on a line it comes to stand."""
    text = printable(text)
    if "::" not in text and "##" not in text:
        return text
    return re.sub(_COMMAND_MARK, lambda found: f"\\x{ord(found.group()):02x}", text)
