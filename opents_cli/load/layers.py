"""Which INI files a run reads, stacked in the game's order."""

from collections.abc import Sequence
from pathlib import Path

import opents_cli.rules
from opents_cli.core.problems import NOWHERE, InputError, Notices, Position
from opents_cli.defs.kinds import REGISTRIES
from opents_cli.defs.setup import DIFFICULTIES, Options
from opents_cli.defs.stage import SourceFile
from opents_cli.defs.teams import TEAM_LISTS
from opents_cli.formats.ini import IniFile
from opents_cli.formats.ini_stack import IniStack
from opents_cli.load.files import Asset, loose_file, read_ini
from opents_cli.load.game import RULES_FILE, Game
from opents_cli.load.request import StageRequest

_FIRESTORM_ADD_ON = 1


class Layers:
    """The INI files of a request. With neither map nor grid, those of the game alone."""

    def __init__(self, request: StageRequest, notices: Notices) -> None:
        self.notices = notices
        self.files: list[SourceFile] = []
        map_files = self._given("map", [request.map] if request.map else [])
        self.map = IniStack([*map_files, *request.ini], notices)
        self.options = _read_options(request, self.map)
        self.game = _choose_game(request)
        firestorm, skirmish = self.options.firestorm, not self.options.campaign
        rules = self._found(
            "rules",
            (RULES_FILE, True),
            ("langrule.ini", True),
            ("firestrm.ini", firestorm),
            ("langfs.ini", True),
            ("mplayer.ini", skirmish),
            ("mplayerfs.ini", skirmish and firestorm),
        )
        self.rules = self._beneath_map([*rules, *self._given("rules", request.rules)])
        art = self._found("art", ("art.ini", True), ("artfs.ini", firestorm))
        self.art = IniStack([*art, *self._given("art", request.art)], notices)
        ai = self._found("ai", ("ai.ini", True), ("aifs.ini", firestorm))
        self.own_ai = [_ai_sections(file) for file in self._given("ai", request.ai)]
        self.ai = IniStack([*ai, *self.own_ai], notices)
        """Without the map."""
        self.teams = self._beneath_map(self.ai.files)
        self.tutorial = self._beneath_map(self._found("text", ("tutorial.ini", True)))

    def use(self, role: str, asset: Asset) -> IniFile:
        """Parse a file and count it among those that the run used."""
        self.files.append(SourceFile(role, asset.name, asset.location))
        return read_ini(asset)

    def _given(self, role: str, paths: Sequence[Path]) -> list[IniFile]:
        return [self.use(role, loose_file(path)) for path in paths]

    def _found(self, role: str, *candidates: tuple[str, bool]) -> list[IniFile]:
        assets = [self.game.find(name) for name, wanted in candidates if wanted]
        return [self.use(role, asset) for asset in assets if asset is not None]

    def _beneath_map(self, files: Sequence[IniFile]) -> IniStack:
        return IniStack([*files, *self.map.files], self.notices)


def _read_options(request: StageRequest, map_ini: IniStack) -> Options:
    basic = map_ini.section("Basic")
    return Options(
        engine=request.engine,
        campaign=request.mode == "campaign" if request.mode else not basic.flag("MultiplayerOnly"),
        difficulty=DIFFICULTIES.index(request.difficulty),
        firestorm=basic.integer("RequiredAddOn") == _FIRESTORM_ADD_ON,
    )


def _choose_game(request: StageRequest) -> Game:
    own_rules = any(_registers_types(read_ini(loose_file(path))) for path in request.rules)
    if not request.game and not own_rules and request.map is None:
        return Game([Path(opents_cli.rules.__file__).parent])
    game = Game(request.game)
    if not own_rules and game.find(RULES_FILE) is None:
        raise InputError(
            f"holds no {RULES_FILE}",
            Position(str(request.game[-1])) if request.game else NOWHERE,
            "Name the folder that the game is installed in.",
        )
    return game


def _registers_types(file: IniFile) -> bool:
    """Whether it is a whole rules file, as opposed to changes that need one beneath them."""
    return any(registry in file.sections for registry in REGISTRIES)


def _ai_sections(file: IniFile) -> IniFile:
    """Only the teams, task forces, scripts and AI triggers of a file, which may be a map."""
    wanted = {title.lower() for title in (*TEAM_LISTS, "AITriggerTypes")}
    for title in TEAM_LISTS:
        if title in file.sections:
            wanted.update(entry.lower() for entry in file.sections[title].values().values())
    kept = IniFile(file.name, "")
    kept.sections.update({k: part for k, part in file.sections.items() if k.lower() in wanted})
    return kept
