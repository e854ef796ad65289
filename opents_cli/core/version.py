"""The release number, which the packaging reads from here."""

from typing import Final

VERSION: Final = "0.2.0"
