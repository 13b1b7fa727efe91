"""Constants of nature. Their values vary as books' do, so that a solver has to read them."""

from typing import Annotated

from ipg_env.physics import Constant, Kind, Real

from .quantities import Acceleration, Charge, Mass, Speed

GravitationalConstant = Annotated[Real, Kind("gravitational constant", "N*m^2/kg^2")]
CoulombConstant = Annotated[Real, Kind("coulomb constant", "N*m^2/C^2")]
Permittivity = Annotated[Real, Kind("permittivity", "F/m")]
Permeability = Annotated[Real, Kind("permeability", "T*m/A")]

GRAVITY = Constant(
    "acceleration due to gravity",
    Acceleration,
    "g",
    (9.8, 9.81, 10),
    ("g = {}", "g = {}", "g = {} for the acceleration <due to gravity|of free fall>"),
)
GRAVITATION = Constant(
    "constant of gravitation", GravitationalConstant, "G", (6.67e-11, 6.674e-11), ("G = {}",)
)
COULOMB = Constant("Coulomb constant", CoulombConstant, "k", (8.99e9, 9e9), ("1/(4πε₀) = {}",))
PERMITTIVITY = Constant(
    "permittivity of free space",
    Permittivity,
    r"\varepsilon_0",
    (8.85e-12, 8.854e-12),
    ("ε₀ = {}",),
)
PERMEABILITY = Constant(
    "permeability of free space", Permeability, r"\mu_0", (1.257e-6, 1.26e-6), ("μ₀ = {}",)
)
LIGHT_SPEED = Constant(
    "speed of light in vacuum", Speed, "c", (3e8, 2.998e8), ("c = {}", "c = {} for light in vacuum")
)
ELEMENTARY_CHARGE = Constant("elementary charge", Charge, "e", (1.6e-19, 1.602e-19), ("e = {}",))
ELECTRON_MASS = Constant(
    "electron mass", Mass, "m_e", (9.11e-31, 9.1e-31), ("an electron mass of {}",)
)
