"""The problem record, which every part of the package hands to the next."""

import re
from typing import Any, Literal

import msgspec

from .grader import grade
from .grader.messages import Completion, text_of

SCHEMA_VERSION = 1

_VALUE = re.compile(r" = ([-\d][^<]*)")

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
    needs_figure: bool = False  # some givens are in the figure alone
    schema_version: int = SCHEMA_VERSION

    @property
    def chapter(self) -> str:
        """The chapter that it would stand in."""
        return self.chapters[0] if self.chapters else ""

    def score(self, completion: Completion) -> float:
        """1.0 if the reply's final answer matches what the script returns, otherwise 0.0."""
        from .sandbox import key_of

        return float(grade(text_of(completion), key_of(self.script), self.unit).correct)

    @property
    def figure_values(self) -> list[str]:
        """The values that the figure prints, each with its unit."""
        return _VALUE.findall(self.svg or "")

    @property
    def statement(self) -> str:
        """All that a solver is told. Problems that differ in nothing else are repeats."""
        return (
            " ".join([self.question, *self.figure_values]) if self.needs_figure else self.question
        )

    def png(self) -> bytes | None:
        """The figure as pixels, if there is one."""
        if self.svg is None:
            return None
        from .figures.raster import png

        return png(self.svg)

    def _repr_html_(self) -> str:
        from .pages import render

        return render("problem.html", problem=self)

    def to_dict(self) -> dict[str, Any]:
        """The record as JSON has it: plain dicts and lists."""
        record: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return record
