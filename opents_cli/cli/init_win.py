"""`opents init MAP --win`: write a scenario that wins a mission, and those that soft-lock it."""

from itertools import count
from pathlib import Path

from opents_cli.core.clock import clock_text
from opents_cli.core.words import counted
from opents_cli.core.writing import NO_FILE, write_file
from opents_cli.diagnose.winning.playthrough import LONGEST_MISSION, play_to_win
from opents_cli.diagnose.winning.scenario_text import soft_lock_text, winning_text
from opents_cli.diagnose.winning.search import Attempt
from opents_cli.diagnose.winning.soft_locks import soft_locks
from opents_cli.load.request import Overrides
from opents_cli.report.screen import Screen
from opents_cli.report.winning import show_no_win, show_soft_lock
from opents_cli.runner.drafts import Draft


def write_win(
    screen: Screen, map_path: Path, target: Path, overrides: Overrides, with_soft_locks: bool
) -> bool:
    """Whether the mission was won, and no soft-lock found."""
    draft = Draft(map_path, target.parent, overrides, LONGEST_MISSION)
    attempt = play_to_win(draft.scenario)
    if not attempt.is_won:
        show_no_win(screen, map_path.name, attempt)
        return False
    write_file(target, winning_text(draft, attempt).encode(), NO_FILE)
    game = attempt.game
    fired = f"{len(game.firings)} of {counted(len(game.run.data.triggers.triggers), 'trigger')}"
    acts = counted(len(game.steps), "act")
    screen.line(f"Wrote {target}: {acts} win at {clock_text(game.world.turn)}, and fire {fired}.")
    return not with_soft_locks or not _write_soft_locks(screen, draft, attempt, target)


def _write_soft_locks(screen: Screen, draft: Draft, attempt: Attempt, beside: Path) -> int:
    names = (beside.with_stem(f"{beside.stem}-soft-lock-{number}") for number in count(1))
    found = 0
    for lock in soft_locks(attempt):
        target = next(name for name in names if not name.exists())
        write_file(target, soft_lock_text(draft, lock).encode(), NO_FILE)
        show_soft_lock(screen, lock, target)
        found += 1
    screen.line()
    screen.line(f"Found {counted(found, 'soft-lock')}." if found else "Found no soft-lock.")
    return found
