"""What the search for a win has found, as text."""

from pathlib import Path

from opents_cli.core.clock import clock_text
from opents_cli.diagnose.winning.search import Attempt
from opents_cli.diagnose.winning.soft_locks import FoundLock
from opents_cli.report.closing import show_unmodelled
from opents_cli.report.screen import Screen


def show_no_win(screen: Screen, name: str, attempt: Attempt) -> None:
    game = attempt.game
    if attempt.is_ruled_out:
        screen.line((f"{name} cannot be won.", "bold red"))
    else:
        reached = f" The best attempt got to {clock_text(game.world.turn)}, and could not meet:"
        screen.line((f"Found no way to win {name}.", "bold red"), reached)
    for obstacle in attempt.obstacles:
        screen.line("  ", obstacle, indent=4)
    screen.line("`opents why --outcome win` shows all that a win takes.")
    if not attempt.is_ruled_out:
        show_unmodelled(screen, list(game.run.unmodelled.values()))


def show_soft_lock(screen: Screen, lock: FoundLock, scenario: Path) -> None:
    screen.line()
    screen.line((lock.headline(), "bold red" if lock.is_certain else "bold yellow"), indent=2)
    for cause in lock.causes:
        screen.line("  ", cause, indent=4)
    screen.line(f"  {scenario} shows it.")
