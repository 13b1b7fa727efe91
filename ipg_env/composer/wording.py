"""Turning prose with choices in it into finished text."""

import re
from collections.abc import Callable, Mapping, Set
from math import floor

from ..cards.format import ARTICLE, WORD, Either, Prose, SettingCard, Synonyms, Value, When

_BEFORE_VOWEL = re.compile(
    f"{ARTICLE}(?= (?:[aio](?!ne\\b)|[AEIO]|e(?!u)|u(?!ni|s[eu]|ti|ra)|8|1[18](?!\\d)"
    "|hour|[LRSX][A-Z-]))"
)


class Words(dict[str, str]):
    """The settings' words. Of synonyms one is drawn, and then kept for the whole problem."""

    def __init__(self, settings: Mapping[str, SettingCard], random: Callable[[], float]) -> None:
        self.settings = settings
        self.random = random

    def __missing__(self, key: str) -> str:
        options = self.settings[key.partition(".")[0]].words[key]
        word = self[key] = options[floor(self.random() * len(options))]
        return word

    def finish(self, text: str) -> str:
        parts = text.split(WORD)
        if len(parts) > 1:
            parts[1::2] = map(self.__getitem__, parts[1::2])
            text = "".join(parts)
        return with_articles(text)


def with_articles(text: str) -> str:
    """Settle each undecided "a" or "an"."""
    return _BEFORE_VOWEL.sub("n", text).replace(ARTICLE, "") if ARTICLE in text else text


def tell(
    prose: Prose,
    out: list[str],
    values: dict[int, str],
    used: Set[int],
    random: Callable[[], float],
) -> None:
    """Append the prose to `out`. A value that gets printed is removed from `values`."""
    for part in prose:
        if type(part) is str:
            out.append(part)
        elif type(part) is Value:
            if part.slot in values:
                out += part.before, values.pop(part.slot), part.after
        elif type(part) is Synonyms:
            out.append(part.options[floor(random() * len(part.options))])
        elif type(part) is int:
            out.append(values.pop(part))
        elif type(part) is Either:
            tell(part.options[floor(random() * len(part.options))], out, values, used, random)
        elif type(part) is When:
            if values.keys() >= part.given and used >= part.used:
                tell(part.then, out, values, used, random)
            elif part.otherwise:
                tell(part.otherwise, out, values, used, random)
