"""What the world's happenings offer to tags. The engine's hooks call these."""

from typing import Final

from opents_cli.defs.catalogue import events
from opents_cli.defs.catalogue.object_missions import SELLING
from opents_cli.defs.kinds import INFANTRY, STRUCTURE
from opents_cli.sim.combat.armament import counts_as_vehicle
from opents_cli.sim.state.actor import ACTIVE, GONE, Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.triggers import Offer, Tag
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers import sight
from opents_cli.sim.triggers.cells import offer_step
from opents_cli.sim.triggers.census import counted_kind, note_weakened
from opents_cli.sim.triggers.crates import collect_crate, drop_crate
from opents_cli.sim.triggers.spotlights import mount_spotlight
from opents_cli.sim.triggers.springing import spring, spring_object
from opents_cli.sim.triggers.tags import destroy_tag, new_tag, set_tag, wake_house_tags
from opents_cli.sim.triggers.weather import feel_storm

_REVEALED_BY_FIRING: Final = 2


def on_appeared(world: World, actor: Actor) -> None:
    triggers = world.triggers
    if triggers.started and actor.kind == STRUCTURE:
        # A structure that deploys or that a trigger places counts as built too.
        on_built(world, actor)
    if actor.kind == STRUCTURE and actor.type.section.flag("HasSpotlight"):
        mount_spotlight(world, actor)
    wake_house_tags(triggers)
    sight.arrive(world, actor)
    if world.ion_storm and actor.in_play():
        feel_storm(world, actor)


def on_entered_cell(world: World, actor: Actor) -> None:
    if actor.altitude == 0 and actor.state == ACTIVE:
        offer_step(world, actor)
        if actor.state == ACTIVE:
            collect_crate(world, actor)
    if actor.state != GONE:
        if actor.tag is not None:
            spring_object(world, actor, events.NEAR_WAYPOINT)
        sight.step(world, actor)
    if world.ion_storm and actor.in_play():
        feel_storm(world, actor)


def on_damaged(world: World, actor: Actor, attacker: Actor | None, before: int) -> None:
    if actor.tag is not None:
        for event in _health_events(world, actor, attacker is not None, before):
            if actor.state != GONE:
                spring_object(world, actor, event)
    if attacker is None or actor.state == GONE:
        return
    if actor.tag is not None and actor.health > 0:
        spring_object(world, actor, events.ATTACKED)
        _spring_for_house(world, actor, events.ATTACKED_BY, attacker.house)
    if actor.house.human and not attacker.discovered and attacker.in_play():
        sight.reveal_around(world, attacker.cell, _REVEALED_BY_FIRING)
    if actor.kind == STRUCTURE and _is_part_of_a_base(world, actor):
        for tag in list(world.triggers.house_lists[actor.house.index].tags):
            spring(world, tag, Offer(events.ATTACKED))


def _is_part_of_a_base(world: World, structure: Actor) -> bool:
    return not structure.type.insignificant and counted_kind(world, structure) == STRUCTURE


def _health_events(world: World, actor: Actor, in_combat: bool, before: int) -> list[int]:
    """A hit that crosses both lines counts only for the lower one."""
    strength, health = actor.type.strength, max(actor.health, 0)
    red = strength * world.rules.combat.condition_red
    offered: list[int] = []
    if before > red > health:
        offered += [events.QUARTER_HEALTH_IN_COMBAT] * in_combat + [events.QUARTER_HEALTH]
    elif before >= strength // 2 > health > 0:
        offered += [events.HALF_HEALTH_IN_COMBAT] * in_combat + [events.HALF_HEALTH]
    if before == strength > health:
        # With an attacker the game offers the any-source form twice.
        offered += [events.FIRST_DAMAGED_IN_COMBAT, events.FIRST_DAMAGED] * in_combat
        offered.append(events.FIRST_DAMAGED)
    return offered


def on_afflicted(world: World, actor: Actor, event: int) -> None:
    """Paralyzed or Limped."""
    spring_object(world, actor, event)


def on_destroyed(world: World, actor: Actor, attacker: Actor | None) -> None:
    if attacker is not None:
        spring_object(world, actor, events.ATTACKED)
        spring_object(world, actor, events.DISCOVERED)
    # The tag of a stolen vehicle lives on in the thief, if it can be handed on.
    if actor.combat.hijacker is None or not _transfers(actor.tag):
        if attacker is not None:
            spring_object(world, actor, events.DESTROYED_BY_A_HOUSE)
        _offer_destruction(world, actor)
    _book_loss(world, actor, actor.house)
    drop_crate(world, actor)


def on_bailed_out(world: World, wreck: Actor, survivor: Actor) -> None:
    if _transfers(wreck.tag):
        set_tag(world, survivor, wreck.tag)
        set_tag(world, wreck, None)


def _transfers(tag: Tag | None) -> bool:
    return tag is not None and any(trigger.type.transfers for trigger in tag.triggers)


def _book_loss(world: World, actor: Actor, house: House) -> None:
    ledger = world.triggers.ledgers[house.index]
    if actor.kind != STRUCTURE:
        ledger.units_lost += 1
    elif not actor.type.insignificant:
        ledger.structures_lost += 1


def _offer_destruction(world: World, actor: Actor) -> None:
    spring_object(world, actor, events.DESTROYED)
    spring_object(world, actor, events.DESTROYED_NOT_INFILTRATING)


def on_removed(world: World, actor: Actor) -> None:
    if actor.health > 0 and actor.kind == STRUCTURE and actor.mission == SELLING:
        _offer_destruction(world, actor)
    elif actor.health > 0 and _last_visit(world)[1] is actor and actor.carrier is None:
        spring_object(world, actor, events.DESTROYED)
    wake_house_tags(world.triggers)
    note_weakened(world, actor.house)


def on_changed_house(world: World, actor: Actor, former: House) -> None:
    host, visitor = _last_visit(world)
    captor = visitor if host is actor else None
    if captor is not None and not counts_as_vehicle(actor):
        on_entered(world, actor, captor)  # A capture makes the offer a second time.
        _hand_on_tag(world, captor, actor)
    _spring_for_house(world, actor, events.ENTERED_BY, former)
    _offer_destruction(world, actor)
    _book_loss(world, actor, former)
    if captor is not None and counts_as_vehicle(actor):
        _hand_on_tag(world, captor, actor)
    wake_house_tags(world.triggers)
    note_weakened(world, former)
    if actor.house is world.player:
        actor.discovered = True
        sight.look(world, actor)


def _hand_on_tag(world: World, giver: Actor, taker: Actor) -> None:
    if _transfers(giver.tag):
        set_tag(world, taker, giver.tag)


def on_entered(world: World, host: Actor, visitor: Actor) -> None:
    world.triggers.visit = (world.turn, host, visitor)
    if host.tag is not None and visitor.kind == INFANTRY:
        spring(world, host.tag, Offer(events.ENTERED_BY, visitor))


def _last_visit(world: World) -> tuple[Actor | None, Actor | None]:
    """The host and visitor of an entry made in this turn."""
    visit = world.triggers.visit
    return (visit[1], visit[2]) if visit is not None and visit[0] == world.turn else (None, None)


def _spring_for_house(world: World, actor: Actor, event: int, house: House) -> None:
    if actor.tag is not None:
        offer = Offer(event, actor)
        offer.house = house
        spring(world, actor.tag, offer)


def on_built(world: World, actor: Actor) -> None:
    world.triggers.ledgers[actor.house.index].last_built[actor.kind] = actor.type.index
    wake_house_tags(world.triggers)


def on_team_created(world: World, team: Team) -> None:
    """Each team has a copy of its tag to itself, which is on none of the lists."""
    of_type = world.data.triggers.find_tag(team.type.tag)
    if of_type is not None:
        team.tag = new_tag(world, of_type)


def on_member_joined(world: World, team: Team, member: Actor) -> None:
    tag = team.tag
    wanted = member.type.seats > 0 or not team.type.tags_transports_only
    if tag is not None and wanted and not tag.gone:
        set_tag(world, member, tag)


def on_member_left(world: World, team: Team, member: Actor) -> None:
    if member.tag is not None and member.tag is team.tag and not member.house.human:
        set_tag(world, member, None)
        _discard_unheld_tag(world, team)


def on_team_ended(world: World, team: Team) -> None:
    if team.left_map and not team.members:
        offer = Offer(events.LEAVES_MAP)
        offer.team = team.type
        for tag in list(world.triggers.general.tags):
            spring(world, tag, offer)
    _discard_unheld_tag(world, team)


def _discard_unheld_tag(world: World, team: Team) -> None:
    if team.ended and team.tag is not None and team.tag.holders == 0 and not team.tag.gone:
        destroy_tag(world, team.tag, f"its team, {team.id}, ended")
