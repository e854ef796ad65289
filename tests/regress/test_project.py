"""`opents.toml`, and `opents init FOLDER`, which writes it."""

import shlex
import shutil
from pathlib import Path

import pytest
import yaml

from command_line import opents, save
from faulty_maps import CLEAN_AI
from game_files import RAID, game_members, retail_layout, write_files
from opents_cli import api
from opents_cli.load.engine_detection import detect_engine

RULES = game_members()["rules.ini"]
SLOWER = RULES + b"\n[E1]\nSpeed=2\n"
READS_MORE = "ini: |\n  [Basic]\n  RequiredAddOn=1\nexpect: [{outcome: none}]\n"


@pytest.fixture(autouse=True)
def _mod(tmp_path, monkeypatch):
    monkeypatch.delenv("OPENTS_GAME", raising=False)
    write_files(tmp_path / "My Game", retail_layout(game_members()))
    monkeypatch.chdir(write_files(tmp_path / "mod", {"Maps/raid.map": RAID}))


def init(*options, status=0):
    return opents("init", ".", "--game", "../My Game", "-j1", *options, status=status)


def as_on_a_clone():
    Path(".opents/local.toml").unlink()
    shutil.rmtree("../My Game")


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_the_workflows_commands_pass_on_a_clone_with_no_game(monkeypatch):
    init()
    assert Path(".opents/.gitignore").read_text() == "local.toml\n"
    as_on_a_clone()
    assert not any(b"My Game" in data for data in everything().values())
    steps = yaml.safe_load(Path(".github/workflows/opents.yml").read_text())["jobs"]["missions"]
    check, test = [shlex.split(step["run"])[1:] for step in steps["steps"][-2:]]
    assert "in 1 file" in opents(*check).stdout
    assert "in 1 file" in opents("check", ".").stdout
    assert "in 0 files" in opents("check", "game-snapshot/rules.ini").stdout
    assert "golden)" in opents(*test).stdout
    assert "is itself a snapshot" in opents("snapshot", status=2).output
    monkeypatch.chdir("Maps")
    opents("test")
    opents("check")


def test_an_edit_of_the_mods_own_rules_fails_with_the_game_and_without():
    write_files(Path(), {"INI/Rules.ini": RULES})
    init()
    assert not Path("game-snapshot/rules.ini").exists()
    write_files(Path(), {"INI/Rules.ini": SLOWER})
    for options in ([], ["--game", "../My Game"], ["--game", "game-snapshot"]):
        assert "departs" in opents("test", *options, status=1).stdout
    as_on_a_clone()
    assert "departs" in opents("test", status=1).stdout


def test_a_mod_inside_the_games_folder_need_not_commit_the_archives():
    archives = retail_layout(game_members())
    write_files(Path(), archives | {"INI/Rules.ini": RULES})
    opents("init", ".")
    as_on_a_clone()
    for name in archives:
        Path(name).unlink()
    opents("test")
    write_files(Path(), {"INI/Rules.ini": SLOWER})
    opents("test", status=1)


def test_init_again_adds_new_maps_and_replaces_nothing_but_the_snapshot():
    init()
    save("tests/raid.yaml", "# Mine\n", Path("tests/raid.yaml").read_text())
    before = {path: data for path, data in everything().items() if "snapshot" not in str(path)}
    write_files(Path(), {"Maps/coop/raid.map": RAID, "Maps/broken.map": "[Basic]\nName=x\n"})
    assert "broken.map" in opents("init", ".", "-j1", status=1).output
    assert before.items() <= everything().items()
    as_on_a_clone()
    assert "2 passed" in opents("test", "-j1").stdout


def test_init_without_a_game_writes_nothing():
    assert "--game" in opents("init", ".", status=2).output
    assert list(everything()) == [Path("Maps/raid.map")]


def test_the_baseline_accepts_todays_faults_alone():
    save("Maps/raid.map", RAID.replace("0=3,2", "0=3,9"))
    init()
    assert "baseline accepts" in opents("check", "--strict").stdout
    save("Maps/raid.map", RAID.replace("0=3,2", "0=3,9\n1=3,8"))
    opents("check", "--strict", status=1)
    opents("check", "--update-baseline")
    opents("check", "--strict")


@pytest.mark.parametrize(
    "command",
    [
        "run Maps/raid.map",
        "why Maps/raid.map --team Raid",
        "audit Maps/raid.map -j1",
        "audit INI/AI.ini -j1",
        "check Maps/raid.map",
        "sweep Maps/raid.map --seeds 1",
        "diff Maps/raid.map Maps/raid.map",
        "init Maps/raid.map",
        "snapshot Maps/raid.map -j1",
    ],
)
def test_every_command_takes_the_game_from_the_project(command):
    save("INI/AI.ini", CLEAN_AI)
    save("opents.toml", 'game = "../Nowhere"\n')
    assert "cannot find ../Nowhere" in opents(*command.split(), status=2).output
    save("opents.toml", '\ufeffgame = "../my game"\r\n')
    opents(*command.split())


def test_an_option_wins_over_a_scenario_and_that_over_the_project():
    save("opents.toml", 'game = "../My Game"\nengine = "vinifera"\n')
    save("a.yaml", "map: Maps/raid.map\n")
    save("b.yaml", "map: Maps/raid.map\nengine: opents\n")

    def engine(path, **options):
        return next(api.load(path, **options).records())["engine"]

    assert engine("a.yaml") == engine("Maps/raid.map") == "vinifera"
    assert engine("b.yaml") == "opents"
    assert engine("b.yaml", engine="ts-patches") == "ts-patches"


def test_the_game_is_the_options_then_the_local_files_then_the_variables(tmp_path):
    for name in ("option", "local", "variable"):
        write_files(tmp_path / name, game_members())
    save("opents.toml", 'game = ["../My Game", "."]\n')

    def report(*options):
        variable = {"OPENTS_GAME": str(tmp_path / "variable")}
        return opents("run", "Maps/raid.map", "--turns", 1, *options, env=variable).stdout

    assert str(Path("variable/rules.ini")) in report()
    save(".opents/local.toml", "game = '../local'\n")
    assert str(Path("local/rules.ini")) in report()
    assert str(Path("option/rules.ini")) in report("--game", "../option")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\ntest = 'a'\n", "opents.toml:2: there is no key test"),
        ("game = 3\n", "opents.toml:1: game has the wrong kind"),
        ("engine = 'ares'\n", "opents.toml:1: engine must be"),
        ("tests = 'gone'\n", "opents.toml:1: cannot find gone"),
        ('game = "C:\\Games"\n', "single quotes"),
    ],
)
def test_a_fault_in_the_settings_is_named(text, message):
    save("opents.toml", text)
    assert message in opents("test", status=2).output


def test_a_bare_command_outside_a_project_says_what_to_do():
    assert "opents init FOLDER" in opents("test", status=2).output


@pytest.mark.parametrize(
    ("files", "engine"),
    [
        ({}, "opents"),
        ({"Resources/ClientDefinitions.ini": b""}, "ts-patches"),
        ({"Resources/ClientDefinitions.ini": b"", "Vinifera.dll": b""}, "vinifera"),
        ({"Rules.ini": RULES + b"\n[VeryEasy]\nCost=1\n"}, "ts-patches"),
        ({"Rules.ini": RULES + b"\n[E1]\nSoylent=5\n"}, "vinifera"),
    ],
)
def test_init_writes_the_engine_that_the_game_shows(files, engine):
    write_files(Path("../My Game"), files)
    init("--turns", 5)
    assert f'engine = "{engine}"' in Path("opents.toml").read_text()


def test_the_engines_of_real_games(shared):
    names = [detect_engine([shared / "corpus" / each]).name for each in ("stock-ini", "ts", "dta")]
    assert names == ["opents", "ts-patches", "ts-patches"]


def test_a_real_mission_on_a_clone(shared):
    shutil.copy(shared / "corpus/ts/Maps/Missions/gdi1a.map", "Maps/raid.map")
    opents("init", ".", "--game", shared / "corpus/ts", "--turns", 900, "-j1")
    as_on_a_clone()
    opents("check")
    opents("test")
    assert "departs" in opents("test", "--set", "GDI.Credits=9999", status=1).stdout


def test_a_bare_test_finds_a_stale_snapshot_where_the_game_is_installed():
    init()
    opents("test")
    save("tests/new.yaml", "map: ../Maps/raid.map\nturns: 5\n", READS_MORE)
    opents("test", "tests/new.yaml")
    opents("test", "--update")
    assert "this snapshot is stale" in opents("test", status=2).stdout
    opents("snapshot")
    opents("test")


def test_a_bare_test_finds_a_snapshot_of_an_older_game():
    init()
    write_files(Path("../My Game"), {"INI/Rules.ini": SLOWER})
    save("tests/raid.yaml", "map: ../Maps/raid.map\nturns: 300\n")
    opents("test", "--update")
    assert "which the game passes" in opents("test", status=2).stdout
