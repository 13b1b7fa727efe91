"""Stored problems: our own records, and those of the paper's dataset."""

import contextlib
import math
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from .errors import DataError
from .grader.written_units import pint_unit
from .problem import SCHEMA_VERSION, Given, Problem
from .signatures import short_hash
from .tables import Row, read_rows

PAPER = "classical_mechanics_v1"


class _Variable(msgspec.Struct):
    value: Any = None
    unit: str | None = None


class _PaperRecord(msgspec.Struct):
    word_problem: str
    code: str
    formula_ids: list[str]
    unknown_var: str
    variables: dict[str, _Variable | None]
    result: float | None = None
    execution_result: Any = None
    signature: str = ""
    chapter: str = ""


def read_problems(path: str | os.PathLike[str]) -> Iterator[Problem]:
    """The problems in a file or a folder of files. A damaged row raises, naming its line."""
    return map(problem_in, read_rows(Path(path), ("question", "script")))


def problem_in(row: Row) -> Problem:
    fields = row.whole()
    try:
        if "word_problem" in fields:
            return _from_paper(fields)
        if "question" not in fields and ("prompt" in fields or "messages" in fields):
            raise ValueError("it is a training row; this needs the records format")
        problem = msgspec.convert(fields, Problem, strict=False)
    except (msgspec.ValidationError, ValueError) as error:
        raise DataError(f"{row.place}: it is not a problem record: {error}") from None
    if problem.schema_version > SCHEMA_VERSION:
        raise DataError(f"{row.place}: it was written by a later release; upgrade ipg-env")
    return problem


def _from_paper(fields: dict[str, Any]) -> Problem:
    # The authors' export for the Hub holds some fields as JSON text.
    nested = ("variables", "formula_ids", "execution_result")
    fields = fields | {
        k: _parsed(v) for k, v in fields.items() if k in nested and isinstance(v, str)
    }
    record = msgspec.convert(fields, _PaperRecord, strict=False)
    key = record.result if record.result is not None else record.execution_result
    key = key.get("result") if isinstance(key, dict) else key
    if not isinstance(key, int | float):
        raise ValueError("it has no result")
    variables = {name: variable for name, variable in record.variables.items() if variable}
    target = variables.pop(record.unknown_var, _Variable())
    ids = tuple(sorted(set(record.formula_ids)))
    chapter = re.sub(r"[^a-z]+", "_", record.chapter.lower().replace("'", "")).strip("_")
    return Problem(
        id=short_hash(record.word_problem),
        question=record.word_problem,
        answer=float(key),
        unit=pint_unit(target.unit or ""),
        formula_count=len(record.formula_ids),  # as the paper counts, with a few ids listed twice
        formula_ids=ids,
        signature=record.signature or f"{','.join(ids)}|{record.unknown_var}",
        script=record.code,
        solution="",
        givens=tuple(
            Given(name, float(variable.value), pint_unit(variable.unit or ""), "needed")
            for name, variable in variables.items()
            if isinstance(variable.value, int | float) and math.isfinite(variable.value)
        ),
        target=record.unknown_var,
        domain="mechanics",
        chapters=(chapter,) if chapter else (),
        split="test",
        source=PAPER,
        kind="unknown",
    )


def _parsed(text: str) -> Any:
    with contextlib.suppress(msgspec.DecodeError):
        return msgspec.json.decode(text)
    return text
