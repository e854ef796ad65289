"""Two bases for the teams of an AI file, which has no map of its own."""

from typing import Final

from opents_cli.core.geometry import STEPS, cell_at, cell_text
from opents_cli.core.problems import InputError, Position
from opents_cli.defs.catalogue.team_missions import ATTACK_BUILDING, MOVE_TO_BUILDING, halves
from opents_cli.defs.game_data import GameData
from opents_cli.defs.kinds import INFANTRY, STRUCTURE, VEHICLE
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.production import NO_FACTORY
from opents_cli.defs.rules import Rules
from opents_cli.defs.teams import TeamType
from opents_cli.diagnose.audit.setup import AuditSetup
from opents_cli.sim.state.house import House

GRID: Final = ("." * 64 + "\n") * 32
_GRID_SITES: Final = (cell_at(10, 14), cell_at(52, 14))
_OFFSETS: Final = [x * STEPS[2] + y * STEPS[4] for x in (0, -6, 6) for y in (0, -6, 6, -11, 11)]
"""Of each structure from the middle of its base. They are far enough apart to drive between."""


def base_sites(data: GameData) -> tuple[int, int]:
    if not data.terrain.isometric:
        return _GRID_SITES
    if 0 not in data.waypoints or 1 not in data.waypoints:
        hint = "Choose a multiplayer map, or place waypoints 0 and 1 where the bases should stand."
        where = Position(data.map.files[0].name)
        raise InputError("this map has no waypoints 0 and 1 to put the bases on", where, hint)
    return data.waypoints[0], data.waypoints[1]


def build_bases(setup: AuditSetup, of_type: TeamType, own: House, enemy: House) -> None:
    """The enemy's is undefended, but for any defense that the script itself goes for."""
    rules = setup.world.rules
    home, away = base_sites(setup.world.data)
    for offset, structure in zip(_OFFSETS, _essentials(rules, own), strict=False):
        setup.add(structure, own.id, home + offset)
    targets = dict.fromkeys([*_named_by_script(rules, of_type), *_essentials(rules, enemy)])
    for offset, structure in zip(_OFFSETS, targets, strict=False):
        setup.add(structure, enemy.id, away + offset)
    for kind in (INFANTRY, VEHICLE):
        for harmless in [each for each in _buildable(rules, enemy, kind) if not each.combat.armed][
            :1
        ]:
            setup.add(harmless, enemy.id, away)
    setup.assumed.append(f"an undefended enemy base at {cell_text(away)}")


def _essentials(rules: Rules, house: House) -> list[ObjectType]:
    """Its first power plant, its first refinery and its first factory of each kind."""
    chosen: dict[tuple[int, bool, bool], ObjectType] = {}
    for structure in _buildable(rules, house, STRUCTURE):
        production = structure.production
        role = (production.factory, production.refinery, production.power > 0)
        if (
            not structure.combat.armed
            and not production.upgrade_of
            and role != (NO_FACTORY, False, False)
        ):
            chosen.setdefault(role, structure)
    return list(chosen.values())


def _buildable(rules: Rules, house: House, kind: int) -> list[ObjectType]:
    types = [rules.type_at(kind, index) for index in range(len(rules.type_ids[kind]))]
    name = (house.setup.country or house.id).lower()
    return [
        each
        for each in types
        if each is not None
        and name in each.production.owners
        and (each.production.tech_level > 0 or each.production.construction_yard)
    ]


def _named_by_script(rules: Rules, of_type: TeamType) -> list[ObjectType]:
    lines = [] if of_type.script is None else of_type.script.lines
    named = [
        rules.type_at(STRUCTURE, halves(line.argument)[0])
        for line in lines
        if line.mission in (ATTACK_BUILDING, MOVE_TO_BUILDING)
    ]
    return [structure for structure in named if structure is not None]
