"""The effect of each action that the catalogue does not give as a cue or inert."""

from collections.abc import Callable

from opents_cli.defs.triggers import Action
from opents_cli.sim.state.triggers import Firing
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.actions import (
    destruction,
    endings,
    houses,
    logic,
    objects,
    superweapons,
    teams,
    tiberium,
    view,
)


def action_table() -> dict[int, Callable[[World, Firing, Action], None]]:
    return {
        **logic.EFFECTS,
        **endings.EFFECTS,
        **teams.EFFECTS,
        **houses.EFFECTS,
        **objects.EFFECTS,
        **destruction.EFFECTS,
        **superweapons.EFFECTS,
        **tiberium.EFFECTS,
        **view.EFFECTS,
    }
