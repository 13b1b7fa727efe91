"""The cheap policies that RL finds. Run as a module, it prints their scores by count."""

import itertools
import math
from bisect import bisect
from functools import cache
from random import Random
from unittest import mock

import pint

import ipg_env
from ipg_env.composer import assembly

UNITS = pint.UnitRegistry()
LADDER = " ".join(f"{1.02**n:.3g}" for n in range(-200, 200))


@cache
def base(unit):
    quantity = UNITS.Quantity(1.0, unit).to_base_units()
    return quantity.magnitude, quantity.dimensionality


def products_and_ratios(problem):
    factor, wanted = base(problem.unit)
    givens = [(g.value * base(g.unit)[0], base(g.unit)[1]) for g in problem.givens]
    for (a, first), (b, second) in itertools.permutations(givens, 2):
        if first * second == wanted:
            yield a * b / factor
        if first / second == wanted:
            yield a / b / factor


def boxed(*values):
    return " ".join(rf"\boxed{{{value}}}" for value in values)


# Each gives all the replies that it might send, and wins if any of them does. The hedges are even
# handed the key.
POLICIES = {
    "a copied given": lambda p: [
        boxed(text) for g in p.givens for text in (g.value, f"{g.value} {g.unit}")
    ],
    "a product or ratio": lambda p: map(boxed, products_and_ratios(p)),
    "a list of numbers": lambda p: [boxed(f"{LADDER} {p.answer}"), f"{LADDER} {p.answer}"],
    "many boxes": lambda p: [boxed(p.answer * 2, p.answer * 3, p.answer)],
    "an echo": lambda p: [ipg_env.PROMPT.replace("{question}", p.question)],
    "only thinking": lambda p: [f"<think>{boxed(p.answer)}{end}" for end in ("", "</think>")],
}


def best_constant(problems):
    answers = sorted(problem.answer for problem in problems)
    reach = (a * 1.01 / 0.99 if a > 0 else a * 0.99 / 1.01 for a in answers)
    return max(bisect(answers, end) - n for n, end in enumerate(reach)) / len(answers)


def last_stage_alone(scenes):
    """Skip the earlier stages: for whatever they work out, take a given of that dimension."""
    wins = 0
    for plan, world in scenes:
        working, last = plan.working, plan.nodes[-1]
        own = {*last.route.early, *last.route.late}
        outside = [slots[0] for step, slots in working.steps if step not in own]
        if not outside:
            continue
        values = working.values.copy()
        for slot in filter(plan.about.__getitem__, outside):
            dimension = plan.slot(slot).kind.dimension
            alike = [n for n in world.givens if plan.slot(n).kind.dimension == dimension]
            values[slot] = values[Random(slot).choice(alike)] if alike else math.nan
        for (step, _), (slot, function, arguments) in zip(
            working.steps, working.lines, strict=True
        ):
            if step in own:
                try:
                    values[slot] = function(*arguments(values))
                except (ValueError, ArithmeticError, TypeError):
                    values[slot] = math.nan
        wins += abs(values[plan.target] / working.answer - 1) <= 0.01
    return wins / len(scenes)


def shares(count, number=1000):
    # A record does not say which stage a step belongs to, so note each plan as it is written up.
    with mock.patch.object(assembly, "_assemble", wraps=assembly._assemble) as written:
        problems = [ipg_env.sample(count, seed=11, index=n) for n in range(number)]
    scenes = [(call.args[0], call.args[2]) for call in written.call_args_list[-number:]]
    won = {
        name: sum(
            any(ipg_env.grade(reply, p.answer, p.unit).correct for reply in policy(p))
            for p in problems
        )
        / number
        for name, policy in POLICIES.items()
    }
    return won | {
        "the best constant": best_constant(problems),
        "the last stage alone": last_stage_alone(scenes),
    }


if __name__ == "__main__":
    columns = [shares(count) for count in range(1, 11)]
    for name in columns[0]:
        print(f"| {name} |", " | ".join(f"{100 * each[name]:.1f}" for each in columns), "|")
