"""A run's records as they happen, one line each."""

from typing import Final

from opents_cli.core.clock import clock_text
from opents_cli.core.words import counted
from opents_cli.report.noise import REPEATS, Repeats, news_in
from opents_cli.report.screen import Screen, Span
from opents_cli.trace.phrases import Glossary, line_text, phrase, place_text
from opents_cli.trace.records import Record
from opents_cli.trace.state import TraceState, is_farewell, subject_of

CLOCK_WIDTH: Final = 15
SUBJECT_WIDTH: Final = 13

_STYLES: Final = {
    "team": "bold cyan",
    "no_team": "bold yellow",
    "trigger": "bold magenta",
    "ai_trigger": "bold magenta",
    "variable": "magenta",
    "house": "blue",
    "alliance": "bold blue",
    "what_if": "bold green",
    "outcome": "bold",
    "cue": "dim",
    "unmodelled": "bold yellow",
    "crash": "bold red",
}


class Timeline:
    def __init__(self, screen: Screen, glossary: Glossary, every: int | None, verbose: bool):
        """`every` is the turns between member tables. `verbose` shows steps and repeats."""
        self._screen = screen
        self._glossary = glossary
        self._every = every
        self._verbose = verbose
        self._state = TraceState()
        self._repeats = Repeats()
        self._last_shown = -1
        self._next_table = 0

    def show(self, record: Record) -> None:
        event = record["event"]
        self._tables_before(record["turn"] + (event == "end"))
        if event == "start":
            self._screen.line()
            self._screen.line(("  turn   time", "dim"))
        elif event == "end":
            self._close()
        else:
            self._narrate(record)
            self._state.apply(record)

    def _narrate(self, record: Record) -> None:
        known = self._state.known(record)
        shown = record if self._verbose else news_in(record, self._state)
        if shown is None or self._has_own_record(record):
            return
        said = phrase(shown, known, self._glossary)
        subject = subject_of(record)
        remark = "" if self._verbose else self._repeats.remark(subject, said, record["turn"])
        if is_farewell(record):
            self._repeats.forget(subject)
        if remark is not None:
            self._line(
                record["turn"],
                (f"{said.subject:{SUBJECT_WIDTH - 1}} ", _STYLES.get(record["event"], "")),
                (self._team_name(record, known), "cyan"),
                (said.text, "dim" if record["event"] == "cue" else ""),
                (f" ({said.why})" if said.why else "", "yellow"),
                (remark, "dim"),
            )

    def _has_own_record(self, record: Record) -> bool:
        """The death of an object that is followed is told when it goes."""
        return record["event"] == "destroyed" and record["id"] in self._state.objects

    def _team_name(self, record: Record, known: Record) -> str:
        """An ID such as 08FD92B0#1 tells nobody which team it is."""
        if record["event"] != "team" or not known or "#" not in record["id"]:
            return ""
        name = self._glossary.name("team", known["type"])
        return f'"{name}" ' if name else ""

    def _line(self, turn: int, *spans: Span) -> None:
        clock = "" if turn == self._last_shown else f"{turn:6} {clock_text(turn):>6}"
        self._last_shown = turn
        self._screen.line(
            (clock.ljust(CLOCK_WIDTH), "dim"), *spans, indent=CLOCK_WIDTH + SUBJECT_WIDTH
        )

    def _tables_before(self, turn: int) -> None:
        while self._every and self._next_table < turn:
            self._line(self._next_table, ("as the turn ends:", "bold"))
            self._member_table()
            self._next_table += self._every

    def _member_table(self) -> None:
        teams: list[list[Span]] = [
            [
                (team["id"], _STYLES["team"]),
                team["state"],
                f"center {place_text(team.get('center'))}",
                f"target {place_text(team.get('target'))}",
                "" if team["script_line"] is None else line_text(team, self._glossary),
            ]
            for team in self._state.teams.values()
        ]
        self._screen.table(teams, margin=CLOCK_WIDTH)
        if self._state.objects:
            columns = (
                "id",
                "type",
                "team",
                "state",
                "mission",
                "cell",
                "destination",
                "target",
                "health",
            )
            rows: list[list[Span]] = [[(column, "dim") for column in columns]]
            for fields in self._state.objects.values():
                # A passenger's cell is not recorded as it rides.
                shown = fields | {"cell": None} if fields["state"] == "inside" else fields
                rows.append([place_text(shown[column]) for column in columns])
            self._screen.table(rows, margin=CLOCK_WIDTH)

    def _close(self) -> None:
        if self._repeats.hidden:
            note = f"{REPEATS} hid {counted(self._repeats.hidden, 'line')}; --verbose shows all"
            self._screen.line(" " * CLOCK_WIDTH, (note, "dim"), indent=CLOCK_WIDTH)
