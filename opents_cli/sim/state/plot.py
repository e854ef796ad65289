"""Triggers, tags and variables as they stand."""

from opents_cli.defs.stage import Stage


class Tag:
    def __init__(self, identifier: str) -> None:
        self.id = identifier


class Plot:
    def __init__(self, stage: Stage) -> None:
        self.outcome = "none"
        """`win` or `lose` from the turn on which the game would end."""
        self.ion_storm = False
