"""What the CnCNet client makes of a map before it starts the game."""

from pathlib import Path
from typing import Final

from opents_cli.core.problems import InputError, near_miss
from opents_cli.core.words import listed
from opents_cli.defs.setup import DIFFICULTIES
from opents_cli.formats.ini import IniFile
from opents_cli.formats.ini_stack import IniStack, Section
from opents_cli.load.client.controls import Controls
from opents_cli.load.client.coop import with_coop_seats
from opents_cli.load.client.files import ClientFiles
from opents_cli.load.client.listings import battle_entry, multiplayer_entry
from opents_cli.load.client.map_code import MODE_INCLUDES, with_code
from opents_cli.load.client.settings import (
    FIRESTORM,
    checked_setting,
    flag_in,
    number_in,
    of_handicap,
    read_settings,
)
from opents_cli.load.game import MULTIPLAYER_LIST, Game
from opents_cli.load.request import LoadRequest

_MAP_CODE: Final = "Map Code"
_OPTIONS: Final = "Game Options"
_DIFFICULTY_FILES: Final = [
    f"{_MAP_CODE}/Difficulty {name}.ini" for name in ("Easy", "Medium", "Hard")
]
_FORCED_SETTINGS: Final = "ForcedSpawnIniOptions"


class Launch:
    """The kind of game, the lobby and the files to merge. A game may have no client's files."""

    def __init__(self, game: Game, request: LoadRequest, map_ini: IniStack) -> None:
        self.files = ClientFiles(game, map_ini.notices)
        self.lobby = request.lobby
        self.campaign = request.mode != "skirmish"
        self._difficulty = DIFFICULTIES.index(request.difficulty)
        self._code: list[IniFile] = []
        self._mode = ""
        if request.map is None:
            self.campaign = self.campaign and (request.mode is not None or _is_mission(map_ini))
            return
        battle = battle_entry(self.files, request.map) if self.campaign else None
        if request.mode is None and battle is None:
            self.campaign = self._listing(request.map) is None and _is_mission(map_ini)
        if self.lobby.client and self.campaign:
            self._start_mission(battle)
        elif self.lobby.client:
            self._start_match(request.map, map_ini)
        for name in self.lobby.options:
            self._add_option(name)

    def merged(self, map_file: IniFile) -> IniFile:
        return with_code(map_file, *self._code) if self._code else map_file

    def _listing(self, map_path: Path) -> Section | None:
        return multiplayer_entry(self.files.settings(MULTIPLAYER_LIST), map_path)

    def _start_mission(self, battle: Section | None) -> None:
        if battle is not None and flag_in(battle, "RequiredAddon"):
            self._assume({FIRESTORM: "yes"})
        if battle is not None and flag_in(battle, "PlayerAlwaysOnNormalDifficulty"):
            self.lobby = self.lobby._replace(player_difficulty=1)
        # All three are looked for, so that a snapshot serves for any difficulty.
        if any(list(map(self.files.find, _DIFFICULTY_FILES))):
            client = self.files.settings("resources/clientdefinitions.ini").section("Settings")
            if client.flag("CopyMissionsToSpawnmapINI", True):
                self._code += self.files.code(_DIFFICULTY_FILES[self._difficulty])

    def _start_match(self, map_path: Path, map_ini: IniStack) -> None:
        """A map that is not listed says the same things in its own [Basic]."""
        maps = self.files.settings(MULTIPLAYER_LIST)
        entry = multiplayer_entry(maps, map_path)
        if entry is None:
            entry = map_ini.section("Basic")
            forced = [[map_ini.section(key)] for key in ("ForcedOptions", _FORCED_SETTINGS)]
        else:
            keys = ("ForcedOptions", _FORCED_SETTINGS)
            forced = [list(map(maps.section, entry.names(key))) for key in keys]
        mode = self._game_mode(maps, entry)
        self._mode = mode.name
        controls = Controls(
            self.files, [*map(maps.section, mode.names("ForcedOptions")), *forced[0]]
        )
        self._assume(_settings_of(entry))
        everywhere = self.files.settings("resources/gameoptions.ini").section(_FORCED_SETTINGS)
        of_mode = maps.section(mode.text(_FORCED_SETTINGS, mode.name + _FORCED_SETTINGS))
        for section in reversed([everywhere, of_mode, *forced[1]]):
            self._assume(read_settings(section))
        self._assume(controls.settings)

        self._add_named(entry, "ExtraININame")
        self._add_named(mode, "MapCodeININame", f"{mode.name}.ini")
        self._code += self.files.code(f"{_MAP_CODE}/GlobalCode.ini")
        for path, position in controls.code:
            self._add_with_includes(self.files.named_code(path, position))
        if flag_in(entry, "IsCoopMission"):
            self.lobby = with_coop_seats(self.lobby, entry, _coop_difficulty(mode))

    def _assume(self, settings: dict[str, str]) -> None:
        """Those that are already chosen stay."""
        self.lobby = self.lobby._replace(settings={**settings, **self.lobby.settings})

    def _game_mode(self, maps: IniStack, entry: Section) -> Section:
        """The one that is asked for, else the map's for this difficulty, else its first."""
        offered = entry.names("GameModes") or entry.names("GameMode") or ["Default"]
        wanted = self.lobby.game_mode
        if not wanted:
            modes = list(map(maps.section, offered))
            return next((m for m in modes if _coop_difficulty(m) == self._difficulty), modes[0])
        known = list(dict.fromkeys([*offered, *maps.section("GameModes").registered()]))
        for name in known:
            if name.lower() == wanted.lower():
                return maps.section(name)
        if self.files.find(f"{_MAP_CODE}/{wanted}.ini") is None:
            raise self._unknown("game mode", wanted, known)
        return maps.section(wanted)

    def _add_named(self, section: Section, key: str, default: str = "") -> None:
        if section.has(key):
            path = f"INI/{_MAP_CODE}/{section.text(key)}"
            self._code += self.files.named_code(path, section.position(key))
        elif default:
            self._code += self.files.code(f"{_MAP_CODE}/{default}")

    def _add_option(self, name: str) -> None:
        stem = name[:-4] if name.lower().endswith(".ini") else name
        found = self.files.code(f"{_OPTIONS}/{stem}.ini")
        if not found:
            names = self.files.game.files_in(_OPTIONS.lower())
            raise self._unknown("option", name, [Path(each).stem for each in names])
        self._add_with_includes(found)

    def _add_with_includes(self, files: list[IniFile]) -> None:
        """An option's file can name a further one for each game mode."""
        self._code += files
        for includes in (f.sections[MODE_INCLUDES] for f in files if MODE_INCLUDES in f.sections):
            if path := includes.values().get(self._mode):
                self._code += self.files.named_code(path, includes.position(self._mode))

    def _unknown(self, kind: str, name: str, known: list[str]) -> InputError:
        hint = near_miss(name, known) or (
            f"The {kind}s are {listed(known, most=20)}." if known else ""
        )
        return InputError(f"the game folder has no {kind} {name}", self.lobby.position, hint)


def _is_mission(map_ini: IniStack) -> bool:
    """Mods mark their missions `MultiplayerOnly=1` too, so `Player` counts for more."""
    basic = map_ini.section("Basic")
    if basic.flag("IsCoopMission"):
        return False
    return bool(basic.reference("Player")) or not basic.flag("MultiplayerOnly")


def _settings_of(entry: Section) -> dict[str, str]:
    settings: dict[str, str] = {}
    for key in ("Credits", "UnitCount", "Bases"):
        if entry.text(key, "-1") != "-1":
            settings |= checked_setting(key, entry.text(key), entry.position(key))
    return settings


def _coop_difficulty(mode: Section) -> int | None:
    handicap = number_in(mode, "CoopDifficultyLevel", -1, 0)
    return None if handicap < 0 else of_handicap(handicap)
