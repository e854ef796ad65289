"""What is remembered to save work gives the answers that working it out afresh would."""

from random import Random

from harness import field, start
from opents_cli.core.geometry import CELL, cell_at
from opents_cli.sim.movement.planning import search
from opents_cli.sim.orders.lifecycle import change_house, relocate, remove

SIDE = 70


def test_the_objects_near_a_place_are_found_however_they_have_moved():
    chance = Random(0)
    rows = [
        f"  unit{index}: {{type: E1, house: {house}, cell: [{index}, 0]}}"
        for index, house in enumerate(["GDI", "Nod"] * 3)
    ]
    run = start(field(SIDE, SIDE), "\n".join(["objects:", *rows]))
    run.advance(0)
    world = run.world
    for _ in range(300):
        mover, house = chance.choice(world.actors), chance.choice(world.houses)
        relocate(world, mover, cell_at(chance.randrange(SIDE), chance.randrange(SIDE)))
        change_house(world, chance.choice(world.actors), house)
        for _ in range(30):
            x, y = chance.randrange(SIDE * CELL), chance.randrange(SIDE * CELL)
            radius = chance.randrange(32 * CELL)
            assert set(world.space.near(x, y, radius, house.bit)) == {
                actor
                for actor in house.actors()
                if (actor.x - x) ** 2 + (actor.y - y) ** 2 <= radius**2
            }


def test_a_dead_end_opens_once_the_enemy_that_shut_it_has_gone():
    run = start("""
        grid: |
          ..#..
          .....
          ..#..
        turns: 2000
        objects:
          truck: {type: TRUCKB, house: Nod, cell: [0, 1]}
          enemy: {type: TRUCKB, house: GDI, cell: [2, 1]}
    """)
    run.advance(0)
    world = run.world
    (truck, enemy), beyond = world.actors, world.spot(cell_at(4, 1))
    assert search(world, truck, beyond) is None
    run.advance(400)
    assert search(world, truck, beyond) is None
    remove(world, enemy, "drove off")
    run.advance(800)
    assert search(world, truck, beyond)
