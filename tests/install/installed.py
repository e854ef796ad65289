"""Running an installed build as its own process."""

import os
import subprocess

BUILDS = {"compiled": "compiled", "pure": "pure Python"}
"""Each build's folder, and what `opents --version` calls it."""


def output_of(builds, build, *arguments, hash_seed=0, statuses=(0,)):
    done = subprocess.run(
        [builds / build / "bin" / "opents", *arguments],
        capture_output=True,
        env=os.environ | {"PYTHONHASHSEED": str(hash_seed), "PYTHONPATH": ""},
    )
    assert done.returncode in statuses, done.stderr.decode() + done.stdout.decode()
    assert b"Traceback" not in done.stderr, done.stderr.decode()
    return done.stdout
