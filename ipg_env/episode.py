"""One problem, played out: attempts at an answer, and perhaps runs of Python before them."""

import re
from dataclasses import dataclass

from . import sandbox
from .credit import credit_for
from .errors import RequestError
from .grader import Grade, grade
from .grader.extraction import CutOffError, last_box, visible

# Each retry is worth this much of the one before, so that guessing first never pays.
RETRY_DISCOUNT = 0.5

TOOL_NOTE = (
    "Before answering you may run Python (with `math`, and no files or network): end a reply with "
    "one ```python block, and you will be shown what it prints."
)
_CODE = re.compile(r"```(?:python|py)[ \t]*\r?\n(.*?)```", re.DOTALL)
_UNREAD = "No single final answer could be read. Put one value, with its unit, in \\boxed{}."


@dataclass(frozen=True)
class Rules:
    attempts: int = 1
    tool_calls: int = 0
    thinking: bool = False  # the chat template has already opened <think>

    def __post_init__(self) -> None:
        if self.attempts < 1 or self.tool_calls < 0:
            raise RequestError("attempts must be at least 1, and tool_calls at least 0")


class Episode:
    def __init__(self, script: str, unit: str, rules: Rules, working: str = "") -> None:
        """With the problem's `working`, a wrong last answer may earn partial credit."""
        self.script = script
        self._unit = unit
        self._working = working
        self.rules = rules
        self.attempts = 0
        self.tool_calls = 0
        self.reward = 0.0
        self.grade: Grade | None = None

    @property
    def over(self) -> bool:
        return bool(self.grade) or self.attempts >= self.rules.attempts

    def respond(self, reply: str) -> str:
        """Take a reply as a run of Python if it is one, and otherwise as an answer."""
        code = self._code_in(reply) if self.tool_calls < self.rules.tool_calls else None
        return self.answer(reply) if code is None else self.run(code)

    def run(self, code: str) -> str:
        if self.tool_calls >= self.rules.tool_calls:
            return "No runs of Python are left."
        self.tool_calls += 1
        with sandbox.session() as session:
            try:
                value = session.run(code)
                ending = "" if value is None else repr(value)
            except sandbox.ScriptError as error:
                ending = str(error)
            except (ValueError, RecursionError):
                ending = "The value is too large to show."
        return (session.printed + ending)[: sandbox.MOST_PRINTED].strip() or "It printed nothing."

    def answer(self, reply: str) -> str:
        """The feedback says only whether the answer was right: not its sign, unit or distance."""
        if self.over:
            return "The episode is over."
        rules = self.rules
        self.grade = grade(reply, sandbox.key_of(self.script), self._unit, thinking=rules.thinking)
        worth = RETRY_DISCOUNT**self.attempts
        self.attempts += 1
        if self.grade:
            self.reward = worth
            return "Correct."
        if self.over and self._working and self.grade.answer is not None:
            self.reward = worth * credit_for(self._working, visible(reply))
        unread = self.grade.answer is None and self.grade.reason != "wrong_unit"
        left = rules.attempts - self.attempts
        return (_UNREAD if unread else "Incorrect.") + f" Attempts left: {left}." * bool(left)

    def _code_in(self, reply: str) -> str | None:
        try:
            text = visible(reply, thinking=self.rules.thinking)[-sandbox.LONGEST_SCRIPT :]
            start = max(text.rfind("```python"), text.rfind("```py\n"), 0)
            block = _CODE.match(text, start)
            return block[1] if block and not last_box(text[block.end() :]) else None
        except CutOffError:
            return None
