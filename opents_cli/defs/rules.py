"""The layered rules files, as typed definitions."""

from array import array
from typing import Final

from opents_cli.core.clock import turns_in
from opents_cli.defs.bases import BaseRules
from opents_cli.defs.catalogue.object_missions import MISSION_NAMES
from opents_cli.defs.combat import CombatRules
from opents_cli.defs.dialects import OPENTS, Dialect
from opents_cli.defs.kinds import REGISTRIES
from opents_cli.defs.mobility import MovementRules
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.production import EconomyRules
from opents_cli.defs.superweapons import SuperweaponRules
from opents_cli.defs.tiberium import TiberiumRules
from opents_cli.formats.ini_stack import IniStack, Section


def _single(number: float) -> float:
    """The game reads it in single precision, which makes a Rate of .030 26 turns and not 27."""
    return array("f", [max(min(number, 1e9), -1e9)])[0]


class MissionControl:
    """The rules section of one object mission."""

    def __init__(self, section: Section) -> None:
        self.no_threat: Final = section.flag("NoThreat")
        self.zombie: Final = section.flag("Zombie")
        self.paralyzed: Final = section.flag("Paralyzed")
        self.recruitable: Final = section.flag("Recruitable", True)
        self.retaliates: Final = section.flag("Retaliate", True)
        self.scatters: Final = section.flag("Scatter", True)
        rate = section.number("Rate", 0.016)
        self.delay: Final = turns_in(_single(rate))
        self.anti_air_delay: Final = turns_in(_single(section.number("AARate") or rate))


class Rules:
    def __init__(self, ini: IniStack, art: IniStack, dialect: Dialect = OPENTS) -> None:
        self.dialect: Final = dialect
        self.ini: Final = ini
        self.art: Final = art
        self.general: Final = ini.section("General")
        self.movement: Final = MovementRules(ini)
        self.combat: Final = CombatRules(ini, dialect)
        self.economy: Final = EconomyRules(ini)
        self.bases: Final = BaseRules(ini)
        self.superweapons: Final = SuperweaponRules(ini)
        self.tiberium: Final = TiberiumRules(ini)
        self.patrol_scan: Final = turns_in(ini.section("AI").number("PatrolScan", 0.016))
        self.guard_area_iq: Final = ini.section("IQ").integer("GuardArea", 4)
        self.dissolve_delay: Final = self.general.integer("DissolveUnfilledTeamDelay", 5000)
        self.type_ids: Final = [ini.section(registry).registered() for registry in REGISTRIES]
        """By kind, in the order of their indices."""
        self._controls: Final = [MissionControl(ini.section(name)) for name in MISSION_NAMES]
        self._no_control: Final = MissionControl(Section("", [], ini.notices))
        self._indices: Final = [
            {identifier.lower(): index for index, identifier in enumerate(identifiers)}
            for identifiers in self.type_ids
        ]
        self._types: Final[list[dict[int, ObjectType]]] = [{} for _ in REGISTRIES]

    def control(self, mission: int) -> MissionControl:
        return self._controls[mission] if 0 <= mission < len(self._controls) else self._no_control

    def type_at(self, kind: int, index: int) -> ObjectType | None:
        found = self._types[kind].get(index)
        if found is None and 0 <= index < len(self.type_ids[kind]):
            section = self.ini.section(self.type_ids[kind][index])
            found = ObjectType(section, self.art, kind, index, self.combat)
            self._types[kind][index] = found
        return found

    def types_read(self) -> list[ObjectType]:
        return [found for by_index in self._types for found in by_index.values()]

    def borrow(self, known: ObjectType) -> None:
        """Take a type that other rules have read from the same sections, to save reading it."""
        self._types[known.kind][known.index] = known

    def type_of_kind(self, kind: int, identifier: str) -> ObjectType | None:
        return self.type_at(kind, self._indices[kind].get(identifier.lower(), -1))

    def find_type(self, identifier: str) -> ObjectType | None:
        """The type with this ID in any letter case, from the first registry that lists it."""
        for kind in range(len(REGISTRIES)):
            found = self.type_of_kind(kind, identifier)
            if found is not None:
                return found
        return None
