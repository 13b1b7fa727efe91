"""Checking a file of problems, row by row."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..composer.library import Library
from ..errors import DataError
from ..problem import Problem
from ..records import PAPER, problem_in
from ..signatures import short_hash
from ..tables import read_rows
from .problems import verify


class Verdict(NamedTuple):
    row: int
    place: str
    problem: Problem | None
    faults: list[str]
    detail: str = ""


def verify_file(
    path: Path, library: Library | None = None, *, unique_signatures: bool = False
) -> Iterator[Verdict]:
    """The paper's records always have to have unique signatures; ours only on request."""
    questions: set[int] = set()
    signatures: set[str] = set()
    number = -1
    for number, row in enumerate(read_rows(path, ("question", "script"))):
        try:
            problem = problem_in(row)
        except DataError as error:
            yield Verdict(number, row.place, None, ["unreadable"], str(error))
            continue
        faults = verify(problem, library)
        question = int(short_hash(problem.statement), 16)
        faults += ["duplicate_question"] * (question in questions)
        questions.add(question)
        if unique_signatures or problem.source == PAPER:
            faults += ["duplicate_signature"] * (problem.signature in signatures)
            signatures.add(problem.signature)
        yield Verdict(number, row.place, problem, faults)
    if number < 0:
        raise DataError(f"{path} has no rows")
