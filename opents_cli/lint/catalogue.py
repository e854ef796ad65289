"""Every check, by subject."""

from importlib import import_module
from typing import Final

from opents_cli.lint.check import FileCheck
from opents_cli.lint.finding import ERROR

_SUBJECTS: Final = {
    "ini_text": "INI text",
    "rows": "Rows and fields",
    "lists": "Lists",
    "dangling": "References",
    "numbers": "Numbers",
    "team_settings": "Teams and task forces",
    "recruiting": "Recruiting",
    "script_flow": "The course of a script",
    "script_targets": "Targets of script lines",
    "transports": "Transports",
    "script_quirks": "Lines that do not apply",
    "trigger_wiring": "Triggers and tags",
    "trigger_events": "Events and actions",
    "trigger_intent": "What a trigger was for",
    "victory": "Winning",
    "campaign": "The campaign",
    "houses": "Houses",
    "alliances": "Alliances",
    "power": "Power",
    "ai_triggers": "AI triggers",
    "rules": "Rules and values",
}
"""The modules of `lint/checks`, with their titles."""

UNREADABLE: Final = FileCheck(
    "unreadable",
    ERROR,
    "A file cannot be loaded at all.",
    "Nothing in it is checked. The other files still are, and the exit status is 2.",
    "The message says what stands in the way.",
    lambda _: (),
)


def _declared_in(module: str) -> list[FileCheck]:
    values = vars(import_module(f"opents_cli.lint.checks.{module}")).values()
    members = [each for value in values for each in (value if type(value) is tuple else [value])]
    return list(dict.fromkeys(each for each in members if isinstance(each, FileCheck)))


BY_SUBJECT: Final = {"Files": [UNREADABLE]} | {
    title: _declared_in(module) for module, title in _SUBJECTS.items()
}
CHECKS: Final = {check.code: check for checks in BY_SUBJECT.values() for check in checks}

RETIRED: Final = (
    *("acts-on-named-house", "annoyance-cancelled", "annoyance-keeps-target"),
    *("berserk-for-good", "change-house-keeps-team", "change-team-keeps-house"),
    *("counts-ai-files", "deaf-to-damage", "emptied-tag", "endless-loop"),
    *("facing-not-awaited", "full-not-delivered", "guard-slower", "houses-in-multiplayer"),
    *("inert-action", "inert-setting", "least-threat", "negative-max", "no-success-line"),
    *("outcome-for-player", "passengers-not-destroyed", "quarry-anything"),
    *("reinforce-restarts", "repeated-member", "storm-in-frames", "unused"),
)
"""The codes of checks that are gone. Users' options and baselines still name them."""
