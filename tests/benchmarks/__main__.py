"""Runs the benchmarks on the builds that `make builds` installed, and prints Markdown tables.

A benchmark is a module of this package. Its docstring heads its table, and its `figures(bench)`
yields the figures of one build.
"""

import os
import platform
import re
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.figures import COLUMNS, table
from benchmarks.processes import ROOT, Bench

BENCHMARKS = [
    "startup",
    "commands",
    "loading",
    "checking",
    "auditing",
    "replays",
    "suites",
    "missions",
    "skirmishes",
    "scaling",
]
PAGE = ROOT / "docs" / "performance.md"
FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(BENCHMARKS))
@click.option("--builds", type=FOLDER, required=True, help="Where the builds are installed.")
@click.option("--game", type=FOLDER, required=True, help="A game folder with the campaigns.")
@click.option("--only", type=click.Choice(list(COLUMNS)), help="Measure this build alone.")
@click.option("--cpu-time", is_flag=True, help="Count processor time, for a busy machine.")
@click.option("--record", is_flag=True, help="Also put the tables into docs/performance.md.")
def main(names, builds, game, only, cpu_time, record):
    """Run the benchmarks named, or all of them."""
    clock = "processor time" if cpu_time else "elapsed time"
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    footing = f"{machine}, Python {platform.python_version()}, {clock}."
    for name in names or BENCHMARKS:
        benchmark = import_module(f"benchmarks.{name}")
        figures = {}
        for build in [only] if only else COLUMNS:
            print(f"Measuring {name}, {build}", file=sys.stderr)
            with TemporaryDirectory() as scratch:
                bench = Bench(build, builds, game, Path(scratch), cpu_time)
                figures[build] = list(benchmark.figures(bench))
        section = f"{table(figures)}\n\n`make bench ARGS={name}`: {footing}"
        print(f"### {benchmark.__doc__.splitlines()[0]}\n\n{section}\n", flush=True)
        if record:
            _record(name, section)


def _record(name, section):
    start, end = f"<!-- {name} -->", f"<!-- /{name} -->"
    page, count = re.subn(
        f"{start}.*?{end}",
        lambda _: f"{start}\n{section}\n{end}",
        PAGE.read_text(encoding="utf-8"),
        flags=re.DOTALL,
    )
    if count != 1:
        raise click.ClickException(f"{PAGE} needs one {start} and one {end}")
    PAGE.write_text(page, encoding="utf-8")


main()
