"""The examples of the scenario and API pages work, and the pages leave nothing out."""

import doctest
import re

import msgspec

from harness import ROOT, check
from opents_cli.load.scenario import format as scenario_format

SCENARIOS = (ROOT / "docs/scenarios.md").read_text(encoding="utf-8")


def test_the_api_examples(monkeypatch):
    monkeypatch.chdir(ROOT)
    outcome = doctest.testfile(str(ROOT / "docs/api.md"), module_relative=False)
    assert outcome.attempted and not outcome.failed


def test_the_first_scenario_passes():
    check(re.search(r"```yaml\n(.*?)```", SCENARIOS, re.DOTALL)[1])


def test_every_key_is_documented():
    pages = SCENARIOS + (ROOT / "docs/skirmish.md").read_text(encoding="utf-8")
    documented = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", pages))))
    for entry in [*scenario_format.Entry.__subclasses__(), scenario_format.Expectation]:
        assert {field.encode_name for field in msgspec.structs.fields(entry)} <= documented
