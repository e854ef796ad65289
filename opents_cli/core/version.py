"""The release number, which the packaging reads from here."""

from typing import Final

VERSION: Final = "0.1.0"
