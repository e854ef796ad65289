import pytest

from harness import play
from house_setups import PRODUCING, action_at, at, base, house, riflemen, run, scenario, section
from opents_cli.defs.catalogue.actions import BASE_BUILDING, FIRE_SALE, TURN_OFF_ATTACHED


def power(played, name="Nod"):
    economy = house(played, name).economy
    return economy.power_output, economy.power_drain


@pytest.mark.parametrize(
    ("difficulty", "computer", "player"),
    [("easy", 0.75, 1.25), ("normal", 1, 1), ("hard", 1.25, 0.75)],
)
def test_the_computer_gets_the_opposite_handicap(difficulty, computer, player):
    played = run(difficulty=difficulty, turns=1)
    assert house(played).biases.armor == computer
    assert house(played, "GDI").biases.armor == player


def test_a_later_difficulty_section_replaces_the_whole_of_an_earlier_one():
    biases = house(run(section("Easy", Cost=2), difficulty="hard", turns=1)).biases
    assert (biases.cost, biases.armor) == (2, 1)


def test_a_skirmish_handicaps_and_enriches_only_the_computer():
    played = run(
        section("General", MultiplayerAICM="250,0,0"),
        section("Nod", Armor=2),
        nod={"credits": 1000},
        gdi={"credits": 1000},
        mode="skirmish",
        difficulty="hard",
        turns=1,
    )
    nod, gdi = house(played), house(played, "GDI")
    assert (nod.biases.armor, nod.economy.credits) == (2.5, 3500)
    assert (gdi.biases.armor, gdi.economy.credits) == (1, 1000)


def test_damage_lowers_output_but_not_drain():
    events = [{"turn": 5, "damage": name, "amount": 1} for name in ("plant", "school")]
    assert power(run(objects=base(), events=events)) == (99, 20)
    assert power(run(objects=base(), events=[{"turn": 5, "destroy": "plant"}])) == (0, 20)


def test_a_captured_plant_changes_grids():
    played = run(objects=base(), events=[{"turn": 5, "capture": "plant", "house": "GDI"}])
    assert (power(played), power(played, "GDI")) == ((0, 20), (100, 0))


def test_low_power_wears_consumers_down_to_half():
    objects = {"new": at("NAHAND", 4, 4), "worn": at("NAHAND", 9, 4, health=50)}
    played = run(section("General", DamageDelay=0.1), objects=objects, turns=280)
    assert (played.actor("new").health, played.actor("worn").health) == (697, 350)


@pytest.mark.parametrize(("name", "refund"), [("Nod", 400), ("GDI", 200)])
def test_only_a_human_loses_by_selling(name, refund):
    played = run(
        section("NAPOWR", Crewed="yes"),
        objects={"plant": at("NAPOWR", 4, 4, name)},
        events=[{"turn": 10, "sell": "plant"}],
        expect=[
            {"object": "plant", "during": [10, 54], "mission": "Selling"},
            {"object": "plant", "turn": 55, "state": "gone"},
            {"house": name, "credits": refund},
        ],
    )
    assert house(played, name).counts["E1"] == 2


def test_a_fire_sale_sells_what_it_can_and_sends_the_rest_hunting():
    run(
        action_at(1, (FIRE_SALE, 1)),
        objects=base(wall=at("GAWALL", 20, 20), prey=at("MCV", 38, 22, "GDI"), **riflemen(1)),
        expect=[
            {"object": "school", "state": "gone"},
            {"object": "wall", "state": "active"},
            {"object": "rifle0", "by": 120, "mission": "Hunt"},
        ],
    )


@pytest.mark.parametrize(("engine", "mission"), [("opents", "Selling"), ("ts-patches", "Guard")])
def test_under_ts_patches_a_strong_house_spares_its_oldest_structure(engine, mission):
    plants = {f"p{n}": at("NAPOWR", 3 + 4 * n, 3) for n in range(4)}
    expect = [
        {"object": "p0", "turn": 115, "mission": mission},
        {"object": "p1", "turn": 115, "mission": "Selling"},
    ]
    run(action_at(1, (FIRE_SALE, 1)), objects=plants, engine=engine, expect=expect)


def test_a_fire_sale_does_nothing_to_the_player():
    expect = [{"object": "plant", "state": "active"}]
    run(action_at(1, (FIRE_SALE, 1)), objects=base(), player="Nod", expect=expect)


@pytest.mark.parametrize(("mode", "state"), [("skirmish", "gone"), ("campaign", "active")])
def test_a_skirmish_house_without_a_factory_sells_up(mode, state):
    expect = [
        {"object": "plant", "turn": 900, "mission": "Guard"},
        {"object": "plant", "state": state},
    ]
    objects = {"plant": at("NAPOWR", 4, 4), **riflemen(1)}
    run(objects=objects, mode=mode, turns=1100, expect=expect)


def test_a_skirmish_house_sells_what_it_captures():
    run(
        objects=base(prize=at("GAPOWR", 20, 4, "GDI"), left=at("MCV", 38, 22, "GDI")),
        mode="skirmish",
        events=[{"turn": 5, "capture": "prize", "house": "Nod"}],
        expect=[{"object": "prize", "state": "gone"}],
    )


def damaged(*ini, credits=2000, amount=100, **keys):
    return run(
        *ini,
        nod={"credits": credits},
        objects=base(raider=at("MCV", 38, 22, "GDI")),
        events=[{"turn": 5, "damage": "plant", "amount": amount, "attacker": "raider"}],
        **keys,
    )


def test_a_skirmish_house_repairs_step_by_step():
    played = damaged(mode="skirmish")
    assert (played.actor("plant").health, house(played).economy.credits) == (600, 1990)
    assert power(played) == (100, 20)


@pytest.mark.parametrize(("marked", "iq", "health"), [(1, 3, 600), (0, 3, 300), (1, 2, 300)])
def test_a_campaign_house_repairs_what_the_map_marks(marked, iq, health):
    played = run(
        f"[Structures]\n0=Nod,NAPOWR,128,4,4,0,None,1,0,1,0,0,None,None,None,{marked},0\n",
        section("Nod", IQ=iq, Credits=20),
        turns=600,
    )
    assert played.actor("NAPOWR#1").health == health


def test_a_house_that_is_short_of_money_sells_a_wreck():
    assert damaged(credits=0, mode="skirmish").actor("plant").health == 500
    damaged(credits=0, amount=590, mode="skirmish", expect=[{"object": "plant", "state": "gone"}])


@pytest.mark.parametrize(("mode", "switch"), [("skirmish", True), ("campaign", False)])
def test_an_mcv_deploys_and_in_a_skirmish_that_starts_the_ai_triggers(mode, switch):
    played = run(PRODUCING, nod={"ai_triggers": None}, objects={"mcv": at("MCV", 9, 9)}, mode=mode)
    assert house(played).counts["GACNST"] == 1
    assert house(played).strategy.ai_triggers_on == switch


def test_a_campaign_mcv_waits_for_base_building():
    expect = [{"object": "mcv", "turn": 70, "state": "active"}, {"object": "mcv", "state": "gone"}]
    run(action_at(5, (BASE_BUILDING, 1)), objects={"mcv": at("MCV", 9, 9)}, expect=expect)


def test_a_skirmish_base_that_is_already_built_never_starts_its_ai_triggers():
    played = run(nod={"ai_triggers": None}, objects={"yard": at("GACNST", 9, 9)}, mode="skirmish")
    assert not house(played).strategy.ai_triggers_on


def player_builds(of_type, *ini, cell=(20, 10), credits=5000, owns=("GACNST", "GAPOWR")):
    objects = {name: at(name, 2, 2 + 5 * n, "GDI") for n, name in enumerate(owns)}
    events = [{"turn": 1, "build": of_type, "cell": cell}]
    return play(scenario(*ini, gdi={"credits": credits}, objects=objects, events=events, turns=45))


def test_the_player_pays_for_a_refinery_and_gets_its_harvester():
    gdi = house(player_builds("PROC"), "GDI")
    assert (gdi.economy.credits, gdi.counts["PROC"], gdi.counts["HARV"]) == (3200, 1, 1)


def test_the_player_installs_an_upgrade():
    turbine = "[BuildingTypes]\nX=FAN\n" + section(
        "FAN", PowersUpBuilding="GAPOWR", Power=50, TechLevel=1, Owner="GDI"
    )
    played = player_builds("FAN", turbine, section("GAPOWR", Upgrades=1), cell=(2, 7))
    assert power(played, "GDI") == (150, 0)


@pytest.mark.parametrize(
    ("words", "ini", "keys"),
    [
        ("costs 1800, and GDI has 10", "", {"credits": 10}),
        ("needs GAPOWR or NAPOWR", "", {"owns": ["GACNST"]}),
        ("Factory=BuildingType", "", {"owns": ["GAPOWR"]}),
        ("builds as GDI", section("PROC", Owner="Nod"), {}),
        ("no room", "", {"cell": (3, 3)}),
        ("TechLevel=11", section("PROC", TechLevel=11), {}),
        ("BuildLimit=0", section("PROC", BuildLimit=0), {}),
    ],
)
def test_the_player_cannot_build(words, ini, keys):
    [failure] = player_builds("PROC", ini, **keys).result.failed_events
    assert words in failure.seen


def test_a_deployed_vehicle_packs_up_instead_of_being_sold():
    played = run(objects={"array": at("GADPSA", 9, 9)}, events=[{"turn": 1, "sell": "array"}])
    assert (house(played).counts["LPST"], house(played).economy.credits) == (1, 0)


def test_a_structure_that_uses_power_can_be_switched_off():
    played = run(
        action_at(1, (TURN_OFF_ATTACHED, 0)),
        objects={
            "plant": at("NAPOWR", 4, 10, tag="At1Tag"),
            "school": at("NAHAND", 8, 10, tag="At1Tag"),
        },
    )
    assert power(played) == (100, 0)


def test_rules_without_a_difficulty_section_are_reported(tmp_path):
    (tmp_path / "rules.ini").write_text("[Houses]\n0=GDI\n1=Nod\n[InfantryTypes]\n0=E1\n")
    played = run(rules=str(tmp_path / "rules.ini"), nod={"ai_triggers": False}, turns=1)
    assert "[Normal]" in played.result.unmodelled["difficulty"]
