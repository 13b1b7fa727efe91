"""Episodes with tools, for `GRPOTrainer`'s `environment_factory`.

TRL offers the model every public method, with its docstring, so each class has only its tools.
"""

from collections.abc import Callable
from typing import Any

from ..episode import RETRY_DISCOUNT, Episode, Rules
from ..errors import RequestError


class _Tools:
    def __init__(self, tool_calls: int, checks: int) -> None:
        self._rules = Rules(max(1, checks), tool_calls)
        self._episode = Episode("", "", self._rules)

    def reset(self, **row: Any) -> None:
        # The problem comes from the row, so that the rollouts of a group share it.
        self._episode = Episode(row.get("ipg_script") or "", row.get("ipg_unit") or "", self._rules)

    @property
    def ipg_worth(self) -> float:
        """What a right final answer now earns."""
        return RETRY_DISCOUNT ** (self._episode.attempts - bool(self._episode.grade))


class _Python(_Tools):
    def run_python(self, code: str) -> str:
        """Run Python in a sandbox that has `math`, and no files or network.

        Args:
            code: The program. Print what you want to see.

        Returns:
            What it printed, or its error.
        """
        return self._episode.run(str(code))


class _Checking(_Tools):
    def check_answer(self, answer: str) -> str:
        """Ask whether an answer is right, before giving it. Each wrong one halves your reward.

        Args:
            answer: One value with its unit, such as 12.3 m/s.

        Returns:
            Whether it is correct.
        """
        if not self._episode.script:
            return "This question can't be checked."
        return self._episode.answer(f"\\boxed{{{answer}}}")


class _PythonAndChecking(_Python, _Checking):
    pass


def environment(*, tool_calls: int = 4, attempts: int = 1) -> Callable[[], object]:
    """A factory for `tool_calls` runs of Python, and `attempts` answers, the last included."""
    if attempts < 1 or tool_calls < 0 or (attempts, tool_calls) == (1, 0):
        raise RequestError(
            "an environment needs tool_calls of at least 1, or attempts of at least 2"
        )
    tools = _Python if attempts == 1 else _PythonAndChecking if tool_calls else _Checking
    return lambda: tools(tool_calls, attempts - 1)
