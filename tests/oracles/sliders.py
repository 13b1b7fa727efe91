"""Sliders, their springs, and the heavy pulley."""

import numpy as np
from scipy.integrate import quad

from . import oracle
from .numerics import conductance, run_until


@oracle
def sliding_body(w):
    return {"K_0": quad(lambda v: w.m * v, 0, w.u)[0]}


@oracle
def calibrated_spring(w):
    def settled(mass):
        rate = np.sqrt(w.k / mass)
        _, (length, _) = run_until(
            lambda t, y: [y[1], w.g - w.k * (y[0] - w.L_0) / mass - 2 * rate * y[1]],
            [w.L_0, 0],
            lambda t, y: t - 20 / rate,
            30 / rate,
        )
        return length

    return {"L_1": settled(w.M_1), "L_2": settled(w.M_2)}


@oracle
def spring_network(w):
    ends = {
        "series": [(0, 1), (1, 2)],
        "parallel": [(0, 2), (0, 2)],
        "pair in series": [(0, 1), (0, 1), (1, 2)],
        "chain in parallel": [(0, 1), (1, 2), (0, 2)],
    }[w.choices["layout"]]
    edges = [(a, b, getattr(w, f"k_{label}")) for (a, b), label in zip(ends, "ABC", strict=False)]
    return {"k": conductance(edges, 0, 2)}


@oracle
def spring_launch(w):
    k = w.spring.stiffness
    _, (_, speed) = run_until(
        lambda t, y: [y[1], -k * y[0] / w.m], [-w.x, 0], lambda t, y: y[0], 9 * np.sqrt(w.m / k)
    )
    return {"v": speed}


@oracle
def smooth_descent(w):
    # A quarter circle of radius h; y is the angle from its foot, and the speed.
    _, (_, speed) = run_until(
        lambda t, y: [-y[1] / w.h, w.g * np.sin(y[0])], [np.pi / 2, 0], lambda t, y: y[0], 10
    )
    return {"v": speed}


def _skid(w, event):
    time, (distance, speed) = run_until(
        lambda t, y: [y[1], -w.mu * w.g],
        [0, w.body.speed],
        event,
        w.body.speed / w.mu / w.g * 1.001,
    )
    slowing = (w.body.speed - speed) / time
    return distance, speed, {"t": time, "a": slowing, "f": w.body.mass * slowing}


@oracle
def rough_patch(w):
    _, speed, effects = _skid(w, lambda t, y: y[0] - w.d)
    return effects | {"v": speed, "W": w.body.mass * (w.body.speed**2 - speed**2) / 2}


@oracle
def skid_to_rest(w):
    distance, _, effects = _skid(w, lambda t, y: y[1])
    return effects | {"s": distance}


@oracle
def elastic_collision(w):
    # The bodies press on each other through a spring; y is its compression and their velocities.
    k = 1e4 * w.M
    _, (_, first, second) = run_until(
        lambda t, y: [y[1] - y[2], -k * y[0] / w.body.mass, k * y[0] / w.M],
        [0, w.body.speed, 0],
        lambda t, y: y[0],
        0.1,
        direction=-1,
    )
    return {"v": first, "V": second}


@oracle
def heavy_pulley(w):
    # Virtual work: one coordinate, the net driving force over the total inertia.
    if w.choices["pulley"] == "disc":
        inertia = quad(lambda r: r**2 * w.M * 2 * r / w.R**2, 0, w.R)[0]
    else:
        inertia = w.M * w.R**2
    support = w.choices["support"]
    share = 1 if support == "hanging" else w.mu if support == "table" else np.sin(w.theta)
    a = w.g * (w.m_1 - share * w.m_2) / (w.m_1 + w.m_2 + inertia / w.R**2)
    taut = w.m_1 * (w.g - a)
    return {"a": a, "alpha": a / w.R, "T_1": taut, "T_2": taut - inertia * a / w.R**2}


@oracle
def loop_the_loop(w):
    # y is the angle from the foot and the speed. Stop at the top, or where the track stops pushing.
    _, (_, speed) = run_until(
        lambda t, y: [y[1] / w.R, -w.g * np.sin(y[0])],
        [0, w.body.speed],
        lambda t, y: min(np.pi - y[0], y[1] ** 2 / w.R + w.g * np.cos(y[0])),
        8 * w.R / w.body.speed + 3 * np.sqrt(w.R / w.g),
    )
    return {"v_c": speed}
