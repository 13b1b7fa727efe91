"""Systems that gain or lose mass in a steady stream."""

from typing import Annotated

from ipg_env.physics import Kind, Real, law, log

from ...quantities import Force, Mass, Speed, Time

MassRate = Annotated[Real, Kind("mass flow rate", "kg/s")]


@law
def mass_transferred(rate: MassRate, time: Time) -> Mass:
    """A steady stream delivers a mass equal to its rate times the time."""
    return rate * time


@law
def thrust_of_stream(rate: MassRate, speed_change: Speed) -> Force:
    """The force that goes with a stream is its mass per unit time times its change of velocity."""
    return rate * speed_change


@law
def rocket_equation(exhaust_speed: Speed, initial_mass: Mass, final_mass: Mass) -> Speed:
    """Thrust adds the exhaust speed times the logarithm of the mass ratio to a rocket's speed."""
    return exhaust_speed * log(initial_mass / final_mass)
