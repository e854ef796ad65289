"""Telling from a game's files which engine it runs on."""

from collections.abc import Sequence
from pathlib import Path

from opents_cli.core.problems import Notices
from opents_cli.defs.dialects import OPENTS, TS_PATCHES, VINIFERA, Dialect
from opents_cli.defs.rules import Rules
from opents_cli.formats.ini_stack import IniStack
from opents_cli.load.extensions import extension_keys
from opents_cli.load.files import folder_entries, read_ini
from opents_cli.load.game import RULES_FILE, Game
from opents_cli.load.skirmish import base_units_behind_dummy


def detect_engine(folders: Sequence[Path]) -> Dialect:
    """By the engine's own files, or else the plainest that reads all that the rules use."""
    for dialect in (VINIFERA, OPENTS, TS_PATCHES):  # The client can start any of them.
        if any(_holds(folder, name) for folder in folders for name in dialect.marker_files):
            return dialect
    asset = Game(folders).find(RULES_FILE)
    if asset is None:
        return OPENTS
    rules = read_ini(asset)
    stack, no_art = IniStack([rules], Notices()), IniStack([], Notices())
    has_dummy = bool(base_units_behind_dummy(Rules(stack, no_art, OPENTS)))

    def known(dialect: Dialect) -> int:
        keys = extension_keys(rules).keys() & dialect.added_keys()
        sections = rules.sections.keys() & dialect.unmodelled_sections
        return len(keys) + len(sections) + (has_dummy and dialect.has_dummy_base_unit)

    return max((OPENTS, TS_PATCHES, VINIFERA), key=known)


def _holds(folder: Path, name: str) -> bool:
    first, _, rest = name.partition("/")
    entry = folder_entries(folder).get(first)
    return entry is not None and (not rest or (entry.is_dir() and _holds(entry, rest)))
