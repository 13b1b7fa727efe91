"""Checks for the paper's records, whose scripts hold their givens as local variables."""

import re
from collections import Counter
from collections.abc import Iterator

from ..problem import Problem
from .printing import numbers_in
from .probe import Probe

_COMMENT = re.compile(r'(?s:""".*?""")|#.*')


def paper_faults(problem: Problem, probe: Probe) -> Iterator[str]:
    # The paper's ids can't be matched to functions, but each formula is one function.
    called = [name for name in probe.functions if name in probe.calls]
    if len(called) < len(problem.formula_ids):
        yield "unused_formula"
    if all(probe.run({}, {name: 1.37}) == probe.answer for name in called):
        yield "no_formula_matters"
    body = _COMMENT.sub("", problem.script.rpartition("def solve")[2])
    mentions = Counter(re.findall(r"\w+", body))
    assigned = set(re.findall(r"^\s*(\w+)\s*=[^=]", body, re.MULTILINE))
    literals = {abs(number) for number in numbers_in(body)}
    for given in problem.givens:
        # A zero, such as a start from rest, is often built into the algebra.
        missing = given.value and not mentions[given.name] and abs(given.value) not in literals
        if missing or (given.name in assigned and mentions[given.name] == 1):
            yield "unused_given"
