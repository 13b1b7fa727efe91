"""Planets and orbits, by summing over meshes and integrating flights."""

import numpy as np
from scipy.integrate import quad
from scipy.optimize import brentq, minimize_scalar

from . import oracle
from .numerics import run_until

_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(60)


def _field(mu, radius, distance):
    """Of a uniform ball, as the sum of the pulls of thin discs, at any distance from its centre."""

    def discs(low, high):
        z = (low + high) / 2 + (high - low) / 2 * _NODES
        gap = distance - z
        pulls = np.sign(gap) - gap / np.sqrt(gap**2 + radius**2 - z**2)
        return (high - low) / 2 * _WEIGHTS @ pulls

    split = min(distance, radius)
    total = discs(-radius, split) + (discs(split, radius) if split < radius else 0)
    return 1.5 * mu / radius**3 * total


def _potential(mu, distance):
    """Minus the work of carrying a unit mass out to infinity."""
    return -quad(lambda s: mu / (s * distance) ** 2 * distance, 1, np.inf)[0]


def _half_orbit(mu, start, speed):
    """From one apse to the other: the time, and the distance and speed there."""
    unit = np.sqrt(mu / start)

    def rates(t, y):
        return [y[2], y[3], *(-y[:2] / np.hypot(*y[:2]) ** 3)]

    time, y = run_until(rates, [1, 0, 0, speed / unit], lambda t, y: y[1], 3000, direction=-1)
    return time * start / unit, -y[0] * start, np.hypot(*y[2:]) * unit


def _circle(mu, radius):
    """The speed at which the outward and inward terms of the radial equation cancel; the period."""
    speed = brentq(lambda v: v * v / radius - mu / radius**2, 1e-3, 1e7)
    return speed, 2 * _half_orbit(mu, radius, speed)[0]


def _ellipse(mu, start, end):
    """The speed at one apse that carries a body to the other, from energy and angular momentum."""
    climb = _potential(mu, end) - _potential(mu, start)
    speed = brentq(lambda v: v * v * (1 - (start / end) ** 2) / 2 - climb, 1e-3, 1e7)
    time, reached, arrival = _half_orbit(mu, start, speed)
    assert abs(reached / end - 1) < 1e-5
    return speed, arrival, time


def _surface(w, mass):
    return {"g_s": _field(w.G * mass, w.R, w.R)}


def _mass(w):
    return {"M": w.g_s / _field(w.G, w.R, w.R)}


@oracle
def given_planet(w):
    return _surface(w, w.M) if w.choices["known"] == "mass" else _mass(w)


@oracle
def planet_of_known_density(w):
    mass = quad(lambda r: 4 * np.pi * r * r * w.rho, 0, w.R)[0]
    return {"M": mass} | _surface(w, mass)


@oracle
def planet_weighed_by_moonlet(w):
    speed, period = _circle(w.G * w.M, w.r_m)
    return {"v_m": speed, "T_m": period} | _surface(w, w.M)


@oracle
def stone_dropped_on_planet(w):
    time, (_, speed) = run_until(lambda t, y: [-y[1], w.g_s], [w.h_0, 0], lambda t, y: y[0], 30)
    return {"t_0": time, "v_0": speed} | _mass(w)


@oracle
def pendulum_on_planet(w):
    quarter, _ = run_until(
        lambda t, y: [y[1], -w.g_s / w.l * np.sin(y[0])], [0.01, 0], lambda t, y: y[0], 20
    )
    return {"T_p": 4 * quarter} | _mass(w)


@oracle
def gravity_at_two_heights(w):
    first, second = (_field(w.G * w.M, w.R, w.R + z) for z in (w.z_1, w.z_2))
    return {"g_1": first, "g_2": second} | _surface(w, w.M)


@oracle
def hovering_above_planet(w):
    mu, radius = w.G * w.planet.mass, w.planet.radius
    field = _field(mu, radius, radius + w.h)
    return {"g_h": field, "F": w.m * field, "V": _potential(mu, radius + w.h)}


@oracle
def gravity_down_a_shaft(w):
    mu, radius = w.G * w.planet.mass, w.planet.radius
    field = _field(mu, radius, radius - w.d)
    height = brentq(lambda h: _field(mu, radius, radius + h) - field, 0, 9 * radius)
    return {"g_d": field, "W_d": w.m * field, "h": height}


@oracle
def fired_straight_up(w):
    mu, radius = w.G * w.planet.mass, w.planet.radius
    _, (top, _) = run_until(
        lambda t, y: [y[1], -mu / y[0] ** 2], [radius, w.u], lambda t, y: y[1], 40 * radius / w.u
    )
    energy = w.m * quad(lambda r: mu / r**2, radius, top)[0]
    return {"H": top - radius, "K": energy, "g_H": _field(mu, radius, top)}


@oracle
def just_escaping(w):
    # The reverse journey: a fall from rest, very far away.
    mu, radius = w.G * w.planet.mass, w.planet.radius
    _, (_, speed) = run_until(
        lambda t, y: [-y[1] * y[0] ** 1.5, y[0] ** -0.5], [1e5, 0], lambda t, y: y[0] - 1, 40
    )
    return {"v_e": speed * np.sqrt(mu / radius), "K_e": -w.m * _potential(mu, radius)}


@oracle
def spun_to_weightlessness(w):
    speed, period = _circle(w.G * w.planet.mass, w.planet.radius)
    return {"v": speed, "T": period, "omega": 2 * np.pi / period}


@oracle
def neutral_point(w):
    def potential(share):
        x = share * w.D
        return _potential(w.G * w.planet.mass, x) + _potential(w.G * w.M_2, w.D - x)

    top = minimize_scalar(lambda share: -potential(share), bounds=(0.5, 0.99), method="bounded")
    pull = w.M_2 * _field(w.G * w.planet.mass, w.planet.radius, w.D)
    return {"x": top.x * w.D, "V": -top.fun, "F": pull}


@oracle
def given_orbit(w):
    return dict(zip("vT", _circle(w.G * w.M, w.r), strict=True))


def _orbit_at(w, radius):
    mu, surface = w.G * w.planet.mass, w.planet.radius
    speed, period = _circle(mu, radius)
    field = _field(mu, surface, radius)
    return {"r": radius, "h": radius - surface, "v": speed, "T": period, "g_r": field}


@oracle
def parking_orbit(w):
    return _orbit_at(w, w.planet.radius + w.h) | {"t_e": 2 * w.h / w.c}


@oracle
def stationary_orbit(w):
    # Where a body that turns with the planet feels no net force.
    mu, surface = w.G * w.planet.mass, w.planet.radius
    spin = 2 * np.pi / w.T
    return _orbit_at(
        w, brentq(lambda r: _field(mu, surface, r) - spin**2 * r, surface, 99 * surface)
    )


@oracle
def energy_in_orbit(w):
    mu, radius = w.G * w.orbit.central_mass, w.orbit.radius
    speed, period = _circle(mu, radius)
    kinetic, potential = w.m * speed**2 / 2, w.m * _potential(mu, radius)
    return {
        "F": w.m * _field(mu, w.orbit.surface, radius),
        "K": kinetic,
        "U": potential,
        "E": kinetic + potential,
        "L": 2 * w.m * np.pi * radius**2 / period,
    }


@oracle
def lifted_into_orbit(w):
    mu, orbit = w.G * w.orbit.central_mass, w.orbit
    work = w.m * quad(lambda r: _field(mu, orbit.surface, r), orbit.surface, orbit.radius)[0]
    return {"DeltaU": work, "W": work + w.m * _circle(mu, orbit.radius)[0] ** 2 / 2}


@oracle
def elliptical_orbit(w):
    mu, low, high = w.G * w.planet.mass, w.planet.radius + w.h_p, w.planet.radius + w.h_a
    fast, slow, half = _ellipse(mu, low, high)
    area = np.pi * (low + high) / 2 * np.sqrt(low * high)
    total = w.m * (fast**2 / 2 + _potential(mu, low))
    return {"v_p": fast, "v_a": slow, "T": 2 * half, "sigma": area / (2 * half), "E": total}


@oracle
def hohmann_transfer(w):
    mu = w.G * w.orbit.central_mass
    start, arrival, time = _ellipse(mu, w.orbit.radius, w.r_2)
    final = _circle(mu, w.r_2)[0]
    return {"Deltav_1": start - w.orbit.speed, "Deltav_2": final - arrival, "t": time, "v_2": final}


@oracle
def braking_to_graze(w):
    start, arrival, time = _ellipse(w.G * w.orbit.central_mass, w.orbit.radius, w.orbit.surface)
    return {"Deltav": w.orbit.speed - start, "v_s": arrival, "t": time}


@oracle
def boosted_from_orbit(w):
    # Fly until the craft turns back or is very far away, in steps that lengthen with distance.
    def rates(t, y):
        distance = np.hypot(*y[:2])
        return distance * np.array([y[2], y[3], *(-y[:2] / distance**3)])

    def outward(t, y):
        return min(np.dot(y[:2], y[2:]), 1e6 - np.hypot(*y[:2]))

    start = [1, 0, 0, 1 + w.Deltav / w.orbit.speed]
    _, y = run_until(rates, start, outward, 80, direction=-1)
    return {"v_f": np.hypot(*y[2:]) * w.orbit.speed}


@oracle
def binary_orbit(w):
    speed, period = _circle(w.G * (w.M_P + w.M_Q), w.d)
    # The relative motion is shared out so that the total momentum is zero.
    slow, fast = np.linalg.solve([[1, 1], [1, -w.M_Q / w.M_P]], [speed, 0])
    spin = 2 * np.pi / period
    return {"T": period, "v_P": slow, "v_Q": fast, "r_P": slow / spin, "F": w.M_P * slow * spin}


@oracle
def attracting_spheres(w):
    field = _field(w.G * w.M, w.d / 2, w.d)
    return {"a": field, "F": w.m * field}
