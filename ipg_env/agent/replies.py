"""What the model is asked to send back, and reading it."""

import json
import re
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from ..client import Reply
from ..grader.extraction import CutOffError, visible

T = TypeVar("T")

Name = Annotated[str, Meta(max_length=60)]
Text = Annotated[str, Meta(max_length=6000)]


class RejectedError(Exception):
    """A draft is unsound. `code` is counted in the summary; the rest goes back to the model."""

    def __init__(self, code: str, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.line = line

    def trace(self) -> dict[str, Any]:
        return {"fault": self.code, "message": str(self)} | (
            {"script_line": self.line} if self.line else {}
        )


class Variable(Struct, frozen=True):
    name: Name
    unit: Name
    low: float
    high: float


class Analysis(Struct, frozen=True):
    skip_reason: Text = ""
    principles: tuple[Text, ...] = ()
    scenarios: tuple[Text, ...] = ()
    chapters: tuple[Name, ...] = ()
    variables: tuple[Variable, ...] = ()


class DraftGiven(Variable, frozen=True):
    value: float
    constant: bool = False


class Draft(Struct, frozen=True):
    formula_ids: tuple[str, ...]
    givens: Annotated[tuple[DraftGiven, ...], Meta(min_length=1, max_length=24)]
    target: Variable
    script: Text
    question: Text


class Retelling(Struct, frozen=True):
    question: Text


def schema_of(shape: type) -> dict[str, Any]:
    schema = msgspec.json.schema(shape)
    return {**schema["$defs"].pop(shape.__name__), "$defs": schema["$defs"]}


def parsed(reply: Reply, shape: type[T]) -> T:
    """The JSON object in a reply. Not every server enforces a schema, so words may surround it."""
    try:
        if reply.cut_off:
            raise CutOffError
        text = visible(reply.completion)
    except CutOffError:
        raise RejectedError("cut_off", "The reply ran out of tokens. Be briefer.") from None
    start = re.search(r'\{\s*"', text)
    try:
        if not start:
            raise ValueError("it has no JSON object")
        value, _ = json.JSONDecoder(strict=False).raw_decode(text, start.start())
        return msgspec.json.decode(json.dumps(value), type=shape, strict=False)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise RejectedError(
            "bad_json", f"The reply is not the JSON that was asked for: {error}"
        ) from None
