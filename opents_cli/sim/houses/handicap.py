"""What the difficulty means for each house."""

from opents_cli.defs.production import HANDICAP_SECTIONS
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World


def is_computer(house: House) -> bool:
    """Whether it makes plans of its own, which neither a human nor a passive house does."""
    return not house.human and not house.setup.passive


def assign_handicap(world: World, house: House) -> None:
    rules, economy = world.rules.economy, house.economy
    campaign = world.data.options.campaign
    house.biases.slot = _slot(world, house)
    if house.setup.passive and not campaign:
        return
    handicap = rules.handicaps[house.biases.slot]
    if not handicap.exists:
        world.unmodelled(
            "difficulty",
            f"No rules file has [{HANDICAP_SECTIONS[house.biases.slot]}]. The game would multiply"
            " speed, damage and prices by 0; here they are left as written.",
        )
    house.biases.firepower = handicap.firepower
    house.biases.speed = handicap.speed * rules.game_speed_bias
    house.biases.armor = handicap.armor
    house.biases.rate_of_fire = handicap.rate_of_fire
    house.biases.cost = handicap.cost
    house.biases.build_time = handicap.build_time * rules.game_speed_bias
    if not campaign:
        _apply_country(house)
        bonuses = rules.by_slot["MultiplayerAICM"]
        if not house.human and house.biases.slot < len(bonuses):
            economy.credits += economy.credits * bonuses[house.biases.slot] // 100


def _slot(world: World, house: House) -> int:
    options = world.data.options
    own = house.setup.difficulty
    computers_slot = 2 - (options.difficulty if own is None else own)
    if options.campaign:
        # Being the map's Player= comes too late to count: only PlayerControl does.
        return options.difficulty if house.setup.player_control else computers_slot
    return computers_slot if is_computer(house) else 1


def _apply_country(house: House) -> None:
    country = house.setup.section
    house.biases.firepower *= country.number("Firepower", 1.0)
    house.biases.speed *= country.number("Groundspeed", 1.0)
    house.biases.armor *= country.number("Armor", 1.0)
    house.biases.rate_of_fire *= country.number("ROF", 1.0)
    house.biases.cost *= country.number("Cost", 1.0)
    house.biases.build_time *= country.number("BuildTime", 1.0)
