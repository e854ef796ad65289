"""Whom an object picks, and when it shoots back."""

import random

import pytest

from combat.arena import arrange, fight, watch
from harness import field
from opents_cli.core.geometry import cell_at
from opents_cli.defs.catalogue.object_missions import HARMLESS
from opents_cli.sim.combat import map_scan
from opents_cli.sim.combat.candidates import ANYTHING, request_of
from opents_cli.sim.combat.obstruction import attack_obstruction
from opents_cli.sim.combat.reactions import go_berserk
from opents_cli.sim.combat.targeting import best_target, target_in_range
from opents_cli.sim.movement.threat_map import ThreatMap


def asleep(**objects):
    """Scenario text for objects that do nothing, each given as (type, house, x, y)."""
    return "objects:\n" + "".join(
        f"  {name}: {{type: {kind}, house: {house}, cell: [{x}, {y}], mission: Sleep}}\n"
        for name, (kind, house, x, y) in objects.items()
    )


def guard_picks(ini="", looker="HVR", player=None, **objects):
    world, named = arrange(asleep(me=(looker, "GDI", 10, 6), **objects), ini, player=player)
    found = target_in_range(world, named["me"])
    return found and found.id


def test_a_ring_scan_keeps_the_last_candidate_and_not_the_best():
    assert guard_picks(near=("E1", "Nod", 11, 6), far=("TRUCKA", "Nod", 12, 6)) == "far"
    assert guard_picks(top=("E1", "Nod", 12, 4), side=("E1", "Nod", 8, 6)) == "side"


def test_a_ring_scan_stops_a_quarter_and_half_of_the_way_out():
    assert guard_picks(near=("E1", "Nod", 12, 6), far=("E1", "Nod", 13, 6)) == "near"
    assert guard_picks(near=("E1", "Nod", 14, 6), far=("E1", "Nod", 15, 6)) == "near"
    assert guard_picks(near=("E1", "Nod", 15, 6), far=("E1", "Nod", 16, 6)) == "far"


def test_guard_range_replaces_weapon_range():
    assert guard_picks(it=("E1", "Nod", 19, 6)) is None
    assert guard_picks("[HVR]\nGuardRange=10", it=("E1", "Nod", 19, 6)) == "it"


@pytest.mark.parametrize(
    "ini",
    [
        "[E1]\nLegalTarget=no",
        "[E1]\nDisguised=yes",
        "[Sleep]\nNoThreat=yes",
        "[Homing]\nAG=no",
        "[Homing]\nAV=yes",
    ],
)
def test_a_candidate_is_rejected(ini):
    assert guard_picks(ini, it=("E1", "Nod", 12, 6)) is None


def test_an_organic_warhead_confines_a_soldier_to_soldiers():
    organic = "[Bullet]\nVerses=100%,50%,50%,0%,10%"
    assert guard_picks(organic, "E1", it=("TRUCKA", "Nod", 12, 6)) is None
    assert guard_picks(organic, "E1", it=("E1", "Nod", 12, 6)) == "it"


def test_only_the_computer_picks_a_structure_that_cannot_shoot_back():
    assert guard_picks(it=("NAPOWR", "Nod", 12, 6)) == "it"
    assert guard_picks(player="GDI", it=("NAPOWR", "Nod", 12, 6)) is None
    assert guard_picks(player="GDI", it=("NALASR", "Nod", 12, 6)) == "it"


def test_no_auto_fire_binds_only_the_player():
    ini = "[HVR]\nNoAutoFire=yes"
    assert guard_picks(ini, it=("E1", "Nod", 12, 6)) == "it"
    assert guard_picks(ini, player="GDI", it=("E1", "Nod", 12, 6)) is None


def test_the_player_does_not_pick_what_it_has_not_seen():
    assert guard_picks("[HVR]\nSight=1", player="GDI", it=("E1", "Nod", 16, 6)) is None


def test_a_berserk_soldier_picks_its_own_side():
    world, named = arrange(asleep(me=("E1", "GDI", 5, 5), friend=("E1", "GDI", 6, 5)))
    assert target_in_range(world, named["me"]) is None
    go_berserk(world, named["me"])
    assert target_in_range(world, named["me"]) is named["friend"]


BASE = asleep(
    me=("MMCH", "GDI", 1, 1),
    soldier=("E1", "Nod", 3, 1),
    truck=("TRUCKA", "Nod", 6, 1),
    school=("NAHAND", "Nod", 10, 1),
    turret=("NALASR", "Nod", 16, 1),
    hauler=("HARV", "Nod", 20, 1),
    plant=("NAPOWR", "Nod", 25, 1),
)


@pytest.mark.parametrize(
    ("quarry", "expected"),
    [
        *[(0, None), (1, "soldier"), (2, "school"), (3, "hauler"), (4, "soldier"), (5, "truck")],
        *[(6, "school"), (7, "turret"), (8, "soldier"), (9, "plant"), (11, None)],
    ],
)
def test_each_quarry_picks_its_kind(quarry, expected):
    world, named = arrange(BASE)
    assert best_target(world, named["me"], quarry, False) is named.get(expected)


def test_only_the_house_enemy_means_nobody_until_there_is_one():
    world, named = arrange(BASE)
    assert best_target(world, named["me"], 1, True) is None
    named["me"].house.enemy = named["soldier"].house
    assert best_target(world, named["me"], 1, True) is named["soldier"]


def test_the_whole_map_search_ranks_by_the_coefficients():
    objects = asleep(me=("MMCH", "GDI", 1, 1), near=("E1", "Nod", 5, 1), far=("APC", "Nod", 9, 1))
    for ini, expected in [("", "near"), ("[MMCH]\nMyEffectivenessCoefficient=5000", "far")]:
        world, named = arrange(objects, ini)
        assert best_target(world, named["me"], 1, False).id == expected


@pytest.mark.parametrize("seed", range(6))
def test_searching_outward_finds_what_looking_at_everything_finds(seed):
    draw = random.Random(seed)
    cells = draw.sample([(x, y) for x in range(0, 90, 3) for y in range(0, 60, 3)], 60)
    kinds = ["E1", "E3", "BGGY", "MMCH", "HARV", "NALASR", "NAPOWR"]
    objects = {
        f"o{number}": (draw.choice(kinds), "Nod" if number % 3 else "GDI", x, y)
        for number, (x, y) in enumerate(cells)
    }
    weight = draw.choice([100, 3000, -3000])
    ini = f"[General]\nMyEffectivenessCoefficientDefault={weight}"
    world, named = arrange(asleep(**objects), ini, field(92, 62))
    hunters = [actor for actor in named.values() if actor.house.id == "GDI" and actor.kind < 2]
    outward = [best_target(world, hunter, 1, False) for hunter in hunters]
    assert any(outward)
    assert outward == [best_of_all(world, hunter) for hunter in hunters]


def best_of_all(world, hunter):
    search = map_scan.MapSearch(world, hunter, request_of(hunter, ANYTHING), hunter)
    search.search_rosters(~hunter.house.allies)
    return search.best


def test_threat_counts_in_full_by_half_and_by_a_quarter():
    world, named = arrange(asleep(me=("E1", "GDI", 0, 0), gun=("NAOBEL", "Nod", 8, 4)))
    cells = [(11, 7), (12, 7), (12, 8), (16, 7)]
    assert [ThreatMap(world, named["me"].house).at(cell_at(*cell)) for cell in cells] == [
        40,
        20,
        10,
        0,
    ]


SNIPED = """
turns: 30
objects:
  it: {{type: {type}, house: GDI, cell: [3, 5], mission: {mission}}}
  foe: {{type: {foe}, house: Nod, cell: [25, 5], mission: Sleep}}
events: [{{turn: 5, damage: it, amount: 5, attacker: foe}}]
"""


def answer(ini="", type="BGGY", mission="Guard", foe="TRUCKA", **options):
    played = watch(SNIPED.format(type=type, mission=mission, foe=foe), ini, **options)
    return played.actor("it")


def test_the_computer_retaliates_from_any_distance_and_the_player_within_sight():
    assert answer().target.id == "foe"
    assert answer(player="GDI").target is None
    assert answer("[BGGY]\nSight=22", player="GDI").target.id == "foe"


@pytest.mark.parametrize(
    "case",
    [
        {"ini": "[Guard]\nRetaliate=no"},
        {"ini": "[Bullet]\nVerses=100%,100%,0%,100%,100%"},
        {"foe": "ORCA"},
        {"type": "TRUCKB"},
    ],
)
def test_an_object_that_may_not_retaliate_steps_aside(case):
    it = answer(**case)
    assert it.target is None
    assert it.destination is not None or it.cell != cell_at(3, 5)


def test_a_sleeper_neither_retaliates_nor_steps_aside():
    it = answer(mission="Sleep")
    assert (it.target, it.destination, it.cell) == (None, None, cell_at(3, 5))


def test_a_hit_ends_harmless():
    assert answer(mission="Harmless").mission != HARMLESS


def test_a_retaliator_goes_back_to_its_orders():
    fight(
        """
        objects:
          it: {type: BGGY, house: GDI, cell: [3, 5]}
          foe: {type: TRUCKA, house: Nod, cell: [3, 11], mission: Sleep}
        events:
          - {turn: 0, order: it, move: [27, 2]}
          - {turn: 20, damage: it, amount: 5, attacker: foe}
        expect:
          - {object: foe, state: gone}
          - {object: it, cell: [27, 2]}
        """
    )


def test_a_civilian_who_is_hit_keeps_running_about():
    played = watch(SNIPED.format(type="CIV1", mission="Guard", foe="TRUCKA"), turns=200)
    assert len([record for record in played.events("object", "it") if "cell" in record]) > 3


@pytest.mark.parametrize(
    ("looker", "mark", "ini", "words"),
    [
        ("BGGY", ("TRUCKA", "Nod"), "", ""),
        ("ENGINEER", ("NAPOWR", "Nod"), "", ""),
        ("TRUCKA", ("TRUCKA", "Nod"), "", "is unarmed"),
        ("BGGY", ("TRUCKA", "Nod"), "[BGGY]\nAmmo=0", "is out of ammunition"),
        ("BGGY", ("TRUCKA", "Nod"), "[Instant]\nAG=no", "has AG=no"),
        ("BGGY", ("TRUCKA", "Nod"), "[TRUCKA]\nImmune=yes", "TRUCKA has Immune=yes"),
        ("BGGY", ("TRUCKA", "Nod"), "[MachineGun]\nDamage=0", "MachineGun has Damage=0"),
        ("BGGY", ("TRUCKA", "Nod"), "[MachineGun]\nDamage=-5", "only heals"),
        ("BGGY", ("TRUCKA", "Nod"), "[MachineGun]\nRange=0", "can get to no free cell"),
        ("BGGY", ("TRUCKA", "Nod"), "[BGGY]\nSpeed=0", "cannot move"),
        ("BGGY", ("TRUCKA", "GDI"), "", "will not fire on mark"),
    ],
)
def test_an_obstruction_names_why_an_attack_cannot_succeed(looker, mark, ini, words):
    world, named = arrange(asleep(me=(looker, "GDI", 2, 5), mark=(*mark, 20, 5)), ini)
    obstruction = attack_obstruction(world, named["me"], named["mark"])
    assert words in obstruction
    assert bool(obstruction) == bool(words)


def test_bare_ground_is_an_obstruction():
    world, named = arrange(asleep(me=("BGGY", "GDI", 2, 5)))
    assert "bare ground" in attack_obstruction(world, named["me"], world.spot(cell_at(4, 5)))


@pytest.mark.parametrize(("written", "weight"), [("0", 0), ("2", 2), (None, 7)])
def test_a_coefficient_written_as_zero_is_zero(written, weight):
    own = "" if written is None else f"[E1]\nTargetStrengthCoefficient={written}"
    ini = "[General]\nTargetStrengthCoefficientDefault=7\n" + own
    _, named = arrange("objects: {it: {type: E1, house: GDI, cell: [2, 5]}}", ini)
    assert named["it"].type.combat.weights.health == weight
