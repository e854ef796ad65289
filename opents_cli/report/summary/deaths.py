"""Deaths in words."""

from collections import Counter

from opents_cli.core.words import labelled, listed
from opents_cli.defs.game_data import GameData
from opents_cli.trace.records import Record


def death_text(data: GameData, death: Record) -> str:
    of_type = data.rules.find_type(death["type"])
    victim = f"{labelled(death['id'], of_type.name if of_type else '')} of {death['house']}"
    if death["by"] is None:
        return f"{victim} is destroyed"
    return f"{death['by']} of {death['by_house']} destroys {victim}"


def toll_text(types: Counter[str]) -> str:
    return listed([f"{count} {name}" for name, count in types.most_common()], most=4)
