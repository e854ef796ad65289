"""Houses, waypoints and placed objects, in missions and skirmishes."""

import pytest

from game_files import load_map, map_text, warnings
from opents_cli.core import limits
from opents_cli.core.geometry import cell_at
from opents_cli.core.problems import InputError
from opents_cli.defs.catalogue.object_missions import GUARD, HUNT, SLEEP
from opents_cli.load.request import HouseRequest, Lobby

HOUSES = "[Houses]\n0=GDI\n1=Nod\n2=Neutral\n3=Special\n4=Wolves\n"
STARTS = "[Waypoints]\n0=24020\n1=24028\n3=20024\n"


@pytest.fixture
def mission(tmp_path):
    return lambda *parts, **request: load_map(tmp_path, map_text("\n".join(parts)), **request)


@pytest.fixture
def skirmish(tmp_path):
    full = Lobby(computers=2)

    def load(extra="", **request):
        return load_map(tmp_path, map_text(STARTS + extra, skirmish=True), lobby=full, **request)

    return load


def test_a_house_record(mission):
    record = "[Wolves]\nCredits=12\nTechLevel=4\nIQ=3\nEdge=south\nActsLike=Nod\nPlayerControl=yes"
    wolves = mission(HOUSES, record).house_numbered(4)
    assert (wolves.id, wolves.credits, wolves.tech_level, wolves.iq) == ("Wolves", 1200, 4, 3)
    assert (wolves.edge, wolves.acts_like, wolves.acted_side) == (2, 1, "Nod")
    assert wolves.player_control and not wolves.human


def test_the_defaults_of_a_house_record(mission):
    data = mission(HOUSES, "[Wolves]\nIQ=99\nActsLike=Bears")
    wolves = data.find_house("Wolves")
    assert (wolves.iq, wolves.acts_like, wolves.tech_level) == (1, 4, 1)
    assert data.find_house("Neutral").acts_like == -1
    assert warnings(data) == ["ActsLike=Bears names no house, so the game ignores it"]


def test_alliances_run_one_way_and_ignore_case(mission):
    data = mission(HOUSES, "[Wolves]\nAllies=gdi,Bears")
    assert (data.find_house("Wolves").allies, data.find_house("GDI").allies) == (("GDI",), ())
    assert "Bears" in warnings(data)[0]


def test_a_short_house_list_creates_the_rules_houses_instead_of_its_own(mission):
    data = mission("[Houses]\n0=GDI\n1=Wolves")
    assert [house.id for house in data.houses] == ["GDI", "Nod"]
    assert "creates no house Wolves" in warnings(data)[0]


def test_a_house_may_be_named_after_a_type(mission):
    data = mission(HOUSES, "5=Ghost\n[Ghost]\nIQ=1\n[Infantry]\n0=Ghost,GHOST,256,24,24")
    assert len(data.placements) == 1 and not warnings(data)


def test_a_request_replaces_what_it_names(mission):
    wanted = [
        HouseRequest("wolves", allies=["Bears"], credits=5, enemy="gdi"),
        HouseRequest("Bears"),
    ]
    data = mission(HOUSES, "[Wolves]\nAllies=Nod\nTechLevel=4", houses=wanted, player="Nod")
    wolves = data.find_house("Wolves")
    assert (wolves.allies, wolves.credits, wolves.enemy) == (("Bears",), 5, "GDI")
    assert wolves.tech_level == 4
    assert [house.id for house in data.houses if house.human] == ["Nod"]


@pytest.mark.parametrize(
    "wanted",
    [
        {"player": "Nodd"},
        {"houses": [HouseRequest("GDI", allies=["Nodd"])]},
        {"houses": [HouseRequest("GDI", acts_like="Nodd")]},
    ],
)
def test_an_unknown_house_gets_a_hint(mission, wanted):
    with pytest.raises(InputError, match="Did you mean Nod"):
        mission(**wanted)


def test_waypoints(mission):
    data = mission("[Waypoints]\n0=25024\n1=-1\n2=1001\n07=24024\n250=24026", waypoints={3: 9})
    assert data.waypoints == {0: cell_at(24, 25), 250: cell_at(26, 24), 3: 9}
    assert len(warnings(data)) == 2


def test_each_kind_of_row_in_the_order_of_creation(mission):
    unit, aircraft, soldier, plant = mission(
        "[Structures]\n0=GDI,GAPOWR,256,20,20,64,Alarm,0,0,0,1,0,NAPOWR,GAPILE,None,1,0",
        "[Infantry]\n0=nod,e1,128,22,24,3,Hunt,32,None,100,7,1,0,1",
        "[Aircraft]\n0=GDI,ORCA,999,23,24,96,Guard,None,0,2,1,0",
        "[Units]\n0=Nod,BGGY,256,24,25,160,Sleep,Alarm,200,5,1,-1,0,0",
    ).placements
    assert (unit.cell, unit.facing, unit.mission, unit.tag) == (
        cell_at(24, 25),
        160,
        SLEEP,
        "Alarm",
    )
    assert (unit.veterancy, unit.group, unit.on_bridge, unit.recruitable) == (200, 5, True, False)
    assert (aircraft.health, aircraft.group, aircraft.autocreate_recruitable) == (256, 2, False)
    assert (soldier.house, soldier.type.id, soldier.health, soldier.tag) == ("Nod", "E1", 128, "")
    assert (soldier.mission, soldier.facing, soldier.group, soldier.on_bridge) == (
        HUNT,
        32,
        7,
        True,
    )
    assert (plant.sellable, plant.switched_on, plant.repairs) == (False, False, True)
    assert [upgrade.id for upgrade in plant.upgrades] == ["NAPOWR"]


def test_a_structure_row_without_the_field_is_not_sellable(mission):
    data = mission("[Structures]\n0=Nod,NAPOWR,256,24,25,0")
    assert [each.sellable for each in data.placements] == [False]


def test_an_old_format_packs_the_cell_of_a_row(mission):
    data = mission(f"[Basic]\nNewINIFormat=3\n[Units]\n0=Nod,BGGY,256,{25 * 128 + 24},64")
    (unit,) = data.placements
    assert (unit.cell, unit.facing, unit.mission) == (cell_at(24, 25), 64, GUARD)


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ("Bears,BGGY,256,24,24", "its owner Bears is no house"),
        ("Spawn1,BGGY,256,24,24", "only in a skirmish"),
        ("Nod,E1,256,24,24", "E1 is not in [VehicleTypes]"),
        ("Nod,BGGY,256,1,1", "[1, 1] is off the map"),
        ("Nod,BGGY", "ends before its cell"),
    ],
)
def test_a_skipped_row_is_named_by_its_line(mission, tmp_path, row, why):
    data = mission(f"[Units]\n0={row}")
    (notice,) = data.notices.all()
    lines = (tmp_path / "Maps/test.map").read_text().splitlines()
    assert not data.placements and why in notice.message
    assert lines[notice.position.line - 1] == f"0={row}"


def test_followers_are_counted_by_row_even_past_a_skipped_one(mission):
    followers = [("Bears", 1), ("Nod", 2), ("Nod", 0)]
    rows = [
        f"{n}={h},BGGY,256,24,2{n},0,Guard,None,0,-1,0,{f}" for n, (h, f) in enumerate(followers)
    ]
    assert [each.follower for each in mission("[Units]", *rows).placements] == [1, -1]


@pytest.mark.parametrize(("title", "most"), [("Units", limits.OBJECTS), ("Houses", limits.HOUSES)])
def test_a_list_past_its_limit_is_refused(mission, title, most):
    with pytest.raises(InputError, match=f"limit of {most}"):
        mission(f"[{title}]", *(f"{n}=H{n}" for n in range(most + 1)))


def test_a_skirmish_seats_a_house_with_a_base_unit_at_each_start(skirmish):
    data = skirmish("[MultiplayerDefaults]\nMoney=7000\nTechLevel=6\n[GDI]\nCredits=1")
    seats = [(h.id, h.country, h.human, h.iq, h.credits, h.tech_level) for h in data.houses[:3]]
    assert seats == [
        ("Spawn1", "GDI", True, 0, 7000, 6),
        ("Spawn2", "Nod", False, 5, 7000, 6),
        ("Spawn4", "GDI", False, 5, 7000, 6),
    ]
    assert [house.id for house in data.houses[3:]] == ["Neutral", "Special"]
    assert [(p.type.id, p.cell) for p in data.placements] == [
        ("MCV", cell) for cell in data.waypoints.values()
    ]


def test_a_skirmish_without_bases_or_troops(skirmish):
    data = skirmish("[MultiplayerDefaults]\nBases=no\nUnitCount=0")
    assert not data.placements and not data.unmodelled


@pytest.mark.parametrize(("engine", "notices"), [("opents", 1), ("ts-patches", 0)])
def test_a_dummy_base_unit_gives_way_to_one_listed_with_the_harvesters(skirmish, engine, notices):
    data = skirmish("[General]\nBaseUnit=BGGY\nHarvesterUnit=HARV,MCV", engine=engine)
    assert {each.type.id for each in data.placements} == {"MCV"}
    assert len(warnings(data)) == notices


def test_spawn_houses_by_every_name_and_number(skirmish):
    data = skirmish("[Units]\n0=<player @ d>,BGGY,256,24,24\n1=Spawn3,BGGY,256,25,24")
    fourth = data.find_house("spawn4")
    assert data.house_numbered(53) is data.house_numbered(4478) is fourth
    assert data.house_numbered(52) is data.house_numbered(49) is None
    assert data.find_house("Nod").id == data.house_numbered(1).id == "Spawn2"
    assert data.placements[0].house == "Spawn4" and "nobody starts" in warnings(data)[0]


def test_spawn_alliances_and_the_special_house(skirmish):
    data = skirmish("[Spawn2]\nAllies=GDI\n[Spawn1]\nAllies=Spawn4")
    assert data.find_house("Spawn2").allies == ("Spawn1", "Spawn4", "Special")
    assert data.find_house("Spawn1").allies == ("Spawn4", "Special")
    assert len(data.find_house("Special").allies) == len(data.houses)


def test_a_seat_can_choose_its_country_and_be_the_players(skirmish):
    data = skirmish(houses=[HouseRequest("Spawn4", acts_like="Nod")], player="Spawn4")
    assert [(h.id, h.country) for h in data.houses if h.human] == [("Spawn4", "Nod")]


@pytest.mark.parametrize(("switch", "count"), [("yes", 3), ("no", 0)])
def test_spawn_base_nodes_need_their_switch(skirmish, switch, count):
    data = skirmish(f"[Basic]\nUseMPAIBaseNodes={switch}\n[Spawn2]\nNodeCount=3")
    assert data.find_house("Spawn2").section.integer("NodeCount") == count


def test_a_skirmish_needs_a_start_position(mission):
    with pytest.raises(InputError, match="--mode campaign"):
        mission(mode="skirmish")


def test_extension_keys_suggest_their_engine_and_are_unmodelled_under_it(mission):
    stock, extended = (mission("[E1]\nCellSpread=yes", engine=e) for e in ("opents", "vinifera"))
    assert "CellSpread" in warnings(stock)[0] and "--engine" in warnings(stock)[0]
    assert "CellSpread" in extended.unmodelled["extension keys"]
    assert not stock.unmodelled and not warnings(extended)
