"""Cards for units, kinds, ranges and settings."""

import math
import re
from fractions import Fraction
from functools import cache

from ..cards.format import KindCard, SettingCard, Span, UnitCard
from ..errors import PackError
from ..physics.kinds import Kind
from ..physics.ranges import Draw, Near
from ..physics.settings import Setting, SettingRange
from ..physics.terms import Symbol
from ..units import dimension_name, read_unit
from .code import definition
from .dimensions import require_alike
from .python import python
from .steps import quantities_in

_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_PREFIXES = {"": "", "k": "kilo", "M": "mega", "G": "giga", "c": "centi", "m": "milli"}
_PREFIXES |= {"u": "micro", "n": "nano", "p": "pico"}
_NAMES = {"m": "metres", "s": "seconds", "g": "grams", "N": "newtons", "J": "joules"}
_NAMES |= {"W": "watts", "Pa": "pascals", "Hz": "hertz", "A": "amperes", "V": "volts"}
_NAMES |= {"C": "coulombs", "F": "farads", "T": "teslas", "H": "henries", "Wb": "webers"}
_SPOKEN = {
    p + unit: prefix + name for p, prefix in _PREFIXES.items() for unit, name in _NAMES.items()
}
_SPOKEN |= {
    "m/s": "metres per second",
    "km/h": "kilometres per hour",
    "rad/s": "radians per second",
    "rpm": "revolutions per minute",
    "N/m": "newtons per metre",
    "N*m": "newton metres",
    "N*s": "newton seconds",
    "V/m": "volts per metre",
    "ohm": "ohms",
    "deg": "degrees",
    "rad": "radians",
    "min": "minutes",
    "hour": "hours",
    "day": "days",
    "year": "years",
    "eV": "electronvolts",
    "revolution": "revolutions",
}
_SHOWN = {"ohm": "Ω", "hour": "h", "day": "days", "year": "years", "revolution": "rev"}


@cache
def unit_card(text: str) -> UnitCard:
    if not re.fullmatch(r"[\w*/^(). %-]*", text):
        raise PackError(f"write the unit {text!r} in plain letters, such as m/s^2 or deg")
    text = "percent" if text == "%" else text
    factor = float(f"{read_unit(text).factor:.15g}")
    code = _factor_code(factor)
    shown = re.sub(r"[kMm]?ohm|[A-Za-z]+", lambda name: _shown(name[0]), text).replace("*", "·")
    latex = re.sub(r"\^(-?\d+)", r"^{\1}", shown).replace("·", r"\,")
    latex = latex.replace("Ω", r"\Omega").replace("µ", r"\mu ")
    shown = re.sub(r"\^(-?\d+)", lambda power: power[1].translate(_SUPERSCRIPTS), shown)
    if shown.startswith("1/"):
        raise PackError(f"write the unit {text} with a negative power, such as m^-1")
    shown, latex = {"": ("", ""), "deg": ("°", r"^\circ"), "percent": ("%", r"\%")}.get(
        text, (f" {shown}", rf"\ \mathrm{{{latex}}}")
    )
    spoken = _SPOKEN.get(text, "per cent" if text == "percent" else shown.strip())
    # A record's units are for any pint registry, and a plain one lacks these two.
    text = re.sub(r"\bdiopt(re|er)s?\b", "m^-1", re.sub(r"\brev\b", "revolution", text))
    return UnitCard(text, shown, latex, spoken, eval(code, {"math": math}), code)


def _shown(name: str) -> str:
    if name.endswith("ohm"):
        return name[:-3] + "Ω"
    return _SHOWN.get(name) or re.sub(r"^u(?=.)", "µ", name)


def _factor_code(factor: float) -> str:
    """The factor as a person would type it: `1e-06`, `5 / 18`, `math.pi / 180`."""
    if float(f"{factor:.6g}") != factor:
        for base, name in ((1.0, ""), (math.pi, "math.pi")):
            ratio = Fraction(factor / base).limit_denominator(100_000)
            if math.isclose(ratio * base, factor, rel_tol=1e-13):
                top = [str(ratio.numerator)] * (ratio.numerator != 1 or not name) + [name] * bool(
                    name
                )
                return " * ".join(top) + (
                    f" / {ratio.denominator}" if ratio.denominator > 1 else ""
                )
    return f"{factor:.15g}"


@cache
def kind_card(kind: Kind) -> KindCard:
    base = read_unit(kind.unit)
    if not math.isclose(base.factor, 1):
        raise PackError(f"the kind {kind.name!r} must have an SI unit, not {kind.unit}")
    usual = "deg" if kind.in_degrees else kind.unit
    units = _units(kind, (usual, *kind.also))
    return KindCard(
        dimension=dimension_name(base.dimension),
        powers=sum(round(2 * power) * 64**place for place, power in enumerate(base.dimension)),
        units=units,
        working=units[0],
        low=kind.low if math.isfinite(kind.low) else None,
        high=kind.high if math.isfinite(kind.high) else None,
    )


def _units(kind: Kind, texts: tuple[str, ...]) -> tuple[UnitCard, ...]:
    for text in texts:
        require_unit(kind, text)
    return tuple(map(unit_card, texts))


def require_unit(kind: Kind, text: str) -> None:
    if read_unit(text).dimension != read_unit(kind.unit).dimension or (
        kind.in_degrees and not text
    ):
        raise PackError(f"{text or 'no unit'} is not a unit of {kind.name}")


def span_card(draw: Draw, kind: Kind) -> Span:
    if isinstance(draw, SettingRange):
        return Span(draw.low, draw.high, (), key=draw.key)
    if not isinstance(draw, Near):
        return Span(draw.low, draw.high, _units(kind, draw.units), draw.choices)
    require_alike(Symbol(kind.name, kind), draw.scale, "near(...)")
    slots: dict[Symbol, str] = {q: f"v[{q.index}]" for q in quantities_in(draw.scale)}
    scale = definition(["v"], [f"return {python(draw.scale, slots.__getitem__)}"])
    return Span(draw.low, draw.high, _units(kind, draw.units), scale=scale)


@cache
def setting_card(setting: Setting) -> SettingCard:
    words, spans = {}, {}
    for key, value in setting.offers().items():
        if isinstance(value, str):
            if re.search(r'[\x00-\x1f"\\]', value):
                raise PackError(
                    f'{key} in setting {setting.name!r} holds a ", a \\ or a line break'
                )
            words[key] = tuple(value.split("|"))
        else:
            if len({read_unit(unit).dimension for unit in value.units}) > 1:
                raise PackError(f"the units of {key} in setting {setting.name!r} disagree")
            units = tuple(map(unit_card, value.units))
            spans[key] = Span(value.low, value.high, units, value.choices)
    return SettingCard(setting.name, type(setting).__name__, words, spans)
