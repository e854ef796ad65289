"""How far an object has got with its journey."""


class Motion:
    def __init__(self) -> None:
        self.moving = False
        """Between two cells, or in flight."""
        self.halted_until = 0
        """It cannot move before this turn: stunned, webbed or deploying."""
