"""Running scripts that we did not write: no files, no network, bounded time and memory."""

import math
from contextlib import AbstractContextManager
from functools import lru_cache

from . import interpreter, relay
from .interpreter import LONGEST_SCRIPT, MOST_PRINTED, ScriptError, Session

__all__ = [
    "LONGEST_SCRIPT",
    "MOST_PRINTED",
    "ScriptError",
    "Session",
    "as_number",
    "key_of",
    "session",
]


def session() -> AbstractContextManager[Session]:
    return relay.session() if interpreter.is_inherited() else interpreter.session()


def as_number(result: object) -> float:
    if isinstance(result, bool) or not isinstance(result, int | float):
        raise ScriptError(f"solve() returned {type(result).__name__}, not a number")
    try:
        return float(result)
    except OverflowError:
        return math.inf


@lru_cache(maxsize=4096)
def key_of(script: str) -> float:
    """What the script's `solve()` returns. The rollouts of one problem share one run."""
    with session() as sandbox:
        return as_number(sandbox.run(script + "\nsolve()"))
