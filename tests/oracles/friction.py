"""Static and sliding friction: forces are resolved as vectors, and limits are found by search."""

import numpy as np
from scipy.optimize import brentq, minimize_scalar

from . import oracle
from .numerics import run_for, run_until


def _spare_grip(mu, load, slope=0.0, pull=0.0, angle=0.0):
    """What static friction has left against slipping up a slope, and against slipping down it.

    The pull points `angle` above the surface. Everything is built in the frame of the ground.
    """
    along = np.array([np.cos(slope), np.sin(slope)])
    outward = np.array([-along[1], along[0]])
    total = pull * np.array([np.cos(slope + angle), np.sin(slope + angle)]) + [0, -load]
    most = -mu * total @ outward
    return most - total @ along, most + total @ along


def _root(function, low, high):
    return brentq(function, low, high, xtol=1e-12 * high)


def _slide(mass, g, mu, slope, speed, event, pull=0.0, angle=0.0, direction=0):
    """Slide along a surface that rises at `slope`. Returns time, distance, speed, normal force."""
    along = np.array([np.cos(slope), np.sin(slope)])
    outward = np.array([-along[1], along[0]])
    applied = pull * np.array([np.cos(slope + angle), np.sin(slope + angle)]) + [0, -mass * g]
    normal = -applied @ outward
    rate = (applied - mu * normal * along) @ along / mass
    # A generous bound on the time, which no deceleration may turn into a journey back.
    longest = 1.001 * speed / -rate if rate < 0 else 30
    time, (distance, final) = run_until(
        lambda t, y: [y[1], rate], [0, speed], event, longest, direction
    )
    return time, distance, final, normal


@oracle
def tilt_test(w):
    angle = w.theta_r if w.choices["measure"] == "angle" else np.arcsin(w.h / w.L)
    return {"mu_s": _root(lambda mu: _spare_grip(mu, 1, angle)[1], 0, 5)}


@oracle
def pull_test(w):
    angle = getattr(w, "alpha", 0)
    mu = _root(lambda mu: _spare_grip(mu, w.m * w.g, 0, w.F_0, angle)[0], 0, 5)
    return {"mu_s": mu, "N_0": w.F_0 * np.cos(angle) / mu}


@oracle
def does_it_budge(w):
    angle = getattr(w, "theta", 0) * (-1 if w.choices["direction"] == "downward" else 1)
    forward, backward = _spare_grip(w.grip.coefficient, w.grip.mass * w.g, 0, w.F, angle)
    return {"f": (backward - forward) / 2 if forward > 0 else 0.8 * (backward + forward) / 2}


@oracle
def easiest_pull(w):
    load, slope = w.grip.mass * w.g, getattr(w, "theta", 0)

    def needed(angle):
        return _root(
            lambda pull: _spare_grip(w.grip.coefficient, load, slope, pull, angle)[0], 0, 9 * load
        )

    best = minimize_scalar(needed, bounds=(0, 1.2), method="bounded")
    return {"T": best.fun, "lam": best.x}


@oracle
def held_on_slope(w):
    load = w.grip.mass * w.g

    def limit(side):
        return _root(
            lambda pull: _spare_grip(w.grip.coefficient, load, w.theta, pull)[side], 0, 3 * load
        )

    return {"F_1": limit(1), "F_2": limit(0)}


@oracle
def pinned_to_wall(w):
    # A wall is a slope of a right angle, and the push points into it.
    load, rise = w.grip.mass * w.g, getattr(w, "theta", 0)
    push = _root(
        lambda p: _spare_grip(w.grip.coefficient, load, np.pi / 2, p, rise - np.pi / 2)[1],
        0,
        20 * load,
    )
    return {"P": push, "N": push * np.cos(rise)}


@oracle
def rope_over_bar(w):
    def along_rope(sign):
        wrap = 2 * np.pi * getattr(w, "n", 0.5)
        return run_for(lambda angle, tension: sign * w.mu_s * tension, [w.m * w.g], wrap)[0]

    return {"T_1": along_rope(-1), "T_2": along_rope(1)}


@oracle
def down_rough_slope(w):
    time, _, speed, normal = _slide(w.m, w.g, w.mu, -w.theta, 0, lambda t, y: y[0] - w.L)
    heat = w.m * (w.g * w.L * np.sin(w.theta) - speed**2 / 2)
    return {"t": time, "v": speed, "a": speed / time, "f": w.mu * normal, "Q": heat}


@oracle
def over_rough_incline(w):
    slope = w.theta if w.choices["way"] == "up" else -w.theta
    time, _, speed, normal = _slide(
        w.body.mass, w.g, w.mu, slope, w.body.speed, lambda t, y: y[0] - w.L
    )
    return {"t": time, "v": speed, "a": abs(speed - w.body.speed) / time, "f": w.mu * normal}


@oracle
def up_and_back(w):
    mass = w.body.mass
    up, far, _, normal = _slide(mass, w.g, w.mu, w.theta, w.body.speed, lambda t, y: y[1])
    down, _, speed, _ = _slide(mass, w.g, w.mu, -w.theta, 0, lambda t, y: y[0] - far)
    return {"t_1": up, "t_2": down, "s": far, "v_b": speed, "f": w.mu * normal}


@oracle
def onto_conveyor(w):
    # Small steps, in each of which friction closes as much of the gap in speed as it can.
    step = w.L / max(w.v_b, w.body.speed) / 4000
    most = w.mu * w.g * step
    time, place, speed = 0.0, 0.0, w.body.speed
    while place < w.L:
        change = max(-most, min(most, w.v_b - speed))
        time, place, speed = time + step, place + (speed + change / 2) * step, speed + change
    return {"t": time, "v": speed}


@oracle
def towed_from_rest(w):
    way = w.choices["way"]
    slope, angle = (w.theta if way == name else 0 for name in ("ramp", "slanting"))
    mass = w.tow.mass
    time, _, speed, normal = _slide(
        mass, w.g, w.mu, slope, 0, lambda t, y: y[0] - w.d, w.tow.pull, angle
    )
    work = mass * speed**2 / 2 + (w.mu * normal + mass * w.g * np.sin(slope)) * w.d
    return {"t": time, "v": speed, "a": speed / time, "N": normal, "f": w.mu * normal, "W_F": work}


@oracle
def train_in_tow(w):
    # Friction slows every body alike, so each cord carries the share of the mass behind it.
    total = w.tow.mass + w.m_A + w.m_B
    each = w.tow.pull / total
    slowing = w.mu * w.g if w.choices["ground"] == "rough" else 0
    return {"a": each - slowing, "T_A": each * (w.m_A + w.m_B), "T_B": each * w.m_B}


@oracle
def block_on_block(w):
    # Gauss's principle: friction takes the allowed value that makes the accelerations least.
    def rates(friction):
        return (w.tow.pull - friction) / w.tow.mass, friction / w.m_s

    most = w.mu * w.m_s * w.g
    friction = minimize_scalar(
        lambda f: np.dot([w.tow.mass, w.m_s], np.square(rates(f))),
        bounds=(-most, most),
        method="bounded",
        options={"xatol": 1e-8 * most},
    ).x
    return dict(zip(("f", "a_1", "a_2"), (friction, *rates(friction)), strict=True))
