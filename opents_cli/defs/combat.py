"""How a type fights, and the rules that all combat shares."""

from typing import Final

from opents_cli.formats.ini_stack import IniStack, Section


class CombatRules:
    def __init__(self, ini: IniStack, art: IniStack) -> None:
        audio_visual = ini.section("AudioVisual")
        self.condition_yellow: Final = audio_visual.number("ConditionYellow", 0.5)
        self.condition_red: Final = audio_visual.number("ConditionRed", 0.5)


class Combat:
    def __init__(self, section: Section, art: Section, kind: int, rules: CombatRules) -> None:
        self.armed: Final = bool(section.reference("Primary"))
        self.ammo: Final = section.integer("Ammo", -1)
        self.turret: Final = section.flag("Turret")
        self.engineer: Final = section.flag("Engineer")
        self.infiltrates: Final = section.flag("Infiltrate")
        self.c4: Final = section.flag("C4")
