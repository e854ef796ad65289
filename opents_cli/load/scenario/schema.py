"""The JSON Schema of scenario files, for editors."""

from typing import Any, Final

import msgspec

from opents_cli.load.scenario.format import OR_CLOCK, OR_WAYPOINT, ScenarioFile

_WAYPOINT: Final = {
    "type": "object",
    "properties": {"waypoint": {"type": "integer", "minimum": 0}},
    "required": ["waypoint"],
    "additionalProperties": False,
}


def scenario_schema() -> dict[str, Any]:
    definitions = _for_yaml(msgspec.json.schema(ScenarioFile)["$defs"])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **definitions.pop("ScenarioFile"),
        "title": "opents scenario",
        "oneOf": [{"required": ["map"]}, {"required": ["grid"]}],
        "$defs": definitions,
    }


def _for_yaml(schema: Any) -> Any:
    """Loosens the schema: editors read the ID 01000000 as a number, and an empty key as null."""
    if isinstance(schema, list):
        return [_for_yaml(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    if OR_WAYPOINT.items() <= schema.items():
        point = {key: value for key, value in schema.items() if key not in OR_WAYPOINT}
        return {"anyOf": [point, _WAYPOINT]}
    loosened = {key: _for_yaml(value) for key, value in schema.items() if key != "propertyNames"}
    if OR_CLOCK.items() <= schema.items():
        loosened["type"] = ["integer", "string"]
    elif schema.get("type") == "string":
        loosened["type"] = ["string", "number"]
    elif (schema.get("default") in ([], {}) and "type" in schema) or schema.get(
        "title"
    ) == "HouseEntry":
        loosened["type"] = [schema["type"], "null"]
    return loosened
