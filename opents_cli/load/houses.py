"""The houses of a run: the map's, those of a skirmish, and those that a scenario adds."""

from collections.abc import Sequence
from dataclasses import replace

from opents_cli.core.problems import InputError, Position, near_miss
from opents_cli.core.words import listed
from opents_cli.defs.setup import DIFFICULTIES, HouseSetup, find_house
from opents_cli.formats.ini_stack import IniStack
from opents_cli.formats.ini_values import is_none
from opents_cli.load.countries import NO_COUNTRY, Countries, house_list
from opents_cli.load.layers import Layers
from opents_cli.load.request import HouseRequest, LoadRequest
from opents_cli.load.skirmish import SPECIAL_HOUSE, seated_houses, skirmish_house


def read_houses(
    layers: Layers, request: LoadRequest, waypoints: dict[int, int], implied: Sequence[str] = ()
) -> list[HouseSetup]:
    """`implied` names houses that must exist although the request does not list them."""
    countries = Countries(layers.rules)
    campaign = layers.options.campaign

    def house_of(number: int) -> HouseSetup:
        if campaign:
            house = countries.house(number, layers.map.section(countries.ids[number]))
            if layers.lobby.player_difficulty is None:
                return house
            return replace(house, difficulty=DIFFICULTIES.index(request.difficulty))
        return skirmish_house(countries, number)

    if request.map is None:
        houses = [house_of(number) for number in range(len(countries.ids))]
    elif campaign:
        houses = [house_of(number) for number in range(_live_count(layers.map, countries))]
    else:
        houses = seated_houses(countries, request._replace(lobby=layers.lobby), waypoints)
    for name in [*(wanted.name for wanted in request.houses), *implied]:
        if find_house(houses, name) is None:
            houses.append(house_of(countries.add(name)))
    houses = [_with_map_allies(house, houses, layers) for house in houses]
    for wanted in request.houses:
        house = _require(houses, wanted.name, wanted.position)
        houses[houses.index(house)] = _as_requested(house, wanted, houses, countries)
    player = _player(houses, layers, request)
    if player is not None:
        iq = player.iq if campaign else 0
        houses[houses.index(player)] = replace(player, human=True, player_control=True, iq=iq)
    return houses


def _live_count(map_ini: IniStack, countries: Countries) -> int:
    """The game makes as many houses as the map lists, but takes them from the top of all types."""
    rows = map_ini.section("Houses").rows()
    count = max(len({row.key for row in rows}), len({row.value.lower() for row in rows}))
    for row in rows:
        if countries.number(row.value) >= count:
            map_ini.notices.warn(
                row.position,
                f"the game creates no house {row.value}: [Houses] must list every house "
                "of the rules before the map's own",
            )
    return min(count, len(countries.ids)) or len(countries.ids)


def _with_map_allies(house: HouseSetup, houses: list[HouseSetup], layers: Layers) -> HouseSetup:
    if layers.options.campaign:
        return replace(house, allies=_campaign_allies(house, houses, layers.map))
    names = house_list(layers.map.section(house.id), "Allies") if house.start >= 0 else []
    names += house.allies
    allies = [
        other.id
        for other in houses
        if SPECIAL_HOUSE in (house.id, other.id) or any(find_house([other], name) for name in names)
    ]
    return replace(house, allies=tuple(allies))


def _campaign_allies(
    house: HouseSetup, houses: list[HouseSetup], map_ini: IniStack
) -> tuple[str, ...]:
    record = map_ini.section(house.id)
    allies: list[str] = []
    for name in house_list(record, "Allies"):
        ally = find_house(houses, name)
        if ally is None:
            message = f"Allies names {name}, which is no house, so the game ignores it"
            record.notices.warn(record.position("Allies"), message)
        else:
            allies.append(ally.id)
    return tuple(allies)


def _as_requested(
    house: HouseSetup, wanted: HouseRequest, houses: list[HouseSetup], countries: Countries
) -> HouseSetup:
    if wanted.allies is not None:
        allies = tuple(_require(houses, name, wanted.position).id for name in wanted.allies)
        house = replace(house, allies=allies)
    if wanted.enemy is not None:
        house = replace(house, enemy=_require(houses, wanted.enemy, wanted.position).id)
    if wanted.acts_like is not None:
        number = countries.named_or_numbered(wanted.acts_like)
        if number == NO_COUNTRY:
            raise _no_such_house(wanted.acts_like, wanted.position, countries.ids)
        house = replace(house, acts_like=number, acted_side=countries.side(number))
    if wanted.credits is not None:
        house = replace(house, credits=wanted.credits)
    if wanted.tech_level is not None:
        house = replace(house, tech_level=wanted.tech_level)
    if wanted.ai_triggers is not None:
        house = replace(house, ai_triggers=wanted.ai_triggers)
    return house


def _player(houses: list[HouseSetup], layers: Layers, request: LoadRequest) -> HouseSetup | None:
    if seated := [house for house in houses if house.human]:
        return seated[0]
    if request.player:
        nobody = is_none(request.player)
        return None if nobody else _require(houses, request.player, request.player_position)
    basic = layers.map.section("Basic")
    if layers.options.campaign and basic.reference("Player"):
        return _require(houses, basic.text("Player"), basic.position("Player"))
    return houses[0] if houses and request.map else None


def _require(houses: list[HouseSetup], name: str, position: Position) -> HouseSetup:
    house = find_house(houses, name)
    if house is None:
        raise _no_such_house(name, position, [house.id for house in houses])
    return house


def _no_such_house(name: str, position: Position, known: list[str]) -> InputError:
    hint = near_miss(name, known) or f"The houses are {listed(known, most=20)}."
    return InputError(f"there is no house {name}", position, hint)
