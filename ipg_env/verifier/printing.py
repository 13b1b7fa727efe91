"""The numbers that a text prints."""

import re

_NUMBER = re.compile(r"(?<![\w.])([-−]?\d+(?:\.\d+)?)(?:[eE]([-+]?\d+)| × 10([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+))?")
_PLAIN = str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789")


def numbers_in(text: str) -> list[float]:
    return [
        float(f"{digits}e{exponent or raised or 0}".translate(_PLAIN))
        for digits, exponent, raised in _NUMBER.findall(text)
    ]
