"""Reading seed problems."""

from pathlib import Path
from typing import NamedTuple

from ..errors import DataError
from ..signatures import short_hash
from ..tables import read_rows

LONGEST_SEED = 20_000


class Seed(NamedTuple):
    id: str
    place: str
    question: str
    solution: str
    chapter: str
    unusable: str  # why, if it is


def read_seeds(path: Path) -> list[Seed]:
    """Only `question` is required. The paper's other columns help the analysis."""
    seeds: dict[str, Seed] = {}
    for row in read_rows(path, ["question"]):
        fields = row.whole()
        if "question" not in fields:
            raise DataError(f"{row.place} has no `question`; it has {', '.join(fields)}")
        question, solution, chapter = (
            " ".join(str(fields.get(name) or "").split())
            for name in ("question", "solution", "chapter_name")
        )
        unusable = "" if any(map(str.isalpha, question)) else "it has no question"
        if len(question) + len(solution) > LONGEST_SEED:
            unusable = f"it is longer than {LONGEST_SEED:,} characters"
        name = short_hash(question or row.place)
        seeds.setdefault(name, Seed(name, row.place, question, solution, chapter, unusable))
    if not seeds:
        raise DataError(f"{path} has no seeds")
    return list(seeds.values())
