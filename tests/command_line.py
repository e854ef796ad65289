"""Running `opents` as a user does, in the current folder."""

import subprocess
import sys
from pathlib import Path
from textwrap import dedent

from click.testing import CliRunner

from opents_cli.cli.main import main

PROGRAM = [sys.executable, "-m", "opents_cli"]

CONVOY = """\
grid: |
  ....#######.........
  ====================
  ....#######.........
ini: |
  [TeamTypes]
  0=Convoy
  [Convoy]
  Name=Supply convoy
  House=Nod
  TaskForce=Trucks
  Script=Deliver
  [TaskForces]
  0=Trucks
  [Trucks]
  0=1,TRUCKB
  [ScriptTypes]
  0=Deliver
  [Deliver]
  0=3,1
  1=5,1
waypoints: {1: [13, 1]}
teams:
  convoy: {type: Convoy}
objects:
  truck: {type: TRUCKB, house: Nod, cell: [1, 1], facing: 64}
"""
"""A truck that drives through a pass. More objects can follow."""
BLOCKER = "  tank: {type: TTNK, house: Nod, cell: [10, 1]}\n"
"""Stalls the convoy once CloseEnough is over 4."""
FINISHES = "expect:\n  - {team: convoy, verdict: finished}\n"
ENDLESS = CONVOY.replace("1=5,1", "1=6,1") + "turns: 10000000\n"
STALLS = "expect:\n  - {team: convoy, verdict: stalled}\n"


def save(name, *parts):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(parts), encoding="utf-8", newline="\n")
    return path


def with_ini(scenario, ini):
    """The scenario with more sections at the top of its `ini`."""
    lines = "".join(f"  {line}\n" for line in dedent(ini).strip().split("\n"))
    return scenario.replace("ini: |\n", f"ini: |\n{lines}")


def opents(*arguments, status=0, env=None, may_break=False):
    """The result of a command, which must end with `status` unless that is None."""
    ci_variables = ["GITHUB_ACTIONS", "GITHUB_WORKSPACE", "GITHUB_STEP_SUMMARY", "FORCE_COLOR"]
    quiet_ci = dict.fromkeys(ci_variables) | {"OPENTS_DEBUG": "1"}
    result = CliRunner().invoke(
        main, list(map(str, arguments)), env=quiet_ci | (env or {}), catch_exceptions=False
    )
    assert may_break or "opents itself failed" not in result.output, result.output
    assert status in (None, result.exit_code), result.output
    return result


def process(*arguments, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*PROGRAM, *arguments], **(pipes | options))
