"""Reading the marks in a telling: `<one|another>`, `[ only if {given}|otherwise]`."""

import re
from collections.abc import Iterable

from ..cards.format import ARTICLE, WORD, Either, Part, Prose, Synonyms, Value, When
from ..errors import PackError

_TOKEN = re.compile(r"([<>\[\]|]|\{[#?]\d+\})")
_WORD = re.compile(r"\{@([\w.]+)\}")
# An article before words that vary. A capital A in mid-sentence is a label: "block A[ of mass…]".
_ARTICLE = re.compile(r"\b(?:(a)|(?<![\w,}\]>] )(A))n?(?= ?[\[<]| \{|[|>\]]|(?<=a) [aeio])")


def plain(text: str) -> str:
    """Text without choices in it: a phrase, or the reason for a step."""
    marked = _ARTICLE.sub(lambda match: (match[1] or match[2]) + ARTICLE, text)
    return _WORD.sub(rf"{WORD}\1{WORD}", marked)


def _simplest(part: Either | When) -> Part:
    """The same part in a form that is quicker to tell, if it has one."""
    if isinstance(part, Either):
        flat = all(isinstance(each, str) for option in part.options for each in option)
        return Synonyms(tuple("".join(map(str, each)) for each in part.options)) if flat else part
    others = [n for n, each in enumerate(part.then) if not isinstance(each, str)]
    if len(others) == len(part.given) == 1 and not part.used and not part.otherwise:
        at = others[0]
        before, after = ("".join(map(str, side)) for side in (part.then[:at], part.then[at + 1 :]))
        if isinstance(slot := part.then[at], int):
            return Value(before, slot, after)
    return part


def mentioned(texts: Iterable[str]) -> tuple[int, ...]:
    """The slots that are written as `{quantity:?}`."""
    return tuple(sorted({int(n) for text in texts for n in re.findall(r"\{\?(\d+)\}", text)}))


def parse(text: str, *, printable: set[int], bare: bool = False) -> Prose:
    """`printable` are the slots that may be given; with `bare`, a value needs no brackets."""
    tokens = [token for token in _TOKEN.split(plain(text)) if token]
    tokens.reverse()

    def fault(problem: str) -> PackError:
        readable = _WORD.sub(r"{\1}", text)
        return PackError(f"{problem} in {readable!r}")

    def sequence(when: tuple[list[int], list[int]] | None) -> Prose:
        parts: list[Part] = []
        while tokens and tokens[-1] not in ("|", ">", "]"):
            token = tokens.pop()
            if token == "<":
                parts.append(_simplest(Either(alternatives(">", when))))
            elif token == "[":
                needs: tuple[list[int], list[int]] = ([], [])
                then, *otherwise = alternatives("]", needs)
                if len(otherwise) > 1 or not any(needs):
                    raise fault("[square brackets] need a quantity, and at most one |,")
                given, used = map(frozenset, needs)
                parts.append(_simplest(When(given, used, then, otherwise[0] if otherwise else ())))
            elif token.startswith(("{#", "{?")):
                slot, shown = int(token[2:-1]), token[1] == "#"
                if shown and slot not in printable:
                    raise fault("only the stage's own causes and effects can be printed")
                if when is not None:
                    when[not shown].append(slot)
                elif not bare:
                    raise fault("a quantity may be unknown, so it must stand in [square brackets]")
                parts += [slot] if shown else []
            elif "{" in token or "}" in token:
                raise fault("a stray brace (is the f missing before the quotes?)")
            else:
                parts.append(token)
        return tuple(parts)

    def alternatives(closer: str, when: tuple[list[int], list[int]] | None) -> tuple[Prose, ...]:
        options = [sequence(when)]
        while tokens and tokens[-1] == "|":
            tokens.pop()
            options.append(sequence(when if closer == ">" else None))
        if not tokens or tokens.pop() != closer:
            raise fault(f"a {closer} is missing")
        return tuple(options)

    prose = sequence(None)
    if tokens:
        raise fault(f"a stray {tokens[-1]}")
    return prose
