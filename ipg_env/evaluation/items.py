"""What an evaluation stores: the questions that it asks, and the marks that replies earn."""

from typing import Literal

from msgspec import Struct

Rule = Literal["quantity", "number", "MCQ", "MCQ(multiple)", "Integer", "Numeric"]


class Item(Struct, frozen=True, omit_defaults=True):
    """`groups` are the ways in which results are broken down, such as by chapter."""

    id: str
    prompt: str
    key: str
    rule: Rule = "quantity"
    unit: str = ""
    groups: dict[str, str] = {}
    formula_count: int = 0
    laws: tuple[str, ...] = ()
    intermediates: tuple[tuple[float, str], ...] = ()
    split: str = "test"
    image: str = ""  # a PNG, in base64


class Baseline(Struct, frozen=True):
    """A published score. It is quoted, and was not measured here."""

    model: str
    score: float
    source: str
    subset: str = ""


class Benchmark(Struct, frozen=True):
    name: str
    items: tuple[Item, ...]
    tolerance: float = 0.01
    baselines: tuple[Baseline, ...] = ()
    # The ids that a subset or a limit left out. A file of replies may hold them.
    left_out: tuple[str, ...] = ()


class Answer(Struct, frozen=True):
    """One reply, as stored. A request that failed has `error`, and is asked again on resuming."""

    id: str
    sample: int = 0
    completion: str = ""
    reasoning: str = ""
    cut_off: bool = False
    prompt_tokens: int = 0
    completion_tokens: int = 0
    error: str = ""


class Mark(Struct, frozen=True):
    item: Item
    answer: Answer
    score: float
    outcome: str
