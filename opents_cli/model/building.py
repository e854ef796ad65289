"""The rules of what a house may build. Each gives its reason, or None for no objection."""

from typing import Final

from opents_cli.core.reasons import Reason
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.production import UNBUILDABLE
from opents_cli.defs.rules import Rules
from opents_cli.defs.setup import HouseSetup

NO_FACTORY: Final = "no-factory"
NOT_PRODUCING: Final = "production-not-begun"


def tech_level_bar(house: HouseSetup, of_type: ObjectType) -> Reason | None:
    """A computer house ignores prerequisites, so this is the only test of the type itself."""
    level = of_type.production.tech_level
    if level == UNBUILDABLE:
        return Reason("tech-level", "{} has TechLevel=-1, so nobody can build it", of_type.id)
    if level > house.tech_level:
        text = "{} has TechLevel={}, and {} only {}"
        return Reason("tech-level", text, of_type.id, level, house.id, house.tech_level)
    return None


def control_bar(house: HouseSetup) -> Reason | None:
    """Why the house never builds anything of its own accord."""
    if house.human or house.player_control:
        text = "{} is under the player's control, so it builds nothing for its teams"
        return Reason("player-house", text, house.id)
    if house.passive:
        return Reason(
            "passive-house", "{} has MultiplayPassive=yes, so it builds nothing", house.id
        )
    return None


def has_production_iq(rules: Rules, house: HouseSetup) -> bool:
    """Such a computer house produces and builds its base from the start."""
    return house.iq >= rules.economy.production_iq


def not_producing(rules: Rules, house: HouseSetup, for_good: bool) -> Reason:
    return Reason(
        NOT_PRODUCING,
        "{}'s production {}: that takes the Production Begins action, or an IQ of {} where it"
        " has {}",
        house.id,
        "never begins" if for_good else "has not begun",
        rules.economy.production_iq,
        house.iq,
    )


def owners_overlap(factory: ObjectType, product: ObjectType, campaign: bool) -> bool:
    ours, theirs = factory.production, product.production
    if not campaign and (ours.double_owned or theirs.double_owned):
        return True
    return any(owner in theirs.owners for owner in ours.owners)
