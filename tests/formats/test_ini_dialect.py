"""Each rule of the game's INI dialect."""

import pytest

from opents_cli.core import limits
from opents_cli.core.problems import InputError, Notices
from opents_cli.formats.ini import parse_ini
from opents_cli.formats.ini_stack import IniStack
from opents_cli.formats.ini_values import read_list


def stack(*layers):
    files = [parse_ini(data, f"{number}.ini") for number, data in enumerate(layers, 1)]
    return IniStack(files, Notices())


def warnings(ini):
    return "\n".join(map(str, ini.notices.all()))


@pytest.mark.parametrize(
    ("data", "values"),
    [
        (b"[A]\nK=5;fast\n;L=1\n#M=2", [("K", "5"), ("#M", "2")]),
        (b" \t[ A ] anything]\n\tK = a = b \r", [("K", "a = b")]),
        (b"K=0\n[A]\nno value\nL=\n=1\nM=;\nN=1", [("N", "1")]),
        (b"[A]\nK=1\nL=2\n[B]\nM=0\n[A]\nK=3", [("L", "2"), ("K", "3")]),
        (b"[A]\nK=1\n[B\nK=2", [("K", "2")]),
        (b"\xef\xbb\xbf[A]\nK=caf\xc3\xa9\nL=caf\xe9 \x80", [("K", "café"), ("L", "café €")]),
    ],
    ids=["comments", "spacing", "ignored lines", "repeats", "broken header", "encodings"],
)
def test_syntax(data, values):
    assert [(row.key, row.value) for row in stack(data).section("A").rows()] == values


@pytest.mark.parametrize(
    ("reader", "text", "value", "warning"),
    [
        ("integer", "-12 men", -12, ""),
        ("integer", "2.9", 2, ""),
        ("integer", "$1F", 31, ""),
        ("integer", "$FFFFFFFF", -1, ""),
        ("integer", "1Fh", 31, ""),
        ("integer", "9" * 40, 2**31 - 1, ""),
        ("integer", '"3"', 0, "is not a whole number"),
        ("number", ".5", 0.5, ""),
        ("number", "70%", 0.7, ""),
        ("number", "1e2", 100, ""),
        ("number", "9e999", 2**31 - 1, ""),
        ("number", "1e-320", 0, ""),
        ("number", "2,25", 2, "has a decimal comma"),
        ("number", "nan", 1, "is not a number"),
        ("number", "inf", 1, "is not a number"),
        ("leptons", "2.25", 576, ""),
        ("flag", "Nope", False, ""),
        ("flag", "True", True, ""),
        ("flag", "off", True, "is neither yes nor no"),
        ("names", "a,, b ,none", ["a", "b"], ""),
        ("integers", "1,x,3", [1, 0, 3], ""),
        ("numbers", "50%,x", [0.5, 0], ""),
        ("reference", "<None>", "", ""),
    ],
)
def test_a_value_laid_over_1(reader, text, value, warning):
    ini = stack(b"[A]\nK=1", f"[A]\n\nK={text}".encode())
    assert getattr(ini.section("A"), reader)("K") == value
    assert (
        warnings(ini).startswith(f"2.ini:3: K={text} {warning}") if warning else not warnings(ini)
    )


def test_a_choice_ignores_case_and_an_unknown_one_gets_a_hint():
    ini = stack(b"[A]\nK=HEAVY\nL=hevy")
    assert [ini.section("A").choice(key, ["light", "heavy"], -1) for key in "KL"] == [1, -1]
    assert "Did you mean heavy?" in warnings(ini)


@pytest.mark.parametrize("change", [b"[A]\nspeed=2", b"[a]\nSpeed=2"])
@pytest.mark.parametrize(("beneath", "speed"), [(b"", 0), (b"[A]\nSpeed=1", 1)])
def test_another_letter_case_is_ignored_with_a_warning(beneath, speed, change):
    ini = stack(beneath, change)
    assert ini.section("A").integer("Speed") == speed
    assert "the game reads only the spelling" in warnings(ini)


def test_a_later_file_adds_to_a_list_whatever_its_keys():
    section = stack(b"[A]\n0=E1\n1=E2", b"[A]\n0=E3\n1=e1\n2=none").section("A")
    assert section.registered() == ["E1", "E2", "E3"]


def test_a_listed_id_is_cut_to_31_characters():
    section = stack(b"[A]\n0=" + b"X" * 32 + b"\n1=" + b"X" * 33).section("A")
    assert section.registered() == ["X" * 31]


@pytest.mark.parametrize("rest", [b"", b"\nL=1"])
def test_the_longest_line_is_read_and_one_byte_more_is_refused(rest):
    longest = b"[A]\nJ=1\nK=".ljust(len(b"[A]\nJ=1\n") + limits.INI_LINE_BYTES, b"x")
    assert len(stack(longest + rest).section("A").text("K")) == limits.INI_LINE_BYTES - 2
    with pytest.raises(InputError, match=r"1\.ini:3: this line is longer"):
        stack(longest + b"x" + rest)


@pytest.mark.parametrize("text", ["a b,c", " a b,c", "a b ,c", "a b, c", "a b,c ", "a b,\tc"])
def test_a_list_item_loses_the_blanks_round_it_and_keeps_those_inside(text):
    assert read_list(text) == ["a b", "c"]
