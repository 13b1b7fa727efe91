"""A script in the sandbox with its functions wrapped, so that they can be watched and broken."""

import re
from collections.abc import Mapping
from typing import Any

from ..invariants import NO_ANSWER, OTHER_CASE, OTHER_CASE_MESSAGE
from ..sandbox import Session, as_number

_DEFINITION = re.compile(r"^def +(\w+) *\(", re.MULTILINE)
_HARNESS = """
_ipg_calls = {}
_ipg_broken = {}
def _ipg_watch(name, function):
    def watched(*args, **kwargs):
        value = function(*args, **kwargs)
        if name not in _ipg_calls:
            _ipg_calls[name] = (args, value)
        return value * _ipg_broken[name] if name in _ipg_broken else value
    return watched
def _ipg_trial(givens, broken):
    _ipg_broken.clear()
    _ipg_broken.update(broken)
    try:
        return solve(**givens)
    except Exception as error:
        return str(error)
"""


class Probe:
    """Raises ScriptError if the script does not run, or does not return a number."""

    def __init__(self, sandbox: Session, script: str) -> None:
        self._sandbox = sandbox
        names = dict.fromkeys(_DEFINITION.findall(script))
        self.functions = [name for name in names if name not in ("solve", "find_root")]
        wrapping = "".join(f"{name} = _ipg_watch({name!r}, {name})\n" for name in self.functions)
        result, calls = sandbox.run(f"{script}\n{_HARNESS}{wrapping}(solve(), _ipg_calls)")
        self.answer = as_number(result)
        # For each function that ran, the arguments and the value of its first call.
        self.calls: dict[str, tuple[tuple[Any, ...], Any]] = (
            calls if isinstance(calls, dict) else {}
        )

    def run(self, givens: Mapping[str, float], broken: Mapping[str, float]) -> float:
        """The answer with other givens, and with some functions' values multiplied."""
        code = "_ipg_trial(_ipg_givens, _ipg_factors)"
        result = self._sandbox.run(code, _ipg_givens=dict(givens), _ipg_factors=dict(broken))
        if isinstance(result, int | float) and abs(result) < OTHER_CASE:
            return as_number(result)
        return OTHER_CASE if result == OTHER_CASE_MESSAGE else NO_ANSWER

    def with_broken(self, law: str, factor: float) -> float:
        """The answer with each of a law's functions multiplied."""
        return self.run({}, {name: factor for name in self.calls if law_of(name) == law})


def law_of(function: str) -> str:
    return function.partition("__for_")[0]
