"""The report on a dataset: a few lines for the terminal, and one HTML page."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from ..composer.library import Library
from ..errors import DataError
from ..pages import render
from ..records import read_problems
from ..verifier import FAULTS, Tally, verify
from .statistics import WORDING_SAMPLE, Statistics

BROWSABLE = 200


@dataclass(frozen=True)
class Report:
    name: str
    statistics: Statistics
    tally: Tally
    faults: list[list[str]]  # of each problem in the sample

    def headlines(self) -> dict[str, str]:
        data, tally = self.statistics, self.tally
        per_problem, of_means = ("n/a" if r is None else f"{r:.2f}" for r in data.blueprint)
        shared = [sum(each) for each in zip((0, 0), *data.overlaps.values(), strict=True)]
        return {
            "Problems": f"{data.total:,}",
            "By formula count": _listed(Counter(dict(sorted(data.counts.items())))),
            "By kind of plan": _listed(data.kinds),
            "By split": _listed(data.splits),
            "Laws used": f"{len(data.laws):,}"
            + f" ({len(data.unused_laws)} unused)" * bool(data.unused_laws),
            "With a figure": f"{data.figures:,}",
            "Formula sets": f"{len(data.formula_sets):,}",
            "Signatures": f"{data.signatures:,}",
            "Distinct 4-grams": (
                f"{len(data.grams):,} in the first {min(data.total, WORDING_SAMPLE):,}"
            ),
            "Repeated questions": f"{data.repeated_questions:,}",
            "Shared between splits": f"{shared[0]:,} questions, {shared[1]:,} signatures",
            "Script length against count": (
                f"R² {per_problem} per problem, {of_means} over bucket means"
            ),
            "With faults": f"{tally.faulty.total():,} of {tally.checked.total():,} verified",
        }

    def page(self) -> str:
        sample = self.statistics.sample
        step = -(-len(sample) // BROWSABLE)
        shown = list(zip(sample, self.faults, strict=True))[::step]
        return render(
            "dataset.html", report=self, data=self.statistics, shown=shown, meanings=FAULTS
        )


def report_on(path: Path, library: Library) -> Report:
    """Statistics cover every problem. Verification covers up to 2,000, drawn evenly."""
    data, tally = Statistics(library), Tally()
    for problem in read_problems(path):
        data.add(problem)
    if not data.total:
        raise DataError(f"{path} has no rows")
    faults = [verify(problem, library) for problem in data.sample]
    for problem, found in zip(data.sample, faults, strict=True):
        tally.add(problem.formula_count, found)
    return Report(path.name, data, tally, faults)


def _listed(tally: Counter[str] | Counter[int]) -> str:
    return ", ".join(f"{name}: {number:,}" for name, number in tally.items())
