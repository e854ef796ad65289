"""What `opents sweep` prints for skirmishes."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from opents_cli.core.clock import clock_text
from opents_cli.core.words import counted, listed
from opents_cli.regress.skirmishes.tables import Tables, grouped
from opents_cli.report.screen import VERDICT_STYLES, Screen, Span
from opents_cli.trace.records import Record

_MOST_TRIGGERS: Final = 15
_MOST_NAMES: Final = 3
_COUNTS: Final = ("eligible", "drawn", "fired", "successful")
_NO_FAULT: Final = {
    "not-drawn": "eligible, but others won the draw (--seeds)",
    "difficulty": "switched off on the difficulties played (--difficulty all)",
    "side": "for a side that was not studied (--side)",
}
"""What more runs would change. Their triggers are named only when all is asked for."""
_ENDINGS: Final = {
    "win": "the player won",
    "lose": "the player lost",
    "crash": "the game would crash in",
}


class SkirmishReport:
    def __init__(self, screen: Screen, verbose: bool) -> None:
        self._screen, self._verbose = screen, verbose

    def show(self, tables: Tables) -> None:
        self._runs(tables["runs"])
        for variant in dict.fromkeys(run["variant"] for run in tables["runs"]):
            own = {
                name: [row for row in rows if row.get("variant") == variant]
                for name, rows in tables.items()
            }
            if variant:
                self._screen.heading(f"With {variant}")
            self._build_order(own["build_order"])
            self._timing(own["timing"])
            self._triggers([row for row in own["ai_triggers"] if row["eligible"]])
            self._never_fired([row for row in own["ai_triggers"] if not row["fired"]])
            self._stuck(own["stuck_teams"])
        if tables["notes"]:
            self._screen.heading("Notes")
        for note in tables["notes"]:
            runs = f" ({counted(note['runs'], 'run')})"
            self._screen.line("  ", (note["text"], "yellow"), (runs, "dim"), indent=4)

    def _table(self, titles: Sequence[str], rows: Sequence[Sequence[Span]]) -> None:
        self._screen.table([[(title, "dim") for title in titles], *rows])

    def _cut(self, rows: list[Record], most: int) -> list[Record]:
        return rows if self._verbose else rows[:most]

    def _more(self, rows: list[Record], most: int, margin: int) -> None:
        if not self._verbose and len(rows) > most:
            self._screen.line(" " * margin, (f"and {len(rows) - most} more (--verbose)", "dim"))

    def _runs(self, runs: list[Record]) -> None:
        maps, seeds = (len({run[key] for run in runs}) for key in ("map", "seed"))
        longest = clock_text(max(run["last_turn"] for run in runs) + 1)
        scope = f"{counted(maps, 'map')} and {counted(seeds, 'seed')}"
        self._screen.line((f"{counted(len(runs), 'run')} of up to {longest}, on {scope}.", "bold"))
        endings = Counter(run["outcome"] for run in runs)
        if ended := [f"{words} {endings[key]}" for key, words in _ENDINGS.items() if endings[key]]:
            self._screen.line(f"Of these, {listed(ended)}.")
        if all(run["player"] == "none" for run in runs):
            self._screen.line("The computers played each other.")

    def _build_order(self, rows: list[Record]) -> None:
        for (side, level), own in grouped(rows, lambda r: (r["side"], r["difficulty"])).items():
            self._screen.heading(f"Build order of {side} on {level}")
            self._table(
                ["structure", "count", "the first, median (range)"],
                [[_name(row), str(row["count"]), _when(row)] for row in own],
            )

    def _timing(self, rows: list[Record]) -> None:
        self._screen.heading("First team and first attack, median (range)")
        groups = grouped(rows, lambda row: (row["side"], row["difficulty"], row["map"]))
        self._table(
            ["", "first team", "first attack"],
            [
                [f"  {place}" if place else f"{side} on {level}", *map(_when, own)]
                for (side, level, place), own in groups.items()
            ],
        )

    def _triggers(self, rows: list[Record]) -> None:
        self._screen.heading("AI triggers")
        if not rows:
            self._screen.line("  None was ever eligible.")
            return
        rows = sorted(rows, key=lambda row: (-row["drawn"], -row["eligible"]))
        self._table(
            [*_COUNTS, "trigger"],
            [
                [*(str(row[key]) for key in _COUNTS), _name(row)]
                for row in self._cut(rows, _MOST_TRIGGERS)
            ],
        )
        self._more(rows, _MOST_TRIGGERS, 2)

    def _never_fired(self, rows: list[Record]) -> None:
        if rows:
            self._screen.heading("AI triggers that never fired, by what stopped them")
        groups = grouped(rows, lambda row: row["gate"])
        for gate in sorted(groups, key=lambda gate: (gate in _NO_FAULT, -len(groups[gate]))):
            own = groups[gate]
            if gate in _NO_FAULT and not self._verbose:
                count = counted(len(own), "trigger")
                self._screen.line("  ", (gate, "bold"), f", {count}: {_NO_FAULT[gate]}", indent=4)
                continue
            self._screen.line("  ", (gate, "bold"), f", {counted(len(own), 'trigger')}")
            for row in self._cut(own, _MOST_NAMES):
                self._screen.line(f"    {_name(row)}: {row['reason']}", indent=6)
            self._more(own, _MOST_NAMES, 4)

    def _stuck(self, rows: list[Record]) -> None:
        self._screen.heading("Teams that never filled or stalled, by cause")
        if not rows:
            self._screen.line("  None.")
        for (verdict, kind), own in grouped(
            rows, lambda r: (r["verdict"], r["cause_kind"])
        ).items():
            count = counted(sum(row["count"] for row in own), "team")
            self._screen.line("  ", (verdict, VERDICT_STYLES[verdict]), f" {kind}, {count}")
            for row in self._cut(own, _MOST_NAMES):
                self._screen.line(f"    {_name(row)} x{row['count']}: {row['reason']}", indent=6)
                self._screen.line("      ", (f"as in {_match(row)}", "dim"), indent=8)
            self._more(own, _MOST_NAMES, 4)


def flat_rows(tables: Tables) -> list[Record]:
    return [{"table": name} | row for name, rows in tables.items() for row in rows]


def _name(row: Record) -> str:
    return str(row["name"] or row["id"])


def _when(row: Record) -> str:
    if not row["reached"]:
        return "never"
    median, earliest, latest = (clock_text(row[key]) for key in ("median", "earliest", "latest"))
    text = median if earliest == latest else f"{median} ({earliest} to {latest})"
    return text if row["reached"] == row["of"] else f"{text}, in {row['reached']} of {row['of']}"


def _match(row: Record) -> str:
    keys = "seed", "player", "side", "difficulty"
    return " ".join([row["map"], *(f"--{key} {row[key]}" for key in keys if row[key] is not None)])
