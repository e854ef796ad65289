"""The houses of a run: the map's, those of a skirmish, and those that a scenario adds."""

from collections.abc import Sequence
from dataclasses import replace

from opents_cli.core.problems import InputError, Position, near_miss
from opents_cli.defs.setup import EDGES, HouseSetup, find_house
from opents_cli.formats.ini_stack import IniStack, Section
from opents_cli.formats.ini_values import is_integer, is_none
from opents_cli.load.layers import Layers
from opents_cli.load.request import HouseRequest, StageRequest

NO_COUNTRY = -1
_CREDITS_UNIT = 100
_TOP_TECH_LEVEL = 10


class _Countries:
    """The house types that the rules and the map register, which the game also calls countries."""

    def __init__(self, rules: IniStack) -> None:
        self.rules = rules
        self.ids = rules.section("Houses").registered()

    def number(self, name: str) -> int:
        """By ID or `Name=`, in any letter case."""
        for names in (self.ids, [self.rules.section(each).text("Name") for each in self.ids]):
            lowered = [each.lower() for each in names]
            if name and name.lower() in lowered:
                return lowered.index(name.lower())
        return NO_COUNTRY

    def named_or_numbered(self, text: str) -> int:
        number = int(text) if is_integer(text) else self.number(text)
        return number if 0 <= number < len(self.ids) else NO_COUNTRY

    def add(self, name: str) -> int:
        if self.number(name) == NO_COUNTRY:
            self.ids.append(name)
        return self.number(name)

    def section(self, number: int) -> Section:
        return self.rules.section(self.ids[number])

    def side(self, number: int) -> str:
        members = self.rules.section("Sides").rows()
        own = self.ids[number].lower()
        listed = [row.key for row in members if own in map(str.strip, row.value.lower().split(","))]
        return self.section(number).reference("Side") or (listed[-1] if listed else "")


def read_houses(
    layers: Layers, request: StageRequest, implied: Sequence[str] = ()
) -> list[HouseSetup]:
    """`implied` names houses that must exist although the request does not list them."""
    countries = _Countries(layers.rules)
    live = _live_count(layers.map, countries) if request.map else len(countries.ids)
    houses = [_recorded(layers.map, countries, number) for number in range(live)]
    for name in [*(wanted.name for wanted in request.houses), *implied]:
        if find_house(houses, name) is None:
            houses.append(_recorded(layers.map, countries, countries.add(name)))
    houses = [_with_map_allies(house, houses, layers.map) for house in houses]
    for wanted in request.houses:
        house = _require(houses, wanted.name, wanted.position)
        houses[houses.index(house)] = _as_requested(house, wanted, houses, countries)
    player = _player(houses, layers.map, request)
    return [replace(h, human=True, player_control=True) if h is player else h for h in houses]


def _live_count(map_ini: IniStack, countries: _Countries) -> int:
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


def _recorded(map_ini: IniStack, countries: _Countries, number: int) -> HouseSetup:
    """A house as the map's record of it has it, but for its allies."""
    country = countries.section(number)
    record = map_ini.section(country.name)
    passive = country.flag("MultiplayPassive")
    iq = record.integer("IQ")
    return HouseSetup(
        id=country.name,
        name=country.text("Name"),
        number=number,
        acts_like=_acts_like(record, countries, NO_COUNTRY if passive else number),
        side=countries.side(number),
        allies=(),
        credits=record.integer("Credits") * _CREDITS_UNIT,
        tech_level=record.integer("TechLevel", 1 if record.exists() else _TOP_TECH_LEVEL),
        iq=iq if iq <= countries.rules.section("IQ").integer("MaxIQLevels", 5) else 1,
        edge=record.choice("Edge", EDGES, 0),
        color=country.text("Color"),
        human=False,
        player_control=record.flag("PlayerControl"),
        passive=passive,
        enemy="",
        ai_triggers=None,
        section=country,
    )


def _acts_like(record: Section, countries: _Countries, default: int) -> int:
    text = record.text("ActsLike")
    if not text:
        return default
    number = countries.named_or_numbered(text)
    if number == NO_COUNTRY and not is_none(text):
        message = f"ActsLike={text} names no house, so the game ignores it"
        record.notices.warn(record.position("ActsLike"), message)
        return default
    return number


def _with_map_allies(house: HouseSetup, houses: list[HouseSetup], map_ini: IniStack) -> HouseSetup:
    record = map_ini.section(house.id)
    allies: list[str] = []
    for name in record.names("Allies"):
        ally = find_house(houses, name)
        if ally is None:
            message = f"Allies names {name}, which is no house, so the game ignores it"
            record.notices.warn(record.position("Allies"), message)
        else:
            allies.append(ally.id)
    return replace(house, allies=tuple(allies))


def _as_requested(
    house: HouseSetup, wanted: HouseRequest, houses: list[HouseSetup], countries: _Countries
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
        house = replace(house, acts_like=number, side=house.side or countries.side(number))
    if wanted.credits is not None:
        house = replace(house, credits=wanted.credits)
    if wanted.tech_level is not None:
        house = replace(house, tech_level=wanted.tech_level)
    if wanted.ai_triggers is not None:
        house = replace(house, ai_triggers=wanted.ai_triggers)
    return house


def _player(
    houses: list[HouseSetup], map_ini: IniStack, request: StageRequest
) -> HouseSetup | None:
    if request.player:
        return _require(houses, request.player, Position(str(request.map or "")))
    basic = map_ini.section("Basic")
    if basic.has("Player"):
        return _require(houses, basic.text("Player"), basic.position("Player"))
    return houses[0] if houses and request.map else None


def _require(houses: list[HouseSetup], name: str, position: Position) -> HouseSetup:
    house = find_house(houses, name)
    if house is None:
        raise _no_such_house(name, position, [house.id for house in houses])
    return house


def _no_such_house(name: str, position: Position, known: list[str]) -> InputError:
    hint = near_miss(name, known) or f"The houses are {', '.join(known)}."
    return InputError(f"there is no house {name}", position, hint)
