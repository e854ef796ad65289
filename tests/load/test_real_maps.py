"""Real maps and archives: they load, and objects move over their terrain."""

import re
from itertools import accumulate
from random import Random

import pytest

from game_files import retail_layout, write_files
from harness import check
from opents_cli.core.problems import InputError
from opents_cli.defs.kinds import INFANTRY, VEHICLE
from opents_cli.load.files import loose_file, open_archive, read_ini_file
from opents_cli.load.game import Game
from opents_cli.load.game_data import load_game_data
from opents_cli.load.request import LoadRequest, Overrides
from opents_cli.load.scenario.reading import read_scenario
from opents_cli.runner.run import Run
from opents_cli.trace.records import EVERYTHING


@pytest.fixture(scope="module")
def corpus(shared):
    return shared / "corpus"


@pytest.fixture(scope="module")
def stages(corpus):
    paths = [*corpus.glob("ts/Maps/*/*.map"), *corpus.glob("dta/Maps/*.map")]
    return {
        path: load_game_data(LoadRequest(map=path, game=[game_of(path)])) for path in sorted(paths)
    }


def game_of(path):
    return next(folder.parent for folder in path.parents if folder.name == "Maps")


def test_every_map_loads_and_runs(stages):
    assert len(stages) == 58
    for path, data in stages.items():
        assert data.terrain.exact == (game_of(path).name == "ts"), path
        result = Run(read_scenario(path, Overrides(turns=10)), data=data).result()
        assert (result.last_turn, result.crash) == (9, ""), path


def has_footing(data, placed):
    if placed.on_bridge:
        return data.terrain.deck[placed.cell] > 0
    by_land = data.rules.movement.footing[placed.type.mobility.speed_type]
    return by_land[data.terrain.land[placed.cell]] > 0


def test_the_campaigns_ground_units_stand_on_ground_that_they_can_use(stages):
    usable = [
        has_footing(data, each)
        for path, data in stages.items()
        for each in data.placements
        if path.parent.name == "Missions" and each.type.kind in (INFANTRY, VEHICLE)
    ]
    assert len(usable) > 2000 and sum(usable) / len(usable) > 0.995


def test_real_archives_open(corpus):
    def archive(name):
        return open_archive(loose_file(corpus / "mix" / name))

    assert archive("Sounds01.mix").find("local mix database.dat").read(0, 3) == b"XCC"
    inner = open_archive(archive("TibSun.MIX").find("gmenu.mix"))
    assert inner.find("newmenu.ini").read(0, 1 << 16).count(b"[") > 5
    assert archive("e01sc01.mix").find("mwaricon.shp").read(0, 8) == b"\0\0\x40\0\x30\0\1\0"


def trace(path, game):
    scenario = read_scenario(path, Overrides(game=(game,), turns=300))
    return list(Run(scenario, EVERYTHING).records())


def test_a_retail_folder_gives_the_trace_of_its_loose_files(corpus, tmp_path):
    mission = corpus / "ts/Maps/Missions/gdi1a.map"
    members = {path.name: path.read_bytes() for path in (corpus / "stock-ini").iterdir()}
    members["temperat.ini"] = (corpus / "ts/INI/Temperat.ini").read_bytes()
    game = Game([corpus / "ts"])
    game.mount(["isotemp.mix"])
    for tile_set in read_ini_file(corpus / "ts/INI/Temperat.ini").sections.values():
        for number in range(1, 100):
            name = f"{tile_set.values().get('FileName', '').lower()}{number:02}.tem"
            if tile := game.find(name):
                members[name] = tile.read(0, tile.size)
    loose = trace(mission, write_files(tmp_path / "loose", members))
    assert loose[0]["terrain"] == "exact" and len(loose) > 100
    assert trace(mission, write_files(tmp_path / "retail", retail_layout(members))) == loose


ODD_FIELDS = ["", "-1", "0", "2147483647", "-2147483648", "9" * 30, "512", "none", "é", "0,0"]


def test_a_map_with_mutated_fields_runs_or_is_refused(corpus, tmp_path):
    text = (corpus / "ts/Maps/Missions/gdi3a.map").read_text()
    pieces = re.split(r"([,=\n])", text)
    # A change to a packed section would only ever be refused.
    packed = [each.span() for each in re.finditer(r"\[\w*Pack5?\][^[]*", text)]
    offsets = list(accumulate(map(len, pieces), initial=0))
    fields = [
        at
        for at in range(0, len(pieces), 2)
        if not any(start <= offsets[at] < end for start, end in packed)
    ]
    chance, ran = Random(1), 0
    for attempt in range(15):
        changed = list(pieces)
        for at in chance.sample(fields, 200):
            changed[at] = chance.choice(ODD_FIELDS)
        path = tmp_path / f"{attempt}.map"
        path.write_text("".join(changed), encoding="utf-8")
        try:
            Run(read_scenario(path, Overrides(game=(corpus / "ts",), turns=30))).result()
            ran += 1
        except InputError as error:
            assert error.position.file == str(path)
    assert ran > 5


@pytest.fixture
def drive(corpus, tmp_path):
    """Orders a buggy across the bare landscape of GDI's third mission."""
    sections = read_ini_file(corpus / "ts/Maps/Missions/gdi3a.map").sections
    kept = ("Basic", "Map", "IsoMapPack5", "OverlayPack", "Tubes", "Terrain")
    text = "".join(f"[{title}]{sections[title].bodies[0][1]}\n" for title in kept)
    (tmp_path / "bare.map").write_text(text)

    def drive(start, goal, *expected):
        expect = "".join(f"- {{object: buggy, {each}}}\n" for each in expected)
        scenario = f"""
            map: bare.map
            turns: 400
            objects: {{buggy: {{type: BGGY, house: GDI, cell: {start}}}}}
            events: [{{turn: 0, order: buggy, move: {goal}}}]
            expect:
        """
        played = check(scenario, expect, base=tmp_path, game=(corpus / "ts",))
        return [tuple(each["cell"]) for each in played.events("object", "buggy") if "cell" in each]

    return drive


def test_a_vehicle_crosses_a_high_bridge(drive):
    cells = drive([79, 65], [94, 65], "cell: [94, 65]")
    assert {y for _, y in cells} <= {63, 64, 65}


def test_a_vehicle_passes_under_a_high_bridge(drive):
    cells = drive([85, 60], [85, 69], "cell: [85, 69]")
    assert [y for _, y in cells] == list(range(60, 70))


def test_a_vehicle_on_a_deck_cannot_drop_to_the_road_beneath(drive):
    cells = drive([79, 65], [85, 67], "turn: 0, destination: [85, 67]")
    assert not {(84, 66), (85, 66), (86, 66)} & set(cells[:12])


def test_a_vehicle_takes_a_tunnel(drive):
    drive([45, 74], [55, 65], "by: 300, state: tunnel", "state: active, cell: [55, 65]")


def test_a_vehicle_is_refused_by_a_cliff(drive):
    cells = drive([55, 67], [50, 67], "destination: null")
    assert all(x > 52 for x, _ in cells)
