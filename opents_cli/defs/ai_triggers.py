"""AI triggers: the weighted rows from which a house draws its teams."""

import re
from typing import Final

from opents_cli.core.problems import Position
from opents_cli.core.words import labelled
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.rules import Rules
from opents_cli.defs.teams import TeamBook
from opents_cli.formats.ini_values import leading_integer, read_number

# Where each field stands in a row. The game discards the three that are not named.
NAME_FIELD: Final = 0
FIRST_TEAM_FIELD: Final = 1
OWNER_FIELD: Final = 2
CONDITION_FIELD: Final = 4
OBJECT_FIELD: Final = 5
COMPARISON_FIELD: Final = 6
WEIGHT_FIELD: Final = 7
"""The starting weight. The least and the greatest follow it."""
SKIRMISH_FIELD: Final = 10
SIDE_FIELD: Final = 12
SECOND_TEAM_FIELD: Final = 14
EASY_FIELD: Final = 15
"""Medium and hard follow it."""

BLANK_ROW: Final = (
    *("", "<none>", "<none>", "0", "-1", "<none>", "", "1", "1", "1"),
    *("0", "0", "0", "0", "<none>", "1", "1", "1"),
)
"""What each field holds when a row stops short of it."""

ALWAYS: Final = -1
ENEMY_OWNS: Final = 0
HOUSE_OWNS: Final = 1
ENEMY_POWER_YELLOW: Final = 2
ENEMY_POWER_RED: Final = 3
ENEMY_CREDITS: Final = 4

COMPARISONS: Final = ("fewer than", "at most", "exactly", "at least", "more than", "other than")

_HEX_DIGITS: Final = re.compile(r"[0-9a-fA-F]*")
_HEX_PAIR: Final = re.compile(r"\s*(\S.?)")


def _comparison_block(text: str) -> tuple[int, int]:
    """The number and the operator: four bytes each, low byte first."""
    block = bytearray(8)
    for index, pair in enumerate(_HEX_PAIR.findall(text)[:8]):
        digits = _HEX_DIGITS.match(pair)
        block[index] = int(digits[0], 16) if digits and digits[0] else 0
    return (
        int.from_bytes(block[:4], "little", signed=True),
        int.from_bytes(block[4:], "little", signed=True),
    )


def _weight(text: str) -> int:
    """The game keeps the whole part, without a sign, so that a negative weight is a vast one."""
    return int(read_number(text.replace("%", " ")) or 0.0) & 0xFFFFFFFF


class AiTriggerRow:
    """An [AITriggerTypes] entry as the files leave it, before anything in it is looked up."""

    def __init__(self, identifier: str, position: Position) -> None:
        self.id: Final = identifier
        self.position = position
        self.written: list[str] = []
        """The fields of the last line that defines it."""
        self.fields = list(BLANK_ROW)
        """All eighteen: a short line leaves the rest as an earlier file had them."""
        self.is_global = False
        """Its last definition is in an AI file, not in the map."""
        self.enabled = False
        """In a campaign."""
        self.enabled_in_skirmish = False


class AiTrigger:
    def __init__(self, row: AiTriggerRow, rules: Rules, teams: TeamBook) -> None:
        fields = row.fields
        self.id: Final = row.id
        self.row: Final = row
        self.name: Final = fields[NAME_FIELD]
        self.owner: Final = fields[OWNER_FIELD]
        """A house, `<all>` or `<none>`."""
        self.condition: Final = leading_integer(fields[CONDITION_FIELD])
        self.object_id: Final = fields[OBJECT_FIELD]
        self.counted: Final[ObjectType | None] = (
            rules.find_type(self.object_id) if self.condition in (ENEMY_OWNS, HOUSE_OWNS) else None
        )
        number, comparison = _comparison_block(fields[COMPARISON_FIELD])
        self.number: Final = number
        self.comparison: Final = comparison
        """A position in COMPARISONS. Any other never holds."""
        self.weight: Final = _weight(fields[WEIGHT_FIELD])
        self.least_weight: Final = _weight(fields[WEIGHT_FIELD + 1])
        self.greatest_weight: Final = _weight(fields[WEIGHT_FIELD + 2])
        self.in_skirmish: Final = leading_integer(fields[SKIRMISH_FIELD]) != 0
        self.side: Final = leading_integer(fields[SIDE_FIELD])
        """A position in [Sides] counted from one, or 0 for any."""
        self.on_difficulty: Final = [leading_integer(flag) != 0 for flag in fields[EASY_FIELD:]]
        self.first: Final = teams.named(fields[FIRST_TEAM_FIELD])
        self.second: Final = teams.named(fields[SECOND_TEAM_FIELD])
        self.teams: Final = [team for team in (self.first, self.second) if team is not None]
        self.is_defensive: Final = self.first is not None and all(
            team.is_base_defense for team in self.teams
        )

    def accepts(self, amount: int) -> bool:
        """Whether an amount meets its comparison."""
        less, equal = amount < self.number, amount == self.number
        results = (less, less or equal, equal, not less, not less and not equal, not equal)
        return 0 <= self.comparison < len(results) and results[self.comparison]

    def label(self) -> str:
        return labelled(self.id, self.name)

    def condition_text(self) -> str:
        known = 0 <= self.comparison < len(COMPARISONS)
        amount = f"{COMPARISONS[self.comparison] if known else '?'} {self.number}"
        counted = self.object_id if self.counted is None else self.counted.label()
        return {
            ALWAYS: "Always",
            ENEMY_OWNS: f"The enemy owns {amount} {counted}",
            HOUSE_OWNS: f"The house owns {amount} {counted}",
            ENEMY_POWER_YELLOW: "The enemy has little power to spare",
            ENEMY_POWER_RED: "The enemy is short of power",
            ENEMY_CREDITS: f"The enemy has {amount} credits",
        }.get(self.condition, f"Condition {self.condition}, which never holds")


class AiTriggerBook:
    """Every AI trigger of the AI files and the map, each looked up when first needed."""

    def __init__(
        self, rows: list[AiTriggerRow], ignore_global: bool, rules: Rules, teams: TeamBook
    ) -> None:
        self.rows: Final = rows
        """In the order in which a house examines them."""
        self.ignore_global: Final = ignore_global
        self._rules: Final = rules
        self._teams: Final = teams
        self._triggers: Final[dict[str, AiTrigger]] = {}

    def trigger(self, row: AiTriggerRow) -> AiTrigger:
        found = self._triggers.get(row.id)
        if found is None:
            found = self._triggers[row.id] = AiTrigger(row, self._rules, self._teams)
        return found

    def all(self) -> list[AiTrigger]:
        return [self.trigger(row) for row in self.rows]

    def find(self, identifier: str) -> AiTrigger | None:
        """By ID, in any letter case."""
        for row in self.rows:
            if row.id.lower() == identifier.lower():
                return self.trigger(row)
        return None

    def names(self) -> dict[str, str]:
        """Editor names by ID."""
        return {row.id: row.fields[NAME_FIELD] for row in self.rows}
