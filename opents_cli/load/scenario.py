"""A scenario file or a bare map, read and checked as far as it can be without the game's files."""

from dataclasses import dataclass
from pathlib import Path

from opents_cli.load.request import NO_OVERRIDES, Overrides, StageRequest


@dataclass(frozen=True)
class Scenario:
    name: str
    """The file, as messages name it."""
    is_map: bool
    """A bare map, with no scenario file."""
    description: str
    request: StageRequest
    turns: int
    seed: int
    past_outcome: bool
    trace: str
    """What its golden holds: `story`, `transitions`, `steps` or `everything`."""


def read_scenario(path: Path, overrides: Overrides = NO_OVERRIDES) -> Scenario:
    """A `.yaml` or `.yml` file is a scenario, and any other a map."""
    raise NotImplementedError


def parse_scenario(
    text: str | bytes, base: Path, overrides: Overrides = NO_OVERRIDES, name: str = "scenario"
) -> Scenario:
    """Paths in the text are relative to `base`."""
    raise NotImplementedError
