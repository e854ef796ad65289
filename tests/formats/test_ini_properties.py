"""Properties of the INI reader."""

from hypothesis import given, reject, settings
from hypothesis import strategies as st

from opents_cli.core.problems import InputError, Notices
from opents_cli.formats.ini import parse_ini
from opents_cli.formats.ini_stack import IniStack
from strategies import mutations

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


LAYOUTS = st.tuples(
    st.sampled_from([b"", b" ", b"\t"]),
    st.sampled_from([b"=", b" = ", b"\t="]),
    st.sampled_from([b"", b"  ", b";note", b"\r"]),
)


@given(st.sampled_from([b"", b"\xef\xbb\xbf"]), st.tuples(*[LAYOUTS] * SAMPLE.count(b"\n")))
def test_layout_changes_neither_values_nor_their_lines(mark, layouts):
    lines = [
        before + line.replace(b"=", equals, 1) + after
        for line, (before, equals, after) in zip(SAMPLE.splitlines(), layouts, strict=True)
    ]
    assert contents(mark + b"\n".join(lines)) == contents(SAMPLE)


@settings(max_examples=300)
@given(mutations(SAMPLE))
def test_every_value_of_a_mutated_file_is_on_its_line_and_reads_as_every_type(data):
    try:
        file = parse_ini(data, "a.ini")
    except InputError:
        reject()
    stack, lines = IniStack([file], Notices()), file.text.split("\n")
    for section in map(stack.section, file.sections):
        for key, value, position in section.rows():
            assert key in lines[position.line - 1] and value in lines[position.line - 1]
            for read in (section.integer, section.leptons, section.flag, section.numbers):
                read(key)
