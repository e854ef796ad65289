"""Whether the game is won or lost, and when that takes effect."""

from typing import Final

from opents_cli.defs.triggers import TriggerType

NO_OUTCOME: Final = "none"
WIN: Final = "win"
LOSE: Final = "lose"


class Ending:
    def __init__(self) -> None:
        self.win_holds = 0
        """How many Allow Win actions have yet to run before a win can take effect."""
        self.fate = NO_OUTCOME
        """The outcome that has been decided, and takes effect on `fate_turn`."""
        self.fate_why = ""
        self.decided_by: TriggerType | None = None
        self.fate_turn = 0
        self.outcome = NO_OUTCOME
        """`win` or `lose` from the turn on which the game would end."""
