"""Work, energy and power, from the equations of motion."""

import numpy as np
from scipy.integrate import quad
from scipy.optimize import brentq

from . import oracle
from .numerics import run_for, run_until


def drive(acceleration, speed, event, longest, start=0.0, direction=0):
    """Time, position and speed when `event(x, v)` is zero, under `acceleration(x, v)`."""
    time, (x, v) = run_until(
        lambda t, y: [y[1], acceleration(*y)],
        [start, speed],
        lambda t, y: event(*y),
        longest,
        direction,
    )
    return time, x, v


def stopped(x, v):
    return v


def over_slope(speed, rise, g):
    """The speed after a straight, smooth slope; zero if the top is not reached."""
    length, pull = 2 * abs(rise), -g * np.sign(rise) / 2
    _, x, v = drive(lambda x, v: pull, speed, lambda x, v: min(length - x, v), 60, direction=-1)
    return v if x > length * 0.999999 else 0.0


@oracle
def work_of_tow_line(w):
    pull = w.m * w.a / np.cos(w.theta)
    _, _, v = drive(lambda x, v: w.a, 0, lambda x, v: x - w.d, 30)
    return {"T": pull, "v": v, "P": w.m * w.a * v}


@oracle
def varying_push(w):
    first = w.m * w.a_0
    _, _, v = drive(
        lambda x, v: (first + (w.F_1 - first) * x / w.d) / w.m, 0, lambda x, v: x - w.d, 3
    )
    return {"F_0": first, "v": v, "P": w.F_1 * v}


@oracle
def stiffening_catapult(w):
    n = {"square": 2, "cube": 3}[w.choices["law"]]
    _, _, v = drive(lambda x, v: w.a_0 * abs(x / w.x) ** n, 0, lambda x, v: x, 2, start=-w.x)
    return {"F": w.m * w.a_0, "v": v}


@oracle
def constant_power_winch(w):
    # Distance grows as the root of the power, so one trial at unit power scales.
    power = (w.s / quad(lambda t: np.sqrt(2 * t / w.m), 0, w.t)[0]) ** 2
    (v,) = run_for(lambda t, y: [power / (w.m * y[0])], [1e-4], w.t)
    return {"P": power, "v": v, "F": power / v}


@oracle
def spring_buffer(w):
    k, m = w.spring.stiffness, w.body.mass
    _, x, _ = drive(lambda x, v: -k * x / m, w.body.speed, stopped, 4 * np.sqrt(m / k))
    return {"x": x, "F": k * x, "a": k * x / m}


@oracle
def buffer_on_rough_ground(w):
    k, m, rub = w.spring.stiffness, w.body.mass, w.mu * w.g
    longest = 4 * np.sqrt(m / k)
    _, x, _ = drive(lambda x, v: -k * x / m - rub, w.body.speed, stopped, longest)
    _, _, v = drive(lambda x, v: -k * x / m + rub, 0, lambda x, v: x, longest, start=x)
    return {"x": x, "w": -v, "Q": m * (w.body.speed**2 - v**2) / 2}


@oracle
def buffer_on_incline(w):
    # Positions are measured down the slope from the spring's free end.
    k, along, rub = w.spring.stiffness, w.g * np.sin(w.theta), w.mu * w.g * np.cos(w.theta)
    longest = 4 * np.sqrt(w.m / k)
    _, _, v = drive(lambda x, v: along - rub, 0, lambda x, v: x, 20, start=-w.d)
    _, x, _ = drive(lambda x, v: along - rub - k * x / w.m, v, stopped, longest)
    _, _, v = drive(lambda x, v: along + rub - k * x / w.m, 0, lambda x, v: x, longest, start=x)
    _, top, _ = drive(lambda x, v: along + rub, v, stopped, 20)
    return {"x": x, "s": x - top, "b": w.d + top, "U": quad(lambda s: k * s, 0, x)[0]}


def _caught(mass, stiffness, height, g):
    """The speed after a free fall, and the stretch of a spring that then stops it."""
    _, _, v = drive(lambda x, v: g, 0, lambda x, v: x - height, 10)
    _, x, _ = drive(
        lambda x, v: g - stiffness * x / mass, v, stopped, 4 * np.sqrt(mass / stiffness)
    )
    return v, x


@oracle
def drop_on_spring(w):
    k = w.spring.stiffness
    v, x = _caught(w.m, k, w.h, w.g)
    return {"x": x, "v": v, "F": k * x, "a": k * x / w.m - w.g}


@oracle
def longest_bungee(w):
    length = brentq(lambda free: free + _caught(w.m, w.k, free, w.g)[1] - w.H, 0.1, w.H, xtol=1e-4)
    tension = w.k * (w.H - length)
    return {"L": length, "T": tension, "a": tension / w.m - w.g}


@oracle
def change_of_level(w):
    v = over_slope(w.body.speed, w.h if w.choices["way"] == "up" else -w.h, w.g)
    return {"v": v, "U": abs(w.body.mass * (v**2 - w.body.speed**2) / 2)}


@oracle
def coasting_up_a_bank(w):
    _, x, _ = drive(lambda x, v: -w.g / 2, w.body.speed, stopped, 10)
    return {"H": x / 2}


@oracle
def over_the_hump(w):
    rub = w.mu * w.g
    _, _, v = drive(lambda x, v: -rub, w.body.speed, lambda x, v: min(w.L - x, v), 60)
    if top := over_slope(v, w.h + w.b, w.g):
        v = over_slope(top, -w.b, w.g)
    return {"s": w.L + drive(lambda x, v: -rub, v, stopped, 60)[1]}


@oracle
def least_launch_over_hump(w):
    # Run the limiting motion backwards, from rest at the crest.
    v, k = over_slope(1e-6, -w.H, w.g), w.spring.stiffness
    if w.choices["ground"] == "rough":
        _, _, v = drive(lambda x, v: w.mu * w.g, v, lambda x, v: x - w.L, 20)
    return {"x": drive(lambda x, v: -k * x / w.m, v, stopped, 4 * np.sqrt(w.m / k))[1]}


def _swing(radius, angle, speed, event, g):
    _, arc, v = drive(
        lambda x, v: -g * np.sin(x / radius),
        speed,
        lambda x, v: event(x / radius, v),
        6 * np.sqrt(radius / g),
        start=angle * radius,
    )
    return arc / radius, v


@oracle
def swing_past_peg(w):
    _, v = _swing(w.L, -w.theta, 0, lambda angle, v: angle, w.g)
    angle, _ = _swing(w.L - w.d, 0, v, stopped, w.g)
    return {"v": v, "T": w.m * (w.g + v**2 / (w.L - w.d)), "varphi": angle}


@oracle
def circling_the_peg(w):
    _, low = _swing(w.L, -w.theta, 0, lambda angle, v: angle, w.g)

    def top(radius):
        return _swing(radius, 0, low, lambda angle, v: angle - np.pi, w.g)[1]

    scale = low**2 / w.g
    radius = brentq(lambda r: top(r) ** 2 / r - w.g, scale / 8, scale / 4.4, xtol=1e-6)
    return {"d": w.L - radius, "v": top(radius)}


@oracle
def collar_and_counterweight(w):
    def acceleration(x, v):
        # Newton's second law for each body, with the tension eliminated.
        span = np.hypot(w.b, x)
        slant, curve = x / span, (w.b * v) ** 2 / span**3
        return (w.m * w.g - w.M * (w.g + curve) * slant) / (w.m + w.M * slant**2)

    _, x, v = drive(acceleration, 0, lambda x, v: min(w.h - x, v + 1e-6), 3)
    rising = (np.hypot(w.b, x + v * 1e-7) - np.hypot(w.b, x)) / 1e-7
    return {"v": v, "w": rising, "K": w.m * v**2 / 2}


@oracle
def overhanging_chain(w):
    if w.choices["fate"] == "hauled":
        work = quad(lambda x: w.M * w.g * x / w.L, 0, w.b)[0]
        return {"W": work, "P": work / w.t}
    _, _, v = drive(lambda x, v: w.g * x / w.L, 0, lambda x, v: x - w.L, 5, start=w.b)
    return {"v": v, "K": w.M * v**2 / 2}


@oracle
def motor_with_losses(w):
    effects = {"P": w.eta * w.P_e, "P_w": (1 - w.eta) * w.P_e}
    return effects | ({"E": w.P_e * w.t_m} if w.choices["input"] == "energy" else {})


@oracle
def steady_hoisting(w):
    time = w.h / w.v
    work = w.motor.power * time
    gained = work - getattr(w, "f", 0) * w.h
    return {"t": time, "U": gained, "m": gained / (w.g * w.h), "T": work / w.h}


@oracle
def pumping_water(w):
    # The pump could have thrown each kilogram this high.
    head = w.h
    if w.choices["outlet"] == "jet":
        head += drive(lambda x, v: -w.g, w.v, stopped, 5)[1]
    mass = w.motor.power * w.t / (w.g * head)
    return {"m": mass, "mu": mass / w.t}


@oracle
def dynamometer_test(w):
    return {"F_r": w.P / w.v_r}


def _settled_speed(w, against):
    """The speed to which full power brings the vehicle, against a constant force."""
    mass, power = w.drive.mass, w.drive.power
    (v,) = run_for(
        lambda t, y: [(power / y[0] - against) / mass], [5], 20 * mass * power / against**2
    )
    return v


@oracle
def climbing_at_full_power(w):
    against = w.R + w.drive.mass * w.g * np.sin(w.theta)
    if w.choices["moment"] == "top speed":
        v = _settled_speed(w, against)
        return {"v": v, "F": w.drive.power / v}
    spare = w.drive.power - against * w.v
    return {"F": w.drive.power / w.v, "a": spare / (w.drive.mass * w.v)}


@oracle
def up_and_down_a_grade(w):
    along = w.drive.mass * w.g * np.sin(w.theta)
    return {"v_1": _settled_speed(w, w.R + along), "v_2": _settled_speed(w, w.R - along)}


@oracle
def burst_at_constant_power(w):
    specific = w.drive.power / w.drive.mass
    time, x, v = drive(lambda x, v: specific / v, w.u, lambda x, v: v - w.v, 60)
    return {"t": time, "s": x, "a": specific / v}
