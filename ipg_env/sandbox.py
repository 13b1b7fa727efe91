"""Running scripts that we did not write: no files, no network, bounded time and memory."""

from __future__ import annotations

import atexit
import math
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import pydantic_monty as monty

from .errors import IPGError

SECONDS = 2.0
MEMORY = 64 * 2**20
LONGEST_SCRIPT = 200_000
MOST_PRINTED = 10_000

_LIMITS: monty.ResourceLimits = {
    "max_feed_duration_secs": SECONDS,
    "max_memory": MEMORY,
    "max_recursion_depth": 200,
    "max_total_sleep_secs": 0,
}
_lock = threading.Lock()
_pools: dict[int, monty.Monty] = {}


class ScriptError(IPGError):
    """A script failed. The message is its exception's type and text; `trace` says where."""

    def __init__(self, message: str, trace: str = "") -> None:
        super().__init__(message)
        self.trace = trace or message


class Session:
    """One interpreter, whose definitions last from one `run` to the next."""

    def __init__(self, session: monty.MontySession) -> None:
        self._session = session
        self.printed = ""

    def run(self, code: str, **inputs: Any) -> Any:
        """The value of the code's last expression."""
        if len(code) > LONGEST_SCRIPT:
            raise ScriptError(f"the script is longer than {LONGEST_SCRIPT:,} characters")
        try:
            return self._session.feed_run(code, inputs=inputs, print_callback=self._print)
        except (monty.MontyRuntimeError, monty.MontySyntaxError) as error:
            raise ScriptError(error.display("type-msg")[:500], error.display()[-2000:]) from None
        except (monty.MontyError, UnicodeError, ValueError) as error:
            raise ScriptError(f"{type(error).__name__}: {error}"[:500]) from None

    def _print(self, _stream: str, text: str) -> None:
        self.printed += text[: MOST_PRINTED - len(self.printed)]


def _pool() -> monty.Monty:
    # A forked child must not talk to its parent's workers.
    with _lock:
        if os.getpid() not in _pools:
            pool = _pools[os.getpid()] = monty.Monty(request_timeout=SECONDS * 5).__enter__()
            atexit.register(_close, os.getpid())
            return pool
        return _pools[os.getpid()]


def _close(owner: int) -> None:
    if owner == os.getpid():
        _pools.pop(owner).__exit__(None, None, None)


@contextmanager
def session() -> Iterator[Session]:
    with _pool().checkout(script_name="script.py", limits=_LIMITS) as raw:
        yield Session(raw)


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
