"""The interpreter by way of a new process, for a process in which it can't run.

Monty's threads don't survive a fork, and can't be started again: a child that used it would hang.
Vector environments and process pools fork, often after their parent has graded something.
"""

import os
import pickle
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from . import interpreter
from .interpreter import Outcome, Session

Relay = subprocess.Popen[bytes]

_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"
_idle: dict[int, list[Relay]] = defaultdict(list)  # by the process that started them


@contextmanager
def session() -> Iterator[Session]:
    idle = _idle[os.getpid()]
    try:
        relay = idle.pop()
    except IndexError:
        command = [sys.executable, "-c", _START, *sys.path]
        relay = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=0
        )
    try:
        yield Session(partial(_ask, relay))
    finally:
        if relay.poll() is None:
            _send(relay, None)
            idle.append(relay)


def _send(relay: Relay, request: tuple[str, dict[str, Any]] | None) -> None:
    assert relay.stdin is not None
    relay.stdin.write(pickle.dumps(request))
    relay.stdin.flush()


def _ask(relay: Relay, code: str, inputs: dict[str, Any]) -> Outcome:
    assert relay.stdout is not None
    try:
        _send(relay, (code, inputs))
        outcome: Outcome = pickle.load(relay.stdout)
    except BaseException:  # its reply would be taken for the next request's
        relay.kill()
        relay.wait()
        raise
    return outcome


def serve() -> None:
    """Answer requests until the pipe closes. A request of None ends a session."""
    with suppress(EOFError, BrokenPipeError):
        while True:
            with interpreter.session() as own:
                while request := pickle.load(sys.stdin.buffer):
                    outcome = own.feed(*request)
                    try:
                        reply = pickle.dumps(outcome)
                    except (pickle.PicklingError, TypeError, RecursionError):
                        reply = pickle.dumps(outcome._replace(value=type(outcome.value).__name__))
                    sys.stdout.buffer.write(reply)
                    sys.stdout.buffer.flush()
