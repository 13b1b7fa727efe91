"""Anyone's text as TeX that prints it, and does nothing else."""

import re
import unicodedata

from pylatexenc.latexencode import UnicodeToLatexEncoder

_RAISED = "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"
_LOWERED = "₀₁₂₃₄₅₆₇₈₉"
_SCRIPTS = re.compile(f"([{_RAISED}]+|[{_LOWERED}]+)")
# The characters that plain LaTeX can set with no package. Any other is shown as its code point.
_SETTABLE = re.compile(
    r"[ -~¡-©¬-±´-·¿-ÏÑ-Ýß-ïñ-ýĀ-ăĆ-ďĒ-ėĚ-ĥĨ-ĭİıĴ-ķĹ-ľŁ-ňŌ-ťŨ-űŴ-ž"
    r"ΓΔΘΛΞΠΣΦΨΩα-ξπ-ωϕϵ–—‘’“”…€ℓ−′≈≤≥]"
)
_SIGNS = {
    "|": r"\textbar{}",
    "[": "{[}",
    "]": "{]}",
    "µ": r"\ensuremath{\mu}",
    "−": r"\ensuremath{-}",
}
_encode = UnicodeToLatexEncoder(replacement_latex_protection="braces-all").unicode_to_latex


def tex_text(text: str) -> str:
    parts = _SCRIPTS.split(unicodedata.normalize("NFC", " ".join(text.split())))
    parts[::2] = ["".join(map(_character, part)) for part in parts[::2]]
    parts[1::2] = map(_script, parts[1::2])
    return "".join(parts)


def _character(character: str) -> str:
    if character.isascii() and character.isalnum():
        return character
    if not _SETTABLE.match(character):
        return f"(U+{ord(character):04X})"
    return _SIGNS.get(character) or str(_encode(character))


def _script(run: str) -> str:
    plain = unicodedata.normalize("NFKC", run).replace("−", "-")
    return f"${'^' if run[0] in _RAISED else '_'}{{{plain}}}$"
