"""What a type costs, needs and makes, and the rules of production and computer houses."""

from typing import Final

from opents_cli.formats.ini_stack import IniStack, Section


class EconomyRules:
    def __init__(self, ini: IniStack) -> None:
        self.build_speed: Final = ini.section("General").number("BuildSpeed", 1.0)


class Industry:
    def __init__(self, section: Section, art: Section, kind: int) -> None:
        self.cost: Final = section.integer("Cost")
        self.tech_level: Final = section.integer("TechLevel", 255)
        self.power: Final = section.integer("Power")
        self.harvester: Final = section.flag("Harvester")
