"""Running the code on a card. It comes from a pack, which is trusted as any imported code is."""

import math
from collections.abc import Callable
from functools import cache
from typing import Any

# Scripts carry this text, so that the composer and a script solve with the very same code.
FIND_ROOT = '''\
def find_root(mismatch, guess):
    """The value near `guess` at which `mismatch` is zero, by the secant method."""
    old, new = guess, guess * 1.01
    old_error = mismatch(old)
    for _ in range(40):
        new_error = mismatch(new)
        if new_error == old_error:
            break
        old, new = new, new - new_error * (new - old) / (new_error - old_error)
        old_error = new_error
        if abs(new - old) <= 1e-10 * abs(new):
            return new
    raise ValueError("these values have no solution")'''


class OtherCase(ValueError):
    """The values lie on the other side of a regime test."""


# A negative base with a fractional power gives a complex number, which fails to compare.
UNSERVED = (ValueError, ArithmeticError, TypeError)

_NAMESPACE: dict[str, Any] = {**vars(math), "math": math, "OtherCase": OtherCase}
_NAMESPACE["UNSERVED"] = UNSERVED
exec(FIND_ROOT, _NAMESPACE)


@cache
def load(source: str) -> Callable[..., Any]:
    """The function `f` that `source` defines."""
    defined: dict[str, Callable[..., Any]] = {}
    exec(source, _NAMESPACE, defined)
    return defined["f"]


def first_guess(value: float) -> float:
    """Where a script starts its search: near enough to find the physical root."""
    return float(f"{value:.0e}") or 1.0
