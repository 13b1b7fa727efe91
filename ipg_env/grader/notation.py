"""Reducing LaTeX, Markdown and Unicode to one plain notation, and that to tokens."""

import re
from typing import NamedTuple

_WRAPPERS = re.compile(
    r"\\(?:textcolor\{\w+\}|text(?:bf|it|rm|sf|tt|normal|up)?|math(?:rm|bf|it|sf|tt)|operatorname"
    r"|bm|boldsymbol|[mh]box|emph|underline|num|si|unit|boxed|fbox)\s*\{|\\.|[{}]",
    re.DOTALL,
)
_SIUNITX = re.compile(r"\\(?:SI|qty)\s*(?:\[[^\]]*\])?\{([^{}]*)\}\s*\{|\\ang\s*\{([^{}]*)\}")
_PREFIXES = "tera|giga|mega|kilo|centi|milli|micro|nano|pico|femto"
# Units that get parted from a prefix: kilo-ohms, electron volts.
_PARTED = "ohm|farad|volt|electron|amp|ampere|coulomb|joule|watt|newton|tesla|weber|hertz|second"
_PARTED += "|meter|metre|gram|pascal|henry|henrie"
_COMMANDS = {
    **dict.fromkeys(("times", "cdot", "cdotp", "ast"), "*"),
    **dict.fromkeys(("approx", "simeq", "cong", "equiv", "doteq", "Rightarrow", "implies"), "="),
    **dict.fromkeys(("frac", "dfrac", "tfrac", "cfrac", "nicefrac", "sfrac"), "⅟"),
    **dict.fromkeys(("pm", "mp"), "±"),
    **dict.fromkeys(("le", "leq", "ge", "geq", "lt", "gt", "ne", "neq", "in", "to"), "<"),
    **dict.fromkeys(("mu", "upmu", "textmu"), "µ"),
    **dict.fromkeys(("Omega", "varOmega", "upOmega", "textohm"), "Ω"),
    **dict.fromkeys(("circ", "degree", "textdegree"), "°"),
    **dict.fromkeys(("quad", "qquad"), "\t"),
    **dict.fromkeys(("left", "right", "big", "Big", "bigl", "bigr", "Bigl", "Bigr"), ""),
    **dict.fromkeys(("displaystyle", "textstyle", "rm", "bf", "it", "large", "Large"), ""),
    **dict.fromkeys(("thinspace", "enspace", "space", "therefore"), " "),
    "sim": "∼",
    "textsuperscript": "^",
    "div": "/",
    "sqrt": "√",
    "pi": "π",
    "AA": "Å",
    "lor": " or ",
}
_SYMBOLS = str.maketrans(
    {
        **dict.fromkeys("−‐‑﹣－", "-"),
        **dict.fromkeys("×·⋅∙•✕∗", "*"),
        **dict.fromkeys("≈≃≅＝⇒", "="),
        **dict.fromkeys("≤≥>≠∈", "<"),
        **dict.fromkeys("~\u00a0\u2009\u202f\u200a\u2002\u2003\r\n", " "),
        **dict.fromkeys("$`&\u200b", ""),
        "∓": "±",
        "μ": "µ",
        "\u2126": "Ω",
        "\u212b": "Å",
        "º": "°",
        "˚": "°",
        "÷": "/",
        "⁄": "/",
        "∕": "/",
        "½": "⅟12",
        "¼": "⅟14",
        "¾": "⅟34",
        "⅓": "⅟13",
        "⅔": "⅟23",
        "∛": "√[3]",
        "—": "–",
    }
)
_SUPERSCRIPTS = str.maketrans("⁻⁺⁰¹²³⁴⁵⁶⁷⁸⁹", "-+0123456789")
# Each rewrite leads with a text that every match holds, so that most are skipped unsearched.
_REWRITES = [
    (needed, re.compile(pattern), replacement)
    for needed, pattern, replacement in (
        ("^", r"\^\s*(?:\{\s*[°o]\s*\}|°)", "°"),
        ("{", r"\{\s*\}", ""),
        ("{", r"\{(?<![_^]\{)([-+.*])\}", r"\1"),
        ("e{", r"(?<=\d)e\{([-+]?\d+)\}", r"e\1"),
        # Between two plain numbers a tilde is a range. Anywhere else it is "about".
        ("∼", r"((?:^|=) {0,8}[\d.]+ {0,8})∼(?= {0,8}\d)", r"\1–"),
        ("∼", "∼", "="),
        (";", r";\s*=", "="),
        ("!=", "!=", "<"),
        ("**", r"(?<=[\d)a-z])\*\*(?=-?\d)", "^"),
        ("", r"\*\*+|__|^\s*\*|\*\s*$", ""),
        ("+", r"\+\s*/\s*-|\+-", "±"),
        (
            "",
            r"(?<![\d.])([1-9]\d{0,2}(?:(?:,|\{,\}| )\d{3})+)(?!\d)",
            lambda m: re.sub(r"\D", "", m[1]),
        ),
        (",", r"(?<![\d.,])(\d+)(?:,|\{,\})(\d+)(?![\d.,])", r"\1.\2"),
        (".", r"\.(?:\d{3} ){1,9}\d{1,3}(?![\d.])", lambda m: m[0].replace(" ", "")),
        ("", rf"(?:{_PREFIXES}|electron)[- ](?=(?:{_PARTED})s?\b)", lambda m: m[0][:-1]),
        ("r", r"r\.p\.m\b\.?|r(?<![A-Za-z]r)/min\b", "rpm"),
        ("^", r"(?<=[\d)}])(?: {0,8}[xX] {0,8}| {1,8})(?=10 ?\^)", "*"),
        ("µ", r"µ\s+", "µ"),
        (" Ω", r"\b([kM]) +(?=Ω)", r"\1"),
        (
            "",
            r"(?i)[,(]?\s*(?:rounded\s+)?(?:to\s+)?(?:\d|three|four)\s*(?:s\.?\s?f\b\.?|"
            r"sig[a-z]*\.?\s*(?:fig|dig)[a-z]*\.?|d\.?p\b\.?|decimal places)\s*\)?",
            " ",
        ),
    )
]
_TOKEN = re.compile(
    r"(\s*)(?:((?:\d+\.?\d*(?<!\.)|\.\d+)(?:[eE][-+]?\d+)?)|([A-Za-zµΩÅ]+)|(_(?:\{[^{}]*\}|\w+)|\\[A-Za-z]+|\S))"
)


class Token(NamedTuple):
    text: str
    kind: str  # number, word, mark or end
    space: str  # the white space before it


END = Token("", "end", "")


def tokens_of(text: str) -> list[Token]:
    return [
        Token(number or word or mark, "number" if number else "word" if word else "mark", space)
        for space, number, word, mark in _TOKEN.findall(plain(text).rstrip())
    ]


def plain(text: str) -> str:
    if "\\" in text:
        text = _without_latex(text)
    if not text.isascii():
        text = re.sub("[⁻⁺⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda m: f"^{{{m[0].translate(_SUPERSCRIPTS)}}}", text)
    text = text.translate(_SYMBOLS)
    for needed, pattern, replacement in _REWRITES:
        if needed in text:
            text = pattern.sub(replacement, text)
    return text


def _without_latex(text: str) -> str:
    text = _SIUNITX.sub(lambda m: f"{m[2]}°" if m[1] is None else rf"{m[1]} \unit{{", text)
    text = re.sub(r"\\(?:color|hspace|begin|end)\{[^{}]*\}", "", text)
    text = re.sub(rf"\\({_PREFIXES})\s*\\([a-z]+)", r" \1\2 ", text)
    wrapping: list[bool] = []

    def unwrap(match: re.Match[str]) -> str:
        found = match[0]
        if found.endswith("{") and found != r"\{":
            wrapping.append(found != "{")
            return "\0" if wrapping[-1] else found
        return "\0" if found == "}" and wrapping and wrapping.pop() else found

    # The NUL ends a command's name, as the brace that it replaces did.
    text = re.sub(r"\\([A-Za-z]+|.)", _command, _WRAPPERS.sub(unwrap, text), flags=re.DOTALL)
    return text.replace("\0", "")


def _command(match: re.Match[str]) -> str:
    name = match[1]
    if name in _COMMANDS:
        return _COMMANDS[name]
    if name.isalpha():
        return f" {name} " if name.islower() and name not in _GREEK else f"\\{name} "
    return {"\\": ";", "%": "%", "{": "[", "}": "]"}.get(name, "" if name in "!()[]" else " ")


_GREEK = {
    *(
        "alpha",
        "beta",
        "gamma",
        "delta",
        "epsilon",
        "varepsilon",
        "eta",
        "theta",
        "kappa",
        "lambda",
    ),
    *("nu", "xi", "rho", "sigma", "tau", "phi", "varphi", "chi", "psi", "omega", "infty", "ell"),
    *("vec", "hat", "bar", "dot", "hbar"),
}
