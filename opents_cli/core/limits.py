"""The limits on the size of input, each well above real use. docs/limits.md states them."""

from typing import Final

INI_BYTES: Final = 16 * 1024 * 1024
INI_LINES: Final = 250_000
INI_LINE_BYTES: Final = 32 * 1024
BASED_ON_FILES: Final = 32
"""Files that one file is based on, directly or not."""
BASE_SECTIONS: Final = 32
"""Sections that each name the next as their `BaseSection`."""
LIST_ENTRIES: Final = 10_000
"""Types, teams, triggers or waypoints in one list section."""
SCENARIO_BYTES: Final = 2 * 1024 * 1024
"""Of the file, and of its text with each alias written out."""
SETTINGS_BYTES: Final = 8 * 1024
"""Of opents.toml. The time to parse a dotted key grows with the square of its length."""
PATHS: Final = 100
"""Under one key of a scenario or of opents.toml."""
YAML_DEPTH: Final = 32
YAML_NODES: Final = 200_000
"""Values in a scenario, counting each alias as everything it stands for."""
GRID_SIDE: Final = 500
OBJECTS: Final = 20_000
"""Objects that exist at one time."""
TEAMS: Final = 5_000
"""Teams that exist at one time."""
TURNS: Final = 10_000_000
SEED: Final = 2**31 - 1
BASELINE_BYTES: Final = 16 * 1024 * 1024
TILE_BYTES: Final = 16 * 1024 * 1024
TRACE_LINE_BYTES: Final = 16 * 1024 * 1024
TRACE_REPEATS: Final = 100_000_000
"""Records that the cycles of a golden stand for."""
TRACE_REPEATS_HELD: Final = 2_000_000
"""Those of them that are kept at one time, since a later cycle may refer to them."""
SWEEP_RUNS: Final = 10_000
TEST_RUNS: Final = 100_000
AFTER_CHAIN: Final = 200
"""Expectations that each count their turns from the one before."""
UNIT_COUNT: Final = 100
"""The starting forces of a skirmish house."""
HOUSES: Final = 256
FORCED_FIRINGS: Final = 10_000
"""Triggers that one firing forces, directly or not."""
NESTED_TAGS: Final = 60
"""Tags that spring one another, each from an action of the one before."""
