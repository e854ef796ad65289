"""Waypoint numbers, and the letters that TeamTypes and triggers write them in."""

from typing import Final

NO_WAYPOINT: Final = -1


def waypoint_number(label: str, most_letters: int) -> int:
    """`A` is 0, `Z` 25 and `AA` 26. Anything that does not start with a letter is none."""
    number = NO_WAYPOINT
    for letter in label[:most_letters].upper():
        if not "A" <= letter <= "Z":
            break
        number = (number + 1) * 26 + ord(letter) - ord("A")
    return number
