"""Builds the package, compiled with mypyc where a C compiler works and as plain Python elsewhere.

Set OPENTS_BUILD=pure to skip compiling, or OPENTS_BUILD=compiled to make a failure an error.
"""

import os
import sys
from pathlib import Path

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

BUILD = os.environ.get("OPENTS_BUILD", "auto")
COMPILED = ["core/geometry.py", "core/chance.py", "formats/**/*.py", "defs/**/*.py", "sim/**/*.py"]


class AllOrNothing(build_ext):
    """The extensions call into one another, so a package with only some of them cannot load."""

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            if BUILD == "compiled":
                raise
            print(f"Installing as plain Python, because compiling failed: {error}")
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []


def extensions() -> list[Extension]:
    # In an editable install a compiled module would silently hide edits to its source.
    if BUILD == "pure" or not {"bdist_wheel", "build_ext", "build"} & set(sys.argv):
        return []
    from mypyc.build import mypycify

    sources = [
        path.as_posix()
        for pattern in COMPILED
        for path in sorted(Path("opents_cli").glob(pattern))
        if path.name != "__init__.py"
    ]
    built = mypycify(sources, opt_level="2", debug_level="0", group_name="opents_cli.native")
    if os.name != "nt":
        for extension in built:
            # A fused multiply-add rounds differently, which would change traces.
            extension.extra_compile_args = [*extension.extra_compile_args, "-ffp-contract=off"]
    return built


setup(
    packages=[*find_packages(include=["opents_cli*"]), "opents_cli.rules"],
    package_dir={"opents_cli.rules": "rules"},
    package_data={"": ["*.ini", "*.html", "*.css", "*.js", "*.yaml", "py.typed"]},
    ext_modules=extensions(),
    cmdclass={"build_ext": AllOrNothing},
)
