import os

import pytest

from harness import SHARED


@pytest.fixture(scope="session")
def shared():
    """The folder beside the repository that holds real game files and the conformance cases."""
    if not SHARED.is_dir():
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop(f"there is no folder {SHARED}")
    return SHARED
