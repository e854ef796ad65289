"""Which INI files a run reads, stacked in the game's order."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from opents_cli.core.problems import InputError, Notices, Position
from opents_cli.core.watching import note_opened
from opents_cli.defs.dialects import DIALECTS
from opents_cli.defs.game_data import SourceFile
from opents_cli.defs.kinds import REGISTRIES
from opents_cli.defs.setup import DIFFICULTIES, GameOptions
from opents_cli.defs.teams import TEAM_LISTS
from opents_cli.formats.ini import IniFile, split_assignment
from opents_cli.formats.ini_stack import IniStack
from opents_cli.formats.ini_values import read_flag
from opents_cli.load.client.launch import Launch
from opents_cli.load.client.settings import FIRESTORM, as_rules
from opents_cli.load.files import Asset, loose_file, read_ini, with_loose_bases
from opents_cli.load.game import GAME_VARIABLE, RULES_FILE, Game, find_game
from opents_cli.load.map.file import require_map
from opents_cli.load.request import LoadRequest

_FIRESTORM_ADD_ON = 1
_GAME_FILES = {
    "rules": (
        RULES_FILE,
        "langrule.ini",
        "firestrm.ini",
        "langfs.ini",
        "mplayer.ini",
        "mplayerfs.ini",
    ),
    "art": ("art.ini", "artfs.ini"),
    "ai": ("ai.ini", "aifs.ini"),
}
"""By role, in the order that the game reads them."""
_FIRESTORM_ONLY = ("firestrm.ini", "mplayerfs.ini", "artfs.ini", "aifs.ini")
_SKIRMISH_ONLY = ("mplayer.ini", "mplayerfs.ini")


class Layers:
    """The INI files of a request. With neither map nor grid, those of the game alone."""

    def __init__(self, request: LoadRequest, notices: Notices) -> None:
        self.notices = notices
        self.files: list[SourceFile] = []
        self.from_game: dict[str, Asset] = {}
        """The INI files that the game folder supplied, by the name they were looked up under."""
        given = self._given("map", [request.map] if request.map else [])
        map_files = list(map(with_loose_bases, given))
        for file in map_files:
            require_map(file, not DIALECTS[request.engine].adds_content)
        self._notice_lost_text(request.ini)
        self.game = _choose_game(request)
        launch = Launch(self.game, request, self.stack([*map_files, *request.ini]))
        self.lobby = launch.lobby
        """The request's, with what the client's files add to it."""
        self.files += launch.files.used
        map_files = list(map(launch.merged, map_files))
        self.map_file = map_files[0] if map_files else None
        self.map = self.stack([*map_files, *request.ini])
        self.ini_format = self.map.section("Basic").integer("NewINIFormat", 0 if request.map else 4)
        self.options = _read_options(request, launch, self.map)
        self._replacements = _replacements(request)
        """The user's files that stand in for the game's, by the name of the game's."""
        rules = self._game_files("rules")
        rules += self._additions("rules", request.rules)
        mission = self._mission_rules(request)
        chosen = [] if launch.campaign else as_rules(self.lobby.settings)
        self.rules = self.stack([*rules, *map_files, *mission, *request.ini, *chosen])
        art = self._game_files("art")
        self.art = self.stack([*art, *self._additions("art", request.art)])
        ai = self._game_files("ai")
        added_ai = [_ai_sections(file) for file in self._additions("ai", request.ai)]
        self.own_ai = [file for file in ai if Path(file.name) in request.ai] + added_ai
        self.ai = self.stack([*ai, *added_ai])
        """Without the map."""
        self.teams = self._beneath_map(self.ai.files)
        self.tutorial = self._beneath_map(self.found("text", ("tutorial.ini", True)))
        if request.map is not None:
            self._notice_what_the_map_lacks()

    def stack(self, files: Sequence[IniFile]) -> IniStack:
        for notice in (notice for file in files for notice in file.notices):
            self.notices.warn(notice.position, notice.message)
        return IniStack(files, self.notices)

    def _use(self, role: str, asset: Asset) -> IniFile:
        self.files.append(SourceFile(role, asset.name, asset.location))
        return read_ini(asset)

    def _given(self, role: str, paths: Sequence[Path]) -> list[IniFile]:
        files = [self._use(role, loose_file(path)) for path in paths]
        self._notice_lost_text(files)
        return files

    def _game_files(self, role: str) -> list[IniFile]:
        unread = [
            *(() if self.options.firestorm else _FIRESTORM_ONLY),
            *(_SKIRMISH_ONLY if self.options.campaign else ()),
        ]
        return self.found(role, *[(name, name not in unread) for name in _GAME_FILES[role]])

    def _additions(self, role: str, paths: Sequence[Path]) -> list[IniFile]:
        return self._given(role, [path for path in paths if not _replaces(role, path)])

    def _notice_lost_text(self, files: Sequence[IniFile]) -> None:
        for file in files:
            lines = enumerate(map(split_assignment, file.preamble.split("\n")), file.first_line)
            for line, (key, value) in lines:
                if key.isalnum() and value:
                    message = f"{key}={value} comes before any [section], so the game ignores it"
                    self.notices.warn(Position(file.name, line), message)
                    break
            else:
                if not file.sections:
                    message = "this has no [section], so it changes nothing"
                    self.notices.warn(Position(file.name, file.first_line), message)

    def found(self, role: str, *candidates: tuple[str, bool]) -> list[IniFile]:
        """Of the game's files, each paired with whether it applies, those that do and exist."""
        files: list[IniFile] = []
        for name, applies in candidates:
            if applies and name in self._replacements:
                files += self._given(role, [self._replacements[name]])
            elif applies and (asset := self.game.find(name)) is not None:
                self.from_game[name] = asset
                files.append(self._use(role, asset))
        return files

    def _notice_what_the_map_lacks(self) -> None:
        basic = self.map.section("Basic")
        if not basic.has("NewINIFormat"):
            self.notices.warn(
                basic.position(),
                "without NewINIFormat=4 the game drops the overlays and misreads every cell",
            )
        required = basic.integer("RequiredAddOn") == _FIRESTORM_ADD_ON
        if required and "firestrm.ini" not in (*self.from_game, *self._replacements):
            self.notices.warn(
                basic.position("RequiredAddOn"),
                "the map requires Firestorm, but the game folder has no firestrm.ini",
            )

    def _mission_rules(self, request: LoadRequest) -> list[IniFile]:
        """A campaign mission can keep further rules in an INI file of its own name."""
        if request.map is None or request.map.suffix.lower() == ".ini":
            return []
        return self.found("rules", (f"{request.map.stem.lower()}.ini", self.options.campaign))

    def _beneath_map(self, files: Sequence[IniFile]) -> IniStack:
        return self.stack([*files, *self.map.files])


def _replacements(request: LoadRequest) -> dict[str, Path]:
    """The game reads one file of a name, so of two the later wins."""
    given = {"rules": request.rules, "art": request.art, "ai": request.ai}
    return {
        path.name.lower(): path for role in given for path in given[role] if _replaces(role, path)
    }


def _replaces(role: str, path: Path) -> bool:
    """A Rules.ini that lists no types could not run alone, so it can only be meant as changes."""
    name = path.name.lower()
    if name == RULES_FILE:
        return role == "rules" and _registers_types(read_ini(loose_file(path)))
    return name in _GAME_FILES[role]


def _read_options(request: LoadRequest, launch: Launch, map_ini: IniStack) -> GameOptions:
    required = map_ini.section("Basic").integer("RequiredAddOn") == _FIRESTORM_ADD_ON
    own = launch.lobby.player_difficulty
    return GameOptions(
        dialect=DIALECTS[request.engine],
        campaign=launch.campaign,
        difficulty=DIFFICULTIES.index(request.difficulty) if own is None else own,
        firestorm=required or bool(read_flag(launch.lobby.settings.get(FIRESTORM, ""))),
    )


def _choose_game(request: LoadRequest) -> Game:
    own_rules = any(_registers_types(read_ini(loose_file(path))) for path in request.rules)
    folders = request.game
    if not folders and request.map is not None:
        found = find_game(request.map)
        folders = [] if found is None else [found]
    elif not folders and not own_rules:
        folders = [bundled_rules()]
    game = Game(folders, request.base_folders)
    note_opened(game)
    if own_rules or game.find(RULES_FILE) is not None:
        return game
    if folders:
        raise InputError(
            f"this game folder has no {RULES_FILE}, neither loose nor in an archive",
            Position(str(folders[-1])),
            "Name the folder that the game is installed in: the one with TIBSUN.MIX or INI/.",
        )
    raise InputError(
        f"no folder above this map has the game's {RULES_FILE}",
        Position(str(request.map)),
        f"Name the folder that the game is installed in with --game DIR or {GAME_VARIABLE}.",
    )


def bundled_rules() -> Path:
    return Path(import_module("opents_cli.rules").__path__[0])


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
