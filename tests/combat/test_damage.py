"""What a hit costs, healing, stunning, and what a death leaves behind."""

import random

import pytest

from combat.arena import arrange, fight, hurts, lost, watch
from opents_cli.core.geometry import cell_at
from opents_cli.defs.catalogue.object_missions import HUNT
from opents_cli.defs.combat import ELITE, VETERAN
from opents_cli.sim.combat.armament import primary
from opents_cli.sim.combat.damage import blast, detonate, loss, strike
from opents_cli.sim.combat.reactions import set_panic


def victim(type_id="TRUCKA", ini=""):
    world, named = arrange(f"objects: {{it: {{type: {type_id}, house: Nod, cell: [9, 5]}}}}", ini)
    return world, named["it"]


def warhead(world, name):
    return world.rules.combat.weapons.warhead(name)


@pytest.mark.parametrize(
    ("type_id", "cost"), [("E1", 30), ("HVR", 70), ("BGGY", 80), ("APC", 100), ("GAWALL", 50)]
)
def test_verses_scales_a_hit_by_armor(type_id, cost):
    world, it = victim()
    it.type = world.rules.find_type(type_id)
    assert loss(world, it, 100, warhead(world, "Piercing"), 0) == cost


@pytest.mark.parametrize(
    ("distance", "cost"), [(23, 160), (24, 80), (48, 40), (192, 10), (380, 10)]
)
def test_distance_thins_a_blast_in_steps_of_three_times_spread(distance, cost):
    world, it = victim()
    assert loss(world, it, 160, warhead(world, "Demolition"), distance) == cost


def test_zero_verses_still_costs_min_damage_and_max_damage_caps_a_hit():
    world, it = victim(ini="[CombatDamage]\nMinDamage=3\n[Bullet]\nVerses=0%,0%,0%,0%,0%")
    assert loss(world, it, 100, warhead(world, "Bullet"), 0) == 3
    assert loss(world, it, 9000, warhead(world, "Beam"), 0) == 2000


def test_a_hit_never_grows_with_distance():
    world, it = victim()
    draw = random.Random(1)
    for _ in range(200):
        head = warhead(world, draw.choice(["Bullet", "Blast", "Piercing", "Beam"]))
        damage, near = draw.randint(1, 3000), draw.randint(0, 300)
        far = near + draw.randint(0, 80)
        assert 0 <= loss(world, it, damage, head, far) <= loss(world, it, damage, head, near)


def test_difficulty_and_rank_divide_a_hit():
    world, it = victim(ini="[Normal]\nArmor=2\n[TRUCKA]\nVeteranAbilities=STRONGER")
    assert loss(world, it, 80, warhead(world, "Beam"), 0) == 40
    it.combat.veterancy = VETERAN
    assert loss(world, it, 80, warhead(world, "Beam"), 0) == 20


def test_a_frightened_soldier_lies_down_and_takes_prone_damage():
    world, it = victim("E1", "[Beam]\nProneDamage=25%")
    set_panic(world, it, True)
    assert loss(world, it, 80, warhead(world, "Beam"), 0) == 20
    set_panic(world, it, False)
    assert loss(world, it, 80, warhead(world, "Beam"), 0) == 80


@pytest.mark.parametrize("ini", ["[TRUCKA]\nImmune=yes", "[SpecialFlags]\nInert=yes"])
def test_immunity_refuses_a_blast(ini):
    world, it = victim(ini=ini)
    blast(world, it.cell, 50, "Beam")
    assert it.health == 100


def test_a_blast_reaches_the_neighbouring_cells_and_no_farther():
    world, it = victim(ini="[Beam]\nSpread=-1")
    blast(world, cell_at(11, 5), 50, "Beam")
    assert it.health == 100
    blast(world, cell_at(10, 6), 50, "Beam")
    assert it.health == 50


def test_a_blast_on_any_cell_of_a_structure_is_a_direct_hit():
    world, it = victim("GAWEAP")
    detonate(world, "TurretBeam", it.cell)
    assert it.health == it.type.strength - 30


def test_a_standing_cyborg_survives_its_first_killing_hit():
    world, it = victim("E1", "[E1]\nCyborg=yes")
    strike(world, it, 500, warhead(world, "Beam"), None)
    assert it.health == 25
    strike(world, it, 500, warhead(world, "Beam"), None)
    assert not it.in_play()


def test_kills_promote_up_to_the_cap_and_an_elite_changes_weapon():
    played = watch(
        """
        turns: 10
        objects:
          rifle: {type: E1, house: GDI, cell: [2, 5]}
          truck: {type: TRUCKA, house: Nod, cell: [20, 5]}
        events: [{turn: 1, destroy: truck, attacker: rifle}]
        """,
        "[General]\nVeteranRatio=1\nVeteranCap=2\n[E1]\nElite=LongRifle",
    )
    assert played.actor("rifle").combat.veterancy == ELITE
    assert primary(played.actor("rifle")).id == "LongRifle"


def test_a_space_in_an_ability_list_loses_the_ability_and_is_pointed_out():
    world, it = victim(ini="[TRUCKA]\nVeteranAbilities=ROF, STRONGER")
    it.combat.veterancy = VETERAN
    assert loss(world, it, 80, warhead(world, "Beam"), 0) == 80
    assert "space before STRONGER" in str(vars(world.data.notices))


def test_an_exploding_object_hurts_its_neighbours_with_its_own_warhead():
    fight(
        """
        turns: 5
        objects:
          bomb: {type: BGGY, house: GDI, cell: [9, 5]}
          near: {type: TRUCKA, house: GDI, cell: [10, 5]}
          far: {type: TRUCKA, house: GDI, cell: [14, 5]}
        events: [{turn: 1, destroy: bomb}]
        expect:
          - {object: near, state: active, health: {max: 75}}
          - {object: far, health: 100}
        """,
        "[BGGY]\nExplodes=yes\nStrength=50",
    )


def test_a_crew_escapes_from_a_vehicle_that_is_shot_and_hunts():
    world, it = victim(ini="[General]\nCrewEscape=100%\n[TRUCKA]\nCrewed=yes")
    blast(world, it.cell, 500, "Beam")
    (crew,) = it.house.actors()
    assert (crew.type.id, crew.cell, crew.mission) == ("E1", it.cell, HUNT)
    assert 5 <= crew.health <= 50


def test_a_structure_leaves_survivors_up_to_its_share():
    counts = set()
    for seed in range(12):
        world, named = arrange(
            "objects: {it: {type: NAPOWR, house: Nod, cell: [9, 5]}}",
            "[NAPOWR]\nCrewed=yes\n[General]\nSurvivorRate=.5\nSurvivorDivisor=100",
            seed=seed,
        )
        blast(world, named["it"].cell, 2000, "Beam")
        counts.add(len(named["it"].house.actors()))
    assert counts == {0, 1, 2}


CARRIER = """
turns: 200
objects:
  apc: {type: APC, house: Nod, cell: [9, 5], health: 5, mission: Sleep}
  rider: {type: ENGINEER, house: Nod, inside: apc}
"""


def test_passengers_get_out_of_a_transport_that_is_shot():
    gun = "  gun: {type: NALASR, house: GDI, cell: [6, 5]}\n"
    fight(CARRIER + gun + "expect: [{object: rider, by: 60, state: active}]")


def test_passengers_die_with_a_transport_that_is_destroyed_outright():
    fight(CARRIER + "events: [{turn: 1, destroy: apc}]\nexpect: [{object: rider, state: gone}]")


def test_a_medic_heals_a_soldier_beside_it_and_then_lets_go():
    fight(
        """
        turns: 300
        objects:
          medic: {type: GHOST, house: GDI, cell: [5, 5]}
          hurt: {type: E1, house: GDI, cell: [6, 5], health: 30}
          truck: {type: TRUCKA, house: GDI, cell: [5, 6], health: 50}
        expect:
          - {object: hurt, health: 100}
          - {object: medic, target: null}
          - {object: truck, health: 50}
        """,
        "[LongRifle]\nDamage=-25",
    )


def test_self_healing_stops_just_past_yellow():
    fight(
        """
        objects: {truck: {type: TRUCKA, house: GDI, cell: [5, 6]}}
        events: [{turn: 1, damage: truck, amount: 60}]
        expect:
          - {object: truck, turn: 90, health: 45}
          - {object: truck, health: 51}
        """,
        "[TRUCKA]\nSelfHealing=yes",
    )


@pytest.mark.parametrize(
    ("ini", "health"),
    [
        ("[General]\nSelfHealStep=5\nSelfHealRate=.01\nSelfHealCap=70%", 75),
        ("SelfHealingStep=7\nSelfHealingRate=0\nSelfHealingCap=1\n[General]\nSelfHealCap=.1", 100),
    ],
)
def test_the_type_and_then_the_rules_set_the_step_rate_and_ceiling_of_self_healing(ini, health):
    fight(
        f"""
        turns: 90
        objects: {{truck: {{type: TRUCKA, house: GDI, cell: [5, 6]}}}}
        events: [{{turn: 1, damage: truck, amount: 60}}]
        expect: [{{object: truck, health: {health}}}]
        """,
        f"[TRUCKA]\nSelfHealing=yes\n{ini}",
    )


@pytest.mark.parametrize(("ini", "cost"), [("", 4), ("[E1]\nTiberiumProof=yes", 0)])
def test_each_step_into_tiberium_hurts_a_soldier(ini, cost):
    played = watch(
        """
        turns: 300
        objects: {rifle: {type: E1, house: GDI, cell: [0, 0]}}
        events: [{turn: 0, order: rifle, move: [7, 0]}]
        """,
        ini,
        "grid: |\n  ..tttt..\n",
    )
    assert lost(played, "rifle") == cost


def test_tiberium_heals_its_own_to_the_full():
    fight(
        """
        objects: {fiend: {type: DOGGIE, house: GDI, cell: [1, 0], health: 90}}
        expect: [{object: fiend, health: 100}]
        """,
        "[DOGGIE]\nTiberiumHeal=yes",
        "grid: |\n  .tt.\n",
    )


def test_a_pulse_stops_vehicles_for_its_damage_in_turns_and_spares_soldiers():
    fight(
        """
        turns: 400
        objects:
          gun: {type: BGGY, house: GDI, cell: [2, 5], facing: 64}
          truck: {type: TRUCKA, house: Nod, cell: [5, 5]}
          walker: {type: ENGINEER, house: Nod, cell: [6, 6]}
        events:
          - {turn: 10, order: truck, move: [15, 5]}
          - {turn: 10, order: walker, move: [15, 6]}
        expect:
          - {object: truck, during: [0, 199], cell: [5, 5], health: 100}
          - {object: walker, turn: 150, not: {cell: [6, 6]}}
          - {object: truck, turn: 300, not: {cell: [5, 5]}}
        """,
        "[BGGY]\nAmmo=1\n[MachineGun]\nDamage=200\n[Bullet]\nEMEffect=yes\nSpread=2",
    )


WEB = "[MachineGun]\nWarhead=Web\n[Web]\nWebby=yes\nWebDuration=200\nParticle=Strands\n"
WEBBED = """
turns: 150
objects:
  spider: {type: BGGY, house: GDI, cell: [2, 5], facing: 64}
  rifle: {type: E1, house: Nod, cell: [5, 5], mission: Sleep}
  truck: {type: TRUCKA, house: Nod, cell: [25, 5]}
"""


def test_a_web_pins_a_soldier_unharmed_and_the_webber_lets_go():
    played = fight(
        WEBBED + "events: [{turn: 10, order: rifle, move: [15, 5]}]\n"
        "expect: [{object: rifle, cell: [5, 5]}, {object: spider, target: null}]",
        WEB,
    )
    assert hurts(played, "rifle") == []


def test_a_web_with_no_secondary_crashes_the_game_when_a_vehicle_hurts_it():
    hit = WEBBED + "events: [{turn: 10, damage: spider, amount: 1, attacker: truck}]"
    (crash,) = watch(hit, WEB).events("crash")
    assert "Give BGGY a Secondary" in crash["cause"]
    assert watch(hit, WEB + "[BGGY]\nSecondary=Rifle").events("crash") == []


def test_a_web_with_no_particle_crashes_the_game():
    (crash,) = watch(WEBBED, WEB.replace("Particle=Strands", "")).events("crash")
    assert "no Particle" in crash["cause"]


def test_an_aircraft_is_measured_at_half_its_distance_from_a_blast():
    """A cell away is 8 steps of this Spread for a vehicle, and 4 for an aircraft."""
    losses = []
    for type_id in ("TRUCKB", "ORCA"):
        world, it = victim(type_id, "[Beam]\nSpread=10")
        blast(world, it.cell + 1, 80, "Beam")
        losses.append(it.type.strength - it.health)
    assert losses == [10, 20]
