import pytest

from house_setups import at, house, run, section

DEPOT = section("GAHPAD", UnitRepair="yes") + section("General", RepairBay="GAHPAD")


def visit(of_type="TTNK", ini=DEPOT, owner="Nod", credits=1000, x=16, health=60, **keys):
    objects = {"shop": at("GAHPAD", 9, 2, owner), "one": at(of_type, x, 3, owner, health=health)}
    money = {"credits": credits}
    return run(ini, objects=objects, nod=money, gdi=money, **{"turns": 900, **keys})


def test_a_computers_vehicle_is_repaired_step_by_step_and_goes_back():
    """The game takes 15 turns over a step."""
    played = visit(expect=[{"object": "one", "health": 100, "cell": [16, 3]}])
    turns = [record["turn"] for record in played.events("object", "one")[1:] if "health" in record]
    assert turns == list(range(turns[0], turns[-1] + 1, 15))
    assert house(played).economy.credits == 1000 - 5 * len(turns)


def test_an_unarmed_vehicle_wakes_up_to_go():
    hurt = [{"turn": 100, "damage": "one", "amount": 30}]
    visit("TRUCKA", health=100, events=hurt, expect=[{"object": "one", "health": 100}])


@pytest.mark.parametrize("keys", [{"owner": "GDI"}, {"x": 39}, {"credits": 0}])
def test_what_is_not_repaired(keys):
    visit(expect=[{"object": "one", "health": 60}], **keys)


@pytest.mark.parametrize("order", [{"enter": "shop"}, {"mission": "Repair"}])
def test_the_player_sends_a_vehicle(order):
    events = [{"turn": 1, "order": "one", **order}]
    visit(owner="GDI", events=events, expect=[{"object": "one", "health": 100}])


def test_a_badly_damaged_aircraft_comes_in():
    visit("ORCA", health=40, expect=[{"object": "one", "health": 100}])
    visit("ORCA", health=60, expect=[{"object": "one", "health": 60}])


def test_a_hospital_heals_and_an_armory_promotes_while_they_have_ammo():
    sent = {"owner": "GDI", "events": [{"turn": 1, "order": "one", "enter": "shop"}]}
    healed = visit("E1", section("GAHPAD", Hospital="yes", Ammo=1), **sent)
    assert (healed.actor("one").health, healed.actor("shop").combat.ammo) == (100, 0)
    assert visit("E1", section("GAHPAD", Hospital="yes", Ammo=0), **sent).actor("one").health < 100
    assert visit("E1", section("GAHPAD", Armory="yes"), **sent).actor("one").combat.veterancy == 200
