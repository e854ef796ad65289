"""Code that mypy accepts and Python runs, but that raises an error once mypyc has compiled it.

Compiled code checks each value against the type that mypy inferred, so a wrong inference is fatal.
"""

import os

from mypy import build
from mypy.main import process_options
from mypy.nodes import MemberExpr, OpExpr
from mypy.server.subexpr import get_subexpressions
from mypy.types import NoneType, UnionType, get_proper_type

from harness import ROOT

TRAPS = """\
class Box:
    item: int | None = None
    full = False

    def fill(self) -> None:
        self.item, self.full = 1, True

def traps(box: Box, sizes: list[float]) -> None:
    print(1 - sum(sizes))
    if box.item is None and not box.full:
        box.fill()
        print(box.item)
        if box.full:
            print("filled")
"""


def traps_in(*paths):
    sources, options = process_options(["--config-file=", "--warn-unreachable", *map(str, paths)])
    options.export_types = options.preserve_asts = True
    options.ignore_missing_imports, options.cache_dir = True, os.devnull
    checked = build.build(sources, options)
    found = list(checked.errors)
    for source in sources:
        for expression in get_subexpressions(checked.files[source.module]):
            if trap := _trap(expression, get_proper_type(checked.types.get(expression))):
                found.append(f"{source.path}:{expression.line}: {trap}")
    return found


def _trap(expression, inferred):
    if isinstance(expression, MemberExpr) and isinstance(inferred, NoneType):
        return "mypy still takes this for None, whatever was called since; use a local variable"
    is_arithmetic = isinstance(expression, OpExpr) and expression.op not in ("and", "or")
    if is_arithmetic and isinstance(inferred, UnionType) and "float" in str(inferred):
        return "what may be a float is taken for an int; start a sum of floats from 0.0"
    return ""


def test_the_compiled_packages_hold_no_trap():
    assert traps_in(*(ROOT / "opents_cli" / name for name in ("formats", "defs", "sim"))) == []


def test_each_trap_is_found(tmp_path):
    path = tmp_path / "traps.py"
    path.write_text(TRAPS)
    assert sorted(int(trap.split(".py:")[1].split(":")[0]) for trap in traps_in(path)) == [
        9,
        12,
        14,
    ]
