"""The files named check_*.py need both builds installed, so only `make test-builds` runs them."""

import os
from pathlib import Path

import pytest


@pytest.fixture
def builds(tmp_path, monkeypatch):
    """The folder that `make builds` filled. The test runs far from the checkout."""
    monkeypatch.chdir(tmp_path)
    return Path(os.environ["OPENTS_BUILDS"])
