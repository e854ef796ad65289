"""Waypoint numbers, and the letters that TeamTypes and triggers write them in."""

from typing import Final

NO_WAYPOINT: Final = -1
WAYPOINT_SLOTS: Final = 101
"""How many waypoints the stock engine has room for."""


def waypoint_number(letters: str) -> int:
    """`A` is 0, `Z` 25 and `AA` 26. Anything that does not start with a letter is none."""
    digits = [ord(letter) - ord("A") for letter in letters[:2].upper()]
    if not digits or not 0 <= digits[0] < 26:
        return NO_WAYPOINT
    if len(digits) > 1 and 0 <= digits[1] < 26:
        return (digits[0] + 1) * 26 + digits[1]
    return digits[0]
