"""A printable problem set with its answer key, as HTML or LaTeX."""

import os
from pathlib import Path
from typing import Unpack

from .cards.numbers import plain_number
from .composer.options import Request
from .datasets.job import Job, Selection
from .errors import DataError, RequestError
from .files import whole_file
from .pages import render
from .problem import Problem

MOST_PROBLEMS = 1000


def worksheet(
    out: str | os.PathLike[str],
    n: int = 10,
    *,
    title: str = "Physics problems",
    seed: int = 0,
    overwrite: bool = False,
    **request: Unpack[Request],
) -> list[Problem]:
    """Write `n` problems, the shortest first, to a `.html` or `.tex` file. Returns them."""
    path = Path(out)
    suffix = ".html" if path.suffix.lower() == ".htm" else path.suffix.lower()
    if suffix not in (".html", ".tex"):
        raise DataError("a worksheet must be a .html or a .tex file")
    if n > MOST_PROBLEMS:
        raise RequestError(f"a worksheet holds up to {MOST_PROBLEMS:,} problems")
    if request.get("diagrams") is None:
        request["diagrams"] = True
    job = Job.of(n, seed=seed, **request)
    problems = [each for split in job.sizes for each in Selection(job, split).problems()]
    problems.sort(key=lambda problem: problem.formula_count)
    page = render(f"worksheet{suffix}", title=title, problems=problems, key=_key)
    with whole_file(path, overwrite=overwrite) as stream:
        stream.write(page.encode())
    return problems


def _key(problem: Problem) -> str:
    from .compiler.measures import unit_card

    return plain_number(float(f"{problem.answer:.3g}")) + unit_card(problem.unit).shown
