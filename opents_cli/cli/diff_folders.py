"""`opents diff` of two folders, or of a folder and a git revision."""

import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from opents_cli.cli import status
from opents_cli.cli.parallel import in_parallel
from opents_cli.load.project import find_project
from opents_cli.load.request import Overrides
from opents_cli.regress.patch.mission import DiffTerms, Verdict, compare_mission
from opents_cli.regress.patch.revision import folder_at, top_of_repository
from opents_cli.regress.patch.versions import missions, versions
from opents_cli.report.patch import PatchReport
from opents_cli.report.screen import open_screen


class FolderDiff(NamedTuple):
    overrides: Overrides
    patterns: Sequence[str]
    seeds: int
    jobs: int | None
    markdown: bool
    verbose: bool

    def against(self, revision: str, folder: Path | None) -> int:
        """Without a folder, that of the project, or else the whole repository."""
        if folder is None:
            project = find_project(Path())
            folder = top_of_repository(Path()) if project is None else project.root
        with folder_at(folder, revision) as copy:
            return self.between(copy, folder, revision)

    def between(self, old_root: Path, new_root: Path, revision: str = "") -> int:
        """Prints the report and gives the exit status."""
        old, new = versions(old_root, new_root, self.overrides, revision)
        work = partial(compare_mission, DiffTerms(old.overrides, new.overrides, self.seeds))
        with in_parallel(work, missions(old, new, self.patterns), self.jobs, "Playing") as results:
            findings = list(results)
        report = PatchReport(old, new, findings, self.seeds, self.verbose)
        if self.markdown:
            sys.stdout.buffer.write(report.markdown().encode())
        else:
            report.show(open_screen())
        if any(each.verdict is Verdict.UNUSABLE for each in findings):
            return status.UNUSABLE
        alike = Verdict.SAME, Verdict.UNTOUCHED
        differs = any(each.retargets or each.verdict not in alike for each in findings)
        return status.FAILED if differs else status.FINE
