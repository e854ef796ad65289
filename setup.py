"""Builds the package, compiled with mypyc where a C compiler works and as plain Python elsewhere.

Set OPENTS_BUILD=pure to skip compiling, or OPENTS_BUILD=compiled to make a failure an error.
"""

import os
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Distribution, Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

BUILD = os.environ.get("OPENTS_BUILD") or "auto"
# The catalogues stay out: they run once, at import, and their tables are slow to compile.
COMPILED = [
    *(
        "core/angles.py",
        "core/rounding.py",
        "core/geometry.py",
        "core/chance.py",
        "core/reasons.py",
    ),
    *("formats/*.py", "defs/*.py", "sim/**/*.py"),
    *("model/ai_gates.py", "model/building.py", "model/recruiting.py"),
]
# The classes that `Run.fork` copies; sim/engine/copying.py names the same modules.
FORKED = ("core/chance.py", "sim/state/*.py", "sim/engine/*.py")
# The build has none of the run-time dependencies, and a stricter mypy must not fail an install.
MYPY_OPTIONS = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]


def fall_back(error: BaseException) -> None:
    if BUILD == "compiled":
        raise error
    print(f"Building as plain Python, because compiling failed: {error}")


class AllOrNothing(build_ext):
    """The extensions call into one another, so a package with only some of them cannot load."""

    def run(self) -> None:
        self.parallel = True
        try:
            super().run()
        except Exception as error:
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []
            fall_back(error)


def try_compiler() -> None:
    """Fails at once where there is no compiler or no Python.h; translating to C takes a while."""
    with TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(source)])]}))
        command.build_lib = command.build_temp = folder
        command.ensure_finalized()
        command.run()


def opened_to_copying(source: str) -> str:
    """A compiled object can be copied only if it can be made without `__init__` and each of its
    fields can be set. So each class is marked serializable, and its fields lose `Final`, which
    mypy has checked already. Every line keeps its number, for tracebacks.
    """
    marker = "from mypy_extensions import mypyc_attr\n@mypyc_attr(serializable=True)\n"
    source = re.sub(r"(?m)^\n\n(?=class \w+:)", marker, source)
    source = re.sub(r"(self\.\w+): Final =", r"\1 =", source)
    return re.sub(r"(?s)(self\.\w+): Final\[(.+?)\] =", r"\1: (\2) =", source)


def shadow_options(folder: Path) -> list[str]:
    """Has mypy read an opened copy of each forked module in the place of the original."""
    options = []
    for path in [path for pattern in FORKED for path in Path("opents_cli").glob(pattern)]:
        shadow = folder / "-".join(path.parts)
        shadow.write_text(opened_to_copying(path.read_text("utf-8")), "utf-8")
        options += ["--shadow-file", path.as_posix(), str(shadow)]
    return options


def translated() -> list[Extension]:
    from mypyc.build import mypycify

    sources = [
        path.as_posix()
        for pattern in COMPILED
        for path in sorted(Path("opents_cli").glob(pattern))
        if path.name != "__init__.py"
    ]
    with TemporaryDirectory() as folder:
        built = mypycify(
            [*MYPY_OPTIONS, *shadow_options(Path(folder)), *sources],
            opt_level="2",
            debug_level="0",
            multi_file=os.name == "nt",  # MSVC gives up on one file of this size.
            group_name="opents_cli.native",
        )
    if os.name != "nt":
        # A fused multiply-add rounds differently, which would change traces.
        for extension in built:
            flags = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
            extension.extra_compile_args = [*flags, "-ffp-contract=off"]
    return built


def extensions() -> list[Extension]:
    # Wheels alone: in an editable install a compiled module would hide edits to its source.
    if BUILD == "pure" or "bdist_wheel" not in sys.argv:
        return []
    try:
        try_compiler()
        return translated()
    except (Exception, SystemExit) as error:
        fall_back(error)
        return []


if BUILD not in ("auto", "pure", "compiled"):
    sys.exit(f"OPENTS_BUILD must be pure, compiled or auto, not {BUILD!r}")

setup(
    packages=[*find_packages(include=["opents_cli*"]), "opents_cli.rules"],
    package_dir={"opents_cli.rules": "rules"},
    package_data={"": ["*.ini", "*.html", "*.css", "*.js", "py.typed"]},
    ext_modules=extensions(),
    cmdclass={"build_ext": AllOrNothing},
)
