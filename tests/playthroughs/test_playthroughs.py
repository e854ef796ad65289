"""Shipped missions, played through to a win by what-if events alone."""

from pathlib import Path

import pytest
import yaml

from harness import check_file

SCENARIOS = sorted(Path(__file__).parent.glob("*.yaml"))
SHORTCUTS = {"force_trigger", "set_global", "clear_global", "set_local", "clear_local"}


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_the_mission_is_won_without_shortcuts(path, shared):
    written = yaml.safe_load(path.read_text())
    assert not SHORTCUTS & {key for event in written["events"] for key in event}
    assert "ini" not in written and {"outcome": "win"} in written["expect"]
    check_file(path)
