"""Each scenario under tests/cases shows one behaviour of the simulation."""

import pytest

from harness import ROOT, check_file

CASES = ROOT / "tests" / "cases"


@pytest.mark.parametrize(
    "name", sorted(path.relative_to(CASES).as_posix() for path in CASES.rglob("*.yaml"))
)
def test_case(name):
    check_file(CASES / name)
