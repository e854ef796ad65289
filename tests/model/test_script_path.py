"""The lines of a script that a team comes to."""

from types import SimpleNamespace

import pytest

from opents_cli.core.problems import NOWHERE
from opents_cli.defs.teams import ScriptLine
from opents_cli.model.script_path import never_ends, script_path


@pytest.mark.parametrize(
    ("lines", "path", "endless"),
    [
        ("5,1 5,1", [0, 1], False),
        ("6,3 5,1 5,1 5,1", [0, 2, 3], False),
        ("6,3 5,1 6,2", [0, 2, 1], True),
        ("5,1 6,1 5,1", [0, 1], True),
        ("5,1 6,2", [0, 1], True),
        ("5,1 6,0 5,1", [0, 1], False),
        ("6,3 5,1", [0], False),
        ("11,5 5,1", [0], True),
    ],
)
def test_a_jump_counts_lines_from_one(lines, path, endless):
    pairs = [map(int, line.split(",")) for line in lines.split()]
    script = SimpleNamespace(lines=[ScriptLine(*pair, NOWHERE) for pair in pairs])
    assert (script_path(script), never_ends(script)) == (path, endless)
