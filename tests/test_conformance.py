"""The conformance cases, which run on the game's real rules."""

import pytest

from harness import SHARED, check_file

CASES = SHARED / "conformance"
NAMES = sorted(path.relative_to(CASES).as_posix() for path in CASES.rglob("*.yaml"))


@pytest.mark.parametrize("name", NAMES)
def test_conformance(name):
    check_file(CASES / name)


def test_the_cases_are_there(shared):
    assert NAMES
