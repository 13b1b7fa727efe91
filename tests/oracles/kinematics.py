"""Vehicles, projectiles and relative motion, by stepping through the motion."""

import numpy as np
from scipy.integrate import quad
from scipy.optimize import brentq, fsolve, minimize_scalar

from . import oracle
from .numerics import run_for, run_until


def _steadily(rate):
    """The rates of change of a position and a velocity."""
    return lambda t, y: [y[1], rate]


def _energy(mass, speed):
    return quad(lambda v: mass * v, 0, speed)[0]


@oracle
def pulling_away(w):
    run, speed = run_for(_steadily(w.a), [0, 0], w.t)
    return {"v": speed, "s": run, "F": w.m * speed / w.t, "K": _energy(w.m, speed)}


@oracle
def speeding_up(w):
    time, (_, speed) = run_until(_steadily(w.a), [0, w.body.speed], lambda t, y: y[0] - w.s, 200)
    return {"v": speed, "t": time, "F": w.body.mass * (speed - w.body.speed) / time}


@oracle
def slowing_down(w):
    run, speed = run_for(_steadily(-w.a), [0, w.body.speed], w.t)
    return {"v": speed, "s": run, "F": w.body.mass * (w.body.speed - speed) / w.t}


@oracle
def passing_three_markers(w):
    times = [0, w.t_1, w.t_1 + w.t_2]
    path = np.polynomial.Polynomial.fit(times, [0, w.d_1, w.d_1 + w.d_2], 2).convert()
    speed = path.deriv()
    (start,) = speed.roots()
    return {
        "a": speed.deriv()(0),
        "u": speed(0),
        "v": speed(times[2]),
        "s": -path(start),
        "t_0": -start,
    }


def _stop(speed, reaction, rate, limit=np.inf):
    """The time, place and speed at which braking ends, at rest or at `limit`."""
    start = run_for(_steadily(0), [0, speed], reaction)
    time, (run, left) = run_until(
        _steadily(-rate), start, lambda t, y: min(y[1], limit - y[0]), 1.01 * speed / rate
    )
    return reaction + time, run, left


@oracle
def emergency_stop(w):
    time, run, _ = _stop(w.body.speed, w.t_r, w.a)
    braking = _stop(w.body.speed, 1e-9, w.a)[1]
    return {"s": braking, "D": run, "T": time, "F": _energy(w.body.mass, w.body.speed) / braking}


@oracle
def stopping_in_time(w):
    time, _, left = _stop(w.body.speed, w.t_r, w.a, w.D)
    return {"T": time, "W": _energy(w.body.mass, w.body.speed) - _energy(w.body.mass, left)}


@oracle
def two_braking_tests(w):
    # Distance over speed is a straight line in the speed.
    slope, intercept = np.polyfit([w.u_1, w.u_2], [w.D_1 / w.u_1, w.D_2 / w.u_2], 1)
    rate = 1 / (2 * slope)
    assert np.isclose(_stop(w.u_2, intercept, rate)[1], w.D_2)
    return {"t_r": intercept, "a": rate}


@oracle
def pursuit_from_rest(w):
    lead = w.body.speed * getattr(w, "t_d", 1e-7)
    time, (run, speed, _) = run_until(
        lambda t, y: [y[1], w.a, w.body.speed], [0, 0, lead], lambda t, y: y[0] - y[2], 60
    )
    return {"t": time, "s": run, "v": speed}


@oracle
def just_avoiding_a_collision(w):
    def closest(rate):
        times = np.linspace(0, w.body.speed / rate, 20001)
        runs = np.cumsum(w.body.speed - rate * (times - times[1] / 2)) * times[1]
        gaps = w.d + w.w * times - (runs - runs[0])
        n = gaps.argmin()
        return gaps[n], times[n], runs[n] - runs[0]

    rate = brentq(lambda rate: closest(rate)[0], 0.02, 30)
    _, time, run = closest(rate)
    return {"a": rate, "t": time, "s": run, "F": w.body.mass * rate}


def _fly(g, speed, angle, event, height=0.0):
    """The time and the state (x, y, vx, vy) at which `event` falls through zero."""
    start = [0, height, speed * np.cos(angle), speed * np.sin(angle)]
    longest = 6 * speed / g + 2 * np.sqrt(2 * height / g)
    return run_until(lambda t, y: [y[2], y[3], 0, -g], start, event, longest, direction=-1)


def _land(g, speed, angle, height=1e-12):
    return _fly(g, speed, angle, lambda t, y: y[1], height)


def _peak(g, speed, angle, height=0.0):
    return _fly(g, speed, angle, lambda t, y: y[3], height)


@oracle
def rocket_burnout(w):
    height, speed = run_for(_steadily(w.a), [0, 0], w.t_b)
    time, end = _land(w.g, speed, np.pi / 2, height)
    peak = _peak(w.g, speed, np.pi / 2, height)[1][1]
    return {"v_b": speed, "h": height, "H": peak, "T": w.t_b + time, "v": -end[3]}


@oracle
def vertical_throw(w):
    up = w.choices["start"] == "up"
    time, end = _land(w.g, getattr(w, "u", 0), np.pi / 2 if up else -np.pi / 2, w.h)
    return {"t": time, "v": -end[3], "H": up and _peak(w.g, w.u, np.pi / 2, w.h)[1][1]}


@oracle
def meeting_in_mid_air(w):
    time, (level, falling, _, _) = run_until(
        lambda t, y: [y[1], -w.g, y[3], -w.g], [w.H, 0, 0, w.u], lambda t, y: y[0] - y[2], 10
    )
    return {"t": time, "y": level, "v": -falling}


@oracle
def launch_from_a_barrel(w):
    time, (_, speed) = run_until(_steadily(w.a), [0, 0], lambda t, y: y[0] - w.L, 2)
    return {"u": speed, "t": time, "F": w.m * speed / time}


@oracle
def launch_from_an_arm(w):
    step = 1e-3 / w.omega
    tip = w.r * np.exp(1j * w.omega * step * np.arange(3))
    return {"u": abs(tip[1] - tip[0]) / step, "a_c": abs(np.diff(tip, 2)[0]) / step**2}


@oracle
def launch_after_a_vertical_test(w):
    # The fall is the rise played backwards.
    time, end = _land(w.g, 0, 0, w.h_0)
    return {"u": -end[3], "t_0": time}


@oracle
def level_flight(w):
    time, end = _land(w.g, w.shot.speed, w.shot.angle)
    _, top = _peak(w.g, w.shot.speed, w.shot.angle)
    return {"R": end[0], "T": time, "H": top[1], "K": _energy(w.shot.mass, np.hypot(*top[2:]))}


def _landing(mass, end):
    speed = np.hypot(*end[2:])
    return {"v": speed, "phi": np.arctan2(-end[3], end[2]), "K": _energy(mass, speed)}


@oracle
def flight_from_a_height(w):
    time, end = _land(w.g, w.shot.speed, w.shot.angle, w.h)
    return {"T": time, "X": end[0]} | _landing(w.shot.mass, end)


@oracle
def clearing_an_obstacle(w):
    time, end = _fly(w.g, w.shot.speed, w.shot.angle, lambda t, y: w.x - y[0])
    return {"c": end[1] - w.h, "t": time, "v": np.hypot(*end[2:])}


@oracle
def flight_over_a_slope(w):
    gradient = np.tan(w.beta) * (1 if w.choices["direction"] == "up" else -1)
    time, end = _fly(w.g, w.shot.speed, w.shot.angle, lambda t, y: y[1] - gradient * y[0], 1e-12)
    return {"R": np.hypot(*end[:2]), "T": time, "v": np.hypot(*end[2:])}


@oracle
def aiming_at_a_target(w):
    far_end = 0.15 if w.choices["arc"] == "lower" else 1.5
    angle = brentq(lambda a: _land(w.g, w.u, a)[1][0] - w.R, far_end, np.pi / 4, xtol=1e-6)
    return {"theta": angle, "T": _land(w.g, w.u, angle)[0], "H": _peak(w.g, w.u, angle)[1][1]}


@oracle
def gentlest_throw(w):
    # Each time of flight needs its own launch velocity: take the smallest.
    def launch(time):
        return np.array([w.d / time, w.h / time + w.g * time / 2])

    time = minimize_scalar(lambda t: np.hypot(*launch(t)), bounds=(0.05, 20)).x
    speed = np.hypot(*launch(time))
    arrival = np.hypot(*(launch(time) - [0, w.g * time]))
    return {"u": speed, "K": _energy(w.m, speed), "v": arrival}


@oracle
def off_the_edge(w):
    time, end = _land(w.g, w.body.speed, 0, w.h)
    return {"t": time, "x": end[0]} | _landing(w.body.mass, end)


@oracle
def ramp_jump(w):
    # A circular ramp; y is its slope and the speed.
    radius = w.h / (1 - np.cos(w.theta))
    _, (_, speed) = run_until(
        lambda t, y: [y[1] / radius, -w.g * np.sin(y[0])],
        [0, w.body.speed],
        lambda t, y: y[0] - w.theta,
        3 * radius / w.body.speed,
    )
    time, end = _land(w.g, speed, w.theta, w.h)
    return {"v": speed, "t": time, "x": end[0], "H": _peak(w.g, speed, w.theta, w.h)[1][1]}


def _cross(w, heading):
    """Velocities are complex: the real axis points across, and the imaginary downstream."""
    ground = w.v * np.exp(-1j * heading) + 1j * w.c
    time = w.w / ground.real
    end = ground * time
    return {"t": time, "x": end.imag, "s": abs(end), "V": abs(ground), "alpha": heading}


@oracle
def river_crossing(w):
    if w.choices["aim"] == "straight across":
        return _cross(w, 0)
    return _cross(w, brentq(lambda heading: _cross(w, heading)["x"], 0, 1.5))


@oracle
def crossing_with_least_drift(w):
    return _cross(w, minimize_scalar(lambda heading: _cross(w, heading)["x"], bounds=(0, 1.5)).x)


@oracle
def down_and_up_stream(w):
    # Seen from the water, the far buoy comes to meet the craft, and then the near one retreats.
    down, up = fsolve(
        lambda t: [w.v * t[0] - (w.d - w.c * t[0]), w.v * (t[0] - t[1]) + w.c * (t[0] + t[1])],
        [w.d / w.v] * 2,
    )
    return {"t_1": down, "t_2": up, "V": 2 * w.d / (down + up)}


@oracle
def flying_in_a_wind(w):
    run = abs(w.v * w.t + w.w * w.t * np.exp(1j * w.theta))
    return {"s": run, "V": run / w.t}


@oracle
def driving_through_rain(w):
    seen = -1j * w.w - w.body.speed
    return {"V": abs(seen), "phi": abs(np.angle(seen / -1j))}
