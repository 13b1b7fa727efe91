"""Kinds of quantity. A kind is positive unless its bounds say otherwise.

Where a sign matters there are two kinds, such as Speed and Velocity. A law takes the signed one
only if it really holds for both signs, because a square then has two roots.
"""

from math import inf, pi
from typing import Annotated

from ipg_env.physics import Kind, Real

# Pure numbers
Ratio = Annotated[Real, Kind("ratio", "")]
SignedRatio = Annotated[Real, Kind("ratio", "", low=-inf)]
Fraction = Annotated[Real, Kind("fraction", "", high=1)]
Count = Annotated[Real, Kind("number", "")]
FrictionCoefficient = Annotated[Real, Kind("friction coefficient", "", high=1.6)]

# Angles. Solutions show the first three in degrees, so those belong inside sin, cos and tan only.
Angle = Annotated[Real, Kind("angle", "rad", high=pi / 2, in_degrees=True)]
WideAngle = Annotated[Real, Kind("angle", "rad", high=pi, in_degrees=True)]
SignedAngle = Annotated[Real, Kind("angle", "rad", low=-pi / 2, high=pi / 2, in_degrees=True)]
Radians = Annotated[Real, Kind("angle", "rad")]

# Space and time
Length = Annotated[Real, Kind("length", "m", ("cm", "mm", "km", "um", "nm"))]
Position = Annotated[Real, Kind("displacement", "m", ("cm", "mm", "km"), low=-inf)]
Area = Annotated[Real, Kind("area", "m^2", ("cm^2", "mm^2"))]
Volume = Annotated[Real, Kind("volume", "m^3", ("cm^3", "L"))]
Time = Annotated[Real, Kind("time", "s", ("ms", "us", "ns"))]
Frequency = Annotated[Real, Kind("frequency", "Hz", ("kHz", "MHz", "GHz"))]
Speed = Annotated[Real, Kind("speed", "m/s")]
Velocity = Annotated[Real, Kind("velocity", "m/s", low=-inf)]
Acceleration = Annotated[Real, Kind("acceleration", "m/s^2")]
SignedAcceleration = Annotated[Real, Kind("acceleration", "m/s^2", low=-inf)]
AngularSpeed = Annotated[Real, Kind("angular speed", "rad/s")]
AngularVelocity = Annotated[Real, Kind("angular velocity", "rad/s", low=-inf)]
AngularAcceleration = Annotated[Real, Kind("angular acceleration", "rad/s^2")]
SignedAngularAcceleration = Annotated[Real, Kind("angular acceleration", "rad/s^2", low=-inf)]

# Mechanics
Mass = Annotated[Real, Kind("mass", "kg", ("g",))]
Density = Annotated[Real, Kind("density", "kg/m^3")]
Force = Annotated[Real, Kind("force", "N", ("kN", "mN", "uN"))]
SignedForce = Annotated[Real, Kind("force", "N", ("kN", "mN"), low=-inf)]
Stiffness = Annotated[Real, Kind("stiffness", "N/m", ("kN/m",))]
Pressure = Annotated[Real, Kind("pressure", "Pa", ("kPa", "MPa", "GPa"))]
Energy = Annotated[Real, Kind("energy", "J", ("kJ", "MJ", "mJ", "uJ"))]
SignedEnergy = Annotated[Real, Kind("energy", "J", ("kJ", "MJ", "mJ", "uJ"), low=-inf)]
Power = Annotated[Real, Kind("power", "W", ("kW", "MW", "mW", "uW"))]
Momentum = Annotated[Real, Kind("momentum", "kg*m/s")]
SignedMomentum = Annotated[Real, Kind("momentum", "kg*m/s", low=-inf)]
Impulse = Annotated[Real, Kind("impulse", "N*s")]
Torque = Annotated[Real, Kind("torque", "N*m")]
SignedTorque = Annotated[Real, Kind("torque", "N*m", low=-inf)]
MomentOfInertia = Annotated[Real, Kind("moment of inertia", "kg*m^2")]
AngularMomentum = Annotated[Real, Kind("angular momentum", "kg*m^2/s")]

# Electromagnetism
Charge = Annotated[Real, Kind("charge", "C", ("mC", "uC", "nC", "pC"))]
SignedCharge = Annotated[Real, Kind("charge", "C", ("mC", "uC", "nC", "pC"), low=-inf)]
Voltage = Annotated[Real, Kind("voltage", "V", ("mV", "kV", "uV"))]
Potential = Annotated[Real, Kind("potential", "V", ("mV", "kV"), low=-inf)]
Current = Annotated[Real, Kind("current", "A", ("mA", "uA"))]
SignedCurrent = Annotated[Real, Kind("current", "A", ("mA", "uA"), low=-inf)]
Resistance = Annotated[Real, Kind("resistance", "ohm", ("kohm", "Mohm"))]
Capacitance = Annotated[Real, Kind("capacitance", "F", ("mF", "uF", "nF", "pF"))]
Inductance = Annotated[Real, Kind("inductance", "H", ("mH", "uH"))]
ElectricField = Annotated[Real, Kind("electric field", "V/m", ("kV/m",))]
MagneticField = Annotated[Real, Kind("magnetic field", "T", ("mT", "uT"))]
MagneticFlux = Annotated[Real, Kind("magnetic flux", "Wb", ("mWb", "uWb"))]
Intensity = Annotated[Real, Kind("intensity", "W/m^2")]
