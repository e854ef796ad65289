"""The mode in which nothing sleeps. It is the reference: sleep must never change a trace."""

from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.tags import wake_all_tags


def wake_everything(world: World) -> None:
    """Has the next frame run every object, team, house and tag, and search anew for recruits."""
    world.watches_centers = True
    for actor in world.actors:
        actor.wake = 0
    for team in world.teams:
        team.wake = 0
    for house in world.houses:
        house.roster_changes += 1
        world.ai.stir(house)
    world.tiberium.wake = 0
    wake_all_tags(world.triggers)
