"""Problems a second, and the time to the first, against reasoning-gym."""

import itertools
import statistics
import subprocess
import sys
import tempfile
from functools import partial

import reasoning_gym

import ipg_env

from .timing import in_new_process, one_core, row, side_by_side

TIMED = (
    "import time, {module}\nstart = time.perf_counter()\n{work}\nprint({n} / (time.perf_counter() "
    "- start))"
)
SEEDS = itertools.count(1)


def ours(n, **options):
    seed = next(SEEDS)
    for index in range(n):
        ipg_env.sample(seed=seed, index=index, **options)


def theirs(n):
    for _ in reasoning_gym.create_dataset("simple_equations", size=n, seed=next(SEEDS)):
        pass


def from_cold(n=20_000):
    """Each in a new process, so that all warm-up but the import is included."""
    work = {"ipg-env": ("ipg_env", f"for n in range({n}): ipg_env.sample((1, 6), index=n)")}
    for name in ("simple_equations", "gsm_symbolic"):
        loop = f"for _ in reasoning_gym.create_dataset({name!r}, size={n}, seed=0): pass"
        work[name] = "reasoning_gym", loop
    rounds = [
        [
            in_new_process(TIMED.format(module=module, work=code, n=n))
            for module, code in work.values()
        ]
        for _ in range(3)
    ]
    rates = [statistics.median(each) for each in zip(*rounds, strict=True)]
    for name, rate in zip(work, rates, strict=True):
        row(f"{n:,} problems, {name}", f"{rate:,.0f}/s", f"ours is {rates[0] / rate:.2f}x")


def start_up():
    first = "reasoning_gym.create_dataset('simple_equations', size=1, seed=0)[0]"
    in_new_process("import ipg_env, reasoning_gym; print(0)")  # both find their libraries in memory
    with tempfile.TemporaryDirectory() as folder:
        install = ["install", "--quiet", "--no-deps", "--target", folder, "."]
        subprocess.run([sys.executable, "-m", "pip", *install], check=True)
        jobs = [
            partial(subprocess.run, [sys.executable, "-c", code], cwd=folder, check=True)
            for code in ("import ipg_env; ipg_env.sample()", f"import reasoning_gym; {first}")
        ]
        for name, rounds in (("just after installing", 1), ("later", 5)):
            own, peer = side_by_side(jobs, rounds)
            row(f"to the first problem, {name}", f"{own:.2f} s", f"reasoning-gym {peer:.2f} s")


def warm(n=2000):
    cases = {f"count {count}": {"formula_count": count} for count in range(1, 11)}
    cases |= {name: {"domain": name} for name in ("mechanics", "electromagnetism", "optics")}
    cases |= {"test split": {"split": "test"}, "hard preset": {"preset": "hard"}}
    for name, options in cases.items():
        own, peer = side_by_side([partial(ours, n, **options), partial(theirs, n)])
        row(name, f"{n / own:,.0f}/s", f"{peer / own:.2f}x")
    plain, drawn = side_by_side([partial(ours, n), partial(ours, n, diagrams=True)])
    row("with SVG and TikZ", f"{n / drawn:,.0f}/s", f"{drawn / plain:.1f} times the cost without")


one_core()
from_cold()
start_up()
warm()
