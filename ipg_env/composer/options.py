"""What a user may ask of the composer, checked once."""

from __future__ import annotations

import operator
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypedDict, Unpack

from ..cards.format import PlanKind
from ..cards.packs import Pack
from ..errors import RequestError
from ..signatures import SPLITS
from .library import load_library

Count = int | str | Sequence[int] | Mapping[int, float]
Names = str | Iterable[str] | None


class Filters(TypedDict, total=False):
    split: str
    domain: str | None
    chapters: Names
    kinds: Names
    distractors: bool | None
    diagrams: bool | str | None
    preset: str | None
    packs: str | os.PathLike[str] | Iterable[str | os.PathLike[str]] | None


class Request(Filters, total=False):
    """The keywords of `sample`, of the environment and of every other source of problems."""

    formula_count: Count | None


# The text is complete and the figure illustrates it; or some givens are in the figure alone.
DIAGRAM_MODES = ("illustrate", "read")

PRESETS: dict[str, Request] = {
    # The counts of the paper's dataset.
    "paper": {"formula_count": {2: 261, 3: 814, 4: 198, 5: 60, 6: 2}, "domain": "mechanics"},
    "hard": {
        "formula_count": (6, 10),
        "kinds": ("simultaneous", "limiting", "regime"),
        "distractors": True,
    },
}


@dataclass(frozen=True)
class Options:
    counts: tuple[int, int] = (2, 6)
    weights: tuple[float, ...] = ()  # of the counts from the lowest up; empty if they are even
    split: str = "train"
    domain: str | None = None
    chapters: tuple[str, ...] = ()
    kinds: tuple[PlanKind, ...] = ()
    distractors: bool = False
    diagrams: str = ""  # one of DIAGRAM_MODES, if figures are wanted
    packs: tuple[Pack, ...] = ()

    @classmethod
    def of(cls, **request: Unpack[Request]) -> Options:
        if unknown := request.keys() - Request.__annotations__.keys():
            offered = ", ".join(Request.__annotations__)
            raise RequestError(f"there is no option {min(unknown)}; the options are {offered}")
        preset = [PRESETS[name] for name in _among("preset", request.get("preset"), PRESETS)]
        asked: dict[str, Any] = {**(preset[0] if preset else {})}
        asked |= {key: value for key, value in request.items() if value is not None}
        folders = asked.get("packs", ())
        packs = tuple(
            map(Pack.at, [folders] if isinstance(folders, str | os.PathLike) else folders)
        )
        library = load_library(packs)
        count = asked.get("formula_count", cls.counts)
        if isinstance(count, str) and re.fullmatch(
            r"(\d{1,9}=\d{1,15}(\.\d+)?(e[-+]\d+)?(, ?|$))+", count
        ):
            count = {int(n): float(weight) for n, weight in re.findall(r"(\d+)=([^,]+)", count)}
        low, high = read_counts(count)
        weighted = isinstance(count, Mapping) and high - low < 100
        return cls(
            counts=(low, high),
            weights=tuple(float(count.get(n, 0)) for n in range(low, high + 1)) if weighted else (),
            split=_one("split", asked.get("split", "train"), SPLITS),
            domain=_one("domain", asked["domain"], library.domains) if "domain" in asked else None,
            chapters=_among("chapter", asked.get("chapters"), library.chapters),
            kinds=tuple(
                PlanKind[k] for k in _among("kind", asked.get("kinds"), PlanKind.__members__)
            ),
            distractors=bool(asked.get("distractors")),
            diagrams=_diagram_mode(asked.get("diagrams")),
            packs=packs,
        )


def read_counts(count: Count) -> tuple[int, int]:
    """The ends of `4`, `(2, 6)`, `"2-6"`, `range(2, 7)`, or weights such as `{2: 1, 3: 4}`."""
    ends: Any = count
    if isinstance(count, str) and (
        typed := re.fullmatch(r"\s*(\d{1,9})\s*(?:[-–:]\s*(\d{1,9})\s*)?", count)
    ):
        ends = int(typed[1]), int(typed[2] or typed[1])
    elif isinstance(count, Mapping):
        if not all(isinstance(w, int | float) and 0 <= w < 1e18 for w in count.values()) or not any(
            count.values()
        ):
            raise RequestError(
                "the weights of formula counts must be numbers, none below zero and some above"
            )
        wanted = [n for n, weight in count.items() if weight]
        ends = min(wanted), max(wanted)
    elif isinstance(count, range) and count and count.step == 1:
        ends = count[0], count[-1]
    elif hasattr(count, "__index__") and not hasattr(count, "__len__"):
        ends = count, count
    try:
        low, high = (operator.index(end) for end in ends if not isinstance(end, bool))
    except (TypeError, ValueError):
        raise RequestError(
            "formula_count must be a whole number, a range such as '2-6', or weights such as "
            f"{{2: 1, 3: 4}}, not {count!r}"
        ) from None
    if low > high:
        raise RequestError(f"the formula counts {low} to {high} run backwards; put the lower first")
    return low, high


def _diagram_mode(asked: bool | str | None) -> str:
    if isinstance(asked, str) and asked:
        return _one("diagram mode", asked, DIAGRAM_MODES)
    return DIAGRAM_MODES[0] if asked else ""


def _one(what: str, name: object, offered: Iterable[str]) -> str:
    spelt = re.sub(r"[^a-z0-9]+", "_", str(name).lower().replace("'", "")).strip("_")
    for known in offered:
        if spelt in (known, known.replace("centre", "center")):
            return known
    raise RequestError(f"there is no {what} {name!r}; choose from {', '.join(offered)}")


def _among(what: str, names: Names, offered: Iterable[str]) -> tuple[str, ...]:
    listed = [names] if isinstance(names, str) else names or ()
    return tuple(sorted({_one(what, name, offered) for name in listed}))
