"""Range, aim, rate of fire and ammunition."""

from itertools import pairwise

import pytest

from combat.arena import arrange, fight, hurts, lost, watch
from opents_cli.sim.combat.reach import choose_weapon, in_range

RIFLE_AND_TRUCK = """
objects:
  rifle: {type: E1, house: GDI, cell: [2, 5]}
  truck: {type: TRUCKA, house: Nod, cell: [4, 5], mission: Sleep}
"""


def gaps(turns):
    return [later - earlier for earlier, later in pairwise(turns)]


def reach_of(shooter, cells, ini="", target="TRUCKA"):
    world, named = arrange(
        f"""
        objects:
          gun: {{type: {shooter}, house: GDI, cell: [2, 5], mission: Sleep}}
          mark: {{type: {target}, house: Nod, cell: [{2 + cells}, 5], mission: Sleep}}
        """,
        ini,
    )
    return in_range(world, named["gun"], named["mark"])


def test_a_third_of_a_cell_comes_off_the_written_range():
    assert reach_of("E1", 3)
    assert not reach_of("E1", 4)


def test_an_arcing_shot_carries_a_fifth_farther_than_its_range():
    assert reach_of("TTNK", 7)
    assert not reach_of("TTNK", 8)


def test_a_structure_is_hit_from_farther_off_for_its_size():
    assert reach_of("E1", 4, target="NAPOWR")


def test_a_target_inside_the_minimum_range_cannot_be_hit():
    assert not reach_of("E1", 1, "[Rifle]\nMinimumRange=2")
    assert reach_of("E1", 2, "[Rifle]\nMinimumRange=2")


def test_an_attacker_backs_out_of_its_minimum_range():
    fight(
        """
        objects:
          gun: {type: BGGY, house: GDI, cell: [9, 5]}
          truck: {type: TRUCKA, house: Nod, cell: [10, 5], mission: Sleep}
        events: [{turn: 0, order: gun, attack: truck}]
        expect:
          - {object: gun, by: 200, distance: {to: truck, min: 2}}
          - {object: truck, state: gone}
        """,
        "[MachineGun]\nMinimumRange=2",
    )


def test_shots_come_every_rof_turns_and_up_to_two_more():
    assert set(gaps(hurts(watch(RIFLE_AND_TRUCK, turns=400), "truck"))) == {20, 21, 22}


def test_a_burst_is_paced_by_its_delays_and_then_reloads():
    played = watch(RIFLE_AND_TRUCK, "[Rifle]\nBurst=3\nBurstDelay0=9", turns=60)
    first, second, reload = gaps(hurts(played, "truck"))[:3]
    assert first == 9
    assert 3 <= second <= 5
    assert 20 <= reload <= 22


def test_difficulty_scales_firepower_and_rate_of_fire():
    played = watch(RIFLE_AND_TRUCK, "[Normal]\nROF=2\nFirePower=2", turns=100)
    assert len(hurts(played, "truck")) == 3
    assert lost(played, "truck") == 30


def test_firing_stops_with_the_last_round():
    played = watch(RIFLE_AND_TRUCK, "[E1]\nAmmo=3", turns=300)
    assert len(hurts(played, "truck")) == 3
    assert played.actor("rifle").combat.last_shot == played.actor("truck").combat.last_hurt


@pytest.mark.parametrize(("shooter", "facing_after"), [("TTNK", (56, 64)), ("MMCH", (192, 192))])
def test_a_gun_turns_before_it_fires_and_a_turret_leaves_the_body_still(shooter, facing_after):
    fight(
        f"""
        turns: 100
        objects:
          gun: {{type: {shooter}, house: GDI, cell: [2, 5], facing: 192}}
          truck: {{type: TRUCKA, house: Nod, cell: [5, 5], mission: Sleep}}
        expect:
          - {{object: truck, during: [0, 22], health: 100}}
          - {{object: truck, turn: 60, health: {{max: 99}}}}
          - {{object: gun, facing: {{min: {facing_after[0]}, max: {facing_after[1]}}}}}
        """
    )


def test_a_slow_missile_lands_later_than_it_is_fired():
    """It gains a lepton a turn every other turn, so two cells take it about 40."""
    played = watch(RIFLE_AND_TRUCK.replace("E1", "E3"), "[ShoulderRocket]\nSpeed=10", turns=55)
    (hit,) = hurts(played, "truck")
    assert hit - played.actor("rifle").combat.last_shot in range(36, 45)


@pytest.mark.parametrize(("target", "weapon"), [("E1", "Rifle"), ("APC", "ShoulderRocket")])
def test_the_weapon_that_suits_the_armor_is_chosen(target, weapon):
    world, named = arrange(
        RIFLE_AND_TRUCK.replace("TRUCKA", target), "[E1]\nSecondary=ShoulderRocket"
    )
    rifle, truck = named["rifle"], named["truck"]
    rifle.combat.ready_at = 0
    assert choose_weapon(world, rifle, truck).id == weapon
    rifle.combat.ready_at = 20
    assert choose_weapon(world, rifle, truck).id == "Rifle", "neither can fire while it reloads"


def test_an_attacker_closes_to_range_and_stands_guard_afterwards():
    fight(
        """
        objects:
          rifle: {type: E1, house: GDI, cell: [2, 5]}
          truck: {type: TRUCKA, house: Nod, cell: [14, 5], mission: Sleep}
        events: [{turn: 0, order: rifle, attack: truck}]
        expect:
          - {object: rifle, during: [0, 899], distance: {to: [14, 5], min: 2}}
          - {object: truck, state: gone}
          - {object: rifle, mission: Guard, target: null}
        """
    )


def test_a_target_across_water_is_shot_from_the_bank():
    fight(
        """
        objects:
          gun: {type: MMCH, house: GDI, cell: [0, 2]}
          truck: {type: TRUCKA, house: Nod, cell: [15, 2], mission: Sleep}
        events: [{turn: 0, order: gun, attack: truck}]
        expect: [{object: truck, state: gone}]
        """,
        grid="grid: |\n" + "  ...........~~~....\n" * 5,
    )


def test_a_target_that_no_reachable_cell_bears_on_is_forgotten():
    fight(
        """
        objects:
          rifle: {type: E1, house: GDI, cell: [0, 2]}
          truck: {type: TRUCKA, house: Nod, cell: [15, 2], mission: Sleep}
        events: [{turn: 0, order: rifle, attack: truck}]
        expect:
          - {object: rifle, target: null, cell: [5, 2]}
          - {object: truck, health: 100}
        """,
        grid="grid: |\n" + "  ......~~~~~~~~....\n" * 5,
    )


@pytest.mark.parametrize(("player", "health"), [("Nod", 100), ("GDI", 0)])
def test_only_the_player_can_make_an_object_fire_on_its_own_side(player, health):
    played = watch(
        RIFLE_AND_TRUCK.replace("Nod", "GDI") + "events: [{turn: 1, order: rifle, attack: truck}]",
        player=player,
    )
    assert bool(hurts(played, "truck")) == (health == 0)


def test_a_railgun_hits_whatever_stands_on_its_line():
    fight(
        """
        turns: 15
        objects:
          rifle: {type: E1, house: GDI, cell: [2, 5]}
          between: {type: TRUCKA, house: GDI, cell: [3, 5], mission: Sleep}
          aside: {type: TRUCKA, house: GDI, cell: [4, 6], mission: Sleep}
          truck: {type: TRUCKA, house: Nod, cell: [5, 5], mission: Sleep}
        expect:
          - {object: truck, health: 70}
          - {object: between, health: 70}
          - {object: aside, health: 100}
        """,
        "[Rifle]\nDamage=0\nAmbientDamage=60\nIsRailgun=yes",
    )


def test_a_flame_does_the_damage_of_its_particles_and_not_its_own():
    played = watch(
        RIFLE_AND_TRUCK,
        """
        [Rifle]
        Damage=500
        UseFireParticles=yes
        AttachedParticleSystem=Jet
        [Jet]
        HoldsWhat=Flame
        Lifetime=20
        SpawnFrames=5
        [Flame]
        Velocity=32
        MaxDC=4
        Damage=3
        Warhead=Beam
        EndStateAI=12
        FinalDamageState=10
        [Beam]
        Spread=8
        """,
        turns=55,
    )
    # Three flames leave, and each burns twice while it crosses the truck's cell.
    assert lost(played, "truck") == 3 * 2 * 3


SPLITS = "[Rifle]\nDamage=0\n[Instant]\nSplits=yes\nCluster=2\nAirburstWeapon=Pellet\n"
PELLET = "[Pellet]\nDamage=3\nProjectile=Dart\nWarhead=Beam\n[Dart]\nInviso=yes\n"


def test_each_bomblet_does_ten_times_the_damage_of_its_weapon():
    ini = SPLITS + "RetargetAccuracy=100%\n" + PELLET + "[Weapons]\n0=Pellet"
    assert lost(watch(RIFLE_AND_TRUCK, ini, turns=15), "truck") == 60


def test_a_bomblet_that_only_its_carrier_names_crashes_the_game():
    (crash,) = watch(RIFLE_AND_TRUCK, SPLITS + PELLET, turns=15).events("crash")
    assert "list it in [Weapons]" in crash["cause"]


def test_a_shot_that_splits_into_itself_comes_to_an_end():
    ini = SPLITS.replace("Pellet", "Rifle")
    assert not watch(RIFLE_AND_TRUCK, ini, turns=5).world.combat.shots


DEPLOYER = """
[BuildingTypes]
90=DUGIN
[DUGIN]
Strength=400
Primary=Cannon
TickTank=yes
UndeploysInto=TTNK
[TTNK]
DeploysInto=DUGIN
"""


@pytest.mark.parametrize(
    ("target", "more", "state"),
    [("TRUCKB", "", "gone"), ("NAPOWR", "", "active"), ("NAPOWR", "DeployToFire=yes", "gone")],
)
def test_a_tank_digs_in_against_vehicles_or_always_with_deploy_to_fire(target, more, state):
    fight(
        f"""
        turns: 200
        objects:
          tank: {{type: TTNK, house: GDI, cell: [2, 5]}}
          mark: {{type: {target}, house: Nod, cell: [6, 5], mission: Sleep}}
        expect:
          - {{object: tank, state: {state}}}
          - {{object: mark, health: {{max: 99}}}}
        """,
        DEPLOYER + more + "\n[TRUCKB]\nStrength=1000",
    )


def test_a_dug_in_tank_packs_up_when_it_is_outranged():
    fight(
        """
        turns: 20
        objects:
          tank: {type: DUGIN, house: GDI, cell: [2, 5]}
          far: {type: TRUCKA, house: Nod, cell: [25, 5]}
        events: [{turn: 5, damage: tank, amount: 10, attacker: far}]
        expect: [{object: "TTNK#1", state: active, cell: [2, 5]}]
        """,
        DEPLOYER,
    )


def test_an_aircraft_fires_twice_for_a_round_and_rearms_on_its_pad():
    played = watch(
        """
        turns: 1800
        objects:
          pad: {type: GAHPAD, house: GDI, cell: [2, 2]}
          orca: {type: ORCA, house: GDI, cell: [5, 5]}
          truck: {type: TRUCKB, house: Nod, cell: [25, 5], mission: Sleep}
          scout: {type: TRUCKA, house: GDI, cell: [22, 5], mission: Sleep}
        events: [{turn: 0, order: orca, attack: truck}]
        """,
        "[TRUCKA]\nSight=6",
        player="GDI",
    )
    orca = played.actor("orca")
    assert lost(played, "truck") == 8 * 32
    assert played.world.space.structures[orca.cell].id == "pad"
    assert orca.combat.ammo == 4


@pytest.mark.parametrize(("player", "fires"), [("Neutral", False), ("Nod", True)])
def test_a_helicopter_attacks_only_from_ground_that_the_player_has_uncovered(player, fires):
    text = """
        turns: 400
        objects:
          orca: {type: ORCA, house: GDI, cell: [5, 5]}
          truck: {type: TRUCKB, house: Nod, cell: [25, 5], mission: Sleep}
        events: [{turn: 0, order: orca, attack: truck}]
    """
    assert (lost(watch(text, "[TRUCKB]\nSight=8", player=player), "truck") > 0) == fires


def test_an_aircraft_with_no_pad_lands_empty():
    played = watch(
        """
        objects:
          orca: {type: ORCA, house: GDI, cell: [5, 5]}
          truck: {type: TRUCKB, house: Nod, cell: [25, 5], mission: Sleep}
        events: [{turn: 0, order: orca, attack: truck}]
        """
    )
    orca = played.actor("orca")
    assert (orca.combat.ammo, orca.altitude, orca.target) == (0, 0, None)


def test_a_bomber_drops_its_bombs_along_its_path_for_one_round():
    played = watch(
        """
        objects:
          orca: {type: ORCA, house: GDI, cell: [5, 5]}
          truck: {type: TRUCKB, house: Nod, cell: [20, 5], mission: Sleep}
          wide: {type: TRUCKA, house: Nod, cell: [20, 8], mission: Sleep}
        events: [{turn: 0, order: orca, attack: truck}]
        """,
        "[ORCA]\nAmmo=1\n[AirRocket]\nProjectile=Unguided\nROF=5",
    )
    assert 0 < lost(played, "truck") < 5 * 32, "the first bombs fall short"
    assert (lost(played, "wide"), played.actor("orca").combat.ammo) == (0, 0)


DEFENSE = """
turns: 150
objects:
  tower: {type: NAOBEL, house: Nod, cell: [2, 5]}
  truck: {type: TRUCKB, house: GDI, cell: [8, 5], mission: Sleep}
"""
PLANTS = """\
  one: {type: NAPOWR, house: Nod, cell: [0, 0]}
  two: {type: NAPOWR, house: Nod, cell: [3, 0]}
"""


def test_a_powered_defense_fires_only_with_power():
    assert lost(watch(DEFENSE), "truck") == 0
    assert lost(watch(DEFENSE + PLANTS), "truck") == 2 * 220


def test_a_charging_weapon_winds_up_first():
    assert hurts(watch(DEFENSE + PLANTS), "truck")[0] < 5
    assert hurts(watch(DEFENSE + PLANTS, "[TowerBeam]\nCharges=yes"), "truck")[0] >= 36


def test_an_upgrade_arms_its_structure():
    world, named = arrange(DEFENSE.replace("NAOBEL", "NAPOWR"))
    assert not in_range(world, named["tower"], named["truck"])
    named["tower"].upgrades.append(world.rules.find_type("NAOBEL"))
    assert in_range(world, named["tower"], named["truck"])


def test_a_missile_battery_shoots_at_aircraft_and_nothing_else():
    fight(
        """
        turns: 400
        objects:
          sam: {type: NASAM, house: Nod, cell: [15, 2]}
          plant: {type: NAPOWR, house: Nod, cell: [12, 0]}
          truck: {type: TRUCKA, house: GDI, cell: [16, 4]}
          ferry: {type: ORCATRAN, house: GDI, cell: [8, 8]}
        events: [{turn: 100, order: ferry, move: [28, 8]}]
        expect:
          - {object: ferry, turn: 100, health: 100}
          - {object: ferry, by: 399, health: {max: 90}}
          - {object: truck, health: 100}
        """
    )


def test_a_shot_at_one_soldier_barely_touches_another_in_the_same_cell():
    played = watch(
        """
        turns: 10
        objects:
          gun: {type: GHOST, house: GDI, cell: [2, 5]}
          first: {type: E2, house: Nod, cell: [5, 5], mission: Sleep}
          second: {type: E2, house: Nod, cell: [5, 5], mission: Sleep}
        """
    )
    assert (lost(played, "first"), lost(played, "second")) == (6, 100)


def test_a_vehicle_that_cannot_fire_on_the_move_loads_a_round_every_half_minute():
    ini = "[BGGY]\nAmmo=1\nNoMovingFire=yes"
    turns = hurts(watch(RIFLE_AND_TRUCK.replace("E1", "BGGY"), ini, turns=1000), "truck")
    assert [gap // 10 for gap in gaps(turns)] == [45, 45]


def wind_up(tmp_path, more=""):
    (tmp_path / "art.ini").write_text("[E1]\nFireUp=6\n")
    return watch(RIFLE_AND_TRUCK + more + "art: art.ini", base=tmp_path, turns=20)


def test_a_soldier_fires_on_the_fire_up_stage_of_its_animation(tmp_path):
    assert hurts(wind_up(tmp_path), "truck") == [6]


def test_a_new_target_makes_a_soldier_raise_its_weapon_again(tmp_path):
    played = wind_up(
        tmp_path,
        "  other: {type: TRUCKA, house: Nod, cell: [2, 8], mission: Sleep, turn: 3}\n"
        "events: [{turn: 4, order: rifle, attack: other}]\n",
    )
    assert (hurts(played, "truck"), hurts(played, "other")) == ([], [10])
