"""Finding the chosen letters, or the final number, in a reply that may follow no format.

JEEBench's own scoring takes whatever a reply concludes, boxed or not. That is far looser than our
grader, and is no basis for a reward.
"""

import contextlib
import re

from ..grader.arithmetic import Arithmetic, UnreadableError
from ..grader.extraction import CutOffError, final_answer, last_box
from ..grader.notation import Token, plain, tokens_of

SEARCHED = 6000

_LETTER = re.compile(r"(?<![\w^_])[(\[]\s*([A-D])\s*[)\]]|(?<![\w^_(\\-])([A-D])(?![\w(^_'+-]| *=)")
_RUN = re.compile(r"(?<![\w^_])(?=[A-D]{2,4}\b)(A?B?C?D?)\b")
_CONCLUDES = re.compile(r"(?i)answer|options?\b|choices?\b|statements?\b|correct|true")
_SUMS_UP = re.compile(
    r"(?i)answer|(?:correct|true|false) (?:option|choice|statement|match)|(?:options|statements|"
    r"choices|only)\b"
)
_DENIES = re.compile(r"(?i)\b(?:incorrect|false|wrong|not|eliminat\w+|invalid)\b|n't")
_MARKED = re.compile(r"boxed|(?<![\w}])[(\[](?:\\[a-z]+\{)?[A-D]\}?[)\]]|^\$[A-D, ]{1,10}\$")
# The reply ends in a lead-in and then a short line for each option.
_LISTED = re.compile(
    r":\**\s{0,4}\n((?:\s{0,4}[-*$ ]{0,4}[(\[]?[A-D][)\]][^\n]{0,200}(?:\n|$)){1,4})\s*$"
)
_NONE = re.compile(r"(?i)\bnone of\b|\bno (?:correct )?option")
_SENTENCES = re.compile(r"(?<=[.!?])\s+(?=[A-Z(\[$])|\n+")


def letters_in(reply: str, *, several: bool) -> str:
    """The options that the reply settles on, in order, or an empty string."""
    reply = reply[-SEARCHED:]
    with contextlib.suppress(CutOffError):
        if boxed := _boxed_letters(reply, several=several):
            return boxed
    if len(reply) < 40 and (only := _letters(plain(reply), bare=True)):
        return "".join(sorted(set(only))) if several or len(only) == 1 else ""
    if listed := _LISTED.search(reply):
        chosen = "".join(_affirmed(line)[:1] for line in listed[1].splitlines())
        if chosen and (several or len(chosen) == 1):
            return "".join(sorted(set(chosen)))
    # A colon at the end of a line leads on to the next.
    sentences = [s for s in _SENTENCES.split(re.sub(r":\**\s*\n+", ": ", reply)) if s.strip()]
    for back, sentence in enumerate(reversed(sentences[-8:] if several else sentences)):
        if back < 3 and _NONE.search(sentence) and not _letters(sentence):
            return ""
        chosen = _affirmed(sentence)
        last_word = not back and len(set(_letters(sentence))) > several
        concludes = _SUMS_UP.search(sentence) or (not several and _CONCLUDES.search(sentence))
        if chosen and (concludes or last_word):
            return "".join(sorted(set(chosen))) if several else chosen[0]
    # With no summing up, gather the verdicts on the options one by one.
    verdicts = "".join(
        _affirmed(s)
        for s in sentences
        if re.search(r"(?i)\b(?:is|are) (?:\w+ )?(?:correct|true)", s)
    )
    return "".join(sorted(set(verdicts))) if several else verdicts[-1:]


def _boxed_letters(reply: str, *, several: bool) -> str:
    found, box = "", last_box(reply)
    while box:
        text = plain(box.text)
        found += _letters(re.sub(r"^\W*\((?=[A-D] ?,)", "", text), bare=len(text) < 16)
        earlier = last_box(reply, box.start)
        box = earlier if several and earlier and box.start - earlier.end < 16 else None
    return "".join(sorted(set(found)))


def _affirmed(sentence: str) -> str:
    """The letters of a sentence, less those of any clause that denies them."""
    sentence = re.sub(r"\$[^$]*\$", lambda math: math[0] * bool(_MARKED.search(math[0])), sentence)
    clauses = re.split(
        r"\b(?:while|but|whereas|and (?=(?:options?|statements?) ))|;", plain(sentence)
    )
    asks_for_false = re.search(r"(?i)(?:false|incorrect) (?:statement|option)", sentence)
    return "".join(
        _letters(c, bare=True) for c in clauses if asks_for_false or not _DENIES.search(c)
    )


def _letters(text: str, *, bare: bool = False) -> str:
    found = _LETTER.findall(text)
    bracketed = "".join(inside for inside, _ in found)
    if bracketed or not bare:
        return bracketed
    text = re.sub(r"^\W*A (?=[a-z]{3,}\b)(?!and\b|are\b)", "", text)
    return "".join(alone for _, alone in _LETTER.findall(text)) or "".join(_RUN.findall(text))


def number_in(reply: str) -> float | None:
    """The number that the reply settles on, whatever unit or words follow it."""
    reply = reply[-SEARCHED:]
    try:
        found = final_answer(reply)
    except CutOffError:
        return None
    if found and found.form != "bare":
        return _concluding(found.text, first=True)
    sentences = [s for s in _SENTENCES.split(reply) if re.search(r"\d", s)]
    return _concluding(sentences[-1], first=False) if sentences else None


def _concluding(text: str, *, first: bool) -> float | None:
    text = re.sub(
        r"(?i),? *\(?(?:correct|rounded|round(?:ing)? off|up) ?(?:off|up)? to .{0,12}decimal "
        r"\w+\)?",
        "",
        text,
    )
    tokens = tokens_of(text)
    numbers = [
        n for n, token in enumerate(tokens) if token.kind == "number" and not _is_raised(tokens, n)
    ]
    leads = first and numbers[:1] == [0] and not any(token.text == "=" for token in tokens)
    links = (
        []
        if leads
        else [
            n + 1 for n, token in enumerate(tokens) if token.text in ("=", "is", "are", "be", ":")
        ]
    )
    start = max(
        (n for n in links if numbers and n <= numbers[-1]),
        default=0 if first or not numbers else numbers[-1],
    )
    for at in range(start, min(len(tokens), start + 12)):
        with contextlib.suppress(UnreadableError):
            return Arithmetic(tokens, at).value()
    return None


def _is_raised(tokens: list[Token], at: int) -> bool:
    return "^" in [token.text for token in tokens[max(0, at - 3) : at]]
