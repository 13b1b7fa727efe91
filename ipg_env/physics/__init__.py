"""What a pack is written with: kinds of quantity, laws, settings, ports and stages."""

from .kinds import Constant, Kind
from .laws import law
from .ranges import Draw, Range, between, near, one_of, whole
from .scene import Port, Scene, stage
from .settings import Setting
from .terms import (
    Quantity,
    Real,
    acos,
    asin,
    atan,
    cos,
    degrees,
    exp,
    hypot,
    log,
    pi,
    sin,
    sqrt,
    tan,
)

__all__ = [
    "Constant",
    "Draw",
    "Kind",
    "Port",
    "Quantity",
    "Range",
    "Real",
    "Scene",
    "Setting",
    "acos",
    "asin",
    "atan",
    "between",
    "cos",
    "degrees",
    "exp",
    "hypot",
    "law",
    "log",
    "near",
    "one_of",
    "pi",
    "sin",
    "sqrt",
    "stage",
    "tan",
    "whole",
]
