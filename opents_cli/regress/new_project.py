"""The settings, workflow and scenario names that `opents init FOLDER` gives a mod."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from opents_cli.core.paths import real_path
from opents_cli.core.problems import InputError, Position
from opents_cli.load.engine_detection import detect_engine
from opents_cli.load.game import GAME_VARIABLE, RULES_FILE, Game, find_game
from opents_cli.load.project import LOCAL_FILE, PROJECT_FILE
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.paths import named_folder
from opents_cli.load.snapshot import SNAPSHOT_FOLDER

WORKFLOW_FILE: Final = ".github/workflows/opents.yml"

_SETTINGS: Final = """\
# Settings for opents. Paths are relative to this file, and options win over them.

# The base game, then the mod's own files. Where a machine has the game, it takes the snapshot's
# place: name it with `game` in {local}, with {variable} or with --game.
game = ["{snapshot}", "."]
engine = "{engine}"
tests = ["tests"]
baseline = "opents-baseline.txt"
"""

_WORKFLOW: Final = """\
# In the repository's settings, set the Actions variable OPENTS_SOURCE to git+URL@COMMIT: where
# opents comes from. Naming a commit keeps a new release from changing your traces unasked.
name: opents
on: [push, pull_request]
permissions:
  contents: read
jobs:
  missions:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - id: install
        run: python -m pip install "${OPENTS_SOURCE:?Set this Actions variable to git+URL@COMMIT}"
        env:
          OPENTS_SOURCE: ${{ vars.OPENTS_SOURCE }}
          OPENTS_BUILD: pure # Skips compiling, which takes minutes. Remove it for a large mod.
      - run: opents check --format github
"""
_TEST_STEP: Final = """\
      - run: opents test
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
"""


def settings_files(folder: Path, overrides: Overrides) -> dict[str, str]:
    """By their paths from the folder. Only the uncommitted one says where the game is."""
    game = [*map(named_folder, overrides.game)] or [
        found for found in [find_game(folder / PROJECT_FILE)] if found
    ]
    if Game([*game, folder]).find(RULES_FILE) is None:
        hint = f"Name the folder that the game is installed in with --game DIR or {GAME_VARIABLE}."
        raise InputError(f"neither it nor its game has {RULES_FILE}", Position(str(folder)), hint)
    places = ["." if each.samefile(folder) else real_path(each).as_posix() for each in game]
    return {
        str(Path(LOCAL_FILE).with_name(".gitignore")): f"{Path(LOCAL_FILE).name}\n",
        LOCAL_FILE: f"game = {json.dumps(places, ensure_ascii=False)}\n",
        PROJECT_FILE: _SETTINGS.format(
            local=LOCAL_FILE,
            variable=GAME_VARIABLE,
            snapshot=SNAPSHOT_FOLDER,
            engine=overrides.engine or detect_engine([*game, folder]).name,
        ),
    }


def workflow_text(with_tests: bool) -> str:
    return _WORKFLOW + (_TEST_STEP if with_tests else "")


def scenario_names(maps: Sequence[Path], root: Path, taken: Sequence[Path]) -> list[str]:
    """A map's own name, or its whole path where another map or a taken scenario has that name."""
    counts = Counter(path.stem.lower() for path in (*maps, *taken))
    return [
        (path.stem if counts[path.stem.lower()] == 1 else "-".join(path.relative_to(root).parts))
        + ".yaml"
        for path in maps
    ]
