import pytest

from house_setups import GRID, action_at, at, base, house, run, section
from movement.journeys import on_a_map
from opents_cli.core.geometry import cell_at
from opents_cli.defs.catalogue.actions import REDUCE_TIBERIUM, TIBERIUM_GROWTH
from opents_cli.defs.tiberium import Deposit
from opents_cli.load.map.tiberium import settle_deposits

UNIT = 20
"""What the bundled rules pay for one."""


def field(*cells):
    rows = [list(row) for row in GRID.split()]
    for x, y in cells:
        rows[y][x] = "t"
    return "".join("".join(row) + "\n" for row in rows)


STRIP = field(*[(x, 20) for x in range(24, 36)])


def harvest(*ini, grid=STRIP, turns=1500, more=None, **keys):
    objects = {"works": at("PROC", 20, 16), "truck": at("HARV", 26, 19, mission="Harvest")}
    return run(*ini, objects=base(**objects, **(more or {})), grid=grid, turns=turns, **keys)


def missions(played, name="truck"):
    records = played.events("object", name)
    return [(record["turn"], record["mission"]) for record in records if "mission" in record]


def stages(played):
    return [deposit.stage for deposit in played.world.tiberium.deposits.values()]


def test_a_load_is_lifted_carried_home_and_paid_for():
    played = harvest(turns=1650)
    assert [name for _, name in missions(played)] == ["Harvest", "Enter", "Unload", "Harvest"]
    assert house(played).economy.credits == 25 * UNIT
    assert not played.result.unmodelled


def test_a_unit_is_lifted_every_18_turns_and_unloaded_every_15():
    """As in recordings of the game."""
    objects = {"works": at("PROC", 20, 16), "truck": at("HARV", 26, 20, mission="Harvest")}
    loads = [run(objects=objects, grid=STRIP, turns=n).actor("truck").cargo for n in (90, 91)]
    assert [len(load) for load in loads] == [4, 5]
    began = missions(harvest())[2][0]
    paid = [house(harvest(turns=began + n)).economy.credits for n in (100, 115)]
    assert paid[1] - paid[0] == UNIT


def test_a_field_runs_out_and_the_harvester_gives_up():
    played = harvest(grid=field((26, 20)), turns=2000)
    assert house(played).economy.credits == 11 * UNIT
    assert not stages(played) and house(played).economy.tiberium_short
    assert played.world.ground.land[cell_at(26, 20)] == played.world.ground.land[0]
    assert missions(played)[-1][1] == "Guard"


def test_a_harvester_needs_a_refinery():
    objects = base(truck=at("HARV", 26, 20, mission="Harvest"))
    run(objects=objects, grid=STRIP, expect=[{"object": "truck", "by": 5, "mission": "Guard"}])


@pytest.mark.parametrize(("mode", "units"), [("campaign", 10), ("skirmish", 25)])
def test_only_a_skirmish_computer_needs_no_storage(mode, units):
    played = harvest(section("PROC", Storage=10), mode=mode, nod={"credits": 0})
    assert house(played).economy.credits == units * UNIT


def test_loose_credits_are_spent_before_stored_tiberium():
    drain = [{"turn": 1490, "credits": -130, "house": "Nod"}]
    economy = house(harvest(nod={"credits": 100}, events=drain)).economy
    assert (economy.credits, economy.stored) == (470, 23 * UNIT)


def test_a_wrecked_refinery_scatters_its_store():
    wrecked, whole = harvest(events=[{"turn": 1490, "destroy": "works"}]), harvest()
    assert house(wrecked).economy.credits == 0
    assert len(stages(wrecked)) > len(stages(whole))


def test_a_captured_refinery_takes_its_store_along():
    played = harvest(events=[{"turn": 1490, "capture": "works", "house": "GDI"}])
    assert (house(played).economy.credits, house(played, "GDI").economy.credits) == (0, 25 * UNIT)


def test_two_harvesters_take_turns_at_one_bay():
    second = {"other": at("HARV", 28, 19, mission="Harvest")}
    played = harvest(more=second, turns=2400)
    visits = sorted(
        (missions(played, name)[1][0], missions(played, name)[3][0]) for name in ("truck", "other")
    )
    assert visits[0][1] <= visits[1][0] + 1
    assert house(played).economy.credits >= 50 * UNIT


def test_a_cell_begins_as_ripe_as_its_neighbours_make_it():
    block = {cell_at(x, y): 0 for x in range(5, 8) for y in range(5, 8)}
    deposits = settle_deposits({**block, cell_at(8, 6): 1})
    assert [deposits[cell_at(*xy)] for xy in ((6, 6), (6, 5), (5, 5), (8, 6))] == [
        Deposit(0, 11),
        Deposit(0, 7),
        Deposit(0, 4),
        Deposit(1, 0),
    ]


FERTILE = section(
    "Riparius", Image=1, Growth=100, GrowthPercentage=1, Spread=100, SpreadPercentage=1
)


def grown(*ini, **keys):
    return stages(run(FERTILE, *ini, grid=field((20, 12)), turns=1000, **keys))


def test_tiberium_spreads_and_the_new_cells_ripen():
    assert len(grown()) > 9
    assert set(grown(section("Riparius", GrowthPercentage=0))) == {5, 11}
    assert any(5 < stage < 11 for stage in grown())


def test_a_mission_can_stop_the_spread_and_a_skirmish_cannot():
    barren = section("SpecialFlags", TiberiumSpreads="no")
    assert grown(barren) == grown(section("Basic", TiberiumGrowthEnabled="no")) == [11]
    assert len(grown(barren, mode="skirmish")) > 1


@pytest.mark.parametrize(("credits", "stored"), [(0, 0), (500, 480), (9000, 100 * UNIT)])
def test_fill_silos_matches_the_money_as_far_as_there_is_room(credits, stored):
    works = "[Structures]\n0=Nod,PROC,256,20,16,0,None,1,0,1,0,0,None,None,None,0,0\n"
    played = run(works, section("Basic", FillSilos="yes"), nod={"credits": credits}, turns=1)
    economy = house(played).economy
    assert (economy.credits, economy.stored) == (credits + stored, stored)


def test_a_trigger_clears_one_cell_or_stops_all_growth():
    cleared = grown(action_at(1, (REDUCE_TIBERIUM, 3)), waypoints={3: [20, 12]})
    assert (cleared, grown(action_at(1, (TIBERIUM_GROWTH, 0)))) == ([], [11])


@pytest.mark.parametrize(("animated", "seeds"), [("yes", 8), ("no", 0)])
def test_a_blossom_tree_seeds_the_cells_around_it(tmp_path, animated, seeds):
    tree = section("TIBTRE01", SpawnsTiberium="yes", IsAnimated=animated, AnimationProbability=0.5)
    ini = "[TerrainTypes]\nX=TIBTRE01\n[Terrain]\n24024=TIBTRE01\n" + tree
    barren = section("SpecialFlags", TiberiumSpreads="no")
    assert len(stages(on_a_map(tmp_path, "turns: 3000", ini + barren))) == seeds
