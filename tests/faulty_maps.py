"""A small mission without a fault, and the means to give it one."""

from pathlib import Path

import opents_cli.rules

GAME = Path(opents_cli.rules.__file__).parent
MARK = ";!"

CLEAN_MISSION = (Path(__file__).parent / "lint" / "clean.map").read_text()
CLEAN_AI = (Path(__file__).parent / "lint" / "clean-ai.ini").read_text()


def patched(base, patch):
    """`Key=Value` sets a key, `-Key` and `-[Section]` delete, and `+text` adds a line as it is."""
    sections = {}
    for line in [*base.splitlines(), *patch.splitlines()]:
        if line.startswith("-["):
            del sections[line[1:]]
        elif line.startswith("["):
            lines = sections.setdefault(line.partition("]")[0] + "]", {})
            lines[""] = line
        elif line.startswith("-"):
            del lines[line[1:]]
        elif line.startswith("+"):
            lines[len(lines)] = line[1:]
        elif line and not line.startswith(";"):
            lines[line.partition("=")[0]] = line
    return "\n\n".join("\n".join(lines.values()) for lines in sections.values()) + "\n"


def marked_line(text):
    (number,) = [number for number, line in enumerate(text.split("\n"), 1) if MARK in line]
    return number
