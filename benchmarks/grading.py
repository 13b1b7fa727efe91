"""Grading against math-verify, and the reward against TRL's own."""

import itertools
from functools import partial

import math_verify
from trl.rewards import accuracy_reward

import ipg_env
from ipg_env.datasets import dataset
from ipg_env.rewards import ipg_accuracy

from .timing import one_core, row, seconds, side_by_side

ROLLOUTS, GROUP = 1024, 8


def reply(problem, size, factor):
    """Real working, padded to the size with more of it, and an answer that is off by the factor."""
    working = problem.solution.rpartition("\n\n")[0] + "\n\n"
    padded = (working * (size // len(working) + 1))[:size].rpartition("\n\n")[0]
    return rf"{padded} So the answer is $\boxed{{{problem.answer * factor:.4g}}}$."


def grading(n=500):
    # Every round has replies of its own, since math-verify remembers what it has parsed.
    def cases(seed):
        problems = [ipg_env.sample(seed=seed, index=index) for index in range(n)]
        return [(reply(p, 2000, 1 + index % 2), p) for index, p in enumerate(problems)]

    own_rounds = iter(rounds := [cases(seed) for seed in range(3)])
    peer_rounds = iter(rounds)

    def ours():
        assert sum(ipg_env.grade(r, p.answer, p.unit).correct for r, p in next(own_rounds)) == n / 2

    def theirs():
        for text, problem in next(peer_rounds):
            math_verify.verify(
                math_verify.parse(f"${problem.answer:.4g}$"), math_verify.parse(text)
            )

    own, peer = side_by_side([ours, theirs])
    row(
        "replies of 2 kB",
        f"{n / own:,.0f}/s",
        f"math-verify {n / peer:,.0f}/s",
        f"{peer / own:.0f}x",
    )


def rewarding():
    def batch(seed):
        problems = [ipg_env.sample(seed=seed, index=n) for n in range(ROLLOUTS // GROUP)]
        rows = dataset(len(problems), format="grpo", seed=seed).to_dict()
        columns = {name: [x for x in values for _ in range(GROUP)] for name, values in rows.items()}
        pairs = itertools.product(problems, (1, 1, 1, 1, 2, 3, 4, 5))
        texts = [[{"role": "assistant", "content": reply(p, 8000, k)}] for p, k in pairs]
        return columns | {
            "completions": texts,
            "solution": [f"${x:.4g}$" for x in columns["ipg_answer"]],
        }

    own_rounds = iter(rounds := [batch(seed) for seed in range(3, 6)])
    peer_rounds = iter(rounds)

    def ours():
        assert sum(ipg_accuracy(**next(own_rounds))) == ROLLOUTS / 2

    own, peer = side_by_side([ours, lambda: accuracy_reward(**next(peer_rounds))])
    row(
        "1,024 rollouts of 8 kB",
        f"{own:.3f} s",
        f"accuracy_reward {peer:.2f} s",
        f"{peer / own:.0f}x",
    )


def growing():
    problem = ipg_env.sample()
    for size in (10**4, 10**5, 10**6, 10**7):
        work = partial(ipg_env.grade, reply(problem, size, 1), problem.answer, problem.unit)
        row(
            f"a reply of {size:,} characters",
            f"{1000 * min(seconds(work) for _ in range(5)):.2f} ms",
        )


one_core()
grading()
rewarding()
growing()
