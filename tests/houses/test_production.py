import pytest

from house_setups import (
    GRID,
    PRODUCING,
    action_at,
    at,
    base,
    built,
    house,
    riflemen,
    run,
    section,
    team,
)
from opents_cli.defs.catalogue import events
from opents_cli.defs.catalogue.actions import BASE_BUILDING, PRODUCTION_BEGINS
from opents_cli.sim.houses.obstruction import production_obstruction
from trigger_setups import trigger, when

SLOW = section("General", BuildSpeed=1) + section("E1", Cost=1000)
"""900 turns of work, in 54 steps of 16."""
FIELD = GRID[:-41] + "t" * 40 + "\n"


def fill(*ini, members="1,E1", credits=5000, nod=None, objects=None, keys=None, **more):
    more.setdefault("teams", {"squad": {"type": "Squad"}})
    return run(
        team("Squad", members, **(keys or {})),
        *ini,
        nod={"credits": credits, "ai_triggers": False, **(nod or {})},
        objects=base() if objects is None else objects,
        **{"turns": 1000, **more},
    )


def obstruction(played, of_type="E1", name="Nod"):
    world = played.world
    wanted = world.rules.find_type(of_type)
    return str(production_obstruction(world, house(played, name), wanted) or "")


def test_a_team_is_filled_and_paid_for_exactly():
    played = fill(PRODUCING, members="3,E1", expect=[{"team": "squad", "members": 3}])
    assert house(played).counts["E1"] == 3
    assert house(played).economy.credits == 4700


@pytest.mark.parametrize(
    ("ini", "keys", "step"),
    [
        ("", {}, 16),
        ("", {"difficulty": "hard"}, 12),
        ("", {"difficulty": "easy"}, 20),
        (section("Nod", BuildTime=0.5), {}, 16),
        (section("Nod", BuildTime=0.5), {"mode": "skirmish"}, 8),
        (section("NAPOWR", Power=19), {}, 22),
        (section("NAPOWR", Power=12), {}, 27),
        (section("NAPOWR", Power=1), {}, 33),
        (section("NAPOWR", Power=1) + section("General", MinProductionSpeed=0.9), {}, 18),
        (section("E1", Cost=1), {}, 1),
    ],
)
def test_build_time(ini, keys, step):
    played = fill(PRODUCING, SLOW, ini, turns=54 * step + 5, **keys)
    assert built(played, "E1") == [2 + 54 * step]


def test_every_idle_factory_takes_the_same_order():
    faster = section("General", MultipleFactory=2)
    played = fill(PRODUCING, SLOW, faster, objects=base(second=at("NAHAND", 14, 10)))
    assert house(played).counts["E1"] == 2
    assert built(played, "E1") == [2 + 54 * 8] * 2


def test_under_ts_patches_a_second_factory_multiplies_the_time():
    faster = section("General", MultipleFactory=0.5)
    objects = base(second=at("NAHAND", 14, 10))
    played = fill(PRODUCING, SLOW, faster, objects=objects, engine="ts-patches")
    assert built(played, "E1") == [2 + 54 * 8] * 2


def test_what_is_on_the_line_keeps_a_house_from_being_wiped_out():
    wiped = trigger("Wiped", when(events.ALL_UNITS_DESTROYED, 1))
    objects, loss = base(last=at("E2", 30, 20)), [{"turn": 100, "destroy": "last"}]
    assert not fill(PRODUCING, SLOW, wiped, objects=objects, events=loss).events("trigger", "Wiped")
    assert fill(SLOW, wiped, objects=objects, events=loss).events("trigger", "Wiped")


def test_money_trickles_out_in_few_records():
    played = fill(PRODUCING, SLOW)
    sums = [record["credits"] for record in played.events("house") if record["id"] == "Nod"]
    assert (sums[0], sums[-1]) == (5000, 4000)
    assert 3 < len(sums) < 10


@pytest.mark.parametrize("action", [(PRODUCTION_BEGINS, 1), (BASE_BUILDING, 1)])
def test_a_house_of_low_iq_waits_for_an_action(action):
    assert "production never begins" in obstruction(fill())
    [turn] = built(fill(action_at(20, action)), "E1")
    assert 300 + 54 <= turn <= 300 + 56


def test_a_computer_needs_neither_prerequisites_nor_ownership():
    played = fill(PRODUCING, members="1,MMCH", objects={"works": at("NAWEAP", 8, 10)})
    assert played.actor("MMCH#1").team.id == "squad"


def test_an_aircraft_appears_on_its_pad():
    played = fill(PRODUCING, members="1,ORCA", objects=base(pad=at("GAHPAD", 20, 10)))
    assert played.world.space.structures[played.actor("ORCA#1").cell].id == "pad"


def test_production_counts_as_supply_what_the_team_refuses():
    played = fill(PRODUCING, keys={"Group": 5}, objects=base(**riflemen(1)))
    assert house(played).counts["E1"] == 1
    assert "counts rifle0 as supply" in obstruction(played)


def test_an_object_that_no_team_may_take_is_not_supply():
    assert built(fill(PRODUCING, objects=base(**riflemen(1, mission="Sleep"))), "E1")


@pytest.mark.parametrize(
    ("words", "keys"),
    [
        ("Factory=InfantryType", {"objects": {}}),
        ("has TechLevel=1, and Nod only 0", {"nod": {"tech_level": 0}}),
        ("E1 takes 100, and Nod has 99 credits", {"credits": 99}),
        ("only for teams that have yet to start", {"teams": {}}),
        ("player's control", {"player": "Nod"}),
    ],
)
def test_what_keeps_a_member_from_being_built(words, keys):
    played = fill(PRODUCING, **keys)
    assert words in obstruction(played)
    assert "E1" not in house(played).counts


def test_nothing_obstructs_what_is_being_built():
    assert obstruction(fill(PRODUCING, SLOW, credits=1000, turns=400)) == ""


def test_a_build_halts_without_money_and_goes_on_with_it():
    robbery = {"turn": 100, "credits": -5000, "house": "Nod"}
    assert "school needs" in obstruction(fill(PRODUCING, SLOW, events=[robbery]))
    gift = {"turn": 1000, "credits": 1000, "house": "Nod"}
    [turn] = built(fill(PRODUCING, SLOW, events=[robbery, gift], turns=2000), "E1")
    assert abs(turn - (865 + 900)) <= 16


def test_a_lost_factory_refunds_what_was_paid():
    played = fill(PRODUCING, SLOW, events=[{"turn": 400, "destroy": "school"}])
    assert house(played).economy.credits == 5000


@pytest.mark.parametrize(("reinforce", "made"), [("yes", 3), ("no", 2)])
def test_only_a_reinforce_team_orders_replacements(reinforce, made):
    played = fill(
        PRODUCING,
        members="2,E1",
        keys={"Reinforce": reinforce},
        events=[{"turn": 500, "destroy": "E1#1"}],
    )
    assert house(played).production.produced["E1"] == made


@pytest.mark.parametrize(("odds", "first"), [(100, "E1"), (0, "E3")])
def test_the_oldest_team_or_the_greatest_demand_is_served_first(odds, first):
    played = fill(
        PRODUCING,
        team("Later", "2,E3"),
        section("General", FillEarliestTeamProbability=f"{odds},{odds},{odds}"),
        credits=0,
        teams={"squad": {"type": "Squad"}, "later": {"type": "Later", "turn": 5}},
        events=[{"turn": 20, "credits": 1000, "house": "Nod"}],
        turns=50,
    )
    assert house(played).production.choices[0].id == first


def mine(**more):
    return base(works=at("PROC", 20, 16), **more)


def test_a_missing_harvester_comes_before_any_team():
    objects = mine(factory=at("NAWEAP", 12, 4))
    played = fill(PRODUCING, members="1,BGGY", objects=objects, grid=FIELD, turns=1500)
    assert list(house(played).production.produced.items()) == [("HARV", 1), ("BGGY", 1)]
