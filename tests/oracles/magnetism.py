"""Magnetic fields by the Biot-Savart sum, and paths by integrating the Lorentz force."""

import numpy as np
from scipy.integrate import quad
from scipy.optimize import brentq, minimize_scalar

from . import oracle
from .numerics import run_until

Z = np.array([0.0, 0.0, 1.0])


def biot_savart(mu, current, path, point=(0, 0, 0)):
    """The field of a current along the points of `path`."""
    steps, arms = np.diff(path, axis=0), np.asarray(point) - (path[1:] + path[:-1]) / 2
    parts = np.cross(steps, arms) / np.linalg.norm(arms, axis=1)[:, None] ** 3
    return mu * current / (4 * np.pi) * parts.sum(axis=0)


def arc(radius, start=0, end=2 * np.pi, points=400):
    angles = np.linspace(start, end, points)
    return radius * np.stack([np.cos(angles), np.sin(angles), 0 * angles], axis=1)


def line(start, end):
    return np.linspace(np.array(start, float), np.array(end, float), 400)


def long_wire(mu, current, distance):
    """The field, along z, at a signed distance from an endless wire."""
    along = np.sinh(np.linspace(-7, 7, 1500)) * abs(distance)
    path = np.stack([along, 0 * along, 0 * along], axis=1)
    return biot_savart(mu, current, path, (0, distance, 0))[2]


def long_solenoid(mu, current_per_length):
    """The field on the axis of an endless stack of rings."""
    ring = arc(1, points=200)
    return quad(
        lambda z: biot_savart(mu, current_per_length, ring, (0, 0, z))[2], -200, 200, points=[-3, 3]
    )[0]


def push(current, length, field):
    return np.linalg.norm(np.cross([current * length, 0, 0], field * Z))


def fly(mass, charge, field, velocity, event, direction=0):
    """The time and the position at which `event(position, velocity)` is zero."""
    rate = charge * field / mass
    unit = np.linalg.norm(velocity)
    time, state = run_until(
        lambda t, y: [*y[3:], *np.cross(y[3:], Z)],
        [0, 0, 0, *np.divide(velocity, unit)],
        lambda t, y: event(np.array(y[:3]) * unit / rate, y[3:]),
        7,
        direction,
    )
    return time / rate, state[:3] * unit / rate


def half_turn(mass, charge, field, across, along=0):
    """The time, the diameter and the advance along the field."""
    time, end = fly(mass, charge, field, [across, 0, along], lambda r, v: v[1], direction=1)
    return time, abs(end[1]), end[2]


@oracle
def field_windings(w):
    if w.choices["shape"] == "solenoid":
        return {"B": long_solenoid(w.mu_0, w.N * w.I / w.l)}
    if w.choices["shape"] == "Helmholtz":
        fields = (biot_savart(w.mu_0, w.N * w.I, arc(w.R), (0, 0, z)) for z in (w.R / 2, -w.R / 2))
        return {"B": sum(fields)[2]}
    # Sixty rings, set round the toroid, stand for the winding.
    ring, total = arc(0.4 * w.R, points=120), 0
    for angle in np.linspace(0, 2 * np.pi, 60, endpoint=False):
        out = w.R + ring[:, 0]
        path = np.stack([out * np.cos(angle), out * np.sin(angle), ring[:, 1]], axis=1)
        total += biot_savart(w.mu_0, w.N * w.I / 60, path, (w.R, 0, 0))
    return {"B": np.linalg.norm(total)}


@oracle
def solenoid_behind_resistor(w):
    drop = brentq(lambda u: (w.V - u) / w.resistor.resistance - u / w.r, 0, w.V)
    current = drop / w.r
    power = (w.V - drop) * current + drop * current
    return {"I": current, "P": power, "B": long_solenoid(w.mu_0, w.N * current / w.l)}


@oracle
def current_balance(w):
    def reading(current):
        return w.m * w.g - np.cross([current * w.b, 0, 0], [0, w.B, 0])[2]

    return {"T_1": reading(-w.I), "T_2": reading(w.I)}


@oracle
def hall_probe(w):
    width = 0.004
    drift = w.I / (w.n * w.e * width * w.t)
    return {"V_H": np.linalg.norm(np.cross([drift, 0, 0], w.B * Z)) * width}


@oracle
def search_coil(w):
    # The linkage follows a cosine in time, to zero or on to its opposite.
    end = np.pi if w.choices["move"] == "flipped" else np.pi / 2
    return {"Q": quad(lambda t: w.N * w.B * w.A * np.sin(t) / w.R, 0, end)[0]}


@oracle
def circling_in_field(w):
    body = w.body
    time, diameter, _ = half_turn(body.mass, body.charge, w.field.strength, body.speed)
    acceleration = np.pi * body.speed / time
    return {"r": diameter / 2, "T": 2 * time, "a": acceleration, "F": body.mass * acceleration}


@oracle
def helical_path(w):
    body = w.body
    across, along = body.speed * np.sin(w.theta), body.speed * np.cos(w.theta)
    time, diameter, advance = half_turn(body.mass, body.charge, w.field.strength, across, along)
    force = body.mass * np.pi * across / time
    return {"r": diameter / 2, "T": 2 * time, "p": 2 * advance, "F": force}


@oracle
def strip_of_field(w):
    body = w.body
    time, end = fly(
        body.mass,
        body.charge,
        w.field.strength,
        [body.speed, 0, 0],
        lambda r, v: min(r[0], w.d - r[0]),
        direction=-1,
    )
    return {"t": time, "y": abs(end[1])}


@oracle
def magnetic_barrier(w):
    # The field turns the velocity towards negative y. The depth reached is inverse to the field.
    body, angle = w.body, getattr(w, "theta", 0)
    velocity = body.speed * np.array([np.cos(angle), np.sin(angle), 0])
    _, deepest = fly(body.mass, body.charge, 1, velocity, lambda r, v: v[0])
    return {"B": deepest[0] / w.d}


@oracle
def velocity_selector(w):
    electric = w.V / w.d
    speed = brentq(lambda v: electric + np.cross([v, 0, 0], w.B_s * Z)[1], 0, 1e9)
    return {"E": electric, "v": speed}


@oracle
def separating_isotopes(w):
    def landing(mass):
        # Time is counted in units of the acceleration across a gap of one metre.
        _, (_, speed) = run_until(lambda t, y: [y[1], 1], [0, 0], lambda t, y: y[0] - 1, 3)
        return half_turn(mass, w.e, w.field.strength, speed * np.sqrt(w.e * w.V / mass))[1]

    first, second = landing(w.m_1), landing(w.m_2)
    return {"x_1": first, "x_2": second, "s": second - first}


@oracle
def cyclotron(w):
    time, diameter, _ = half_turn(w.m, w.q, w.field.strength, 1e6)
    speed = 1e6 * 2 * w.R / diameter
    return {"T": 2 * time, "v": speed, "K": quad(lambda v: w.m * v, 0, speed)[0]}


@oracle
def parallel_currents(w):
    second = w.I_B if w.choices["currents"] == "alike" else -w.I_B
    place = w.x if w.choices["point"] == "between" else -w.x
    net = long_wire(w.mu_0, w.I_A, place) + long_wire(w.mu_0, second, place - w.d)
    return {"B": abs(net), "F": push(w.I_B, w.l, long_wire(w.mu_0, w.I_A, w.d))}


@oracle
def thick_conductor(w):
    # Sum the filaments along each ray from P: each ray gives the length of its chord.
    radius = w.c / (2 * np.pi)
    angles = (np.arange(40000) + 0.5) * 2 * np.pi / 40000
    half = np.sqrt(np.maximum(radius**2 - (w.r * np.sin(angles)) ** 2, 0))
    middle = w.r * np.cos(angles)
    chords = np.maximum(middle + half, 0) - np.maximum(middle - half, 0)
    return {"B": w.mu_0 * w.I / (np.pi * radius**2) * np.mean(chords * np.cos(angles))}


@oracle
def bent_wire(w):
    if w.choices["shape"] == "sector":
        path = np.concatenate([arc(w.a, 0, w.theta), arc(w.b, w.theta, 0), [(w.a, 0, 0)]])
    elif w.choices["shape"] == "rectangle":
        corners = [(x * w.a / 2, y * w.b / 2, 0) for x, y in [(1, 1), (-1, 1), (-1, -1), (1, -1)]]
        path = np.concatenate([line(corners[n - 1], corners[n]) for n in range(4)])
    else:
        far = np.sinh(np.linspace(0, 7, 800))[:, None] * [w.R, 0, 0]
        foot = np.array([0, -w.R, 0])
        path = np.concatenate([foot - far[::-1], arc(w.R, -np.pi / 2, 1.5 * np.pi), foot + far])
    return {"B": np.linalg.norm(biot_savart(w.mu_0, w.I, path))}


@oracle
def probing_a_coil(w):
    ring = arc(w.R)
    return {
        "B_0": biot_savart(w.mu_0, w.N * w.I, ring)[2],
        "B_P": biot_savart(w.mu_0, w.N * w.I, ring, (0, 0, w.x))[2],
        "mu": w.N * w.I * np.cross(ring[:-1], ring[1:]).sum(axis=0)[2] / 2,
    }


@oracle
def floating_rod(w):
    field = long_wire(w.mu_0, w.I, w.h)
    return {"I_r": brentq(lambda current: push(current, w.l, field) - w.m * w.g, 0, 1e7)}


@oracle
def coil_in_field(w):
    ring = arc(np.sqrt(w.A / np.pi))

    def torque(angle):
        field = w.field.strength * np.array([np.sin(angle), 0, np.cos(angle)])
        forces = w.N * w.I * np.cross(np.diff(ring, axis=0), field)
        return np.cross((ring[1:] + ring[:-1]) / 2, forces).sum(axis=0)[1]

    moment = torque(np.pi / 2) / w.field.strength
    return {"mu": moment, "tau": torque(w.theta), "W": quad(torque, 0, w.theta)[0]}


@oracle
def swinging_rod(w):
    force, weight = push(w.I, w.l, w.field.strength), w.m * w.g
    lowest = minimize_scalar(
        lambda angle: -weight * np.cos(angle) - force * np.sin(angle),
        bounds=(0, np.pi / 2),
        method="bounded",
    )
    return {"F": force, "theta": lowest.x, "T": np.hypot(force, weight) / 2}


@oracle
def rod_on_rough_rails(w):
    # Friction as a very stiff drag that saturates.
    force, most = push(w.I, w.l, w.field.strength), w.mu * w.m * w.g
    speed = 0
    for _ in range(2000):
        speed += 0.5 * (force / most - np.tanh(speed))
    return {"f": most * np.tanh(speed)}
