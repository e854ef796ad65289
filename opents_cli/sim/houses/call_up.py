"""A computer house calling its troops back to something that is under attack."""

from typing import Final

from opents_cli.defs.catalogue.object_missions import AREA_GUARD, HARVEST, RESCUE
from opents_cli.defs.kinds import INFANTRY, VEHICLE
from opents_cli.sim.combat.armament import primary
from opents_cli.sim.combat.reach import is_armed
from opents_cli.sim.movement.zones import can_reach
from opents_cli.sim.orders.aims import set_target
from opents_cli.sim.orders.queue import assign
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.roster import suspend_teams

_PLACES: Final = 6
_RESCUE_ODDS: Final = 66


class Shortlist:
    """The best six candidates, as the game ranks them. It looks for the entry to replace by a
    running minimum that starts at zero, so the seventh candidate is always lost."""

    def __init__(self) -> None:
        self.entries: list[tuple[int, Actor]] = []
        self._weakest = 0

    def offer(self, rating: int, candidate: Actor) -> None:
        if len(self.entries) < _PLACES:
            self.entries.append((rating, candidate))
        elif rating > self._weakest:
            self.entries = [
                (rating, candidate) if entry[0] == self._weakest else entry
                for entry in self.entries
            ]
            self._weakest = min(rating, *[entry[0] for entry in self.entries])

    def strongest_first(self) -> list[Actor]:
        return [entry[1] for entry in sorted(self.entries, key=lambda entry: -entry[0])]


def calls_for_help(world: World, victim: Actor, before: int) -> bool:
    """`ToProtect=yes` answers only a hit that leaves the object in the same condition."""
    if not victim.type.production.protected or not 0 < victim.health < before:
        return False
    strength = victim.type.strength
    for line in (strength // 2, int(strength * world.rules.combat.condition_red)):
        if victim.health < line <= before:
            return False
    return True


def call_up_defenders(world: World, victim: Actor, attacker: Actor) -> None:
    if _is_refused(world, victim, attacker):
        return
    rules, house = world.rules.economy, victim.house
    suspend_teams(world, house, rules.suspend_priority, rules.suspend_delay)
    budget = attacker.type.combat.threat_posed * rules.defense_response
    shortlist = Shortlist()
    for candidate in [*house.owned[INFANTRY].values(), *house.owned[VEHICLE].values()]:
        if budget <= 0:
            break
        if _qualifies(world, candidate, victim, attacker):
            rating = _rating(candidate, attacker)
            if rating < 0:
                budget += rating
            elif rating > 0:
                shortlist.offer(rating, candidate)
    for defender in shortlist.strongest_first() if budget > 0 else []:
        _dispatch(world, defender, victim, attacker)
        budget -= defender.type.combat.threat_posed
        if budget < 0:
            break
    if budget < 0:
        world.ai.answered[attacker.serial] = world.turn + rules.defense_delay


def _is_refused(world: World, victim: Actor, attacker: Actor) -> bool:
    return (
        victim.house.human
        or victim.house.is_ally(attacker.house)
        or (world.data.options.campaign and is_armed(victim))
        or attacker.kind not in (INFANTRY, VEHICLE)
        or not attacker.in_play()
        or victim.type.insignificant
        or world.turn < world.ai.answered.get(attacker.serial, 0)
    )


def _qualifies(world: World, candidate: Actor, victim: Actor, attacker: Actor) -> bool:
    weapon, team = primary(candidate), candidate.team
    return (
        weapon is not None
        and candidate.in_play()
        and (team is None or team.type.is_base_defense)
        and candidate.recruitable
        and candidate.autocreate_recruitable
        and (not world.data.options.campaign or world.rules.control(candidate.mission).recruitable)
        and weapon.verses(attacker.type.combat.armor) != 0
        and can_reach(world, candidate, victim.cell)
    )


def _rating(candidate: Actor, attacker: Actor) -> int:
    """Below zero for one that is already on the attacker, which counts against the budget."""
    threat, target = candidate.type.combat.threat_posed, candidate.target
    if target is attacker:
        return -threat
    if (isinstance(target, Actor) and is_armed(target)) or candidate.mission == HARVEST:
        return 0
    weapon = primary(candidate)
    to_go = candidate.distance(attacker) - (0 if weapon is None else weapon.reach)
    if threat <= 0 or to_go <= 0:
        return max(threat, 0) * 1024
    return max(threat * 1024 // max(to_go // max(candidate.type.mobility.speed, 1), 1), 1)


def _dispatch(world: World, defender: Actor, victim: Actor, attacker: Actor) -> None:
    rescues = defender.team is None and world.chance.percent(_RESCUE_ODDS)
    why = f"called up to defend {victim.id} from {attacker.id}"
    assign(world, defender, RESCUE if rescues else AREA_GUARD, why)
    defender.anchor = victim
    set_target(world, defender, attacker, why)
