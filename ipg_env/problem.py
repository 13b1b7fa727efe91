"""The problem record, which every part of the package hands to the next."""

from typing import Any, Literal

import msgspec

SCHEMA_VERSION = 1

Role = Literal["needed", "regime", "cancels", "constant", "distractor"]


class Given(msgspec.Struct, frozen=True, gc=False):
    """A number that the question prints. `name` is its keyword in the script's `solve()`."""

    name: str
    value: float
    unit: str
    role: Role


class Intermediate(msgspec.Struct, frozen=True, gc=False):
    """A value that the solution finds on the way."""

    name: str
    value: float
    unit: str


class Problem(msgspec.Struct, frozen=True, gc=False):
    """A question, its key, and the script and worked solution that lead there."""

    id: str
    question: str
    answer: float
    unit: str
    formula_count: int
    formula_ids: tuple[str, ...]
    signature: str
    script: str
    solution: str
    givens: tuple[Given, ...]
    target: str
    domain: str
    chapters: tuple[str, ...]
    split: str
    source: str
    kind: str = "forward"
    stages: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()
    family: str = ""  # shared by the redrawings of one problem that a model wrote
    intermediates: tuple[Intermediate, ...] = ()
    svg: str | None = None
    tikz: str | None = None
    schema_version: int = SCHEMA_VERSION

    @property
    def chapter(self) -> str:
        """The chapter that it would stand in."""
        return self.chapters[0] if self.chapters else ""

    def score(self, completion: str) -> float:
        """1.0 if the reply's final answer matches what the script returns, otherwise 0.0."""
        from .grader import grade
        from .sandbox import key_of

        return float(grade(completion, key_of(self.script), self.unit).correct)

    def to_dict(self) -> dict[str, Any]:
        """The record as JSON has it: plain dicts and lists."""
        record: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return record
