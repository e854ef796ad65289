"""The trigger events that Vinifera adds to compare a variable with a number or another variable."""

from typing import Final, NamedTuple

from opents_cli.defs.catalogue.arguments import Argument
from opents_cli.defs.catalogue.events import GENERAL_LIST, STANDING, EventKind


class VariableTest(NamedTuple):
    left: Argument
    sign: int
    """That of the left side minus the right, when the event is met."""
    right: Argument


_FIRST_NUMBERS: Final = {Argument.GLOBAL: 59, Argument.LOCAL: 71}
_RELATIONS: Final = {0: "Equals", 1: "Greater Than", -1: "Less Than"}
_SIDES: Final = {Argument.NUMBER: "Constant", Argument.GLOBAL: "Global", Argument.LOCAL: "Local"}

VARIABLE_TESTS: Final = {
    first + len(_SIDES) * row + column: VariableTest(left, sign, right)
    for left, first in _FIRST_NUMBERS.items()
    for row, sign in enumerate(_RELATIONS)
    for column, right in enumerate(_SIDES)
}

EVENTS: Final = {
    number: EventKind(
        number,
        f"{_SIDES[test.left]} {_RELATIONS[test.sign]} {_SIDES[test.right]}",
        "The comparison holds.",
        GENERAL_LIST,
        STANDING,
        test.left,
    )
    for number, test in VARIABLE_TESTS.items()
}
