"""Units as replies write them.

pint would read "as", "at" and "in" as units and "Nm" as a yarn count, so only the names here are
passed on to it.
"""

from fractions import Fraction
from functools import lru_cache

from ..units import Unit, look_up
from .notation import END, Token, tokens_of

# pint's names, each with its power.
Written = tuple[tuple[str, Fraction], ...]

_PREFIXES = {"": "", "G": "giga", "M": "mega", "k": "kilo", "c": "centi", "m": "milli"}
_PREFIXES |= {"µ": "micro", "u": "micro", "n": "nano", "p": "pico", "f": "femto"}
_BASES = {"m": "meter", "g": "gram", "s": "second", "N": "newton", "J": "joule", "W": "watt"}
_BASES |= {"Pa": "pascal", "Hz": "hertz", "A": "ampere", "V": "volt", "C": "coulomb", "F": "farad"}
_BASES |= {"T": "tesla", "H": "henry", "Wb": "weber", "Ω": "ohm", "ohm": "ohm", "S": "siemens"}
_BASES |= {"eV": "electron_volt", "L": "liter", "rad": "radian", "Wh": "watt_hour", "K": "kelvin"}
_BASES |= {"cal": "calorie", "bar": "bar", "mol": "mole", "Ohm": "ohm"}
_SYMBOLS = {p + s: prefix + name for p, prefix in _PREFIXES.items() for s, name in _BASES.items()}
_SYMBOLS |= {"THz": "terahertz", "TW": "terawatt", "TJ": "terajoule", "hPa": "hectopascal"}
_SYMBOLS |= {"dm": "decimeter", "Kg": "kilogram", "KJ": "kilojoule", "KW": "kilowatt"}
_SYMBOLS |= {"KN": "kilonewton", "KHz": "kilohertz", "hz": "hertz", "l": "liter"}
_SYMBOLS |= {"ml": "milliliter", "h": "hour", "°": "degree", "%": "percent", "Å": "angstrom"}
_SYMBOLS |= {"D": "diopter", "G": "gauss_si", "t": "tonne", "AU": "astronomical_unit", "d": "day"}
_SYMBOLS |= {"VA": "watt", "kVA": "kilowatt", "mmHg": "mmHg", "cc": "milliliter"}

_NAMES = {name: name for name in _BASES.values()}
_NAMES |= {"metre": "meter", "litre": "liter", "amp": "ampere", "sec": "second", "gramme": "gram"}
_NAMES |= {"electronvolt": "electron_volt", "henrie": "henry"}
_WORDS = {
    p + word: p + name for p in (*_PREFIXES.values(), "tera") for word, name in _NAMES.items()
}
_WORDS |= {name: name for name in ("minute", "hour", "day", "year", "degree", "revolution", "rpm")}
_WORDS |= {name: name for name in ("percent", "tonne", "angstrom", "micron", "diopter", "atm")}
_WORDS |= {name: name for name in ("mph", "mile", "foot", "inch", "yard", "knot", "psi", "erg")}
_WORDS |= {name: name for name in ("dyne", "horsepower", "atmosphere", "torr", "rps", "lbf", "kph")}
_WORDS |= {"min": "minute", "hr": "hour", "yr": "year", "deg": "degree", "rev": "revolution"}
_WORDS |= {"turn": "revolution", "rotation": "revolution", "dioptre": "diopter", "ft": "foot"}
_WORDS |= {"feet": "foot", "inche": "inch", "lb": "pound", "pound": "pound", "hp": "horsepower"}
_WORDS |= {
    "gauss": "gauss_si",
    "kilohm": "kiloohm",
    "megohm": "megaohm",
    "kmh": "kph",
    "mi": "mile",
}
_WORDS |= {"mol": "mole", "kmph": "kph", "rad": "radian", "kwh": "kilowatt_hour", "kg": "kilogram"}
_WORDS |= {"dpt": "diopter", "cycle": "revolution", "oscillation": "revolution"}
_WORDS |= dict.fromkeys(("fringe", "line", "slit", "photon", "electron"), "dimensionless")

_POWER_AFTER = {"squared": 2, "cubed": 3}
_POWER_BEFORE = {"square": 2, "sq": 2, "cubic": 3, "inverse": -1, "full": 1, "complete": 1}
_RUN_TOGETHER = ("kg", "kN", "mN", "Pa", "rad", "Wb", "km", "cm", "mm", "mA", *"NJWVACTHFΩmsg")


@lru_cache(maxsize=4096)
def names_in(word: str) -> tuple[str, ...]:
    """The units that a word stands for: none, one, or several run together, as in Nm."""
    lower = word.lower()
    name = _SYMBOLS.get(word) or _WORDS.get(lower) or _WORDS.get(lower.removesuffix("s"))
    if name:
        return (name,)
    # "As" and "Am" begin sentences more often than they are units.
    for first in _RUN_TOGETHER if len(word) <= 6 and word not in ("As", "Am") else ():
        rest = word.removeprefix(first)
        if rest != word and (rest in _RUN_TOGETHER or (first == "kg" and rest == "ms")):
            return _SYMBOLS[first], *(("meter", "second") if rest == "ms" else (_SYMBOLS[rest],))
    return ()


@lru_cache(maxsize=4096)
def unit_of(written: Written) -> Unit:
    unit = Unit()
    for name, power in written:
        unit = unit.times(look_up(name) or Unit(), power)
    return unit


def read_written(tokens: list[Token], at: int, depth: int = 0) -> tuple[Written, int]:
    """The unit that starts at `at`, if any, and where it ends."""
    parts: list[tuple[str, Fraction]] = []
    sign = 1
    while len(parts) < 12 and depth < 4:
        token, start, before = _at(tokens, at), at, 1
        if token.text == "per" and _at(tokens, at + 1).text == "cent":
            return (*parts, ("percent", Fraction(1))), at + 2
        if token.text in ("/", "per"):
            # All that follows a stroke is below it: J/kg K.
            sign, start = -1, at + 1
        elif token.text == "1" and not parts and _at(tokens, at + 1).text == "/":
            sign, start = -1, at + 2
        elif token.text == "*" or (
            token.text in ("-", ".") and parts and not _at(tokens, at + 1).space
        ):
            start = at + 1
        if _at(tokens, start).text in _POWER_BEFORE:
            before, start = _POWER_BEFORE[tokens[start].text], start + 1
        factor, end = _factor(tokens, start, depth, bracketed=start > at or not parts)
        if not factor:
            break
        parts += [(name, power * sign * before) for name, power in factor]
        at = end
    return tuple(parts), at


def _factor(tokens: list[Token], at: int, depth: int, *, bracketed: bool) -> tuple[Written, int]:
    token = _at(tokens, at)
    if token.text == "⅟":
        one = [t.text for t in tokens[at + 1 : at + 4]] == ["{", "1", "}"]
        top, middle = ((), at + 4) if one else _factor(tokens, at + 1, depth + 1, bracketed=True)
        bottom, end = _factor(tokens, middle, depth + 1, bracketed=True)
        return ((*top, *((name, -power) for name, power in bottom)) if bottom else ()), end
    if token.text == "{" or (token.text in ("(", "[") and bracketed):
        inner, end = read_written(tokens, at + 1, depth + 1)
        if _at(tokens, end).text not in (")", "}", "]"):
            return (), at
        power, end = _power(tokens, end + 1)
        return tuple((name, own * power) for name, own in inner), end
    names = names_in(token.text) if token.kind != "number" else ()
    qualified = _at(tokens, at + 1).text in ("_rms", "_{rms}", "_{RMS}")
    power, end = _power(tokens, at + 1 + qualified)
    if token.text == "ms" and power < 0:
        names = ("meter", "second")
    elif token.text == "Am" and power != 1:
        names = ("ampere", "meter")
    return (
        *((name, Fraction(1)) for name in names[:-1]),
        *((name, power) for name in names[-1:]),
    ), end


def _power(tokens: list[Token], at: int) -> tuple[Fraction, int]:
    token = _at(tokens, at)
    if token.text in _POWER_AFTER:
        return Fraction(_POWER_AFTER[token.text]), at + 1
    if token.text in ("2", "3") and not token.space and tokens[at - 1].kind == "word":
        return Fraction(token.text), at + 1
    if token.text != "^":
        return Fraction(1), at
    braced = _at(tokens, at + 1).text in ("{", "(")
    start = at + 1 + braced
    negative = _at(tokens, start).text in ("-", "–")
    digits = _at(tokens, start + negative).text
    if digits not in ("1", "2", "3", "4", "5", "6"):
        return Fraction(1), at
    return Fraction(-int(digits) if negative else int(digits)), start + negative + 1 + braced


def _at(tokens: list[Token], at: int) -> Token:
    return tokens[at] if at < len(tokens) else END


@lru_cache(maxsize=4096)
def pint_unit(text: str) -> str:
    """A unit in free text or LaTeX, as pint reads it. Empty if the text is not wholly a unit."""
    tokens = tokens_of(text)
    written, end = read_written(tokens, 0)
    parts = (name if power == 1 else f"{name}^{power}" for name, power in written)
    return "*".join(parts) if end == len(tokens) else ""
