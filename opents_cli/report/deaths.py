"""Deaths in words."""

from collections import Counter

from opents_cli.core.words import counted, labelled, listed
from opents_cli.defs.game_data import GameData
from opents_cli.trace.records import Record


def death_text(data: GameData, death: Record) -> str:
    of_type = data.rules.find_type(death["type"])
    victim = f"{labelled(death['id'], of_type.name if of_type else '')} of {death['house']}"
    if death["by"] is None:
        return f"{victim} is destroyed ({death.get('why', 'with no attacker')})"
    return f"{death['by']} of {death['by_house']} destroys {victim}"


def toll_text(types: Counter[str]) -> str:
    most = types.most_common(3)
    rest = types.total() - sum(count for _, count in most)
    return listed(
        [f"{count} {name}" for name, count in most] + [counted(rest, "other")] * (rest > 0)
    )


def unprompted_text(data: GameData, death: Record) -> str:
    """Why the killer's house opened fire."""
    killer, victim = death["by_house"], death["house"]
    setup = data.find_house(killer)
    if setup is not None and victim in setup.allies:
        return f"{killer} has broken with {victim}"
    return f"{killer}'s Allies= lacks {victim}"
