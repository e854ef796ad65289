"""Spotlights: how a beam sweeps and follows, and whom it finds."""

from typing import Final

from opents_cli.core.geometry import CELL, ONE, cell_under, cosine, radians_of, sine, steps_between
from opents_cli.defs.catalogue.events import IN_SPOTLIGHT, IN_SPOTLIGHT_REPEATING
from opents_cli.defs.kinds import INFANTRY, VEHICLE
from opents_cli.defs.trigger_rules import SpotlightRules
from opents_cli.sim.combat.armament import lacks_power
from opents_cli.sim.state.actor import GONE, Actor
from opents_cli.sim.state.spotlight import FOLLOWING, SWEEPING, LightBeam
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.springing import spring_object

_MARGIN: Final = 30
"""In leptons round the pool of light."""
_WIDENING: Final = 112 / 15
"""In leptons, for each tenth of the way out to SpotlightMovementRadius."""
_NINE_CELLS: Final = 3 * CELL
"""Farther than anybody on the nine cells round a beam is from it."""
_DIAMETER: Final = 2.0
"""In radii. No angle takes a beam farther than this from where it started."""


def mount_spotlight(world: World, tower: Actor) -> None:
    """Every second beam starts by swinging the other way."""
    beams = world.triggers.beams
    beams.append(LightBeam(tower, len(beams) % 2 == 1))
    _aim(world, beams[-1])


def change_spotlight(world: World, tower: Actor, behaviour: int) -> None:
    for beam in world.triggers.beams:
        if beam.tower is tower:
            if beam.swings_owed:
                _aim(world, beam)
            if behaviour == FOLLOWING:
                beam.quarry = _nearest_intruder(world, beam, 3 * CELL) or beam.quarry
            beam.behaviour, beam.angle = behaviour, 0.0


def find_intruder(world: World, tower: Actor) -> None:
    """Tells the tower's tag that its beam has found somebody."""
    spring_object(world, tower, IN_SPOTLIGHT)
    spring_object(world, tower, IN_SPOTLIGHT_REPEATING)


def run_spotlights(world: World) -> None:
    """Only a tag can tell what a beam does, so the beams of other towers stand still."""
    for beam in world.triggers.beams:
        tower = beam.tower
        if tower.tag is None or tower.state == GONE:
            continue
        if beam.behaviour == SWEEPING:
            beam.swings_owed += 1
            if _is_deserted(world, beam):
                continue
            _aim(world, beam)
        elif beam.behaviour != FOLLOWING or _follows(world, beam):
            continue
        else:
            beam.behaviour, beam.angle = SWEEPING, 0.0
        if _nearest_intruder(world, beam, _radius(world, beam)) and not lacks_power(tower):
            find_intruder(world, tower)


def _follows(world: World, beam: LightBeam) -> bool:
    """Moves it toward its quarry, unless that has got away."""
    quarry, pivot = beam.quarry, world.triggers.rules.spotlight.pivot
    if quarry is None or not quarry.in_play() or beam.tower.distance(quarry) >= pivot:
        return False
    beam.x += (quarry.x - beam.x) // 4
    beam.y += (quarry.y - beam.y) // 4
    return True


def _is_deserted(world: World, beam: LightBeam) -> bool:
    """Whether nobody can be in the beam, wherever it has swept to."""
    tower, watch = beam.tower, beam.watch
    enemies = ~tower.house.allies
    if beam.watched_facing == tower.facing:
        if watch.intruder is None and watch.houses == enemies:
            return True
        return world.space.look(watch, watch.x, watch.y, watch.radius, enemies)
    beam.watched_facing = tower.facing
    rules, ahead = world.triggers.rules.spotlight, radians_of(tower.facing)
    x = tower.x + rules.throw * sine(ahead) // ONE
    y = tower.y - rules.throw * cosine(ahead) // ONE
    radius = int(_widest_angle(rules) * abs(rules.pivot + rules.throw)) + _NINE_CELLS
    return world.space.look(watch, x, y, radius, enemies)


def _widest_angle(rules: SpotlightRules) -> float:
    """Half its arc, and more than it can overshoot that by."""
    if rules.acceleration <= 0:
        return _DIAMETER
    fastest = abs(rules.speed) + rules.acceleration
    braking = fastest * fastest / (2 * rules.acceleration)
    return min(abs(rules.arc) / 2 + 2 * fastest + braking, _DIAMETER)


def _swing(rules: SpotlightRules, beam: LightBeam) -> None:
    """It gathers speed toward the end of its arc, and brakes only once it is past it."""
    beam.angle += beam.swing
    way = 1.0 if beam.swings_right else -1.0
    if beam.angle * way > rules.arc / 2:
        beam.swing -= rules.acceleration * way
        if beam.swing * way < 0:
            beam.swing, beam.swings_right = 0.0, not beam.swings_right
    elif beam.swing * way < rules.speed:
        beam.swing += rules.acceleration * way


def _aim(world: World, beam: LightBeam) -> None:
    """The beam turns about a point behind the tower."""
    rules, tower = world.triggers.rules.spotlight, beam.tower
    for _ in range(beam.swings_owed):
        _swing(rules, beam)
    beam.swings_owed = 0
    ahead, arm = radians_of(tower.facing), rules.pivot + rules.throw
    beam.x = tower.x + (arm * sine(ahead + beam.angle) - rules.pivot * sine(ahead)) // ONE
    beam.y = tower.y - (arm * cosine(ahead + beam.angle) - rules.pivot * cosine(ahead)) // ONE
    beam.z = tower.z


def _radius(world: World, beam: LightBeam) -> int:
    rules = world.triggers.rules.spotlight
    beyond = max(beam.distance(beam.tower) - rules.throw, 0)
    tenths = beyond // max((rules.pivot - rules.throw) // 10, 1)
    return rules.radius + int(tenths * _WIDENING) + _MARGIN


def _nearest_intruder(world: World, beam: LightBeam, radius: int) -> Actor | None:
    """Of those on the ground of the nine cells round the beam."""
    nearest: Actor | None = None
    for actor in world.space.near(beam.x, beam.y, radius, ~beam.tower.house.allies):
        grounded = actor.kind in (INFANTRY, VEHICLE) and actor.altitude == 0 and not actor.on_bridge
        lit = grounded and steps_between(actor.cell, cell_under(beam.x, beam.y)) <= 1
        if lit and beam.distance(actor) < radius:
            nearest, radius = actor, beam.distance(actor)
    return nearest
