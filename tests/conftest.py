import os

import pytest
from hypothesis import HealthCheck, settings

from harness import SHARED

# Every run tries the same examples, and none is timed. Examples can share a temporary folder.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder beside the repository that holds real game files and the conformance cases."""
    if not SHARED.is_dir():
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop(f"there is no folder {SHARED}")
    return SHARED
