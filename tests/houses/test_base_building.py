import pytest

from harness import play
from house_setups import PRODUCING, action_at, at, base, house, run, scenario, section
from opents_cli.core.geometry import cell_at
from opents_cli.defs.catalogue.actions import BASE_BUILDING

STOCK_TIMES = section("General", BuildSpeed=0.8, BuildupTime=0.06) + section("NAPOWR", Cost=300)
OPEN_GROUND = ("." * 60 + "\n") * 60


def structures(played, *fields):
    fields = fields or ("type",)
    rows = [tuple(record[field] for field in fields) for record in played.events("built")]
    return [row[0] for row in rows] if len(fields) == 1 else rows


def skirmish(*ini, credits=50000, turns=4000, more=None, **keys):
    objects = {"mcv": at("MCV", 30, 30), "rival": at("MCV", 58, 58, "GDI"), **(more or {})}
    nod = {"credits": credits, "ai_triggers": False}
    return run(
        *ini, objects=objects, grid=OPEN_GROUND, mode="skirmish", nod=nod, turns=turns, **keys
    )


def planned(*nodes, ini="", turns=900, more=None, credits=5000, **keys):
    rows = "".join(f"{n:03}={node}\n" for n, node in enumerate(nodes))
    return run(
        f"{PRODUCING}NodeCount={len(nodes)}\n{rows}",
        ini,
        objects=base(yard=at("GACNST", 20, 4), **(more or {})),
        nod={"credits": credits},
        turns=turns,
        **keys,
    )


def test_a_skirmish_base_opens_as_in_the_game():
    """The turns and the cells, counted from the yard's corner, are those of recordings."""
    played = skirmish(
        STOCK_TIMES, section("NAHAND", Cost=300), section("PROC", Cost=2000), turns=2000
    )
    assert structures(played, "type", "turn") == [("NAPOWR", 286), ("NAHAND", 504), ("PROC", 1910)]
    assert structures(played, "cell")[0] == [29 - 4, 29 - 2]
    assert played.events("object", "HARV#1")[0]["turn"] == 1952


def test_a_plan_follows_the_prerequisites_and_never_runs_short_of_power():
    played = skirmish(turns=9000)
    order = structures(played)
    assert order.index("NAHAND") < order.index("NAWEAP")
    assert order.count("NAPOWR") > 1 and not house(played).economy.low_power()
    assert not {"GAPOWR", "GAPILE", "GAHPAD"} & set(order)


@pytest.mark.parametrize(("difficulty", "count"), [("easy", 1), ("normal", 2), ("hard", 3)])
def test_a_harder_computer_plans_more_refineries(difficulty, count):
    nodes = house(skirmish(difficulty=difficulty, turns=40)).base.nodes
    assert [node.type.id for node in nodes if node.type].count("PROC") == count


def test_a_map_plan_is_rebuilt_in_place_and_paid_for():
    played = planned("NAPOWR,4,10", "NAHAND,8,10", events=[{"turn": 150, "destroy": "plant"}])
    assert structures(played, "type", "cell") == [("NAPOWR", [4, 10])]
    assert house(played).economy.credits == 5000 - 400


def test_a_map_plan_waits_for_production_to_begin():
    assert not structures(planned("NAPOWR,30,10", ini=section("Nod", IQ=0)))


def test_a_map_plan_adds_no_power_and_stops_at_its_end_mark():
    played = planned("NAOBEL,30,10", "-2,0,0", "NAPOWR,30,14", turns=3000)
    assert structures(played) == ["NAOBEL"] and house(played).economy.low_power()


def test_a_friend_on_the_site_is_moved_aside():
    played = planned("NALASR,30,10", more={"idler": at("BGGY", 30, 10)})
    assert structures(played, "cell") == [[30, 10]]


def test_an_enemy_on_the_site_loses_the_node_its_cell():
    squatter = {"squatter": at("MCV", 30, 10, "GDI")}
    lost = planned("NAPOWR,30,10", more=squatter)
    assert structures(lost, "cell") == [[16, 7]], "with no center, it takes the base's middle"
    assert house(lost).economy.credits == 5000 - 400
    centered = planned("NAPOWR,30,10", more=squatter, ini=action_at(1, (BASE_BUILDING, 1)))
    assert structures(centered, "cell") == [[16, 2]]


def test_a_wall_node_becomes_an_overlay_that_bars_the_way():
    wall = section("GAWALL", Wall="yes", Land="Wall")
    played = planned("GAWALL,30,10", ini=wall, turns=200)
    assert played.world.ground.overlays[cell_at(30, 10)].is_wall
    assert structures(played) == ["GAWALL"] and not house(played).counts["GAWALL"]


def test_an_upgrade_node_goes_into_the_structure_on_its_cell():
    fan = "[BuildingTypes]\nX=FAN\n" + section("FAN", PowersUpBuilding="NAPOWR", Power=50)
    played = planned("FAN,4,10", "FAN,4,10", ini=fan + section("NAPOWR", Upgrades=2))
    assert structures(played) == ["FAN", "FAN"] and house(played).economy.power_output == 200


def test_defenses_answer_each_threat_and_a_lost_one_is_planned_afresh():
    played = skirmish(section("AI", NodBaseDefenseCoefficient=8), turns=9000)
    assert {"NALASR", "NASAM"} <= set(structures(played))
    node = next(n for n in house(played).base.nodes if n.type and n.type.id == "NALASR")
    index, turn = house(played).base.nodes.index(node), 8990
    again = skirmish(
        section("AI", NodBaseDefenseCoefficient=8),
        turns=turn + 1,
        events=[{"turn": turn, "destroy": "NALASR#1"}],
    )
    assert house(again).base.nodes[index].cell != node.cell


def test_a_wall_rings_the_finished_base_with_gates():
    walls = section("AI", ConcreteWalls="GAWALL", EWGates="GAGATE_A")
    walls += section("GAWALL", Owner="Nod", Wall="yes") + section("GAGATE_A", Owner="Nod")
    quick = section("General", BuildSpeed=0.01) + section("Nod", AIBaseDefensePlaceholders=0)
    order = structures(skirmish(walls, quick, turns=9000))
    assert order.count("GAWALL") > 40 and order[-2:] == ["GAGATE_A"] * 2


def test_a_computer_with_no_income_sells_from_the_end_of_its_plan():
    ruin = [
        {"turn": 3990, "destroy": {"type": "PROC"}},
        {"turn": 3990, "credits": -50000, "house": "Nod"},
    ]
    played = skirmish(events=ruin, difficulty="easy", turns=7000)
    sold = [r["id"] for r in played.events("object") if r.get("why") == "was sold"]
    assert sold and "GACNST#1" not in sold
    assert structures(played).count("PROC") == 2


def test_a_player_and_a_computer_place_structures_alike():
    objects = {"yard": at("GACNST", 2, 2, "GDI"), "plant": at("GAPOWR", 2, 7, "GDI")}
    events = [{"turn": 1, "build": "PROC", "cell": [20, 10], "id": "new"}]
    expect = [
        {"object": "new", "during": [1, 35], "mission": "Construction"},
        {"object": "new", "turn": 36, "mission": "Guard"},
    ]
    played = play(scenario(gdi={"credits": 5000}, objects=objects, events=events, expect=expect))
    assert not played.result.failures
    assert structures(played, "type", "house", "turn") == [("PROC", "GDI", 1)]
