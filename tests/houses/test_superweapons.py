import pytest

from house_setups import PRODUCING, action_at, at, base, house, run, section
from opents_cli.defs.catalogue import actions

ROLES = ("Engineer", "Thief", "Harvester", "MCV", "APC", "WarFactory", "Power", "BaseDefense")
RULES = (
    section("CombatDamage", IonCannonDamage=700, IonCannonWarhead="Demolition")
    + section("General", HunterSeekerDetonateProximity=150, NodHunterSeeker="DRONE")
    + section("General", AIIonCannonConYardValue="90,90,90")
    + section("General", **{f"AIIonCannon{role}Value": "10,10,10" for role in ROLES})
    + section("MultiLauncher", Damage=100, Speed=40, Warhead="Demolition", Projectile="Steered")
    + section("Steered", ROT=4)
    + section("SpecialWeapons", HSBuilding="NAHAND")
    + "[SuperWeaponTypes]\n0=Big\n[VehicleTypes]\nX=DRONE\n"
    + section("Bomb", Damage=2000, Warhead="Demolition", Projectile="Instant")
    + section("DRONE", HunterSeeker="yes", Primary="Bomb", Strength=10, Speed=25, ROT=16)
    + section("DRONE", Locomotor="{4A582746-9839-11D1-B709-00A024DDAFD1}", MovementZone="Fly")
)
SILO = section("NAHAND", SuperWeapon="Big", NukeSilo="yes")
YARD = {"yard": at("GACNST", 30, 10, "GDI")}


def armed(behaviour, *ini, foes=YARD, enemy="GDI", turns=700, **keys):
    weapon = section("Big", Type=behaviour, RechargeTime=0.25, WeaponType="MultiLauncher")
    nod = {"enemy": enemy}
    return run(PRODUCING, RULES, weapon, *ini, nod=nod, objects=base(**foes), turns=turns, **keys)


def shots(played, field="turn"):
    return [record[field] for record in played.events("superweapon")]


def test_a_computer_fires_at_its_first_review_after_each_charge():
    assert shots(armed("IonCannon", SILO)) == [327, 654]


def test_it_holds_its_fire_without_an_enemy_or_the_iq():
    assert not shots(armed("IonCannon", SILO, enemy=None))
    assert not shots(armed("IonCannon", SILO, section("IQ", SuperWeapons=6)))


def test_it_never_fires_a_pulse_or_a_firestorm():
    assert not shots(armed("EMPulse", SILO)) and not shots(armed("Firestorm", SILO))


def test_low_power_stops_the_countdown_and_a_lost_structure_ends_it():
    assert not shots(armed("IonCannon", SILO, events=[{"turn": 9, "destroy": "plant"}]))
    assert not shots(armed("IonCannon", SILO, events=[{"turn": 300, "destroy": "school"}]))


def test_a_weapon_can_need_a_second_structure():
    assert not shots(armed("IonCannon", SILO, section("Big", AuxBuilding="NAWEAP")))
    assert shots(armed("IonCannon", SILO, section("Big", AuxBuilding="NAPOWR")))


@pytest.mark.parametrize(("health", "cell"), [(100, [21, 5]), (50, [31, 11])])
def test_the_ion_cannon_prizes_only_what_it_could_destroy(health, cell):
    foes = {"yard": at("GACNST", 30, 10, "GDI", health=health), "weak": at("GAPOWR", 20, 4, "GDI")}
    assert shots(armed("IonCannon", SILO, foes=foes, turns=400), "cell") == [cell]


def test_a_missile_goes_for_the_best_guarded_structure_and_takes_time_to_land():
    foes = {"bare": at("GAPOWR", 20, 2, "GDI"), **YARD, "guard": at("E1", 34, 11, "GDI")}
    expect = [
        {"object": "yard", "turn": 400, "health": 100},
        {"object": "yard", "health": {"max": 99}},
    ]
    played = armed("MultiMissile", SILO, foes=foes, turns=600, expect=expect)
    assert shots(played, "cell") == [[31, 11]]


def test_a_hunter_seeker_destroys_its_prey_and_itself():
    played = armed("HunterSeeker", SILO, turns=600, expect=[{"object": "yard", "state": "gone"}])
    assert house(played).counts["DRONE"] == 0


def test_drop_pods_bring_elite_infantry_to_its_own_base():
    played = armed("DropPod", SILO, turns=450)
    troops = list(house(played).owned[0].values())
    assert 3 <= len(troops) <= 5 and {each.combat.veterancy for each in troops} == {200}
    assert all(each.altitude == 0 for each in troops)


@pytest.mark.parametrize(
    ("action", "turns"),
    [(actions.ADD_ONE_TIME_SUPERWEAPON, [109]), (actions.ADD_SUPERWEAPON, [327, 654])],
)
def test_a_trigger_grants_a_weapon_that_needs_no_structure(action, turns):
    assert shots(armed("IonCannon", action_at(1, (action, 0)))) == turns


@pytest.mark.parametrize(
    ("action", "instant"), [(actions.ION_STRIKE, True), (actions.NUKE_STRIKE, False)]
)
def test_a_trigger_strikes_a_waypoint(action, instant):
    expect = [
        {"object": "yard", "turn": 15, "health": {"max": 99} if instant else 100},
        {"object": "yard", "health": {"max": 99}},
    ]
    armed("None", action_at(1, (action, 0)), waypoints={0: [31, 11]}, turns=200, expect=expect)


def test_a_raised_firestorm_burns_what_stands_on_it_and_bars_the_way():
    wall = "[BuildingTypes]\nX=FSW\n" + section("FSW", FirestormWall="yes", Strength=100)
    objects = {f"wall{y}": at("FSW", 5, y) for y in range(3)}
    objects |= {"on": at("MCV", 5, 0, "GDI"), "late": at("MCV", 1, 1, "GDI")}
    run(
        wall,
        action_at(1, (actions.RAISE_FIRESTORM, 0)),
        action_at(30, (actions.LOWER_FIRESTORM, 0)),
        grid=("." * 10 + "\n") * 3,
        objects=objects,
        events=[{"turn": turn, "order": "late", "move": [8, 1]} for turn in (20, 460)],
        turns=900,
        expect=[
            {"object": "on", "by": 15, "state": "gone"},
            {"object": "late", "turn": 450, "cell": [1, 1]},
            {"object": "late", "cell": [8, 1]},
        ],
    )
