"""The `opents` command: loads its subcommands, and turns errors and signals into statuses."""

import atexit
import gc
import io
import os
import signal
import sys
import threading
from importlib import import_module
from typing import Any, Final

import click
from click.shell_completion import CompletionItem

from opents_cli.cli import status
from opents_cli.cli.messages import complain
from opents_cli.core.internal_errors import internal_error
from opents_cli.core.problems import InputError, Position, near_miss
from opents_cli.core.version import VERSION
from opents_cli.core.writing import is_closed_pipe

COMMANDS: Final = {
    "run": "Simulate a scenario or a map, and say how each team ends.",
    "test": "Judge scenarios by their expectations and golden traces.",
    "check": "Find faults in maps and AI files without simulating.",
    "audit": "Simulate every TeamType of a file and give each a verdict.",
    "why": "Say what a team, trigger or house is waiting for.",
    "diff": "Show where two runs part, or which missions a patch changes.",
    "sweep": "Play many seeds or rules values, or sum up a skirmish AI.",
    "init": "Set up a mod for CI, or write a starter scenario for a map.",
    "explain": "Describe a mission, event, action, key or check.",
    "schema": "Print the JSON Schema of scenario files.",
    "snapshot": "Save what your scenarios read of the game, for CI.",
}
"""Each is `command` in the module of its name. Listing them imports none."""


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"opents_cli.cli.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name = args[0]
        if name not in COMMANDS and not ctx.resilient_parsing:
            hint = (
                f"Did you mean `opents run {name}`?" if "." in name else near_miss(name, COMMANDS)
            )
            ctx.fail(f"No such command {name!r}. {hint}".strip())
        return name, self.get_command(ctx, name), args[1:]

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        names = [
            CompletionItem(name, help=summary)
            for name, summary in COMMANDS.items()
            if name.startswith(incomplete)
        ]
        return names + click.Command.shell_complete(self, ctx, incomplete)

    def invoke(self, ctx: click.Context) -> Any:
        _escape_what_the_console_lacks()
        _collect_garbage_seldom()
        _unwind_on_sigterm(ctx)
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except InputError as error:
            complain(error)
            ctx.exit(status.UNUSABLE)
        except UnicodeEncodeError as error:
            complain(_unwritable_name(error))
            ctx.exit(status.UNUSABLE)
        except MemoryError:
            complain(InputError("memory ran out"))
            ctx.exit(status.UNUSABLE)
        except KeyboardInterrupt:
            click.echo("\nInterrupted.", err=True)
            ctx.exit(status.INTERRUPTED)
        except OSError as error:
            ctx.exit(_after_failed_output(error))
        except (click.ClickException, click.Abort, click.exceptions.Exit):
            raise
        except Exception as error:
            complain(internal_error(error))
            ctx.exit(status.UNUSABLE)


def _escape_what_the_console_lacks() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _collect_garbage_seldom() -> None:
    """Nearly all that we load lives to the end. Searching it costs a sixth of a short run."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)


def _unwind_on_sigterm(ctx: click.Context) -> None:
    """A cancelled CI job gets SIGTERM. Unwinding deletes half-written files and ends workers."""
    if threading.current_thread() is threading.main_thread():
        usual = signal.signal(signal.SIGTERM, lambda *_: sys.exit(status.TERMINATED))
        ctx.call_on_close(lambda: signal.signal(signal.SIGTERM, usual))


def _unwritable_name(error: UnicodeEncodeError) -> InputError:
    """Unpacking a Windows archive elsewhere can leave file names that are not Unicode."""
    name = error.object[max(error.start - 40, 0) : error.end].rpartition("\n")[2]
    return InputError(f"the file name that begins {name} is not UTF-8", hint="Rename the file.")


def _after_failed_output(error: OSError) -> int:
    if error.filename is not None:
        complain(InputError(error.strerror or str(error), Position(str(error.filename))))
        return status.UNUSABLE
    # Python flushes again as it exits, and would fail again.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if is_closed_pipe(error):
        return status.PIPE_CLOSED
    complain(InputError(error.strerror or str(error)))
    return status.UNUSABLE


def _print_version(ctx: click.Context, _option: click.Parameter, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        source = import_module("opents_cli.core.geometry").__file__ or ""
        build = "pure Python" if source.endswith((".py", ".pyc")) else "compiled"
        click.echo(f"opents {VERSION} ({build}, Python {sys.version.split()[0]})")
        ctx.exit()


@click.group("opents", cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_version,
    help="Show the version, and whether this build is compiled.",
)
def main() -> None:
    """Run Tiberian Sun team scripts, triggers and AI turn by turn, without the game.

    Exit status: 0 fine; 1 an expectation failed, traces differ or an error was found;
    2 the input cannot be used.
    """
