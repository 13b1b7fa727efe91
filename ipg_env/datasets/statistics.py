"""What a set of problems is like: its counts, laws, chapters, wording, repeats and faults."""

import re
import statistics
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import combinations
from random import Random

from ..composer.library import Library
from ..problem import Problem
from ..signatures import short_hash

# Wording is measured on as many problems as the paper's dataset has, so that figures compare.
WORDING_SAMPLE = 1335
SAMPLE = 2000
LEAST_BUCKET = 5

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*(?:e[-+]?\d+| × 10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)?")


def four_grams(question: str) -> set[tuple[str, ...]]:
    """Runs of four words, in lower case and with numbers masked."""
    words = re.findall(r"[^\W\d_]+|#", _NUMBER.sub("#", question.lower()))
    return set(zip(words, words[1:], words[2:], words[3:], strict=False))


@dataclass
class Statistics:
    """Gathered in one pass. `sample` is an even draw from all that was seen."""

    library: Library
    total: int = 0
    figures: int = 0
    counts: Counter[int] = field(default_factory=Counter)
    kinds: Counter[str] = field(default_factory=Counter)
    domains: Counter[str] = field(default_factory=Counter)
    splits: Counter[str] = field(default_factory=Counter)
    sources: Counter[str] = field(default_factory=Counter)
    laws: Counter[str] = field(default_factory=Counter)
    mixing: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    formula_sets: Counter[str] = field(default_factory=Counter)
    grams: set[tuple[str, ...]] = field(default_factory=set)
    sample: list[Problem] = field(default_factory=list)
    _questions: dict[str, set[int]] = field(default_factory=lambda: defaultdict(set))
    _signatures: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    _lengths: dict[int, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    _random: Random = field(default_factory=lambda: Random(0))

    def add(self, problem: Problem) -> None:
        self.total += 1
        self.figures += problem.svg is not None
        self.counts[problem.formula_count] += 1
        self.kinds[problem.kind] += 1
        self.domains[problem.domain] += 1
        self.splits[problem.split] += 1
        self.sources[problem.source] += 1
        self.laws.update(problem.formula_ids)
        self.mixing[problem.chapter].update(map(self._chapter_of, problem.formula_ids))
        self.formula_sets[short_hash(",".join(problem.formula_ids))] += 1
        self._questions[problem.split].add(int(short_hash(problem.statement), 16))
        self._signatures[problem.split].add(problem.signature)
        self._lengths[problem.formula_count][len(problem.script)] += 1
        if self.total <= WORDING_SAMPLE:
            self.grams |= four_grams(problem.question)
        if len(self.sample) < SAMPLE:
            self.sample.append(problem)
        elif (place := self._random.randrange(self.total)) < SAMPLE:
            self.sample[place] = problem

    def _chapter_of(self, law: str) -> str:
        if law in self.library.formulas:
            return self.library.formulas[law].chapter
        # The paper's ids, such as 9_H, begin with the number of their chapter.
        number = law.partition("_")[0]
        return f"chapter {number}" if number.isdigit() else "other"

    @property
    def unused_laws(self) -> list[str]:
        """Of our laws in the domains that occur; none if the ids are another library's."""
        formulas = self.library.formulas
        if formulas.keys().isdisjoint(self.laws):
            return []
        return [
            law for law, f in formulas.items() if f.domain in self.domains and law not in self.laws
        ]

    @property
    def signatures(self) -> int:
        return len(set().union(*self._signatures.values()))

    @property
    def repeated_questions(self) -> int:
        return self.total - len(set().union(*self._questions.values()))

    @property
    def overlaps(self) -> dict[tuple[str, str], tuple[int, int]]:
        """For each pair of splits, the questions and the signatures that they share."""
        return {
            (a, b): (
                len(self._questions[a] & self._questions[b]),
                len(self._signatures[a] & self._signatures[b]),
            )
            for a, b in combinations(sorted(self.splits), 2)
        }

    @property
    def mean_lengths(self) -> dict[int, float]:
        """The mean script length in characters, at each count with enough problems."""
        return {
            count: statistics.fmean(lengths.keys(), lengths.values())
            for count, lengths in sorted(self._lengths.items())
            if self.counts[count] >= LEAST_BUCKET
        }

    @property
    def blueprint(self) -> tuple[float | None, float | None]:
        """R² of script length against formula count: per problem, and over the bucket means."""
        pairs = [(n, size) for n, sizes in self._lengths.items() for size in sizes.elements()]
        return _r_squared(pairs), _r_squared(list(self.mean_lengths.items()))


def _r_squared(pairs: list[tuple[int, float]] | list[tuple[int, int]]) -> float | None:
    try:
        return statistics.correlation([x for x, _ in pairs], [y for _, y in pairs]) ** 2
    except statistics.StatisticsError:  # fewer than two points, or no spread
        return None
