"""Oscillators, by integrating their equations of motion."""

import numpy as np
from scipy.integrate import quad
from scipy.optimize import brentq

from . import oracle
from .numerics import run_for, run_until


def _quarter(pull, amplitude):
    """From rest to the centre under the restoring acceleration `pull(x)`: the time and speed."""
    longest = 5 * np.sqrt(amplitude / pull(amplitude))
    time, (_, velocity) = run_until(
        lambda t, y: [y[1], -pull(y[0])], [amplitude, 0], lambda t, y: y[0], longest
    )
    return time, -velocity


def _state(mass, pull, amplitude):
    time, speed = _quarter(pull, amplitude)
    return {"T": 4 * time, "omega": np.pi / 2 / time, "E": mass * speed**2 / 2}


def _rates(omega, damping=0.0):
    return lambda t, y: [y[1], -(omega**2) * y[0] - damping * y[1]]


def _speed_at(omega, amplitude, place):
    _, y = run_until(_rates(omega), [amplitude, 0], lambda t, y: y[0] - place, 3 / omega)
    return -y[1]


@oracle
def given_oscillator(w):
    omega = w.omega if w.choices["known"] != "period" else 2 * np.pi / w.T
    return _state(w.m, lambda x: omega**2 * x, w.A)


@oracle
def speeds_at_two_points(w):
    speeds = {"v_1": _speed_at(w.omega, w.A, w.x_1), "v_2": _speed_at(w.omega, w.A, w.x_2)}
    return speeds | _state(w.m, lambda x: w.omega**2 * x, w.A)


@oracle
def passing_a_point(w):
    omega, mass = w.body.angular_frequency, w.body.mass
    speed = _speed_at(omega, w.body.amplitude, w.x)
    kinetic = mass * speed**2 / 2
    return {"v_P": speed, "a_P": omega**2 * w.x, "K_P": kinetic, "U_P": w.body.energy - kinetic}


@oracle
def extremes_of_motion(w):
    omega, amplitude = w.body.angular_frequency, w.body.amplitude
    time, speed = _quarter(lambda x: omega**2 * x, amplitude)
    instant = time / 1000
    start = -run_for(_rates(omega), [amplitude, 0], instant)[1] / instant
    return {"v_m": speed, "a_m": start, "f": 1 / (4 * time)}


@oracle
def timed_from_extreme(w):
    rates = _rates(w.body.angular_frequency)
    y = run_for(rates, [w.body.amplitude, 0], w.t)
    return {"x_t": y[0], "v_t": -y[1], "a_t": -rates(0, y)[1], "K_t": w.body.mass * y[1] ** 2 / 2}


@oracle
def dying_away(w):
    # The envelope is a power of the ratio of successive peaks.
    omega, mass = w.body.angular_frequency, w.body.mass
    half, (swing, _) = run_until(
        _rates(omega, w.b / mass), [1, 0], lambda t, y: y[1], 9 / omega, direction=1
    )
    amplitude = w.body.amplitude * (-swing) ** (w.t / half)
    speed = _speed_at(omega, amplitude, 0)
    return {"A_t": amplitude, "v_t": speed, "E_t": mass * speed**2 / 2}


@oracle
def heavily_damped(w):
    omega = w.body.angular_frequency
    half, (swing, _) = run_until(
        _rates(omega, w.b / w.body.mass), [w.body.amplitude, 0], lambda t, y: y[1], 9 / omega, 1
    )
    return {"T_d": 2 * half, "omega_d": np.pi / half, "A_d": -swing}


@oracle
def driven_steadily(w):
    mass, drive = w.body.mass, 2 * np.pi * w.f_d
    free = _rates(w.body.angular_frequency, w.b / mass)
    place, velocity = run_for(
        lambda t, y: np.add(free(t, y), [0, w.F_0 / mass * np.cos(drive * t)]),
        [w.body.amplitude, 0],
        20 * mass / w.b,
    )
    amplitude = np.hypot(place, velocity / drive)
    return {"A_d": amplitude, "v_d": amplitude * drive}


@oracle
def mass_on_spring(w):
    k = w.spring.stiffness
    if w.choices["mounting"] == "level":
        return _state(w.m, lambda x: k * x / w.m, w.A) | {"F_m": k * w.A}
    sag = brentq(lambda e: k * e - w.m * w.g, 0, 10)
    return _state(w.m, lambda x: k * (sag + x) / w.m - w.g, w.A) | {"e": sag}


@oracle
def timed_with_added_mass(w):
    def period(mass):
        return 4 * _quarter(lambda x: w.k * x / mass, 0.01)[0]

    holder = (w.T_1 / period(1)) ** 2
    return {"M_h": holder, "T_2": period(holder + w.M_s)}


@oracle
def caught_by_sprung_pad(w):
    k, mass, both = w.spring.stiffness, w.body.mass, w.body.mass + w.M_p
    # The impact is a brief, strong friction between the two.
    speed = run_for(
        lambda t, y: [y[1] - y[0], (y[0] - y[1]) * mass / w.M_p], [w.body.speed, 0], 15
    )[1]
    time, (reach, _) = run_until(
        lambda t, y: [y[1], -k * y[0] / both], [0, speed], lambda t, y: y[1], 5 * np.sqrt(both / k)
    )
    return {"V_p": speed, "A_p": reach, "T_p": 4 * time, "E_p": quad(lambda x: k * x, 0, reach)[0]}


@oracle
def rider_about_to_slip(w):
    k, both = w.spring.stiffness, w.m + w.m_r

    def friction_needed(amplitude):
        # From the two bodies' separate equations, with one acceleration.
        return np.linalg.solve([[w.m, 1], [w.m_r, -1]], [k * amplitude, 0])[1]

    amplitude = brentq(lambda a: friction_needed(a) - w.mu_s * w.m_r * w.g, 0, 10)
    speed = _quarter(lambda x: k * x / both, amplitude)[1]
    return {"A_m": amplitude, "v_m": speed, "E_m": both * speed**2 / 2}


@oracle
def about_to_lift_off(w):
    times = np.linspace(0, 1 / w.f, 2001)
    velocity = np.gradient(np.sin(2 * np.pi * w.f * times), times)
    acceleration = np.gradient(velocity, times)
    amplitude = brentq(lambda a: np.min(w.g + a * acceleration), 0, 10)
    return {"A": amplitude, "v": amplitude * velocity.max()}


@oracle
def simple_pendulum(w):
    return _state(w.m, lambda arc: w.g * np.sin(arc / w.L), w.A)


@oracle
def pendulum_in_lift(w):
    def period(rise):
        return 4 * _quarter(lambda angle: (w.g + rise) / w.L * np.sin(angle), 0.01)[0]

    return {
        "T_0": period(0),
        "T_1": period(w.a if w.choices["acceleration"] == "upwards" else -w.a),
    }


@oracle
def physical_pendulum(w):
    # Equal point masses, as complex numbers measured from the centre.
    shares = (np.arange(200) + 0.5) / 200
    ring = np.exp(2j * np.pi * shares)
    shape = w.choices["shape"]
    if shape == "rod":
        points = w.L * (shares - 0.5) + w.d
    elif shape == "disc":
        points = w.R * np.outer(np.sqrt(shares), ring) + w.d
    else:
        points = w.R * (ring + 1)
    inertia, offset = w.m * np.mean(np.abs(points) ** 2), np.mean(points).real
    time = _quarter(lambda angle: w.m * w.g * offset * np.sin(angle) / inertia, 0.01)[0]
    metre = _quarter(lambda angle: w.g * np.sin(angle), 0.01)[0]
    return {"I": inertia, "T": 4 * time, "l": (time / metre) ** 2}


@oracle
def torsion_pendulum(w):
    time, speed = _quarter(lambda angle: w.kappa * angle / w.rotor.inertia, w.theta_0)
    peak = speed * np.pi / 2 / time
    return {"T": 4 * time, "alpha_m": peak, "tau_m": w.rotor.inertia * peak}


@oracle
def bobbing_float(w):
    def lift(depth):
        return w.liquid.density * w.g * depth * np.pi * w.D**2 / 4 / w.m - w.g

    draught = brentq(lift, 0, 10)
    return _state(w.m, lambda x: lift(draught + x), w.A) | {"d": draught}


@oracle
def sloshing_in_u_tube(w):
    # The column accelerates under the difference in head between its ends.
    time, speed = _quarter(lambda x: w.g * (x - -x) / w.L, w.A)
    return {"T": 4 * time, "v": speed, "m": w.liquid.density * w.S * w.L}
