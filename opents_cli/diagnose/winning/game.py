"""A run with a player at the controls: it acts, waits, defends itself and notes each step."""

import copy
from collections.abc import Callable, Container, Iterable, Iterator
from typing import Any, Final, NamedTuple

from opents_cli.core.clock import MINUTE, SECOND
from opents_cli.core.geometry import CELL, cell_x, cell_y
from opents_cli.core.words import listed
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.production import NO_FACTORY
from opents_cli.diagnose.winning import forces
from opents_cli.diagnose.winning.goals import Goals
from opents_cli.diagnose.winning.routes import Router, travel_turns
from opents_cli.diagnose.winning.stakes import Stakes
from opents_cli.load.scenario.format import Point, ScenarioEvent, Selector
from opents_cli.runner.run import Run
from opents_cli.sim.combat.armament import health_share, longest_range
from opents_cli.sim.state.actor import GONE, Actor
from opents_cli.sim.state.ending import LOSE, NO_OUTCOME, WIN
from opents_cli.sim.state.world import World

_GLANCE: Final = 8
"""The turns between two looks at how things stand."""
_LONGEST_LOCK: Final = 5 * MINUTE
_QUIET: Final = 2 * SECOND
_LONGEST_SETTLING: Final = 10 * SECOND
_BADLY_HURT: Final = 0.6
_MARGIN: Final = 3 * CELL


class Unable(Exception):
    """What keeps the player from doing something."""


class Unsuited(Unable):
    """That way of meeting an event does not apply here, which is not worth telling."""


class Exhausted(Exception):
    """The search has played as many turns as it may."""


class FirstFiring(NamedTuple):
    turn: int
    trigger: str


class PlayerStep(NamedTuple):
    event: ScenarioEvent
    purpose: str
    remark: str
    """What the event stands for, where it is a short cut."""


class Effort:
    """The turns that all the forks of a search may still play between them."""

    def __init__(self, turns: int) -> None:
        self.turns = turns


def point(cell: int) -> Point:
    return cell_x(cell), cell_y(cell)


class PlayedGame:
    def __init__(self, run: Run, effort: Effort) -> None:
        self.run = run
        self.effort = effort
        self.router = Router()
        self.steps: list[PlayerStep] = []
        self.firings: list[FirstFiring] = []
        """The first firing of each trigger."""
        self.purpose = ""
        self.busy = 0
        """The serial of the unit that is on an errand, and is defended at once."""
        self.takes_any_odds = False
        self.is_wary = False
        """It defends whatever is badly hurt, which takes many more steps."""
        self._free_since: dict[int, int] = {}
        """By serial, the turn from which a unit could have been on its way somewhere."""
        self._bridges = 0
        self.review()

    @property
    def world(self) -> World:
        return self.run.world

    @property
    def is_decided(self) -> bool:
        ending = self.world.ending
        return self.run.finished or ending.fate == LOSE or self.world.ending.outcome != NO_OUTCOME

    def fork(self) -> "PlayedGame":
        twin = copy.copy(self)
        twin.run = self.run.fork()
        twin.steps, twin.firings = [*self.steps], [*self.firings]
        twin._free_since = dict(self._free_since)
        twin.review()
        return twin

    def review(self) -> None:
        """Works the goals out afresh."""
        self.goals = Goals(self.world)
        self.win = self.goals.outcome(WIN)
        self.loss = self.goals.outcome(LOSE)
        self.stakes = Stakes(self.world, self.win, self.loss)

    def actor(self, serial: int) -> Actor:
        """This fork's own copy of an object."""
        return next(each for each in self.world.actors if each.serial == serial)

    def free_since(self, unit: Actor) -> int:
        return self._free_since.get(unit.serial, self.world.turn)

    def occupy(self, unit: Actor) -> None:
        self._free_since[unit.serial] = self.world.turn

    def wait(self, turns: int, until: Callable[[], object] | None = None) -> bool:
        """Returns whether the condition came to hold. Raises Unable once the game is decided."""
        end = self.world.turn + turns
        while not (until and until()):
            if self.world.turn >= end:
                return False
            self._play(min(_GLANCE, end - self.world.turn))
            self._defend()
        return True

    def wait_for_input(self) -> None:
        if not self.wait(_LONGEST_LOCK, lambda: not self.world.triggers.input_locked):
            raise Unable("input stays locked")

    def settle(self) -> None:
        """Lets what has been set off run its course."""
        end, heard = self.world.turn + _LONGEST_SETTLING, -1
        while heard != len(self.firings) and self.world.turn < end:
            heard = len(self.firings)
            self.wait(_QUIET)

    def act(self, remark: str = "", **keys: Any) -> None:
        self.act_together([(remark, keys)])

    def act_together(self, acts: Iterable[tuple[str, dict[str, Any]]]) -> None:
        """Scenario events for the coming turn, which it then plays."""
        if self.is_decided or self.world.triggers.input_locked:
            raise Unable("the player has lost the controls")
        for remark, keys in acts:
            event = ScenarioEvent(turn=self.world.turn, **keys)
            self.run.add_events(event)
            self.steps.append(PlayerStep(event, self.purpose, remark))
        self._play(1)

    def kill(self, victims: dict[Actor, Actor], remark: str) -> None:
        """Each at the hands of its attacker, in as few events as will do."""
        self.act_together(
            (remark, {"destroy": named, "attacker": attacker.id})
            for named, attacker in _fewest_names(self.world, victims)
        )

    def attackers_of(self, targets: Iterable[Actor], at_once: bool = False) -> dict[Actor, Actor]:
        """For each target that can be fought, a unit with the weapon and the route for it.

        With `at_once`, only a unit that has had the time to get there will do.
        """
        world = self.world
        units = sorted(
            filter(forces.weapons_of, forces.commanded_units(world)), key=self._reluctance
        )
        regions: dict[Actor, Container[int]] = {}
        found: dict[Actor, Actor] = {}
        for target in targets:
            tried: set[object] = set()
            for unit in units:
                if at_once and not self._could_be_near(unit, target):
                    continue
                if unit not in regions:
                    regions[unit] = self.router.region(world, unit)
                if (squad := (unit.type, id(regions[unit]))) not in tried:
                    tried.add(squad)
                    if any(True for _ in forces.firing_nodes(world, unit, target, regions[unit])):
                        found[target] = unit
                        break
        return found

    def _could_be_near(self, unit: Actor, target: Actor) -> bool:
        gap = unit.distance(target) - max(longest_range(unit), longest_range(target)) - _MARGIN
        return self.free_since(unit) + travel_turns(unit, max(gap, 0)) <= self.world.turn

    def _reluctance(self, unit: Actor) -> tuple[bool, bool, int]:
        return (
            self.stakes.is_vital(unit),
            unit.team is not None,
            -unit.health * unit.type.mobility.speed,
        )

    def _play(self, turns: int) -> None:
        world = self.world
        if self.is_decided:
            raise Unable(self.ending())
        self.effort.turns -= turns
        if self.effort.turns < 0:
            raise Exhausted
        heard = len(self.firings)
        for record in self.run.records(world.turn + turns - 1):
            if record["event"] == "trigger" and record["fired"] == 1:
                self.firings.append(FirstFiring(record["turn"], record["id"]))
        if self.run.failed_events:
            raise Unable(self.run.failed_events[0].seen)
        if heard != len(self.firings):
            self.review()
        self._watch_units()

    def ending(self) -> str:
        ending = self.world.ending
        if self.run.simulation.fault:
            return f"the game would crash: {self.run.simulation.fault}"
        if ending.fate == LOSE:
            return f"the mission is lost: {ending.fate_why}"
        return "the mission is won" if ending.outcome == WIN else "the run's turns are used up"

    def _watch_units(self) -> None:
        """No unit can set out while input is locked, or over a bridge before it stands."""
        world, known = self.world, self._free_since
        if world.triggers.input_locked or len(world.ground.bridges) > self._bridges:
            known = {}
        self._bridges = len(world.ground.bridges)
        units = forces.commanded_units(world)
        self._free_since = {unit.serial: known.get(unit.serial, world.turn) for unit in units}

    def _defend(self) -> None:
        if self.is_decided or self.world.triggers.input_locked:
            return
        threats = {each: ward for ward in self._wards() for each in self._threats_to(ward)}
        if threats and (victims := self.attackers_of(self._with_their_teams(threats), True)):
            wards = listed(list(dict.fromkeys(ward.id for ward in threats.values())), most=3)
            self.kill(victims, f"a fight, to defend {wards}")

    def _wards(self) -> list[Actor]:
        return [each for each in self.world.actors if each.pursuers and self._needs_help(each)]

    def _needs_help(self, actor: Actor) -> bool:
        if actor.serial == self.busy or self.stakes.is_vital(actor):
            return True
        is_frail = health_share(actor) < _BADLY_HURT or actor.type.combat.infiltrates
        is_dear = self.is_wary or actor.type.production.factory != NO_FACTORY
        return actor.house.human and is_frail and is_dear

    def _threats_to(self, ward: Actor) -> Iterator[Actor]:
        for enemy in ward.pursuers.values():
            if (
                enemy.target is ward
                and forces.is_hostile(self.world, enemy)
                and enemy.distance(ward) <= longest_range(enemy) + _MARGIN
                and forces.weapons_against(enemy, ward)
                and not self.stakes.is_vital(enemy)
            ):
                yield enemy

    def _with_their_teams(self, threats: Iterable[Actor]) -> list[Actor]:
        found = dict.fromkeys(threats)
        for team in [each.team for each in found if each.team and each.kind != STRUCTURE]:
            found.update(dict.fromkeys(m for m in team.members if not self.stakes.is_vital(m)))
        return list(found)


def _fewest_names(
    world: World, victims: dict[Actor, Actor]
) -> Iterator[tuple[str | Selector, Actor]]:
    """A selector is used where all that it matches is to die, or is untagged scenery."""
    left = dict(victims)
    groupings: list[Callable[[Actor], tuple[tuple[str, str], ...]]] = [
        lambda actor: (("house", actor.house.id),),
        lambda actor: (("team", actor.team.id),) if actor.team else (),
        lambda actor: (("type", actor.type.id), ("house", actor.house.id)),
    ]
    for keys_of in groupings:
        groups: dict[tuple[tuple[str, str], ...], list[Actor]] = {}
        for actor in world.actors:
            is_ignored = forces.is_scenery(actor) and actor.tag is None
            if actor.state != GONE and not is_ignored and (actor in left or actor not in victims):
                groups.setdefault(keys_of(actor), []).append(actor)
        for keys, group in groups.items():
            if keys and len(group) > 1 and all(each in left for each in group):
                named: dict[str, Any] = dict(keys)
                yield Selector(**named), left[group[0]]
                left = {each: by for each, by in left.items() if each not in group}
    yield from ((victim.id, attacker) for victim, attacker in left.items())
