"""The message for a bug in opents itself, which says how to report it."""

import os
import sys
from pathlib import Path
from typing import Final

from opents_cli.core.problems import InputError
from opents_cli.core.version import VERSION

DEBUG_VARIABLE: Final = "OPENTS_DEBUG"


def internal_error(error: Exception) -> InputError:
    """With OPENTS_DEBUG set, this also prints the traceback."""
    import traceback

    if os.environ.get(DEBUG_VARIABLE):
        traceback.print_exception(error)
    last = traceback.extract_tb(error.__traceback__)[-1]
    return InputError(
        f"opents itself failed, which is no fault of your files: {error!r} "
        f"at {Path(last.filename).name}:{last.lineno}",
        hint=f"Please report it on the issue tracker of opents, with this message, the command and "
        f"its files. This is opents {VERSION} on Python {sys.version.split()[0]}, {sys.platform}. "
        f"Set {DEBUG_VARIABLE}=1 for the traceback.",
    )
