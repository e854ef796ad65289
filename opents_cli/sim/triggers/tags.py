"""Tags coming into being, riding on objects and cells, and being disposed of."""

from opents_cli.core.clock import SECOND
from opents_cli.defs.catalogue.actions import ALLOW_WIN
from opents_cli.defs.catalogue.events import ELAPSED_TIME, RANDOM_DELAY
from opents_cli.defs.triggers import TagType, TriggerType
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.triggers import Tag, Trigger, TriggerState
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.outcome import release_win


def owner_of(world: World, of_type: TriggerType) -> House | None:
    return world.house_named(of_type.house) if of_type.house else world.house_numbered(0)


def is_in_difficulty(world: World, of_type: TriggerType) -> bool:
    return of_type.difficulties[world.data.options.difficulty]


def new_tag(world: World, of_type: TagType) -> Tag:
    tag = Tag(of_type)
    for trigger_type in of_type.chain:
        house = owner_of(world, trigger_type)
        if house is None:
            break  # The game drops a trigger that has no house, and its link with it.
        enabled = trigger_type.starts_enabled and is_in_difficulty(world, trigger_type)
        trigger = Trigger(trigger_type, tag, house, enabled)
        restart_countdown(world, trigger)
        tag.triggers.insert(0, trigger)
        world.triggers.by_type.setdefault(trigger_type.id, []).append(trigger)
    for trigger in tag.triggers:
        for variable in trigger.variables:
            world.triggers.watchers.setdefault(variable, []).append(trigger)
    world.triggers.tags.append(tag)
    return tag


def shared_tag(world: World, of_type: TagType) -> Tag:
    """The one tag that every object, cell and list naming this type holds."""
    for tag in world.triggers.tags:
        if tag.type is of_type:
            return tag
    return new_tag(world, of_type)


def triggers_of(world: World, of_type: TriggerType | None) -> list[Trigger]:
    return [] if of_type is None else list(world.triggers.by_type.get(of_type.id, []))


def restart_countdown(world: World, trigger: Trigger) -> None:
    """There is one countdown, so the time event that is written first has the last word."""
    for event in reversed(trigger.type.events):
        if event.number == ELAPSED_TIME:
            trigger.countdown = world.turn + event.value * SECOND
        elif event.number == RANDOM_DELAY:
            seconds = event.value // 2 + world.chance.between(0, event.value)
            trigger.countdown = world.turn + seconds * SECOND


def wake_tag(triggers: TriggerState, tag: Tag) -> None:
    """Has the lists examine a tag again, after a change that bears on it."""
    tag.wake = 0
    triggers.general.due = triggers.houses_due = 0


def wake_all_tags(triggers: TriggerState) -> None:
    for tag in triggers.tags:
        tag.wake = 0
    triggers.general.due = triggers.houses_due = 0


def wake_house_tags(triggers: TriggerState) -> None:
    """After a change in what some house has, has had or has shown."""
    for listed in triggers.house_lists:
        for tag in listed.tags:
            wake_tag(triggers, tag)


def read_gauges(triggers: TriggerState) -> None:
    for gauge in triggers.gauges:
        economy = gauge.economy
        spare_power = economy.power_output - economy.power_drain
        if economy.credits != gauge.credits or spare_power != gauge.spare_power:
            gauge.credits, gauge.spare_power = economy.credits, spare_power
            for tag in gauge.tags:
                wake_tag(triggers, tag)


def attach_tag(world: World, actor: Actor, tag_id: str) -> None:
    """Gives a placed object the [Tags] entry that its row names."""
    of_type = world.data.triggers.find_tag(tag_id)
    if of_type is not None:
        set_tag(world, actor, shared_tag(world, of_type))


def set_tag(world: World, actor: Actor, tag: Tag | None) -> None:
    _count_holder(world, actor.tag, -1)
    actor.tag = tag
    _count_holder(world, tag, 1)


def tag_cell(world: World, cell: int, tag: Tag) -> None:
    world.triggers.cell_tags[cell] = tag
    _count_holder(world, tag, 1)


def untag_cell(world: World, cell: int) -> None:
    _count_holder(world, world.triggers.cell_tags.pop(cell, None), -1)


def _count_holder(world: World, tag: Tag | None, change: int) -> None:
    if tag is not None:
        tag.holders += change
        wake_tag(world.triggers, tag)


def holders_of(world: World, tag: Tag) -> list[Actor]:
    """The objects on the map that hold the tag."""
    return [actor for actor in world.actors if actor.tag is tag and actor.in_play()]


def destroy_trigger(world: World, trigger: Trigger, how: str) -> None:
    """It stops at once, and leaves its tag when the turn ends."""
    if not trigger.destroyed:
        trigger.destroyed = True
        world.triggers.disposals.append(trigger)
        world.triggers.removed_by[trigger.type.id] = f"{how} on turn {world.turn}"


def destroy_tag(world: World, tag: Tag, how: str) -> None:
    """It goes when the turn ends."""
    world.triggers.disposals.append(tag)
    for trigger in tag.triggers:
        if not trigger.destroyed:
            world.triggers.removed_by[trigger.type.id] = f"{how} on turn {world.turn}"


def withdraw_tag(triggers: TriggerState, tag: Tag) -> None:
    """Ends its offers. Objects and cells go on naming it, which does no harm."""
    tag.gone = True
    for listed in [triggers.general, *triggers.house_lists]:
        if tag in listed.tags:
            listed.tags.remove(tag)


def dispose(world: World) -> None:
    """The end of the turn, for what was destroyed in it, in the order that it was."""
    triggers = world.triggers
    for doomed in triggers.disposals:
        if isinstance(doomed, Trigger):
            _release_trigger(triggers, doomed)
        elif doomed in triggers.tags:
            _release_tag(world, doomed)
    triggers.disposals.clear()


def _release_trigger(triggers: TriggerState, trigger: Trigger) -> None:
    tag = trigger.tag
    if trigger in tag.triggers:
        tag.triggers.remove(trigger)
        triggers.by_type[trigger.type.id].remove(trigger)
        for variable in trigger.variables:
            triggers.watchers[variable].remove(trigger)
        if not tag.triggers and not tag.gone:
            triggers.emptied_tags.append(tag)


def _release_tag(world: World, tag: Tag) -> None:
    withdraw_tag(world.triggers, tag)
    world.triggers.tags.remove(tag)
    # The game finds the house to credit through a trigger, so one must have outlived the tag.
    if tag.triggers and tag.type.has_action(ALLOW_WIN):
        release_win(world, tag.triggers[0].house)
    for trigger in list(tag.triggers):
        _release_trigger(world.triggers, trigger)
