import os

import pytest
from hypothesis import settings

from harness import SHARED

# Every run tries the same examples, and none is timed.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder beside the repository that holds real game files and the conformance cases."""
    if not SHARED.is_dir():
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop(f"there is no folder {SHARED}")
    return SHARED
