"""Turns the values of a scenario back into text, for messages and traces."""

from functools import cache

from msgspec import structs

from opents_cli.load.scenario.format import Entry, Range, Waypoint

_fields = cache(structs.fields)


def value_text(value: object) -> str:
    """A value as text, much as YAML writes it."""
    if isinstance(value, Range):
        return range_text(value.min, value.max)
    if isinstance(value, Waypoint):
        return f"waypoint {value.waypoint}"
    if isinstance(value, Entry):
        return (
            "{"
            + ", ".join(f"{key}: {value_text(item)}" for key, item in written(value).items())
            + "}"
        )
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(value_text, value))}]"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return f"{round(value, 2):g}"
    return "null" if value is None else str(value)


def range_text(least: float | None, most: float | None) -> str:
    if least is None:
        return f"at most {value_text(most)}"
    if most is None:
        return f"at least {value_text(least)}"
    return f"{value_text(least)} to {value_text(most)}"


def written(entry: Entry) -> dict[str, object]:
    """The values that were given, by key, in the format's order so that reordering is harmless."""
    given = entry.given()
    if not given:  # It was made in code, not read from a file.
        fields = _fields(type(entry))
        values = [(each, getattr(entry, each.name)) for each in fields]
        return {each.encode_name: value for each, value in values if value != each.default}
    keys = zip(entry.__struct_encode_fields__, entry.__struct_fields__, strict=True)
    return {key: getattr(entry, field) for key, field in keys if key in given}
