"""Global and local variables."""

from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.tags import restart_countdown, wake_tag


def is_set(world: World, is_global: bool, number: int) -> bool:
    values = world.triggers.globals if is_global else world.triggers.locals
    return 0 <= number < len(values) and values[number]


def set_variable(world: World, is_global: bool, number: int, value: bool) -> None:
    """Does nothing for a number that the game ignores."""
    triggers = world.triggers
    if not 0 <= number < len(triggers.locals) or is_set(world, is_global, number) == value:
        return
    (triggers.globals if is_global else triggers.locals)[number] = value
    scope = "global" if is_global else "local"
    world.emit("variable", {"scope": scope, "number": number, "set": value})
    _report_emptied_tags(world)
    for trigger in triggers.watchers.get((is_global, number), []):
        restart_countdown(world, trigger)
        wake_tag(triggers, trigger.tag)


def _report_emptied_tags(world: World) -> None:
    """The game follows every tag's link here, unchecked. Shipped missions do it and play on."""
    for tag in world.triggers.emptied_tags:
        if not tag.gone:
            world.cue(
                "hazard",
                f"the game reads through tag {tag.type.label()}, which Destroy Trigger has "
                "emptied; Destroy Tag or Disable Trigger avoids that",
            )
    world.triggers.emptied_tags.clear()
