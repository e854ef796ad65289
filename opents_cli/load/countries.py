"""The house types that the rules and the map register, which the game also calls countries."""

from opents_cli.core import limits
from opents_cli.core.problems import InputError
from opents_cli.defs.setup import EDGES, HouseSetup
from opents_cli.formats.ini_stack import IniStack, Section
from opents_cli.formats.ini_values import is_integer, is_none

NO_COUNTRY = -1
TOP_TECH_LEVEL = 10
_CREDITS_UNIT = 100


def house_list(section: Section, key: str = "") -> list[str]:
    """The houses that a key names, or else that the whole section registers."""
    names = section.names(key) if key else section.registered()
    if len(names) > limits.HOUSES:
        message = f"this lists more than the limit of {limits.HOUSES} houses"
        raise InputError(message, section.position(key))
    return names


class Countries:
    def __init__(self, rules: IniStack) -> None:
        self.rules = rules
        self.ids = house_list(rules.section("Houses"))
        # Missions name a house Umagon after the infantry type UMAGON.
        rules.homonyms.update(map(str.lower, self.ids))
        self.top_iq = rules.section("IQ").integer("MaxIQLevels", 5)
        names = [(rules.section(each).text("Name"), n) for n, each in enumerate(self.ids)]
        ids = [(each, number) for number, each in enumerate(self.ids)]
        self._numbers = {name.lower(): number for name, number in reversed(ids + names) if name}
        self._sides = {
            member.strip().lower(): row.key
            for row in rules.section("Sides").rows()
            for member in row.value.split(",")
        }

    def number(self, name: str) -> int:
        """The number of the country with this ID, or else this `Name=`, in any letter case."""
        return self._numbers.get(name.lower(), NO_COUNTRY)

    def named_or_numbered(self, text: str) -> int:
        number = int(text) if is_integer(text) else self.number(text)
        return number if 0 <= number < len(self.ids) else NO_COUNTRY

    def add(self, name: str) -> int:
        if self.number(name) == NO_COUNTRY:
            self._numbers[name.lower()] = len(self.ids)
            self.ids.append(name)
            self.rules.homonyms.add(name.lower())
        return self.number(name)

    def section(self, number: int) -> Section:
        return self.rules.section(self.ids[number])

    def playable(self) -> list[int]:
        return [n for n in range(len(self.ids)) if self.section(n).flag("Multiplay")]

    def side(self, number: int) -> str:
        if number == NO_COUNTRY:
            return ""
        listed = self._sides.get(self.ids[number].lower(), "")
        own = self.section(number).reference("Side")
        # The retail rules give Nod Side=GDI, which is harmless because [Sides] wins.
        return listed or (own if self.rules.section("Sides").has(own) else "")

    def house(self, number: int, record: Section) -> HouseSetup:
        """A house of one country as a map's record describes it, but for its allies."""
        country = self.section(number)
        passive = country.flag("MultiplayPassive")
        iq = record.integer("IQ")
        acts_like = self._acts_like(record, NO_COUNTRY if passive else number)
        return HouseSetup(
            id=country.name,
            name=country.text("Name"),
            number=number,
            acts_like=acts_like,
            acted_side=self.side(acts_like),
            side=self.side(number),
            allies=(),
            credits=record.integer("Credits") * _CREDITS_UNIT,
            tech_level=record.integer("TechLevel", 1 if record.exists() else TOP_TECH_LEVEL),
            iq=iq if iq <= self.top_iq else 1,
            edge=record.choice("Edge", EDGES, 0),
            color=country.text("Color"),
            human=False,
            player_control=record.flag("PlayerControl"),
            passive=passive,
            enemy="",
            ai_triggers=None,
            section=country,
        )

    def _acts_like(self, record: Section, default: int) -> int:
        text = record.text("ActsLike")
        if not text:
            return default
        number = self.named_or_numbered(text)
        if number == NO_COUNTRY and not is_none(text):
            message = f"ActsLike={text} names no house, so the game ignores it"
            record.notices.warn(record.position("ActsLike"), message)
            return default
        return number
