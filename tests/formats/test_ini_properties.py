"""Seeded properties of the INI reader."""

from random import Random

from game_files import mutated
from opents_cli.core.problems import InputError, Notices
from opents_cli.formats.ini import parse_ini
from opents_cli.formats.ini_stack import IniStack

SAMPLE = b"""; heading
[General]
Speed=25%
Range = 2,25 ;cells
Flag=yes
List=a,,b,none
Huge=9e999
Hex=$1F
[Caf\xe9]
0=99999999999999999999999999999999999999
[General]
Speed=.5
"""


def contents(data):
    sections = parse_ini(data, "a.ini").sections
    return {
        title: [(key, value, part.position(key).line) for key, value in part.values().items()]
        for title, part in sections.items()
    }


def test_layout_changes_neither_values_nor_their_lines():
    chance = Random(1)
    for _ in range(200):
        lines = [
            chance.choice((b"", b" ", b"\t"))
            + line.replace(b"=", chance.choice((b"=", b" = ", b"\t=")), 1)
            + chance.choice((b"", b"  ", b";note", b"\r"))
            for line in SAMPLE.splitlines()
        ]
        data = chance.choice((b"", b"\xef\xbb\xbf")) + b"\n".join(lines)
        assert contents(data) == contents(SAMPLE)


def test_every_value_of_a_mutated_file_is_on_its_line_and_reads_as_every_type():
    chance, values = Random(2), 0
    for _ in range(500):
        data = mutated(SAMPLE, chance)
        try:
            file = parse_ini(data, "a.ini")
        except InputError:
            continue
        stack, lines = IniStack([file], Notices()), file.text.split("\n")
        for section in map(stack.section, file.sections):
            for key, value, position in section.rows():
                assert key in lines[position.line - 1] and value in lines[position.line - 1]
                for read in (section.integer, section.leptons, section.flag, section.numbers):
                    read(key)
                values += 1
    assert values > 1000
