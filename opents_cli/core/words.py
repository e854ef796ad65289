"""Small helpers for sentences."""

from collections.abc import Sequence


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], conjunction: str = "and", most: int = 6) -> str:
    """`a, b and c`, cut short after `most` items."""
    shown = list(items) if len(items) <= most else [*items[:most], f"{len(items) - most} more"]
    if len(shown) < 2:
        return "".join(shown)
    return f"{', '.join(shown[:-1])} {conjunction} {shown[-1]}"


def labelled(identifier: str, name: str) -> str:
    """An ID with its editor name beside it, where it has one that says more."""
    return f'{identifier} "{name}"' if name and name != identifier else identifier
