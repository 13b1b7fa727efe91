"""Monty, a Python interpreter that can reach nothing outside itself, and its limits."""

from __future__ import annotations

import atexit
import ctypes
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

import pydantic_monty as monty

from ..errors import IPGError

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
_pools: dict[int, monty.Monty] = {}  # at most one, by the process that started it


class ScriptError(IPGError):
    """A script failed. The message is its exception's type and text; `trace` says where."""

    def __init__(self, message: str, trace: str = "") -> None:
        super().__init__(message)
        self.trace = trace or message


class Outcome(NamedTuple):
    value: Any
    printed: str
    error: tuple[str, str] | None = None  # the arguments of a ScriptError


class Session:
    """One interpreter, whose definitions last from one `run` to the next."""

    def __init__(self, feed: Callable[[str, dict[str, Any]], Outcome]) -> None:
        self.feed = feed
        self.printed = ""

    def run(self, code: str, **inputs: Any) -> Any:
        """The value of the code's last expression."""
        if len(code) > LONGEST_SCRIPT:
            raise ScriptError(f"the script is longer than {LONGEST_SCRIPT:,} characters")
        value, printed, error = self.feed(code, inputs)
        self.printed = (self.printed + printed)[:MOST_PRINTED]
        if error:
            raise ScriptError(*error)
        return value


def _feed(raw: monty.MontySession, code: str, inputs: dict[str, Any]) -> Outcome:
    printed = ""

    def keep(_stream: str, text: str) -> None:
        nonlocal printed
        printed += text[: MOST_PRINTED - len(printed)]

    try:
        value = raw.feed_run(code, inputs=inputs, print_callback=keep)
    except (monty.MontyRuntimeError, monty.MontySyntaxError) as error:
        return Outcome(None, printed, (error.display("type-msg")[:500], error.display()[-2000:]))
    except (monty.MontyError, UnicodeError, ValueError) as error:
        return Outcome(None, printed, (f"{type(error).__name__}: {error}"[:500], ""))
    return Outcome(value, printed)


def is_inherited() -> bool:
    """Whether Monty was started by another process, from which this one was forked."""
    return bool(_pools) and os.getpid() not in _pools


def _pool() -> monty.Monty:
    with _lock:
        if not _pools:
            _pools[os.getpid()] = monty.Monty(request_timeout=SECONDS * 5).__enter__()
            atexit.register(_close)
        return _pools[os.getpid()]


def _close() -> None:
    for owner, pool in _pools.items():
        if owner == os.getpid():
            pool.__exit__(None, None, None)
        else:
            # Freeing an inherited pool would cut the parent off from its workers.
            ctypes.pythonapi.Py_IncRef(ctypes.py_object(pool))


@contextmanager
def session() -> Iterator[Session]:
    with _pool().checkout(script_name="script.py", limits=_LIMITS) as raw:
        yield Session(partial(_feed, raw))
