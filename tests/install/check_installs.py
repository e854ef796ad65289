"""A wheel, and an sdist or a git URL with no compiler, each work outside the checkout."""

import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from zipfile import ZipFile

import pytest

from harness import ROOT
from install.installed import BUILDS, output_of

FAILS_ON_THE_LIBRARY = """#!/bin/sh
case "$*" in *__native*) exit 1;; esac
exec cc "$@"
"""


@pytest.mark.parametrize("build", BUILDS)
def test_the_version_names_the_build(builds, build):
    assert f"({BUILDS[build]}, Python" in output_of(builds, build, "--version").decode()


@pytest.mark.parametrize("build", BUILDS)
def test_the_examples_match_their_goldens(builds, build):
    shutil.copytree(ROOT / "scenarios", "examples")
    count = len(list(Path("examples").glob("*.yaml")))
    assert f"{count} passed" in output_of(builds, build, "test", "examples").decode()


@pytest.mark.parametrize("build", BUILDS)
def test_every_file_of_the_package_is_installed(builds, build):
    (package,) = (builds / build).glob("lib/*/site-packages/opents_cli")
    wanted = _files(ROOT / "opents_cli") | {Path("rules", name) for name in _files(ROOT / "rules")}
    assert wanted <= _files(package)


def test_a_git_url_installs_with_no_compiler(builds, tmp_path):
    subprocess.check_call([sys.executable, "-m", "venv", "git"])
    install = ["git/bin/pip", "install", "--quiet", "--no-cache-dir", f"git+{ROOT.as_uri()}"]
    subprocess.check_call(install, env=os.environ | {"CC": "no-such-compiler"})
    assert "(pure Python, " in output_of(tmp_path, "git", "--version").decode()
    assert " passed" in output_of(tmp_path, "git", "test", ROOT / "scenarios").decode()


def test_a_compiler_that_fails_halfway_leaves_no_extension(builds):
    (sdist,) = builds.glob("sdist/*.tar.gz")
    with tarfile.open(sdist) as archive:
        archive.extractall("unpacked", filter="data")
    (source,) = Path("unpacked").iterdir()
    compiler = Path("failing-cc").resolve()
    compiler.write_text(FAILS_ON_THE_LIBRARY)
    compiler.chmod(0o755)
    said = subprocess.check_output(
        [sys.executable, "-m", "build", "--wheel", "--outdir", "dist", source],
        env=os.environ | {"CC": str(compiler), "OPENTS_BUILD": "auto"},
        text=True,
    )
    assert "building 'opents_cli.sim.state.world' extension" in said
    (wheel,) = Path("dist").iterdir()
    names = ZipFile(wheel).namelist()
    assert "opents_cli/sim/state/world.py" in names
    assert [name for name in names if name.endswith(".so")] == []


def _files(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder) for path in found}
