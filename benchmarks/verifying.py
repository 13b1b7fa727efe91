"""Verifying the paper's dataset against only running it: python -m benchmarks.verifying FILE"""

import sys
from pathlib import Path

from ipg_env.datasets import read_problems
from ipg_env.sandbox import key_of
from ipg_env.verifier import verify_file

from .timing import one_core, row, side_by_side

path = Path(sys.argv[1])
scripts = [problem.script for problem in read_problems(path)]
one_core()
own, bare = side_by_side(
    [lambda: list(verify_file(path)), lambda: list(map(key_of.__wrapped__, scripts))]
)
row(
    f"{len(scripts):,} problems",
    f"{own:.2f} s",
    f"sandbox alone {bare:.2f} s",
    f"{own / bare:.1f}x",
)
