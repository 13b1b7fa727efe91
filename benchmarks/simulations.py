"""Simulated learners, for the adaptive curriculum and for adaptive assessment. No model is run.

A learner is right with a chance that falls along a logistic curve, and is one half at its level.
"""

import math
import statistics
from random import Random

import matplotlib.pyplot as plt

from ipg_env.curricula import load_curriculum
from ipg_env.evaluation.inference import HalfwayPoint

from .timing import row

COUNTS = range(1, 11)
GROUPS, GROUP = 1500, 8
LEVELS = (0, 1, 2, 3.5, 5.5, 7.5, 9, 11)


def chance(level, count, slope=1.0):
    return 1 / (1 + math.exp(slope * (count - level)))


def mixed_groups(level):
    """The share of groups with both right and wrong replies: adaptive, then uniform."""
    random, curriculum = Random(0), load_curriculum("adaptive")
    adaptive = uniform = 0
    for _ in range(GROUPS):
        problem = curriculum.draw()
        rewards = [random.random() < chance(level, problem.formula_count) for _ in range(GROUP)]
        for reward in rewards:
            curriculum.record(problem, reward)
        adaptive += len(set(rewards)) > 1
        count = random.choice(COUNTS)
        uniform += len({random.random() < chance(level, count) for _ in range(GROUP)}) > 1
    return adaptive / GROUPS, uniform / GROUPS


def assessment_errors(*, adaptive, longest, models=300):
    """The root-mean-square error in a model's level after each further problem."""
    random, squares = Random(1), [[] for _ in range(longest)]
    for _ in range(models):
        level, slope, belief = random.uniform(1.5, 9.5), random.uniform(0.6, 1.8), HalfwayPoint()
        order = random.sample(COUNTS, len(COUNTS))
        for n in range(longest):
            count = belief.most_telling(COUNTS) if adaptive else order[n % len(order)]
            belief.observe(count, random.random() < chance(level, count, slope))
            squares[n].append((belief.estimate().value - level) ** 2)
    return [math.sqrt(statistics.fmean(each)) for each in squares]


shares = [mixed_groups(level) for level in LEVELS]
for level, (ours, even) in zip(LEVELS, shares, strict=True):
    row(f"half right at {level}", f"{ours:.0%}", f"uniform {even:.0%}", f"{ours / even:.1f}x")
plt.rcParams["svg.hashsalt"] = "fixed"
_, axes = plt.subplots(figsize=(6, 3.2), layout="constrained")
for name, own in zip(("adaptive", "uniform over 1 to 10"), zip(*shares, strict=True), strict=True):
    axes.plot(LEVELS, [100 * share for share in own], marker="o", label=name)
axes.set(ylim=(0, 100), ylabel="groups with mixed rewards (%)", title="A simulation, not a model")
axes.set_xlabel("formula count at which the simulated learner is half right")
axes.legend()
plt.savefig("docs/images/curriculum.svg", metadata={"Date": None, "Creator": None})

chosen = assessment_errors(adaptive=True, longest=60)
spread = assessment_errors(adaptive=False, longest=250)
for n in (20, 40, 60):
    needed = next((m for m, error in enumerate(spread, 1) if error <= chosen[n - 1]), "over 250")
    row(f"{n} adaptive problems", f"error {chosen[n - 1]:.2f}", f"uniform needs {needed}")
