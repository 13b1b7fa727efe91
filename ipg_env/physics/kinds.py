"""Kinds of quantity, and the constants of nature."""

import math
from dataclasses import dataclass
from typing import get_args

from ..errors import PackError


@dataclass(frozen=True)
class Kind:
    """What a quantity is. Use it as `Speed = Annotated[Real, Kind("speed", "m/s")]`.

    Laws work in `unit`, which is SI. `also` lists the units that a problem may pick by magnitude.
    A value outside (`low`, `high`) is unphysical. With `in_degrees`, solutions show it in degrees.
    """

    name: str
    unit: str
    also: tuple[str, ...] = ()
    low: float = 0.0
    high: float = math.inf
    in_degrees: bool = False

    @property
    def signed(self) -> bool:
        return self.low < 0


def kind_of(annotation: object) -> Kind:
    for argument in get_args(annotation):
        if isinstance(argument, Kind):
            return argument
    raise PackError(f"{annotation!r} is not a kind of quantity, such as Mass or Speed")


@dataclass(frozen=True)
class Constant:
    """A constant that a problem states whenever it is used.

    `statements` are ways to state it after "Take" or "Use", with `{}` for its value and unit.
    """

    name: str
    kind: object
    symbol: str
    values: tuple[float, ...]
    statements: tuple[str, ...]
