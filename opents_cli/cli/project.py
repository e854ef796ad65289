"""What a command does with no paths: it takes them from opents.toml."""

from collections.abc import Sequence
from pathlib import Path

import click

from opents_cli.load.project import PROJECT_FILE, Project, find_project


def current_project() -> Project:
    project = find_project(Path())
    if project is None:
        raise click.UsageError(
            f"Name a file or folder: there is no {PROJECT_FILE} in this folder or above it. "
            "`opents init FOLDER` writes one."
        )
    return project


def test_paths(given: Sequence[Path]) -> Sequence[Path]:
    return given or current_project().tests()
