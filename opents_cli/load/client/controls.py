"""The check boxes and lists of the client's skirmish lobby, and what each does to a match."""

from collections.abc import Sequence
from typing import Final

from opents_cli.core.problems import Position
from opents_cli.formats.ini_stack import Row, Section
from opents_cli.load.client.files import ClientFiles
from opents_cli.load.client.settings import checked_setting, flag_in, whole_number, yes_or_no

_LOBBY_FILE: Final = "resources/skirmishlobby.ini"


class Controls:
    """Each control stands as the lobby first shows it, unless a map or game mode forces it."""

    def __init__(self, files: ClientFiles, forced: Sequence[Section]) -> None:
        self.settings: dict[str, str] = {}
        self.code: list[tuple[str, Position]] = []
        """The paths of files to merge into the map, each with the line that names it."""
        self._forced = {row.key: row for section in forced for row in section.rows()}
        ini = files.settings(_LOBBY_FILE)
        for control in map(ini.section, [title for file in ini.files for title in file.sections]):
            if control.has("Items"):
                self._choose(control)
            elif control.has("SpawnIniOption") or control.has("CustomIniPath"):
                self._tick(control)

    def _state(self, control: Section, key: str) -> Row:
        default = Row(key, control.text(key, "0"), control.position(key))
        return self._forced.get(control.name, default)

    def _tick(self, box: Section) -> None:
        is_on = yes_or_no(*self._state(box, "Checked")) != flag_in(box, "Reversed")
        key = "EnabledSpawnIniValue" if is_on else "DisabledSpawnIniValue"
        self._write(box, box.text(key, str(is_on)), key)
        if is_on and box.has("CustomIniPath"):
            self.code.append((box.text("CustomIniPath"), box.position("CustomIniPath")))

    def _choose(self, menu: Section) -> None:
        items, way = menu.names("Items"), menu.text("DataWriteMode", "boolean").lower()
        if way != "mapcode" and not menu.has("SpawnIniOption"):
            return
        index = whole_number(*self._state(menu, "DefaultIndex"), -1, len(items) - 1)
        if index < 0 or not items:
            return
        if way == "mapcode":
            self.code.append((items[index], menu.position("Items")))
        else:
            value = {"boolean": str(index > 0), "index": str(index)}.get(way, items[index])
            self._write(menu, value, "Items")

    def _write(self, control: Section, value: str, key: str) -> None:
        option = control.text("SpawnIniOption")
        self.settings |= checked_setting(option, value, control.position(key))
