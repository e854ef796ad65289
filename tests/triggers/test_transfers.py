"""Tags that pass from a vehicle to whoever steps out of its wreck, and stolen vehicles."""

import pytest

from opents_cli.defs.catalogue import events
from opents_cli.sim.houses.construction import order_refusal
from team_setups import order, scenario, the, thing
from trigger_setups import firings, trigger, when

THIEVES = "[ENGINEER]\nEngineer=no\nVehicleThief=yes\nInfiltrate=yes\nBuildLimit=1\n"
GUN = thing("MMCH", 9, 5, "GDI", turn=200)


def watch(transfers, event=events.DESTROYED_NOT_INFILTRATING):
    return trigger("Lost", when(event), tag=2, flags=f"0,1,1,1,{transfers}")


@pytest.mark.parametrize("transfers", [0, 1])
def test_a_crew_takes_a_transferable_tag_with_it(transfers):
    played = scenario(
        {"truck": thing("TRUCKA", 6, 5, tag="Lost", health=1), "gun": GUN},
        ini="[General]\nCrewEscape=1\n[TRUCKA]\nCrewed=yes\n[E1]\nImmune=yes\n" + watch(transfers),
        turns=260,
    )
    assert (played.actor("E1#1").tag is not None) == bool(transfers)


def theft(transfers=0, turns=260):
    return scenario(
        {
            "thief": thing("ENGINEER", 4, 5, tag="Lost"),
            "truck": thing("TRUCKA", 6, 5, "Neutral", health=1),
            "school": thing("NAHAND", 20, 1),
            "gun": GUN | {"turn": min(200, turns - 1)},
        },
        the("truck", turn=150, house="Nod"),
        ini=THIEVES + "Immune=yes\n" + watch(transfers),
        houses={"Nod": {"credits": 9000, "tech_level": 9}},
        events=[order("thief", enter="truck")],
        turns=turns,
    )


def test_a_stolen_vehicle_dies_unheard_and_hands_the_tag_back_to_the_thief():
    played = theft(transfers=1)
    assert [turn for turn in firings(played, "Lost") if turn >= 200] == []
    assert played.actor("ENGINEER#1").tag.type.id == "Lost"


def test_a_stolen_vehicle_counts_against_the_thiefs_build_limit():
    world = theft(turns=160).world
    thief = world.rules.find_type("ENGINEER")
    assert "BuildLimit=1" in order_refusal(world, world.house_named("Nod"), thief)
