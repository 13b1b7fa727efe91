"""Whether a value is physically possible, judging by its name and unit."""

import re
from functools import lru_cache
from math import inf

from ..units import dimension_name, look_up

LIGHT_SPEED = 3.01e8

# A change, a component or a coordinate of anything may be negative.
_SIGNED = re.compile(
    r"change|delta|differen|shift|relative|component|rate|gain|loss|lost|signed|position|coordinate|^[xyz]_"
)
_BY_NAME = [
    (re.compile(pattern), dimensions, low, high)
    for pattern, dimensions, low, high in (
        (r"restitution", ("",), 0, 1),
        (r"efficiency|reflectance", ("",), 0, 1),
        (r"friction|^mu(_|$)", ("",), 0, 10),
        (r"refractive|index_of_refraction", ("",), 1, 10),
        (r"speed", ("m*s^-1",), 0, LIGHT_SPEED),
        (r"tension|normal", ("kg*m*s^-2",), 0, inf),
        (r"kinetic_energy", ("kg*m^2*s^-2",), 0, inf),
        (r"radius(?!.*curv)|wavelength|diameter|thickness", ("m",), 0, inf),
    )
]
# Mass, time, moment of inertia, stiffness, density, resistance, capacitance and inductance.
_POSITIVE = {
    *("kg", "s", "kg*m^2", "kg*s^-2", "kg*m^-3"),
    *("kg*m^2*s^-3*A^-2", "kg^-1*m^-2*s^4*A^2", "kg*m^2*s^-2*A^-2"),
}


def is_physical(name: str, value: float, unit: str) -> bool:
    factor, low, high = _bounds(name.lower(), unit)
    return low <= value * factor <= high


@lru_cache(maxsize=1 << 14)
def _bounds(name: str, unit: str) -> tuple[float, float, float]:
    known = look_up(unit)
    if known is None:
        return 1.0, -inf, inf
    dimension = dimension_name(known.dimension)
    if not _SIGNED.search(name) and not known.angle:
        for pattern, dimensions, low, high in _BY_NAME:
            if dimension in dimensions and pattern.search(name):
                return known.factor, low, high
        if dimension in _POSITIVE:
            return known.factor, 0, inf
    limit = LIGHT_SPEED if dimension == "m*s^-1" else inf
    return known.factor, -limit, limit
