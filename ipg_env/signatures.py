"""Signatures and splits. Both depend on the physics alone, so they never change for a problem."""

from collections.abc import Sequence
from hashlib import blake2b

SPLITS = ("train", "validation", "test")
_TENTHS = ("train",) * 8 + ("validation", "test")


def short_hash(text: str) -> str:
    return blake2b(text.encode("utf-8", "replace"), digest_size=8).hexdigest()


def signature_of(formula_ids: Sequence[str], dimension: str) -> str:
    """A hash of the formula set and the answer's dimension, from `units.dimension_name`."""
    return short_hash(f"{','.join(sorted(formula_ids))}|{dimension}")


def split_of(formula_ids: Sequence[str], dimension: str) -> str:
    """From three formulas up, a whole formula set lies in one split. Below, sets are too few."""
    if len(formula_ids) < 3:
        return _TENTHS[int(signature_of(formula_ids, dimension), 16) % 10]
    return _TENTHS[int(short_hash(",".join(sorted(formula_ids))), 16) % 10]
