import pytest

from house_setups import action_at, at, base, house, run, section, team
from opents_cli.defs.catalogue.actions import MAKE_ALLY, MAKE_ENEMY
from opents_cli.defs.catalogue.object_missions import AREA_GUARD, RESCUE
from opents_cli.sim.houses.anger import anger_toward
from opents_cli.sim.houses.call_up import Shortlist

FAR = {"gdi": at("APC", 38, 2, "GDI"), "mutant": at("APC", 38, 22, "Special")}


def hit(turn, attacker, amount, victim="plant"):
    return {"turn": turn, "damage": victim, "amount": amount, "attacker": attacker}


def test_the_enemy_is_whoever_has_cost_the_house_most():
    played = run(
        objects=base(**FAR),
        events=[hit(10, "gdi", 30), hit(20, "mutant", 30), hit(30, "mutant", 3)],
        expect=[
            {"house": "Nod", "during": [0, 9], "enemy": None},
            {"house": "Nod", "during": [10, 29], "enemy": "GDI"},
            {"house": "Nod", "turn": 30, "enemy": "Special"},
        ],
        turns=50,
    )
    assert anger_toward(played.world, house(played), house(played, "GDI")) == 400 * 30 // 600


def test_a_hit_worth_less_than_a_credit_makes_no_enemy():
    run(objects=base(**FAR), events=[hit(1, "gdi", 1)], expect=[{"house": "Nod", "enemy": None}])


@pytest.mark.parametrize(("turns", "left"), [(99, 4), (250, 2), (900, 1)])
def test_anger_decays_to_one(turns, left):
    played = run(objects=base(**FAR), events=[hit(1, "gdi", 6)], turns=turns)
    assert anger_toward(played.world, house(played), house(played, "GDI")) == left


def test_an_ally_is_never_the_enemy():
    expect = [{"house": "Nod", "enemy": None}]
    run(nod={"allies": "GDI"}, objects=base(**FAR), events=[hit(1, "gdi", 99)], expect=expect)


def test_breaking_an_alliance_gives_only_the_other_side_an_enemy():
    played = run(action_at(1, (MAKE_ENEMY, 0)), nod={"allies": "GDI"}, gdi={"allies": "Nod"})
    assert (house(played).enemy, house(played, "GDI").enemy) == (None, house(played))
    assert not house(played).is_ally(house(played, "GDI"))


@pytest.mark.parametrize(("passive", "enemy"), [("no", None), ("yes", "GDI")])
def test_an_alliance_clears_anger_unless_it_would_leave_no_opponent(passive, enemy):
    run(
        action_at(1, (MAKE_ALLY, 0)),
        section("Special", MultiplayPassive=passive),
        nod={"enemy": "GDI"},
        expect=[{"house": "Nod", "enemy": enemy}],
    )


@pytest.mark.parametrize(("mode", "enemy"), [("skirmish", "GDI"), ("campaign", None)])
def test_only_a_skirmish_house_picks_an_enemy_unprovoked(mode, enemy):
    run(
        section("General", AIHateDelays="300,300,300"),
        objects=base(theirs=at("GAPOWR", 30, 20, "GDI")),
        mode=mode,
        turns=420,
        expect=[{"house": "Nod", "turn": 299, "enemy": None}, {"house": "Nod", "enemy": enemy}],
    )


def test_the_first_enemy_is_the_nearest_house_that_is_no_ally():
    run(
        section("General", AIHateDelays="100,100,100"),
        objects=base(far=at("GAPOWR", 36, 20, "GDI"), near=at("GAPOWR", 20, 10, "Partner")),
        houses={"GDI": {}, "Nod": {"allies": ["Partner"]}, "Partner": {"acts_like": "Nod"}},
        mode="skirmish",
        turns=220,
        expect=[{"house": "Nod", "enemy": "GDI"}],
    )


def attack(*ini, attacker="MMCH", victim="NAPOWR", amount=10, men=2, **keys):
    """The victim is hit on turn 20, from out of everybody's sight."""
    objects = {f"rifle{n}": at("E1", 10 - n, 2) for n in range(men)}
    objects |= {"victim": at(victim, 4, 10), "raider": at(attacker, 38, 22, "GDI")}
    events = [hit(20, "raider", amount, "victim")]
    return run(*ini, objects=objects, events=events, **{"turns": 22, **keys})


def defenders(played):
    return [
        actor.id
        for actor in played.world.actors
        if actor.anchor is played.actor("victim") and actor.mission in (RESCUE, AREA_GUARD)
    ]


def test_the_nearest_defenders_are_sent_until_the_budget_is_covered():
    played = attack(section("MMCH", ThreatPosed=12), section("E1", Speed=20), men=5)
    assert defenders(played) == ["rifle0", "rifle1", "rifle2"]
    assert played.world.ai.answered == {played.actor("raider").serial: 20 + 270}


def test_too_few_defenders_start_no_cooldown():
    played = attack()
    assert defenders(played) == ["rifle0", "rifle1"]
    assert not played.world.ai.answered


@pytest.mark.parametrize(
    ("ini", "keys"),
    [
        ("", {"attacker": "ORCA"}),
        ("", {"attacker": "MCV"}),
        ("", {"victim": "NALASR"}),
        ("", {"victim": "APC"}),
        ("", {"victim": "HARV", "amount": 500}),
        ("", {"player": "Nod"}),
        ("", {"nod": {"allies": "GDI"}}),
        (section("NAPOWR", Insignificant="yes"), {}),
        (section("Guard", Recruitable="no"), {}),
        (section("E1", ThreatPosed=0), {}),
    ],
)
def test_nobody_is_called_up(ini, keys):
    assert not defenders(attack(ini, **keys))


@pytest.mark.parametrize("keys", [{"victim": "HARV"}, {"victim": "NALASR", "mode": "skirmish"}])
def test_others_that_call_for_help(keys):
    assert defenders(attack(**keys))


@pytest.mark.parametrize(
    ("keys", "state", "sent"),
    [
        ({"Priority": 4, "IsBaseDefense": "no"}, "suspended", True),
        ({"Priority": 5, "IsBaseDefense": "no"}, "running", False),
        ({"Priority": 5, "IsBaseDefense": "yes"}, "running", True),
    ],
)
def test_lesser_teams_are_emptied_first(keys, state, sent):
    played = attack(
        team("Patrol", script="5,99", **keys),
        section("General", SuspendPriority=5),
        men=1,
        teams={"patrol": {"type": "Patrol"}},
        expect=[{"team": "patrol", "state": state}],
    )
    assert (played.actor("rifle0").anchor is played.actor("victim")) == sent


def test_the_shortlist_loses_its_seventh_candidate():
    played = attack(men=8)
    shortlist, men = Shortlist(), [played.actor(f"rifle{n}") for n in range(8)]
    for rating, man in zip((3, 9, 8, 7, 6, 5, 99, 4), men, strict=True):
        shortlist.offer(rating, man)
    assert shortlist.strongest_first() == [*men[1:6], men[7]]
