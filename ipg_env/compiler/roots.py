"""Numerical tests of a step: what it computes, whether it is linear, whether it has other roots."""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any

from ..cards.code import UNSERVED, first_guess, load
from ..physics.terms import Inequality, Quantity, Symbol
from .code import Style, definition, inner_lines, with_back_substitution
from .steps import Search, Step, quantities_in, searches_in, smooth_sides

World = list[float]


def slot_name(symbol: Symbol) -> str:
    assert isinstance(symbol, Quantity)
    return f"q{symbol.index}"


_STYLE = Style(slot_name, lambda search: f"guess[{search.unknown.index}]", lambda _: "")


def reading(quantities: Sequence[Quantity]) -> list[str]:
    return [f"q{q.index} = v[{q.index}]" for q in quantities]


@cache
def _solver(step: Step) -> Callable[..., Any]:
    writing = [f"v[{q.index}] = q{q.index}" for q in step.solved]
    body = [*reading(step.inputs), *with_back_substitution(step, _STYLE), *writing]
    return load(definition(["v", "guess"], body))


@cache
def _prober(step: Step) -> Callable[..., Any]:
    """A function of a trial value for the unknown: it fills in the rest and gives the mismatch."""
    left, right = smooth_sides(step.relation)
    body = [
        *reading([*step.inputs, step.unknown]),
        *(inner_lines(step, _STYLE) if isinstance(step, Search) else ()),
        *(f"v[{q.index}] = q{q.index}" for q in step.solved),
        f"return {_STYLE.show(right - left)}",
    ]
    return load(definition(["v", "guess"], body))


@cache
def tester(condition: Inequality) -> Callable[..., Any]:
    body = [*reading(quantities_in(condition)), f"return {_STYLE.compare(condition)}"]
    return load(definition(["v"], body))


def run(step: Step, world: World, guesses: Sequence[float]) -> World | None:
    """The world with the step's results put in, or None if it has none."""
    result = world.copy()
    try:
        _solver(step)(result, guesses)
        return result if all(math.isfinite(result[q.index]) for q in step.solved) else None
    except UNSERVED:
        return None


def reproduces(step: Step, world: World) -> bool:
    result = run(step, world, [first_guess(value) for value in world])
    return result is not None and all(
        math.isclose(result[q.index], world[q.index], rel_tol=1e-6) for q in step.solved
    )


def admissible(world: World, quantities: Sequence[Quantity], tests: Sequence[Inequality]) -> bool:
    try:
        return all(q.kind.low < world[q.index] < q.kind.high for q in quantities) and all(
            tester(test)(world) for test in tests
        )
    except UNSERVED:
        return False


def _probe(step: Step, world: World, value: float) -> tuple[float, World]:
    trial = world.copy()
    trial[step.unknown.index] = value
    try:
        return float(_prober(step)(trial, world)), trial
    except UNSERVED:
        return math.nan, trial


def is_linear(step: Search, world: World) -> bool:
    """Whether the mismatch, and each quantity on the way to it, is linear in the unknown."""
    if len(searches_in(step)) > 1:
        return False
    root = world[step.unknown.index]
    probes = [_probe(step, world, root * factor) for factor in (0.0, 0.8, 1.6)]
    rows = [[error, *(trial[q.index] for q in step.solved)] for error, trial in probes]
    return all(
        abs(a - 2 * b + c) <= 1e-9 * (abs(a) + abs(b) + abs(c))
        for a, b, c in zip(*rows, strict=True)
    )


def power_of(function: Callable[..., float], samples: list[World], position: int) -> float | None:
    """The power of one argument to which a function is proportional, if there is one."""
    found = set()
    for values, factor in itertools.product(samples, (1e-6, 0.7, 1.3, 1e6)):
        scaled = [x * factor if n == position else x for n, x in enumerate(values)]
        try:
            twelfths = 12 * math.log(function(*scaled) / function(*values), factor)
        except UNSERVED:
            return None
        if not abs(twelfths) < 100 or abs(twelfths - round(twelfths)) > 1e-9:
            return None
        found.add(round(twelfths) / 12)
    return found.pop() if len(found) == 1 else None


def other_root(step: Step, world: World, conditions: Sequence[Inequality]) -> float | None:
    """A second physical value of the step's unknown, if its equations allow one."""
    tests = [c for c in conditions if any(q in step.solved for q in quantities_in(c))]
    for outward in _scans(step.unknown, world[step.unknown.index]):
        previous, previous_error = math.nan, math.nan
        for value in outward:
            error = _probe(step, world, value)[0]
            if error * previous_error < 0:
                root = _bisect(step, world, previous, value)
                at_root, trial = _probe(step, world, root)
                is_pole = not abs(at_root) < 0.01 * max(abs(error), abs(previous_error))
                if not is_pole and admissible(trial, step.solved, tests):
                    return root
            previous, previous_error = value, error
    return None


def _scans(unknown: Quantity, root: float) -> Iterator[list[float]]:
    low, high = unknown.kind.low, unknown.kind.high
    if math.isfinite(high - low):
        for end in (low, high):
            yield [root + (end - root) * n / 40 for n in (0.01, *range(1, 40), 39.99)]
        return
    factors = [1.001, *(1.2**n for n in range(1, 14)), *(12 * 1.7**n for n in range(10))]
    yield [root * factor for factor in factors]
    inward = [root / factor for factor in factors]
    if unknown.kind.signed:
        inward += [-x for x in reversed(inward)] + [-root * factor for factor in factors]
    yield inward


def _bisect(step: Step, world: World, low: float, high: float) -> float:
    sign = _probe(step, world, low)[0]
    for _ in range(24):
        middle = (low + high) / 2
        low, high = (middle, high) if _probe(step, world, middle)[0] * sign > 0 else (low, middle)
    return low
