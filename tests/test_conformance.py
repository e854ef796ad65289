"""The conformance cases, which run on the game's real rules."""

import pytest

from harness import SHARED, check_file

CASES = SHARED / "conformance"
NAMES = sorted(path.relative_to(CASES).as_posix() for path in CASES.rglob("*.yaml"))

CONTRADICTED: dict[str, str] = {}
"""Cases that the manual and the engine's source contradict, each with the page that shows it."""


def _case(name):
    marks = [pytest.mark.xfail(reason=CONTRADICTED[name])] if name in CONTRADICTED else []
    return pytest.param(name, marks=marks)


@pytest.mark.parametrize("name", [_case(name) for name in NAMES])
def test_conformance(name):
    check_file(CASES / name)


def test_the_cases_are_there(shared):
    assert NAMES
    assert set(CONTRADICTED) <= set(NAMES)
