"""How wide and how varied the library's problems are."""

from collections import Counter

import ipg_env
from ipg_env.datasets.statistics import four_grams

from .timing import row

problems = [ipg_env.sample((1, 8), index=n, diagrams=True) for n in range(20_000)]
for field in ("formula_ids", "stages", "settings"):
    row(field, len({each for problem in problems for each in getattr(problem, field)}))
row("signatures", len({problem.signature for problem in problems}))
row("4-grams in 1,335", len(set().union(*(four_grams(p.question) for p in problems[:1335]))))
for count in range(1, 9):
    own = [problem for problem in problems if problem.formula_count == count]
    commonest = Counter(problem.formula_ids for problem in own).most_common(1)[0][1]
    kinds = sorted(Counter(problem.kind for problem in own).items())
    shares = ", ".join(f"{kind} {number / len(own):.0%}" for kind, number in kinds)
    row(f"count {count}", f"commonest formula set {commonest / len(own):.1%}", shares)
for domain in ("mechanics", "electromagnetism", "optics"):
    own = [p for p in problems if p.domain == domain and 2 <= p.formula_count <= 6]
    row(f"{domain} with a figure", f"{sum(p.svg is not None for p in own) / len(own):.1%}")
