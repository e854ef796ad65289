"""What each superweapon delivers."""

from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.core.geometry import CELL, NO_CELL, STEPS
from opents_cli.defs.catalogue.object_missions import HUNT
from opents_cli.defs.combat import ELITE
from opents_cli.defs.kinds import INFANTRY, VEHICLE
from opents_cli.defs.superweapons import MULTI_MISSILE, SuperweaponType
from opents_cli.defs.terrain import OUTSIDE
from opents_cli.sim.bases.choices import side_of
from opents_cli.sim.bases.extent import structures_of
from opents_cli.sim.combat.damage import blast
from opents_cli.sim.combat.impact import go_off
from opents_cli.sim.movement.nearby import nearby_cell
from opents_cli.sim.orders.lifecycle import create, put
from opents_cli.sim.orders.queue import set_mission
from opents_cli.sim.state.house import House
from opents_cli.sim.state.places import point
from opents_cli.sim.state.shots import Shot
from opents_cli.sim.state.superweapons import Missile
from opents_cli.sim.state.world import World
from opents_cli.sim.superweapons.charging import use_weed
from opents_cli.sim.superweapons.firestorm import lower_wall
from opents_cli.sim.teams.drop_pods import drop

_SILO_DAMAGE: Final = 200
_SILO_TURNS: Final = 60
"""For the door and the climb."""
_BURST_HEIGHT: Final = 3 * CELL
_EDGE_SPEED: Final = 50
_CHEM_EDGE_SPEED: Final = 20
_PODS_INFANTRY: Final = ("E1", "E2")
"""The game knows these, and the two launchers, by name."""


def fire_ion_cannon(world: World, cell: int) -> None:
    rules = world.rules.superweapons
    blast(world, cell, rules.ion_damage, rules.ion_warhead)


def launch_from_edge(world: World, house: House, behaviour: int, cell: int) -> None:
    """A trigger's missile, or one that a house may fire only once."""
    multi = behaviour == MULTI_MISSILE
    weapon = world.rules.combat.weapons.weapon("MultiLauncher" if multi else "ChemLauncher")
    cells = 1
    while all(world.terrain.area_of(cell + step * cells) != OUTSIDE for step in STEPS):
        cells += 1
    if weapon is not None:
        turns = cells * CELL // (_EDGE_SPEED if multi else _CHEM_EDGE_SPEED)
        _launch(world, house, Missile(weapon, weapon.damage, cell, world.turn + turns))


def launch_from_silo(world: World, house: House, of_type: SuperweaponType, cell: int) -> None:
    """With no silo the charge is spent for nothing."""
    weapon = world.rules.combat.weapons.weapon(of_type.weapon)
    for silo in structures_of(house):
        serves = of_type.id.lower() in [name.lower() for name in silo.type.production.superweapons]
        if weapon is not None and serves and silo.type.section.flag("NukeSilo"):
            turns = _SILO_TURNS + silo.flat_distance(world.spot(cell)) // weapon.speed
            _launch(world, house, Missile(weapon, _SILO_DAMAGE, cell, world.turn + turns))
            return


def release_drone(world: World, house: House) -> None:
    """From the newest structure that can launch one."""
    bases = [name.lower() for name in world.rules.superweapons.drone_bases]
    launchers = [each for each in structures_of(house) if each.type.id.lower() in bases]
    of_type = world.rules.type_of_kind(VEHICLE, side_of(world, house).hunter_seeker)
    if launchers and of_type is not None:
        cell = nearby_cell(world, of_type, launchers[-1].cell)
        if cell != NO_CELL:
            drone = create(world, of_type, house)
            set_mission(world, drone, HUNT)
            put(world, drone, cell)
            world.note(drone, f"released by {launchers[-1].id}")


def drop_troops(world: World, house: House, cell: int) -> None:
    rules, chance = world.rules, world.chance
    for _ in range(chance.between(rules.superweapons.fewest_pods, rules.superweapons.most_pods)):
        of_type = rules.type_of_kind(INFANTRY, _PODS_INFANTRY[chance.between(0, 1)])
        room = NO_CELL if of_type is None else nearby_cell(world, of_type, cell)
        if of_type is not None and room != NO_CELL:
            soldier = create(world, of_type, house)
            soldier.combat.veterancy = ELITE
            drop(world, soldier, room)
            cell = room + STEPS[chance.between(0, 7)]


def tend_strikes(world: World, house: House) -> None:
    """Lands the missiles that are due, drops a spent firestorm and looks at the pool of veins."""
    state = house.superweapons
    use_weed(world, house)
    for missile in [each for each in state.missiles if each.lands <= world.turn]:
        state.missiles.remove(missile)
        ground, weapon = world.spot(missile.cell), missile.weapon
        at = point(
            ground.x, ground.y, ground.z + (_BURST_HEIGHT if weapon.projectile.splits else 0)
        )
        go_off(world, Shot(None, ground, weapon, missile.damage, at), at)
    if state.firestorm_drains <= world.turn:
        lower_wall(world, house)
    landings = [each.lands for each in state.missiles]
    house.due.superweapons = min([NEVER, state.firestorm_drains, *landings])


def _launch(world: World, house: House, missile: Missile) -> None:
    house.superweapons.missiles.append(missile)
    house.due.superweapons = min(house.due.superweapons, missile.lands)
    world.ai.stir(house)
