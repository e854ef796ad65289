"""The houses of a skirmish, and the base units that they start with."""

from dataclasses import replace

from opents_cli.core.problems import InputError
from opents_cli.core.words import listed
from opents_cli.defs.kinds import VEHICLE
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.rules import Rules
from opents_cli.defs.setup import GameOptions, HouseSetup, Placement, find_house
from opents_cli.formats.ini_stack import Section
from opents_cli.load.countries import NO_COUNTRY, TOP_TECH_LEVEL, Countries
from opents_cli.load.request import LoadRequest
from opents_cli.load.seating import Seating, TakenSeat, house_at

SPECIAL_HOUSE = "Special"
"""It and every other house are allies."""
_BYSTANDERS = ("Neutral", SPECIAL_HOUSE)
_DEFAULT_MONEY = 3000


def skirmish_house(countries: Countries, number: int) -> HouseSetup:
    """A computer house with the lobby's settings. A skirmish reads no house records."""
    lobby = countries.rules.section("MultiplayerDefaults")
    house = countries.house(number, Section("", [], lobby.notices))
    if house.passive:
        return house
    return replace(
        house,
        credits=lobby.integer("Money", _DEFAULT_MONEY),
        tech_level=lobby.integer("TechLevel", TOP_TECH_LEVEL),
        iq=countries.top_iq,
    )


def seated_houses(
    countries: Countries, request: LoadRequest, waypoints: dict[int, int]
) -> list[HouseSetup]:
    """A house for each seat, then the bystanders."""
    seats = Seating(countries, request, waypoints).seats
    houses = [_seated_house(countries, seat) for seat in seats]
    friends = [_allies(seat, seats, houses) for seat in seats]
    for index, house in enumerate(houses):
        allies = set(friends[index])
        if not request.lobby.one_way_allies:
            allies.update(other for other, theirs in enumerate(friends) if index in theirs)
        houses[index] = replace(house, allies=tuple(houses[each].id for each in sorted(allies)))
    bystanders = [countries.number(name) for name in _BYSTANDERS]
    return houses + [skirmish_house(countries, each) for each in bystanders if each != NO_COUNTRY]


def _seated_house(countries: Countries, seat: TakenSeat) -> HouseSetup:
    house, name = skirmish_house(countries, seat.country), house_at(seat.start)
    return replace(
        house,
        id=name,
        country=house.id,
        start=seat.start,
        section=_with_base_nodes(house.section, countries.rules.section(name), countries),
        difficulty=seat.wanted.difficulty,
        human=seat.is_player,
        player_control=seat.wanted.human,
        iq=0 if seat.wanted.human else house.iq,
    )


def _allies(seat: TakenSeat, seats: list[TakenSeat], houses: list[HouseSetup]) -> list[int]:
    found: list[int] = []
    labels = [each.wanted.name for each in seats]
    for name in seat.wanted.allies:
        house = find_house(houses, name)
        if name in labels:
            found.append(labels.index(name))
        elif house is not None:
            found.append(houses.index(house))
        else:
            hint = f"The seats are {listed([each.id for each in houses])}."
            raise InputError(f"the ally {name} has no seat", seat.wanted.position, hint)
    return found


def _with_base_nodes(country: Section, spawn: Section, countries: Countries) -> Section:
    wanted = countries.rules.section("Basic").flag("UseMPAIBaseNodes")
    return country.under(spawn) if wanted else country


def lobby_options(options: GameOptions, rules: Rules) -> GameOptions:
    """Where the rules give no unit count it is the client's, which is the base unit alone."""
    lobby = rules.ini.section("MultiplayerDefaults")
    return replace(
        options, bases=lobby.flag("Bases", True), unit_count=lobby.integer("UnitCount", 1)
    )


def base_units(
    rules: Rules, houses: list[HouseSetup], waypoints: dict[int, int]
) -> list[Placement]:
    """Each seated house gets the first `BaseUnit` that it may own, or else the first of all."""
    types = _base_unit_types(rules)
    if not types:
        return []
    placements: list[Placement] = []
    for house in houses:
        if house.start >= 0:
            country = house.country.lower()
            own = [each for each in types if country in map(str.lower, each.section.names("Owner"))]
            placements.append(Placement((own or types)[0], house.id, waypoints[house.start]))
    return placements


def _base_unit_types(rules: Rules) -> list[ObjectType]:
    real = base_units_behind_dummy(rules)
    if real and not rules.dialect.has_dummy_base_unit:
        rules.ini.notices.warn(
            rules.general.position("BaseUnit"),
            "this BaseUnit cannot deploy, so one from HarvesterUnit takes its place as it does "
            "under ts-patches",
            "name that engine with --engine",
        )
    return real or _vehicles(rules, "BaseUnit")


def base_units_behind_dummy(rules: Rules) -> list[ObjectType]:
    """Rules for ts-patches name a dummy, and list the real ones after their harvesters."""
    if any(each.deploys_into for each in _vehicles(rules, "BaseUnit")):
        return []
    return [each for each in _vehicles(rules, "HarvesterUnit") if each.deploys_into]


def _vehicles(rules: Rules, key: str) -> list[ObjectType]:
    found = [rules.type_of_kind(VEHICLE, name) for name in rules.general.names(key)]
    return [each for each in found if each is not None]
