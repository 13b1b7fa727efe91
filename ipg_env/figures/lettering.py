"""The text of labels: what it says in Unicode and in TeX, and how much room it takes."""

import re
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from PIL import ImageFont
from pylatexenc.latex2text import LatexNodes2Text

from ..tex import tex_text

# In pixels.
SIZE, SUBSCRIPT_SIZE, LINE = 14, 10.5, 17

_LOWER = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SYMBOL = re.compile(r"(.*?)(?:_(?:\{(.*)\}|(\\[A-Za-z]+|\w))('*))?")


class Lettering(NamedTuple):
    lead: str
    symbol: str
    subscript: str
    rest: str
    tex: str
    width: float  # in pixels


def font_file() -> Path:
    """DejaVu Sans, so that text has one size on every machine. It is wider than its stand-ins."""
    spec = find_spec("ziafont")
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent / "fonts" / "DejaVuSans.ttf"


@cache
def _font() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(), 100)


@cache
def _advance(character: str) -> float:
    # A character that the font lacks is shown in another, and may be a full square.
    return max(_font().getlength(character) / 100, 1.0 if character >= "\u2e80" else 0.0)


def width_of(text: str, size: float = SIZE) -> float:
    return size * sum(map(_advance, text))


@lru_cache(maxsize=4096)
def words(text: str) -> Lettering:
    return Lettering("", "", "", text, tex_text(text), width_of(text))


def equation(symbol: str, value: str, value_tex: str, *, modulus: bool = False) -> Lettering:
    letters, subscript, width = _symbol(symbol)
    bar = "|" * modulus
    rest, tex = f"{bar} = {value}", f"${bar}{symbol}{bar} = {value_tex}$"
    return Lettering(bar, letters, subscript, rest, tex, width + width_of(bar + rest))


def spelt(symbol: str) -> str:
    """A symbol as running text has it: θ₁, or else V_X."""
    letters, subscript, _ = _symbol(symbol)
    lowered = subscript.translate(_LOWER)
    return letters + (
        lowered if subscript.replace(",", "").isdigit() else subscript and f"_{subscript}"
    )


@cache
def _symbol(tex: str) -> tuple[str, str, float]:
    parts = _SYMBOL.fullmatch(tex)
    assert parts is not None
    plain = LatexNodes2Text().latex_to_text
    letters = plain((parts[1] + (parts[4] or "")).replace("'", "′")).replace(" ", "")
    letters = re.sub("^l", "ℓ", letters)  # in this font, l looks like I
    subscript = plain(parts[2] or parts[3] or "")
    return letters, subscript, width_of(letters) + width_of(subscript, SUBSCRIPT_SIZE)
