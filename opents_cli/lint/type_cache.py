"""Object types, read once for all the maps that leave them as the game has them.

Reading its types would otherwise be a fifth of the work on each map.
"""

from functools import lru_cache

from opents_cli.defs.dialects import Dialect
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.rules import Rules
from opents_cli.formats.ini import IniFile
from opents_cli.load.layers import Layers


def rules_of(layers: Layers, file: IniFile) -> Rules:
    """The rules of the layers, of which `file` is the one being checked."""
    game = [each for each in (*layers.rules.files, *layers.art.files) if each is not file]
    rules = Rules(layers.rules, layers.art, layers.options.dialect)
    # Every type reads those keys of [General].
    if all("CoefficientDefault" not in each.text for each in file.sources or [file]):
        _cache_of(rules.dialect, *game).lend(rules, file)
    return rules


class _TypeCache:
    def __init__(self) -> None:
        self._sections: dict[ObjectType, set[str]] = {}
        """The sections that each type was read from."""
        self._latest: tuple[Rules, set[str]] | None = None

    def lend(self, rules: Rules, file: IniFile) -> None:
        if self._latest is not None:
            self._keep_types(*self._latest)
        changed = {name.lower() for name in file.sections}
        self._latest = rules, changed
        for known, sections in self._sections.items():
            ids = rules.type_ids[known.kind]
            is_in_place = known.index < len(ids) and ids[known.index] == known.id
            if is_in_place and sections.isdisjoint(changed):
                rules.borrow(known)

    def _keep_types(self, rules: Rules, changed: set[str]) -> None:
        for known in rules.types_read():
            if known not in self._sections and known.id.lower() not in changed:
                sections = _sources(rules, known)
                if sections.isdisjoint(changed):
                    self._sections[known] = sections


@lru_cache(maxsize=4)
def _cache_of(dialect: Dialect, *game_files: IniFile) -> _TypeCache:
    """The arguments are only the key: each game has a cache of its own."""
    return _TypeCache()


def _sources(rules: Rules, of_type: ObjectType) -> set[str]:
    """Its own section, and those of its weapons and what they name."""
    names, keys = [of_type.id], ["Primary", "Secondary", "Elite"]
    keys += ["Warhead", "Projectile", "AttachedParticleSystem", "HoldsWhat"]
    for name in names:
        named = [rules.ini.section(name).reference(key) for key in keys]
        names += [each for each in named if each and each not in names]
    return {name.lower() for name in names}
