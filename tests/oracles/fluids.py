"""Liquids, by integrating pressures over surfaces and Euler's equation along streamlines."""

import numpy as np
from scipy.integrate import quad
from scipy.optimize import brentq, minimize_scalar

from . import oracle
from .numerics import run_for, run_until


def _pressure(density, g, depth):
    return quad(lambda z: density * g, 0, depth)[0]


def _over_disc(value, diameter):
    return quad(lambda r: value * 2 * np.pi * r, 0, diameter / 2)[0]


def _upthrust(density, g, volume):
    """The pressure on a sphere of that volume, summed over its surface."""
    radius = (3 * volume / 4 / np.pi) ** (1 / 3)
    return quad(lambda c: density * g * radius * (2 + c) * c * 2 * np.pi * radius**2, -1, 1)[0]


def _euler_drop(density, first, last):
    """The fall of pressure along a level streamline on which the speed changes smoothly."""
    places = np.linspace(0, 1, 2001)
    speeds = first + (last - first) * np.sin(np.pi * places / 2) ** 2
    return np.trapezoid(density * speeds * np.gradient(speeds, places), places)


@oracle
def density_bottle(w):
    volume = (w.m_1 - w.m_0) / w.rho_w
    return {"V_b": volume, "m_2": w.m_1 + (w.rho - w.rho_w) * volume}


@oracle
def balanced_columns(w):
    # The boundary sinks, and the other surface rises, until the potential energy is least.
    def energy(x):
        return w.rho_w * x**2 + w.rho * w.h_c * (w.h_c / 2 - x)

    level = 2 * minimize_scalar(energy).x
    return {"h_w": level, "delta": w.h_c - level}


@oracle
def weighed_in_two_liquids(w):
    volume = brentq(lambda v: w.W_s - _upthrust(w.rho_w, w.g, v) - w.T_1, 1e-6, 1)
    reading = w.W_s - _upthrust(w.rho, w.g, volume)
    return {"V_s": volume, "rho_s": w.W_s / w.g / volume, "T_2": reading}


@oracle
def hatch_in_tank_floor(w):
    # The hatch carries the column above it.
    load = w.liquid.density * w.g * _over_disc(w.h, w.D)
    gauge = load / _over_disc(1, w.D)
    return {"F": load, "p_g": gauge, "p": w.p_0 + gauge}


@oracle
def open_manometer(w):
    depth = w.h if w.choices["open arm"] == "higher" else -w.h
    excess = _pressure(w.liquid.density, w.g, depth)
    return {"p": w.p_0 + excess, "Deltap": abs(excess)}


@oracle
def hydraulic_press(w):
    # Virtual work, for a unit volume of oil moved across.
    work = w.M * w.g / _over_disc(1, w.D)
    return {"p": work, "F": work * _over_disc(1, w.d)}


@oracle
def float_or_sink(w):
    # A cube falls against heavy drag until it settles, or is far down.
    side = w.V ** (1 / 3)

    def upthrust(depth):
        return w.liquid.density * w.g * side**2 * np.clip(depth, 0, side)

    depth = run_for(lambda t, y: [side * (1 - upthrust(y[0]) / w.m / w.g)], [side / 9], 30)[0]
    return {"B": upthrust(depth)}


@oracle
def loaded_until_awash(w):
    def draught(load):
        total = (w.rho_b * w.S * w.H + load) * 9.8
        return brentq(lambda d: _pressure(w.liquid.density, 9.8, d) * w.S - total, 0, 1e4)

    load = brentq(lambda load: draught(load) - w.H, 0, 500)
    return {"d": draught(0), "f": draught(0) / w.H, "M": load}


@oracle
def buoy_held_under(w):
    k = w.spring.stiffness
    lift = _upthrust(w.liquid.density, w.g, w.V) - w.rho_b * w.V * w.g
    rest = minimize_scalar(lambda x: k * x * x / 2 - lift * x)
    return {"x": rest.x, "T": lift, "U": -rest.fun}


@oracle
def alloy_weighed_in_liquid(w):
    # As if the two metals hung side by side.
    parts = (w.m_1 / w.rho_1, w.m_2 / w.rho_2)
    loss = sum(_upthrust(w.liquid.density, w.g, volume) for volume in parts)
    return {"m": w.m_1 + w.m_2, "B": loss, "T": (w.m_1 + w.m_2) * w.g - loss}


@oracle
def given_pipe_flow(w):
    if w.choices["known"] == "speed":
        return {"Q": _over_disc(w.v, w.D)}
    return {"v": w.Q / _over_disc(1, w.D)}


@oracle
def timed_filling(w):
    rate, density = _over_disc(w.v, w.D), w.liquid.density
    time, (_, mass) = run_until(
        lambda t, y: [rate, density * rate], [0, 0], lambda t, y: y[0] - w.V_d, 2000
    )
    return {"Q": rate, "t_d": time, "m_d": mass}


@oracle
def pitot_tube(w):
    excess = -_euler_drop(w.liquid.density, w.v, 0)
    rise = excess / _pressure(w.liquid.density, w.g, 1)
    return {"Q": _over_disc(w.v, w.D), "q": excess, "h_P": rise}


@oracle
def venturi_meter(w):
    rate = _over_disc(w.v, w.D)
    fast = rate / _over_disc(1, w.d_t)
    return {"Q": rate, "v_t": fast, "Deltap_t": _euler_drop(w.liquid.density, w.v, fast)}


@oracle
def narrowing_riser(w):
    density, fast = w.flow.density, w.flow.rate / _over_disc(1, w.d)
    fall = _euler_drop(density, w.flow.speed, fast) + _pressure(density, w.g, w.H)
    return {"v_2": fast, "p_2": w.p_1 - fall}


@oracle
def nozzle_and_plate(w):
    density, fast = w.flow.density, w.flow.rate / _over_disc(1, w.d)
    return {
        "v_j": fast,
        "p_g": _euler_drop(density, w.flow.speed, fast),
        "F": _over_disc(density * fast**2, w.d),
        "P": _over_disc(density * fast**3 / 2, w.d),
    }


@oracle
def leaking_tank(w):
    density = w.liquid.density
    speed = brentq(lambda v: _euler_drop(density, 0, v) - _pressure(density, w.g, w.h), 0, 99)
    _, y = run_until(lambda t, y: [speed, y[2], -w.g], [0, w.y, 0], lambda t, y: y[1], 3)
    thrust = _over_disc(density * speed**2, w.d)
    return {"v": speed, "x": y[0], "Q": _over_disc(speed, w.d), "F": thrust}


@oracle
def falling_bead(w):
    volume = 4 * np.pi * w.r**3 / 3
    mass, resistance = w.rho_b * volume, 6 * np.pi * w.eta * w.r
    net = mass * w.g - _upthrust(w.liquid.density, w.g, volume)
    speed = run_for(lambda t, y: [(net - resistance * y[0]) / mass], [0], 20 * mass / resistance)[0]
    return {"v_t": speed, "t": w.s / speed, "F_d": net}


@oracle
def draining_through_tube(w):
    # The shear on each coaxial core balances the pressure on its ends; the wall does not slip.
    drop = _pressure(w.liquid.density, w.g, w.h)

    def speed_at(radius):
        return quad(lambda r: drop * r / (2 * w.L * w.eta), radius, w.r)[0]

    rate = quad(lambda r: speed_at(r) * 2 * np.pi * r, 0, w.r)[0]
    mean = rate / _over_disc(1, 2 * w.r)
    reynolds = w.liquid.density * mean * 2 * w.r / w.eta
    return {"Deltap": drop, "Q": rate, "t": w.V / rate, "v": mean, "Re": reynolds}


@oracle
def rising_in_capillary(w):
    # The column settles where its surface and gravitational energy, per unit section, is least.
    wetting = w.gamma * (np.cos(w.theta) if w.choices["contact"] == "partial" else 1)
    density, section = w.liquid.density, _over_disc(1, 2 * w.r)
    rise = minimize_scalar(
        lambda h: density * w.g * h * h / 2 - wetting * 2 * np.pi * w.r * h / section
    ).x
    return {"h": rise, "m_c": density * section * rise, "Deltap": _pressure(density, w.g, rise)}


@oracle
def blowing_a_bubble(w):
    def excess(radius):
        # Both faces of the film pull round the rim of a hemisphere.
        return 2 * w.gamma * 2 * np.pi * radius / _over_disc(1, 2 * radius)

    work = quad(lambda r: excess(r) * 4 * np.pi * r * r, w.r_1, w.r_2)[0]
    return {"p_1": excess(w.r_1), "p_2": excess(w.r_2), "W": work}
