"""Agreement with recordings of the released game must not fall.

The floors are the figures of docs/fidelity.md, less the two or three points by which a mere
reshuffle of chance moves them. Raise both together.
"""

import re
import subprocess
import sys
from pathlib import Path

import pytest

FLOORS = {
    "probes/travel-*": 98,
    "probes/squad-*": 82,
    "probes/follow-*": 98,
    "probes/do-this-*": 83,
    "probes/close-enough-*": 95,
    "probes/duel-*": 80,
    "missions/*": 95,
    "skirmish/*": 88,
}


@pytest.mark.slow
@pytest.mark.parametrize(("pattern", "floor"), FLOORS.items())
def test_agreement(shared, pattern, floor):
    scenarios = sorted((shared / "game" / "recordings").glob(f"{pattern}.yaml"))
    opents = Path(sys.executable).with_name("opents")
    command = [sys.executable, shared / "game" / "agree", "--opents", opents, "--misses", "3"]
    report = subprocess.run([*command, *scenarios], capture_output=True, text=True, check=True)
    assert float(re.search(r"^agreement ([\d.]+)%", report.stdout, re.M)[1]) >= floor, report.stdout
