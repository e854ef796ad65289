"""The inputs that several benchmarks share."""

MEDIAN = "gdi3a"
"""With 142 objects and 28 TeamTypes, it is in the middle of the campaigns on both counts."""
WHOLE_RUN = ("--turns=27000", "--past-outcome")
IN_COLOR = ("env", "FORCE_COLOR=1")
API_RUN = "import sys; from opents_cli import api; api.run(sys.argv[1], past_outcome=True)"
PARSE = """
import configparser, contextlib, itertools, sys
for path in sys.argv[1:]:
    parser = configparser.ConfigParser(
        strict=False, interpolation=None, allow_no_value=True, inline_comment_prefixes=(";",)
    )
    with contextlib.suppress(configparser.ParsingError):
        parser.read_file(itertools.chain(["[top]"], open(path, encoding="latin-1")))
"""
"""Temperat.ini has stray text above its first header. configparser objects once it has read on."""


def mission(bench, name):
    return bench.game / "Maps" / "Missions" / f"{name}.map"
