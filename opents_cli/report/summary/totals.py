"""How many teams, triggers and objects a run ends with."""

from collections import Counter
from collections.abc import Iterator

from opents_cli.core.words import counted
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.report.screen import Span
from opents_cli.report.summary.budget import DATE_WIDTH, TOTAL, Line, SummaryEntry, SummarySection
from opents_cli.report.summary.history import History
from opents_cli.runner.run import Run
from opents_cli.trace.verdicts import VERDICTS


def totals_section(run: Run, history: History) -> SummarySection:
    entries = [
        SummaryEntry(TOTAL, [Line([f"  {name} ".ljust(DATE_WIDTH), text], DATE_WIDTH)])
        for name, text in _totals(run, history)
    ]
    return SummarySection("At the end", entries, "opents why --house")


def _totals(run: Run, history: History) -> Iterator[tuple[str, Span]]:
    result = run.result()
    verdicts = Counter(team.verdict for team in result.standings)
    tally = ", ".join(f"{verdicts[each]} {each}" for each in VERDICTS if verdicts[each])
    yield "teams", tally or "none was created"
    if result.triggers:
        yield "triggers", f"{len(history.of('trigger'))} of {len(result.triggers)} fired"
    lost: Counter[str] = Counter()
    for deaths in history.of("destroyed"):
        lost[deaths.first["house"]] += deaths.times
    for house in run.world.houses:
        structures, economy = len(house.owned[STRUCTURE]), house.economy
        units = len(house.actors()) - structures
        if lost[house.id] or house is run.world.player or (structures and economy.credits):
            parts = [counted(structures, "structure"), counted(units, "unit")]
            parts += [f"{lost[house.id]} lost", counted(economy.credits, "credit")]
            if economy.power_drain:
                parts.append(f"power {economy.power_output} for a drain of {economy.power_drain}")
            yield house.id, ", ".join(parts)
