"""Lifts, vehicles, pulleys and drag: by constrained dynamics, and by integrating the motion."""

from itertools import pairwise

import numpy as np
from scipy.integrate import quad
from scipy.optimize import brentq

from . import oracle
from .numerics import conductance, run_for, run_until


def _constrained(masses, forces, constraints, values=None):
    """Accelerations, with `constraints @ accelerations = values`, and the Lagrange multipliers."""
    rows = np.array(constraints, float)
    system = np.block([[np.diag(masses), -rows.T], [rows, np.zeros((len(rows), len(rows)))]])
    result = np.linalg.solve(system, [*forces, *(values or [0] * len(rows))])
    return result[: len(masses)], result[len(masses) :]


def _supported(mass, g, acceleration):
    return _constrained([mass], [-mass * g], [[1]], [acceleration])[1][0]


def _to_speed(speed, time):
    rate = brentq(lambda a: run_for(lambda t, y: [a], [0], time)[0] - speed, 0, 50)
    return {"a": rate, "s": run_for(lambda t, y: [y[1], rate], [0, 0], time)[0]}


def _through(distance, rate):
    time, (_, speed) = run_until(
        lambda t, y: [y[1], rate], [0, 0], lambda t, y: y[0] - distance, 20
    )
    return time, speed


@oracle
def lift_changing_speed(w):
    return _to_speed(w.v, w.t)


@oracle
def lift_on_cable(w):
    return {"a": abs(brentq(lambda a: _supported(w.M, w.g, a) - w.T_c, -20, 20))}


@oracle
def two_weighings_in_lift(w):
    return {"N_1": _supported(w.m_r, w.g, w.a), "N_2": _supported(w.m_r, w.g, -w.a)}


@oracle
def apparent_weight(w):
    return {"N": _supported(w.m, w.g, w.ride.acceleration)}


@oracle
def spring_in_lift(w):
    pull = w.spring.stiffness * w.x
    mass = brentq(lambda m: _supported(m, w.g, w.ride.acceleration) - pull, 1e-3, 1e3)
    return {"T": pull, "m": mass}


@oracle
def shove_in_lift(w):
    normal = _supported(w.grip.mass, w.g, w.ride.acceleration)
    return {"N": normal, "P": w.grip.coefficient * normal}


@oracle
def atwood_in_lift(w):
    # In the frame of the lift, gravity is changed and the pulley is fixed.
    felt = w.g + w.ride.acceleration
    (_, rise), (tension,) = _constrained([w.m_1, w.m_2], [-w.m_1 * felt, -w.m_2 * felt], [[1, 1]])
    reading = (w.m_1 + w.m_2) * felt - (w.m_1 - w.m_2) * rise
    return {"T": tension, "R": reading, "a_r": rise, "a_2": rise + w.ride.acceleration}


@oracle
def carrier_run(w):
    return _to_speed(w.v, w.t)


@oracle
def carrier_driven(w):
    return {"a": run_for(lambda t, p: [w.F_d - w.F_r], [0], 1)[0] / w.M}


@oracle
def tilted_in_carrier(w):
    # A damped pendulum of unit length settles, in the frame of the vehicle.
    def rates(t, y):
        return [y[1], w.ride.acceleration * np.cos(y[0]) - w.g * np.sin(y[0]) - 6 * y[1]]

    angle = run_for(rates, [0.1, 0], 8)[0]
    support = w.m * (w.g * np.cos(angle) + w.ride.acceleration * np.sin(angle))
    return {"theta": angle, "F": support}


@oracle
def loose_cargo(w):
    # The load slips if the apparent vertical lies outside the cone of friction.
    slips = np.arctan2(w.ride.acceleration, w.g) > np.arctan(w.grip.coefficient)
    rate = 0.75 * w.grip.coefficient * w.g if slips else w.ride.acceleration
    return {"a_c": rate, "f": w.grip.mass * rate}


@oracle
def tow_through_spring(w):
    return {"F": quad(lambda x: w.spring.stiffness, 0, w.x)[0]}


@oracle
def tow_by_winch(w):
    # Virtual work over one turn of the drum.
    return {"F": quad(lambda angle: w.tau, 0, 2 * np.pi)[0] / (2 * np.pi * w.r)}


@oracle
def tow_by_tackle(w):
    # The rope's length ties a nearly massless hand to a nearly immovable block.
    (block, _), _ = _constrained([1e9, 1e-3], [0, w.E], [[w.n, -1]])
    return {"F": 1e9 * block}


@oracle
def tow_round_post(w):
    return {"F": run_for(lambda angle, tension: -w.mu_p * tension, [w.E], w.phi)[0]}


def _over_pulley(w, resistance, strands=1):
    """Both loads' coordinates point the way the cord pulls them."""
    (sink, rise), (tension,) = _constrained(
        [w.m_1, w.m_2], [-w.m_1 * w.g, -resistance], [[1, strands]]
    )
    return {"a": -sink, "a_2": rise, "T": tension}


@oracle
def atwood_machine(w):
    found = _over_pulley(w, w.m_2 * w.g)
    return found | {"R": (w.m_1 + w.m_2) * w.g - (w.m_1 - w.m_2) * found["a"]}


@oracle
def cord_goes_slack(w):
    found = _over_pulley(w, w.m_2 * w.g)
    time, speed = _through(w.h, found["a"])
    _, (peak, _) = run_until(lambda t, y: [y[1], -w.g], [2 * w.h, speed], lambda t, y: y[1], 3)
    return found | {"t": time, "v": speed, "H": peak}


@oracle
def dragged_by_hanging_load(w):
    load = w.m_2 * w.g * np.exp(1j * getattr(w, "theta", 0))
    friction = getattr(w, "mu", 0) * load.real
    return _over_pulley(w, load.imag + friction) | {"f": friction}


@oracle
def movable_pulley(w):
    return _over_pulley(w, w.m_2 * w.g, strands=2)


@oracle
def falling_weight_launch(w):
    (_, rate), (tension,) = _constrained([w.M, w.m], [-w.M * w.g, 0], [[1, 1]])
    time, speed = _through(w.h, rate)
    return {"a": rate, "T": tension, "t": time, "v": speed}


@oracle
def three_in_contact(w):
    rates, (first, second) = _constrained(
        [w.m_P, w.m_Q, w.m_R], [w.F, 0, 0], [[-1, 1, 0], [0, -1, 1]]
    )
    return {"a": rates[0], "N_1": first, "N_2": second}


@oracle
def sliding_on_free_wedge(w):
    # Coordinates: the body's x and y, and the wedge's x. The gap along the normal stays zero.
    s, c = np.sin(w.theta), np.cos(w.theta)
    (x, y, wedge), (normal,) = _constrained([w.m, w.m, w.M], [0, -w.m * w.g, 0], [[s, c, -s]])
    return {"A": -wedge, "a_r": np.hypot(x - wedge, y), "N": normal}


@oracle
def growing_push(w):
    distance, speed, force = run_for(lambda t, y: [y[1], y[2] / w.m, w.b], [0, 0, 0], w.t)
    return {"s": distance, "v": speed, "F": force, "a": force / w.m}


@oracle
def pulled_until_lift_off(w):
    time, (distance, speed) = run_until(
        lambda t, y: [y[1], w.b * t * np.cos(w.theta) / w.m],
        [0, 0],
        lambda t, y: w.m * w.g - w.b * t * np.sin(w.theta),
        4,
    )
    return {"t": time, "F": w.b * time, "s": distance, "v": speed}


@oracle
def falling_through_air(w):
    def rate(speed):
        return w.g - w.C_d * w.rho * w.A * speed**2 / 2 / w.m

    # Against the distance fallen, in units of the mass of air that is swept out.
    reach = w.m / (w.C_d * w.rho * w.A)
    squared = run_for(lambda x, y: [2 * rate(np.sqrt(abs(y[0])))], [1.0], 15 * reach)[0]
    early = rate(getattr(w, "v", 0))
    return {"v_t": np.sqrt(squared), "a": early, "D": w.m * (w.g - early)}


@oracle
def sinking_sphere(w):
    # The upthrust is the pressure summed over the surface.
    upthrust = quad(
        lambda a: w.rho * w.g * w.r * np.cos(a) ** 2 * 2 * np.pi * w.r**2 * np.sin(a), 0, np.pi
    )[0]
    constant = 6 * np.pi * w.eta * w.r
    speed = run_for(lambda t, v: w.g - (upthrust + constant * v) / w.m, [0.0], 15 * w.m / constant)[
        0
    ]
    return {"B": upthrust, "v_t": speed, "D": constant * speed}


@oracle
def boat_under_way(w):
    def rate(t, speed):
        return (w.F - w.b * speed) / w.m

    speed = run_for(rate, [0.0], w.t)[0]
    return {"v": speed, "a": rate(w.t, speed), "v_t": run_for(rate, [0.0], 15 * w.m / w.b)[0]}


@oracle
def across_oil_film(w):
    time, (_, speed) = run_until(
        lambda t, y: [y[1], -w.b * y[1] / w.body.mass],
        [0, w.body.speed],
        lambda t, y: y[0] - w.d,
        5 * w.body.mass / w.b,
    )
    return {"t": time, "v": speed, "D": w.b * w.body.speed}


@oracle
def dropping_ballast(w):
    upthrust = _supported(w.M, w.g, -w.a_1)
    return {"B": upthrust, "a_2": brentq(lambda a: _supported(w.M - w.m, w.g, a) - upthrust, -9, 9)}


@oracle
def cut_spring(w):
    # The coil is a chain of like elements, whose compliance is spread evenly along it.
    def chain(length, nodes):
        element = w.k_0 * w.L / (length / (len(nodes) - 1))
        return [(a, b, element) for a, b in pairwise(nodes)]

    edges = chain(w.l, [0, 2, 3, 1])
    if w.choices["kept"] == "both pieces":
        edges += chain(w.L - w.l, [0, 4, 5, 6, 1])
    return {"k": conductance(edges, 0, 1)}
