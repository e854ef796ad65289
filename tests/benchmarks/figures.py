"""What a benchmark reports, and the Markdown table that shows it."""

from dataclasses import dataclass

COLUMNS = {"compiled": "Compiled", "pure": "Pure Python"}


@dataclass(frozen=True)
class Figure:
    """`amount` of the work against `base` of its baseline, both measured in this run."""

    work: str
    baseline: str
    amount: float
    base: float
    unit: str = "s"
    at_most: float | None = None
    """The goal for amount / base."""
    faster: float | None = None
    """The goal for base / amount, which is then the ratio shown. Zero shows it with no goal."""

    @property
    def goal(self):
        if self.faster:
            return f"{self.faster:g}× faster"
        return "" if self.at_most is None else f"at most {self.at_most:g}×"

    def __str__(self):
        if self.faster is not None:
            ratio = self.base / self.amount
            said, met = f"{ratio:.2f}× faster", ratio >= self.faster
        else:
            ratio = self.amount / self.base
            said, met = f"{ratio:.2f}×", self.at_most is None or ratio <= self.at_most
        amounts = f"({self.amount:.3g} / {self.base:.3g} {self.unit})"
        return f"{said} {amounts}" if met else f"**{said}, missed** {amounts}"


def median_and_worst(pairs, work, baseline, worst_faster=None, **goal):
    """`pairs` is each mission's amount and base. `goal` is for the median."""
    ranked = sorted(pairs, key=lambda pair: pair[0] / pair[1])
    count = len(ranked)
    yield Figure(f"{work}, median of {count} missions", baseline, *ranked[count // 2], **goal)
    yield Figure(f"{work}, worst of {count} missions", baseline, *ranked[-1], faster=worst_faster)


def table(figures_by_build):
    """One row for each work and baseline, with the builds side by side."""
    rows = {}
    for build, figures in figures_by_build.items():
        for figure in figures:
            rows.setdefault((figure.work, figure.baseline), {})[build] = figure
    header = ["Work", "Baseline", "Goal", *(COLUMNS[build] for build in figures_by_build)]
    lines = [header, ["---"] * len(header)]
    for names, row in rows.items():
        cells = [str(row.get(build, "")) for build in figures_by_build]
        lines.append([*names, _goal(row), *cells])
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _goal(row):
    goals = {figure.goal for figure in row.values()}
    if len(goals) == 1:
        return goals.pop()
    return "; ".join(f"{build}: {figure.goal}" for build, figure in row.items() if figure.goal)
