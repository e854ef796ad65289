"""The keys that lead from one mission of a campaign to the next."""

from pathlib import Path, PureWindowsPath
from typing import Final

from opents_cli.core.problems import Notices, near_miss
from opents_cli.core.words import listed
from opents_cli.defs.catalogue import events
from opents_cli.formats.ini_stack import IniStack, Section
from opents_cli.lint.check import Problems, check
from opents_cli.lint.finding import WARNING, Problem
from opents_cli.lint.subject import Subject

ALTERNATE_SCENARIO: Final = 1
"""The global variable that chooses AltNextScenario."""


@check(
    "next-scenario-unreachable",
    WARNING,
    "A mission skips map selection, and names no next mission, or one that MAPSEL.INI does not "
    "offer after it. That file is read if the game folder has it.",
    effect="After the win the game shows an error, and starts the campaign again from the top.",
    fix="Write the Scenario of a stage that this mission's stage leads to, exactly as MAPSEL.INI "
    "has it.",
)
def next_scenario_unreachable(subject: Subject) -> Problems:
    basic = subject.data.map.section("Basic")
    if subject.player is None or not basic.flag("SkipMapSelect"):
        return
    if basic.flag("OneTimeOnly") or basic.flag("EndOfGame"):
        return
    name = "mapsel01.ini" if subject.data.options.firestorm else "mapsel.ini"
    stages = IniStack(subject.game_files(name), Notices())
    offered = _offered(stages, subject.player.id, Path(subject.file.name).name)
    branches = any(subject.graph.setters(events.GLOBAL_SET, ALTERNATE_SCENARIO))
    for key in ("NextScenario", "AltNextScenario") if branches else ("NextScenario",):
        written = basic.text(key)
        if not written:
            yield Problem(
                basic.position("SkipMapSelect"), f"SkipMapSelect=yes, but there is no {key}."
            )
        elif offered and written.lower() not in map(str.lower, offered):
            message = f"{key}={written} is no stage that {name.upper()} offers after this mission."
            hint = near_miss(written, offered) or f"It offers {listed(offered, 'or', 3)}."
            yield Problem(basic.position(key), message, hint=hint)


def _offered(ini: IniStack, house: str, file: str) -> list[str]:
    """The missions that follow this one, or all the house's if no stage plays this one."""
    stages = {label.lower(): ini.section(label) for label in _numbered(ini.section(house))}
    own = [
        stage
        for stage in stages.values()
        if PureWindowsPath(stage.text("Scenario")).name.lower() == file.lower()
    ]
    labels = [label.lower() for stage in own for label in _numbered(stage)] if own else stages
    return list(dict.fromkeys(stages[each].text("Scenario") for each in labels if each in stages))


def _numbered(section: Section) -> list[str]:
    return [value for key, value in section.assignments() if key.isdecimal()]


@check(
    "money-not-carried",
    WARNING,
    "A mission sets CarryOverMoney, and its CarryOverCap is 0 or missing.",
    effect="The cap is the most that is carried over, so the player gets nothing.",
    fix="Set CarryOverCap to an amount, or to -1 for no limit.",
)
def money_not_carried(subject: Subject) -> Problems:
    basic = subject.data.map.section("Basic")
    if (
        subject.is_mission
        and basic.number("CarryOverMoney") > 0
        and not basic.integer("CarryOverCap")
    ):
        message = f"CarryOverMoney={basic.text('CarryOverMoney')}, but the cap is 0."
        yield Problem(basic.position("CarryOverMoney"), message)
