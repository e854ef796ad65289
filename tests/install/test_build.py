import os

from command_line import opents


def test_the_tests_run_on_the_build_that_was_meant():
    """A stray extension would hide the source, and a wrong path would hide the wheel."""
    meant = os.environ.get("OPENTS_EXPECTED_BUILD", "pure Python")
    assert f"({meant}, Python" in opents("--version").output
