"""Where a plan belongs: its formula set, domain, chapters and split."""

from msgspec import Struct

from ..signatures import split_of
from .joining import Outline
from .library import Library


class Filing(Struct, frozen=True, gc=False):
    formula_ids: tuple[str, ...]
    dimension: str
    domain: str
    chapters: tuple[str, ...]
    split: str


def filing_of(outline: Outline, library: Library, wanted: str | None = None) -> Filing | None:
    """None if it is not in the `wanted` split, or its story is of a domain whose laws it lacks."""
    laws: set[str] = set()
    for route in outline.routes:
        laws.update(route.law_ids)
    rank, dimension = 0, ""
    for piece in outline.pieces:
        rank = max(rank, piece.variant.rank)
        dimension = piece.card.dimension or dimension
    ids = tuple(sorted(laws))
    split = split_of(ids, dimension)
    if wanted not in (None, split):
        return None
    domain, chapters = library.home_of(ids, outline.pieces[-1].variant.chapter)
    if rank > library.domains.index(domain):
        return None
    return Filing(ids, dimension, domain, chapters, split)
