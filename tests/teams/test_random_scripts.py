"""Random scripts on random grids, with the world checked after every turn.

OPENTS_SEEDS=100-2000 tries other seeds.
"""

import json
import os
import random

import pytest

from harness import start
from house_setups import section, team
from invariants import check_world
from opents_cli.defs.catalogue import team_missions as missions
from opents_cli.defs.catalogue.object_missions import MISSION_NAMES
from opents_cli.trace.verdicts import CRASH

FIRST, LAST = map(int, os.environ.get("OPENTS_SEEDS", "0-52").split("-"))
TURNS = 400
MISSIONS = 53
HOUSES = ["GDI", "Nod"]
MOBILE = [
    *["E1", "E1", "E3", "ENGINEER", "GHOST", "CHAMSPY", "CIV1", "JUMPJET"],
    *["BGGY", "TTNK", "MMCH", "HVR", "APC", "APC", "SAPC", "STNK", "MCV", "HARV", "TRUCKA", "LPST"],
    *["ORCA", "ORCATRAN"],
]
STRUCTURES = ["GAPOWR", "GAHPAD", "NALASR", "GAGATE_A", "PROC", "GADPSA"]
FLAGS = [
    *["Aggressive", "Annoyance", "Suicide", "Reinforce", "GuardSlower", "Recruiter", "Full"],
    *["Droppod", "TransportsReturnOnUnload", "OnlyTargetHouseEnemy", "Autocreate"],
]
LASTING = [0, 1, 3, 3, 3, 4, 5, 6, 8, 9, 10, 11, 14, 15, 16, 22, 46, 47, 48]
"""Drawn more often than the rest, which are over in a turn."""
BAD_NUMBERS = [-(2**31), -1, 53, 101, 255, 65536, 999_999, 2**31 - 1]


class Dice(random.Random):
    def __init__(self, seed):
        super().__init__(seed)
        self.columns, self.rows = self.randint(10, 24), self.randint(8, 16)

    def cell(self):
        return [self.randrange(self.columns), self.randrange(self.rows)]

    def table(self, symbols):
        return "\n".join("".join(self.choices(symbols, k=self.columns)) for _ in range(self.rows))

    def line(self, mission=None):
        if mission is None:
            mission = self.choice(
                self.choice([LASTING] * 12 + [range(MISSIONS)] * 7 + [BAD_NUMBERS])
            )
        x, y = self.cell()
        fitting = {
            missions.MOVE_TO_CELL: x + 1000 * y,
            missions.DO_THIS: self.randrange(len(MISSION_NAMES)),
            missions.ATTACK: self.randrange(10),
            missions.ATTACK_BUILDING: self.randrange(15) + 65536 * self.randrange(4),
            missions.MOVE_TO_BUILDING: self.randrange(15) + 65536 * self.randrange(4),
        }.get(mission, self.randrange(4))
        return f"{mission},{self.choice(BAD_NUMBERS) if self.random() < 0.08 else fitting}"


def random_scenario(seed):
    """The first team opens with mission `seed % 53`, so that any 53 seeds in a row run them all."""
    dice = Dice(seed)
    objects, teams = {}, {}
    ini = section("General", Stray=dice.choice([0, 1, 2, 2, 4]), CloseEnough=dice.choice([0, 2.25]))

    def add(of_type, house, **keys):
        objects[f"o{len(objects)}"] = {"type": of_type, "house": house, "cell": dice.cell(), **keys}

    for number in range(4):
        name, house = f"T{number}", dice.choice(HOUSES)
        force = [(dice.randint(1, 3), each) for each in dice.choices(MOBILE, k=dice.randint(1, 3))]
        script = [dice.line() for _ in range(dice.randint(0, 7))]
        teams[name] = {"type": name, "turn": number * dice.randrange(40)}
        if number == 0:
            script.insert(0, dice.line(seed % MISSIONS))
        if number == 0 or dice.random() < 0.4:
            teams[name] |= {"via": "reinforce"} | dice.choice([{}, {"waypoint": number}])
        else:
            for count, of_type in force:
                for _ in range(count):
                    add(of_type, house)
        members = " ".join(f"{count},{of_type}" for count, of_type in force)
        flags = dict.fromkeys(dice.sample(FLAGS, dice.randrange(4)), "yes")
        keys = {"House": house, "Priority": dice.randrange(3), "Waypoint": dice.choice("ABCZ")}
        ini += team(name, members, " ".join(script), **keys, **flags)
    for _ in range(dice.randrange(6)):
        add(dice.choice(MOBILE), dice.choice(HOUSES), mission=dice.choice(MISSION_NAMES))
    for _ in range(dice.randrange(4)):
        corner = [dice.randrange(dice.columns - 3), dice.randrange(dice.rows - 2)]
        add(dice.choice(STRUCTURES), dice.choice(HOUSES), cell=corner)
    row = dice.randrange(dice.rows)
    return {
        "grid": dice.table("." * dice.choice([6, 20, 60]) + "##~=,t"),
        "heights": dice.table(dice.choice(["0", "0", "0001", "0000012"])),
        "tunnels": dice.choice([[], [{"from": [2, row], "to": [dice.columns - 3, row]}]]),
        "mode": dice.choice(["campaign", "campaign", "skirmish"]),
        **dice.choice([{}, {"player": "GDI"}]),
        "houses": {"GDI": {"allies": dice.choice([[], ["Nod"]])}, "Nod": {}},
        "waypoints": {number: dice.cell() for number in range(4)},
        "ini": ini,
        "objects": objects,
        "teams": teams,
        "seed": seed,
        "turns": TURNS,
        "past_outcome": True,
    }


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
def test_the_world_stays_sound_and_every_team_gets_a_verdict(seed):
    text = json.dumps(random_scenario(seed))
    run, turn = start(text), 0
    try:
        while not run.finished:
            turn = run.world.turn
            run.advance(turn)
            if not run.simulation.fault:  # A crash leaves its turn half done.
                check_world(run.world)
            if turn % 50 == 0:
                assert all(standing.cause for standing in run.simulation.standings())
        result = run.result()
        assert all(standing.cause for standing in result.standings)
        assert bool(result.crash) == any(each.verdict == CRASH for each in result.standings)
    except Exception as error:
        error.add_note(f"seed {seed}, turn {turn}. To run it again: OPENTS_SEEDS={seed}-{seed}")
        error.add_note(f"The scenario: {text}")
        raise


@pytest.mark.parametrize("seed", range(5))
def test_asking_for_verdicts_on_the_way_changes_nothing(seed):
    text = json.dumps(random_scenario(seed))
    watched, records = start(text), []
    while not watched.finished:
        records += watched.records(watched.world.turn)
        watched.simulation.standings()
    assert records == list(start(text).records())
