"""Actions that decide the game, or how it is decided."""

from typing import Final

from opents_cli.defs.catalogue import actions
from opents_cli.defs.triggers import Action
from opents_cli.sim.state.triggers import Firing
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.census import defeat, note_weakened
from opents_cli.sim.triggers.outcome import declare_outcome


def _name_a_house(world: World, firing: Firing, action: Action) -> None:
    player = world.player
    if player is None:
        text = f"Nobody can win or lose by {firing.cause()}: the run has no `player`."
        world.unmodelled("player", text)
        return
    names_the_player = action.value == player.setup.number or (
        world.house_numbered(action.value) is player
    )
    declare_outcome(world, names_the_player == (action.number == actions.WINNER_IS), firing.cause())


def _announce(world: World, firing: Firing, action: Action) -> None:
    declare_outcome(world, action.number == actions.ANNOUNCE_WIN, firing.cause(), savour=False)


def _force_end(world: World, firing: Firing, action: Action) -> None:
    declare_outcome(world, True, firing.cause())


def _short_game(world: World, firing: Firing, action: Action) -> None:
    world.triggers.short_game = action.number == actions.SHORT_GAME_ON
    for house in world.houses:
        if house.actors():
            note_weakened(world, house)


def _destroy_house(world: World, firing: Firing, action: Action) -> None:
    house = world.house_numbered(action.value)
    if house is not None:
        defeat(world, house)


EFFECTS: Final = {
    actions.WINNER_IS: _name_a_house,
    actions.LOSER_IS: _name_a_house,
    actions.ANNOUNCE_WIN: _announce,
    actions.ANNOUNCE_LOSE: _announce,
    actions.FORCE_END: _force_end,
    actions.SHORT_GAME_ON: _short_game,
    actions.SHORT_GAME_OFF: _short_game,
    actions.DESTROY_HOUSE: _destroy_house,
}
