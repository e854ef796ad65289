"""When a team lets go of its target, and when its members will not fire on it."""

from team_setups import cause, squad, the, the_squad, thing

FRIENDS = {"Nod": {"allies": ["GDI"]}}


def against_an_ally(member, *expect):
    objects = {"own": thing(member, 5, 5), "dummy": thing("TRUCKA", 9, 5, "GDI", health=5)}
    return squad("1,1", f"1,{member}", objects, *expect, waypoints={1: [9, 5]}, houses=FRIENDS)


def test_an_aircraft_fires_on_an_ally_that_its_script_names():
    against_an_ally("ORCA", the("dummy", state="gone"), the_squad(verdict="finished"))


def test_a_ground_member_does_not():
    assert "GDI is its own side or an ally" in cause(against_an_ally("BGGY"), "stalled")


def test_a_team_drops_a_target_that_cloaks():
    objects = {"own": thing("E1", 1, 5), "ghost": thing("STNK", 28, 5, "GDI", mission="Sleep")}
    squad("0,1", "1,E1", objects, the_squad(by=5, target="ghost"), the_squad(verdict="finished"))


def test_members_that_fire_at_a_cell_are_stalled_though_something_has_walked_onto_it():
    objects = {"own": thing("E1", 6, 5), "late": thing("HARV", 9, 5, "GDI", turn=50)}
    ini = "[HARV]\nStrength=60000\n"
    played = squad("1,1", "1,E1", objects, waypoints={1: [9, 5]}, ini=ini)
    assert "fires at the ground for ever" in cause(played, "stalled")


def test_a_jump_jet_hovers_near_enough_to_fire_from_its_height():
    objects = {"own": thing("JUMPJET", 1, 5), "prey": thing("TRUCKA", 20, 5, "GDI", health=5)}
    ini = "[JumpjetControls]\nCruiseHeight=900\n"
    squad("0,1", "1,JUMPJET", objects, the("prey", state="gone"), ini=ini, turns=1200)
