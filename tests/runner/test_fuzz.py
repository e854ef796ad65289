"""However a scenario is damaged, it gives a result or a message with its file."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness import ROOT
from opents_cli.core.problems import InputError
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.reading import parse_scenario
from opents_cli.runner.run import Run

FROZEN = ROOT / "tests/runner/frozen/format-1.yaml"
TEXT = FROZEN.read_text()
WORDS = list(re.finditer(r"\[\d+, \d+\]|\{[^{}]*\}|[\w#.-]+", TEXT[TEXT.index("engine:") :]))
NOISE = b"\0\t\n\r \"#&'*,-:>[\\]{|}\xff0a"
ODD = [
    *("null", "[]", "{}", "-1", "0", "511", "[0, 0]", "[23, 8]", "[511, 511]", "9" * 30, "1e9"),
    *(
        "''",
        "'#'",
        "'E1#1'",
        "'Sentries#1'",
        "{min: 1}",
        "0:05",
        "{waypoint: 1}",
        "{type: E1}",
        "{not: {}}",
        "é",
        "*a",
    ),
    *("GAPOWR", "ORCA", "MCV", "place", "build", "sell", "deploy", "capture", "select", "find"),
    *("0:05", "{waypoint: 1}"),
]


def survives(data):
    try:
        Run(parse_scenario(data, FROZEN.parent, Overrides(turns=110), "fuzz.yaml")).result()
    except InputError as error:
        assert error.position.file, error


def swap_words(chance):
    head, _, tail = TEXT.partition("engine:")
    word = chance.choice(WORDS)
    other = chance.choice(ODD) if chance.random() < 0.5 else chance.choice(WORDS)[0]
    tail = "engine:" + tail
    return head + tail[: word.start()] + other + tail[word.end() :]


def damage_bytes(chance):
    data = bytearray(TEXT.encode())
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(data))
        data[at : at + chance.randint(0, 4)] = [chance.choice(NOISE) for _ in range(2)]
    return bytes(data)


def shuffle_lines(chance):
    lines = TEXT.split("\n")
    line = lines.pop(chance.randrange(len(lines)))
    for _ in range(chance.randint(0, 2)):
        lines.insert(chance.randrange(len(lines)), line)
    return "\n".join(lines)


@pytest.mark.parametrize("mutate", [swap_words, damage_bytes, shuffle_lines])
@given(chance=st.randoms())
def test_a_damaged_scenario_never_gives_a_traceback(mutate, chance):
    survives(mutate(chance))
