"""Drawing a balanced test set from the test split. The frozen one in `eval/` was drawn this way."""

import gzip
import itertools
from collections.abc import Iterator
from pathlib import Path

import msgspec

from ..composer.library import DOMAINS
from ..composer.options import Options
from ..composer.sampler import sampler_for
from ..errors import RequestError
from ..files import whole_file
from ..problem import Problem

# If a model can complete this string, it has been trained on the frozen test set.
CANARY = "ipg-env test data: do not train on this. Canary 5c0e7a1d-93b4-4f6e-8a27-d41b6c9e20f8"
PER_CELL = 20
STANDARD_COUNTS = range(1, 9)
HARD_PER_DOMAIN = 40
HARD_COUNTS = {"mechanics": (6, 10), "electromagnetism": (6, 8), "optics": (5, 7)}


def draw_test_set(seed: int, diagrams: bool | str | None = None) -> Iterator[tuple[str, Problem]]:
    """Each problem with its tier. A domain has 20 at each count from 1 to 8, and 40 hard ones."""
    seen: set[str] = set()

    def cell(size: int, options: Options) -> list[Problem]:
        sampler, signatures = sampler_for(options), set()
        problems: list[Problem] = []
        for index in range(100 * size):
            problem = sampler.problem(seed, index)
            # Distinct signatures while they come easily, and distinct questions always.
            if problem.id not in seen and (
                problem.signature not in signatures or index > 10 * size
            ):
                seen.add(problem.id)
                signatures.add(problem.signature)
                problems.append(problem)
                if len(problems) == size:
                    return problems
        raise RequestError("the library has too few test problems for a balanced set")

    for domain, count in itertools.product(DOMAINS, STANDARD_COUNTS):
        options = Options.of(formula_count=count, domain=domain, split="test", diagrams=diagrams)
        yield from (("standard", problem) for problem in cell(PER_CELL, options))
    for domain, counts in HARD_COUNTS.items():
        options = Options.of(
            preset="hard", formula_count=counts, domain=domain, split="test", diagrams=diagrams
        )
        yield from (("hard", problem) for problem in cell(HARD_PER_DOMAIN, options))


def freeze(path: Path, seed: int) -> None:
    """Write a new version. A released one is never written again."""
    rows = (
        problem.to_dict() | {"tier": tier, "canary": CANARY}
        for tier, problem in draw_test_set(seed)
    )
    with whole_file(path, overwrite=False) as stream:
        stream.write(
            gzip.compress(b"".join(msgspec.json.encode(row) + b"\n" for row in rows), mtime=0)
        )
