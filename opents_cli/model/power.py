"""A house's power as a map gives it, and what a shortfall switches off."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from opents_cli.core.words import listed
from opents_cli.defs.game_data import GameData
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.setup import HouseSetup, Placement
from opents_cli.model.base_plan import base_plan
from opents_cli.model.supply import Supply


class PowerBalance(NamedTuple):
    made: int
    used: int

    def is_low(self) -> bool:
        return self.made < self.used


def balance_of(placements: Iterable[Placement], repaired: bool = False) -> PowerBalance:
    """Damage lowers what a structure makes, but not what it uses."""
    made = used = 0
    for each in placements:
        if each.type.kind == STRUCTURE and each.switched_on:
            figures = [part.production.power for part in (each.type, *each.upgrades)]
            rated = sum(figure for figure in figures if figure > 0)
            made += rated if repaired else rated * each.health // 256
            used -= sum(figure for figure in figures if figure < 0)
    return PowerBalance(made, used)


def goes_dark(of_type: ObjectType) -> bool:
    """Whether it is a defense, a fence or a cloak that low power puts out of action."""
    combat, production = of_type.combat, of_type.production
    guards = combat.armed or of_type.is_fence_post or combat.cloak_generator
    return guards and production.powered and production.power < 0


def dark_text(types: Iterable[ObjectType]) -> str:
    """Those of these structures that low power puts out of action. Empty if there are none."""
    counts = Counter(filter(goes_dark, types))
    return listed([f"{count} {of_type.label()}" for of_type, count in counts.items()])


def unbuilt_nodes(supply: Supply, data: GameData, house: HouseSetup) -> list[Placement]:
    """The nodes that it is going to build. A node where its structure already stands is not one."""
    if house.player_control or not supply.has_a_yard(house):
        return []
    standing = [
        (part, each.cell) for each in supply.placed(house) for part in (each.type, *each.upgrades)
    ]
    planned = []
    for node in base_plan(data, house):
        if node.type is not None and (node.type, node.cell) in standing:
            standing.remove((node.type, node.cell))
        elif node.type is not None and not supply.building_bar(house, node.type):
            planned.append(Placement(node.type, house.id, node.cell))
    return planned
