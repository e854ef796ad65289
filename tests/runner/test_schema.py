"""The JSON Schema, applied as an editor applies it: to what an ordinary YAML reader makes."""

import json

import pytest
import yaml
from click.testing import CliRunner
from jsonschema import Draft202012Validator

from harness import ROOT
from opents_cli.cli.main import main
from opents_cli.defs.setup import DIFFICULTIES, ENGINES
from opents_cli.trace.verdicts import VERDICTS


@pytest.fixture(scope="module")
def schema():
    return json.loads(CliRunner().invoke(main, ["schema"]).stdout)


def errors(schema, text):
    data = json.loads(json.dumps(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))))
    return [error.message for error in Draft202012Validator(schema).iter_errors(data)]


def test_it_is_a_valid_schema_that_describes_every_top_level_key(schema):
    Draft202012Validator.check_schema(schema)
    assert all("description" in str(key) for key in schema["properties"].values())


def test_its_choices_are_the_simulators(schema):
    assert set(schema["properties"]["engine"]["enum"]) == set(ENGINES)
    assert set(schema["properties"]["difficulty"]["enum"]) == set(DIFFICULTIES)
    assert set(schema["$defs"]["Expectation"]["properties"]["verdict"]["enum"]) == set(VERDICTS)


def test_it_accepts_our_own_scenarios(schema):
    for path in [ROOT / "tests/runner/frozen/format-1.yaml", *ROOT.glob("scenarios/**/*.yaml")]:
        assert errors(schema, path.read_bytes()) == [], path
    assert errors(schema, "grid: ..\nevents:\nhouses:\n  GDI:\n") == []


def test_it_accepts_every_conformance_case(schema, shared):
    for path in shared.glob("conformance/*/*.yaml"):
        assert errors(schema, path.read_bytes()) == [], path


@pytest.mark.parametrize(
    "text",
    [
        "turns: 5",
        "grid: ..\nturn: 5",
        "grid: ..\nmode: coop",
        "grid: ..\nexpect: [{team: a, verdict: stuck}]",
        "grid: ..\nobjects: {a: {cell: [1]}}",
    ],
)
def test_it_refuses_mistakes(schema, text):
    assert errors(schema, text)
