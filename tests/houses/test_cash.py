"""Structures with the ProduceCash keys."""

import pytest

from house_setups import section
from team_setups import scenario, thing


def credits(owner="Nod", events=(), engine="opents", turns=201, **keys):
    terms = {f"ProduceCash{key}": value for key, value in keys.items() if key != "Powered"}
    rules = {"Powered": keys.get("Powered", "no"), "Power": -10, "Capturable": "yes"}
    played = scenario(
        {"derrick": thing("NAPOWR", 5, 5, owner)},
        houses={"Nod": {"credits": 1000}},
        ini=section("NAPOWR", **rules, **terms),
        events=list(events),
        engine=engine,
        turns=turns,
    )
    return played.world.house_named("Nod").economy.credits - 1000


@pytest.mark.parametrize(
    ("keys", "gain"),
    [
        ({"Amount": 100, "Delay": 50}, 400),
        ({"Amount": -100, "Delay": 50}, -400),
        ({"Amount": -900, "Delay": 50}, -1000),
        ({"Amount": 100, "Delay": 50, "Budget": 250}, 250),
        ({"Amount": 100}, 0),
        ({"Amount": 100, "Delay": 50, "Powered": "yes"}, 0),
    ],
)
def test_the_recurring_payment(keys, gain):
    assert credits(**keys) == gain


@pytest.mark.parametrize(("owner", "gain"), [("Neutral", 500), ("GDI", 0)])
def test_the_bonus_is_for_taking_it_from_a_passive_house(owner, gain):
    assert credits(owner, [{"turn": 5, "capture": "derrick", "house": "Nod"}], Startup=500) == gain


@pytest.mark.parametrize(("amount", "gain"), [(36, 72), (200, 0)])
def test_ts_patches_pays_a_byte_every_180_turns(amount, gain):
    assert credits(engine="ts-patches", Amount=amount, Delay=50) == gain
