"""A scenario file or a bare map, read and checked as far as it can be without the game's files."""

from pathlib import Path
from typing import Final, NamedTuple

from opents_cli.core import limits
from opents_cli.core.problems import InputError
from opents_cli.load.client.spawn import is_spawn_file, read_spawn_file
from opents_cli.load.engine_detection import detect_engine
from opents_cli.load.files import loose_file
from opents_cli.load.project import Project, find_project
from opents_cli.load.request import NO_OVERRIDES, LoadRequest, Overrides
from opents_cli.load.scenario.format import ScenarioFile
from opents_cli.load.scenario.paths import named_file
from opents_cli.load.scenario.request import load_request, overridden

SCENARIO_SUFFIXES: Final = (".yaml", ".yml")
GRID_TURNS: Final = 900
MAP_TURNS: Final = 27000


class Scenario(NamedTuple):
    """The choices of a run, with the command line's in place of the file's."""

    name: str
    """The file, as messages name it."""
    is_map: bool
    """A bare map or a spawn.ini, with no scenario file."""
    file: ScenarioFile
    """As it was written."""
    request: LoadRequest
    turns: int
    written_turns: int
    """What `turns` is without the command line's say."""
    seed: int
    past_outcome: bool

    @property
    def description(self) -> str:
        return (self.file.description or "").strip()

    @property
    def trace(self) -> str:
        """What its golden holds: `story`, `transitions`, `steps` or `everything`."""
        return self.file.trace


def is_scenario(name: str) -> bool:
    return name.lower().endswith(SCENARIO_SUFFIXES)


def read_scenario(path: Path, overrides: Overrides = NO_OVERRIDES) -> Scenario:
    """A `.yaml` or `.yml` file is a scenario, and any other a map or the client's spawn.ini."""
    path = named_file(path)
    if is_spawn_file(path):
        spawn = read_spawn_file(path, overrides.difficulty)
        project = find_project(path)
        if not (overrides.engine or (project and project.engine)):
            overrides = overrides._replace(engine=detect_engine([path.parent]).name)
        request = overridden(spawn.request, overrides, project)
        file = ScenarioFile(seed=spawn.seed, globals=spawn.globals)
        return _scenario(str(path), file, request, overrides)
    if path.suffix.lower() not in SCENARIO_SUFFIXES:
        return map_scenario(path, overrides, find_project(path))
    data = loose_file(path).read(0, limits.SCENARIO_BYTES + 1)
    return parse_scenario(data, path.parent, overrides, str(path))


def map_scenario(path: Path, overrides: Overrides, project: Project | None = None) -> Scenario:
    request = overridden(LoadRequest(map=path), overrides, project)
    return _scenario(str(path), ScenarioFile(), request, overrides)


def parse_scenario(
    text: str | bytes, base: Path, overrides: Overrides = NO_OVERRIDES, name: str = "scenario"
) -> Scenario:
    """Paths in the text are relative to `base`."""
    # A bare map does not pay for importing PyYAML.
    from opents_cli.load.scenario.decoding import decode_scenario
    from opents_cli.load.scenario.yaml_nodes import parse_yaml

    file = decode_scenario(parse_yaml(text, name))
    return _scenario(name, file, load_request(file, base, overrides), overrides)


def _scenario(
    name: str, file: ScenarioFile, request: LoadRequest, overrides: Overrides
) -> Scenario:
    if overrides.turns is not None and not 1 <= overrides.turns <= limits.TURNS:
        raise InputError(f"turns must be from 1 to {limits.TURNS:,}, not {overrides.turns}")
    if overrides.seed is not None and not 0 <= overrides.seed <= limits.SEED:
        raise InputError(f"seed must be from 0 to {limits.SEED:,}, not {overrides.seed}")
    written_turns = file.turns or (GRID_TURNS if request.map is None else MAP_TURNS)
    return Scenario(
        name=name,
        is_map=not file.given(),
        file=file,
        request=request,
        turns=overrides.turns or written_turns,
        written_turns=written_turns,
        seed=file.seed if overrides.seed is None else overrides.seed,
        past_outcome=file.past_outcome
        if overrides.past_outcome is None
        else overrides.past_outcome,
    )
