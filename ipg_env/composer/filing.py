"""Where a plan belongs: its formula set, domain, chapters and split."""

from typing import NamedTuple

from ..signatures import split_of
from .joining import Outline
from .library import Library


class Filing(NamedTuple):
    formula_ids: tuple[str, ...]
    dimension: str
    domain: str
    chapters: tuple[str, ...]
    split: str


def filing_of(outline: Outline, library: Library) -> Filing | None:
    """None if the story belongs to a domain whose laws the solution never uses."""
    laws: set[str] = set()
    dimension = ""
    for piece, route in zip(outline.pieces, outline.routes, strict=True):
        variant = piece.variant
        laws.update([variant.card.laws[n] for n in route.card.laws])
        if piece.card.target >= 0:
            body = variant.body
            dimension = body.kinds[body.quantities[piece.card.target].kind].dimension
    ids = tuple(sorted(laws))
    domain, chapters = library.home_of(ids, outline.pieces[-1].variant.chapter)
    rank = library.domains.index(domain)
    if any(
        [
            piece.variant.domain in library.domains[rank + 1 :] and not piece.variant.plain
            for piece in outline.pieces
        ]
    ):
        return None
    return Filing(ids, dimension, domain, chapters, split_of(ids, dimension))
