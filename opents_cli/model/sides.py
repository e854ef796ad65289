"""Whether a house acts like the side that its map plainly means it to be."""

from opents_cli.core.reasons import Reason
from opents_cli.core.words import listed
from opents_cli.defs.game_data import GameData
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.setup import HouseSetup
from opents_cli.model.supply import Supply


def acts_like_doubt(supply: Supply, data: GameData, house: HouseSetup) -> Reason | None:
    """Its words follow the house's name. Only a construction yard goes by `ActsLike`."""
    acted = data.house_numbered(house.acts_like)
    given = supply.given(house)
    if acted is None or acted is house or not supply.has_a_yard(house):
        return None
    factories = [each for each in given if 0 <= each.production.factory < STRUCTURE]
    if any(acted.id.lower() in each.production.owners for each in factories):
        return None
    if factories:
        evidence = f"it has {listed([each.label() for each in factories], most=3)}"
    elif house.side and house.side != house.acted_side:
        evidence = f"it is on the side {house.side}"
    else:
        return None
    return Reason("acts-like", "acts like {} and builds its structures, but {}", acted.id, evidence)
