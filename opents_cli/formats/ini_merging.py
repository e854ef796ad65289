"""Combines INI files as the CnCNet client does, key by key, keeping the line of every value.

The game adds a later file's list rows to an earlier file's. The client writes one file out of
several, so a row replaces the one with the same key, and takes its place in the order.
"""

from collections.abc import Sequence
from typing import Final

from opents_cli.core import limits
from opents_cli.core.problems import InputError, Notice, Position
from opents_cli.formats.ini import IniFile, IniSection

Values = dict[str, tuple[str, Position]]
"""By key, each value with the place where it is written."""

BASE_SECTION: Final = "BaseSection"


def values_of(section: IniSection) -> Values:
    return {key: (value, section.position(key)) for key, value in section.values().items()}


def section_of(file: IniFile, name: str, header: Position, values: Values) -> IniSection:
    """A section for a merged file."""
    section = IniSection(file.name, name)
    text = "".join([f"\n{key}={value}" for key, (value, _) in values.items()])
    section.bodies.append((header.line, text))
    section.origins[""] = header
    section.origins.update({key: position for key, (_, position) in values.items()})
    return section


def copy_of(file: IniFile) -> IniFile:
    """A file whose sections can be replaced without changing the original."""
    copy = IniFile(file.name, "")
    copy.sections.update(file.sections)
    copy.sources += file.sources or [file]
    copy.notices += file.notices
    return copy


def lay_over(target: IniFile, top: IniFile, skipped: Sequence[str]) -> None:
    """Changes `target`, which is a copy. A key with no value removes the one beneath it."""
    target.sources += top.sources or [top]
    target.notices += top.notices
    for title, section in top.sections.items():
        if title in skipped:
            continue
        beneath = target.sections.get(title)
        values = ({} if beneath is None else values_of(beneath)) | values_of(section)
        for key in section.blank_keys() - section.values().keys():
            values.pop(key, None)
        target.sections[title] = section_of(target, title, (beneath or section).position(), values)


def with_base_sections(file: IniFile) -> IniFile:
    """Each section gains the keys that it lacks from the one that its `BaseSection` names."""
    result = copy_of(file)
    resolved: dict[str, Values] = {}
    size = 0
    for title, section in file.sections.items():
        if BASE_SECTION not in section.values():
            continue
        values: Values = {}
        for each in reversed(_lineage(result, file, section)):
            if each.name not in resolved:
                own, blank = values_of(each), each.blank_keys()
                inherited = {k: v for k, v in values.items() if k not in own and k not in blank}
                resolved[each.name] = own | inherited
                size += len(resolved[each.name])
            values = resolved[each.name]
        if size > limits.INI_LINES:
            message = f"with its base sections it has over the limit of {limits.INI_LINES:,} lines"
            raise InputError(message, section.position(BASE_SECTION))
        result.sections[title] = section_of(result, title, section.position(), values)
    return result


def _lineage(result: IniFile, file: IniFile, section: IniSection) -> list[IniSection]:
    """The section, its base, the base of that, and so on."""
    chain = [section]
    while name := chain[-1].values().get(BASE_SECTION, ""):
        position, base = chain[-1].position(BASE_SECTION), file.sections.get(name)
        if base is None:
            message = f"there is no section [{name}], so the client ignores this {BASE_SECTION}"
            result.notices.append(Notice(position, message))
            break
        if base in chain:
            names = " > ".join([each.name for each in chain[chain.index(base) :]])
            raise InputError(f"{BASE_SECTION} goes round in a circle: {names} > {name}", position)
        if len(chain) > limits.BASE_SECTIONS:
            message = f"{BASE_SECTION} is nested deeper than the limit of {limits.BASE_SECTIONS}"
            raise InputError(message, position)
        chain.append(base)
    return chain
