"""Motion in circles: accelerations by differences of positions, and forces by vector balances."""

import numpy as np
from scipy.optimize import brentq, minimize, minimize_scalar

from . import oracle
from .numerics import run_for, run_until


def _motion(radius, angle, time=0.0, step=1e-4):
    """The complex velocity and acceleration of a point whose polar angle is `angle(t)`."""
    before, now, after = (radius * np.exp(1j * angle(time + n * step)) for n in (-1, 0, 1))
    return (after - before) / (2 * step), (after - 2 * now + before) / step**2


def _steady(radius, spin):
    """The speed and the size of the acceleration."""
    return np.abs(_motion(radius, lambda t: spin * t, step=1e-3 / spin))


def _inward(speed, radius):
    return _steady(radius, speed / radius)[1]


def _lap(spin):
    return brentq(lambda t: np.sin(spin * t / 2), 1 / spin, 9 / spin)


def _turning(rate):
    return lambda t, y: [y[1], rate]


@oracle
def timing_the_turns(w):
    if w.choices["method"] == "angle":
        return {"omega": w.theta / w.t}
    period = w.T if w.choices["method"] == "period" else 1 / w.f
    return {"omega": brentq(lambda spin: _lap(spin) - period, 0.1, 100)}


@oracle
def spinning_up_from_rest(w):
    angle, spin = run_for(_turning(w.alpha), [0, 0], w.t)
    return {"omega": spin, "theta": angle}


@oracle
def driven_by_a_belt(w):
    belt = _steady(w.r_1, w.omega_m)[0]
    return {"v_b": belt, "omega": brentq(lambda spin: _steady(w.r_2, spin)[0] - belt, 0.01, 200)}


@oracle
def changing_the_spin(w):
    rate = w.alpha if w.choices["change"] == "faster" else -w.alpha
    angle, spin = run_for(_turning(rate), [0, w.rig.speed], w.t)
    return {"omega": spin, "theta": angle}


@oracle
def running_down(w):
    rate = brentq(lambda rate: run_for(_turning(-rate), [0, w.rig.speed], w.t)[1], 0, 100)
    return {"alpha": rate, "theta": run_for(_turning(-rate), [0, w.rig.speed], w.t)[0]}


@oracle
def point_gathering_speed(w):
    velocity, total = _motion(w.r, lambda t: w.alpha * t**2 / 2, w.t)
    return {"v": abs(velocity), "a": abs(total), "phi": np.angle(total / velocity)}


@oracle
def speck_going_round(w):
    speed, inward = _steady(w.r, w.rig.speed)
    return {"v": speed, "a": inward, "T": _lap(w.rig.speed)}


@oracle
def rolling_wheels(w):
    # The point that touches the ground is at rest.
    spin = brentq(lambda spin: w.body.speed - _steady(w.r, spin)[0], 0.1, 1000)
    return {"omega": spin, "a": _steady(w.r, spin)[1], "T": _lap(spin)}


@oracle
def furthest_without_slipping(w):
    radius = brentq(lambda r: _steady(r, w.rig.speed)[1] - w.mu_s * w.g, 1e-4, 100)
    return {"r": radius, "v": _steady(radius, w.rig.speed)[0]}


def _gripping(mass, needed, most):
    """Friction gives the acceleration nearest to the one needed."""
    best = minimize_scalar(lambda a: abs(a - needed), bounds=(0, most)).x
    return {"a": best, "f": mass * best}


@oracle
def does_it_slip(w):
    return _gripping(w.m, _steady(w.r, w.rig.speed)[1], w.mu * w.g)


@oracle
def will_it_skid(w):
    return _gripping(w.body.mass, _inward(w.body.speed, w.R), w.mu * w.g)


@oracle
def pinned_to_the_wall(w):
    inward = _steady(w.R, w.rig.speed)[1]
    return {"N": w.m * inward, "mu_s": w.g / inward}


def _contact(speed, radius, bank, g):
    """For unit mass, the normal force and the friction down the bank."""
    force = (_inward(speed, radius) + 1j * g) * np.exp(1j * bank)
    return force.imag, force.real


@oracle
def cornering_at_the_limit(w):
    sign = -1 if w.choices["limit"] == "banked, slowest" else 1

    def spare(speed):
        normal, friction = _contact(speed, w.R, getattr(w, "theta", 0), w.g)
        return friction - sign * w.mu_s * normal

    speed = brentq(spare, 0.1, 200)
    return {"v": speed, "a_c": _inward(speed, w.R)}


@oracle
def about_to_overturn(w):
    def inner_load(speed):
        # Vertical forces, and torques about the centre of mass.
        forces = [[1, 1], [-w.w / 2, w.w / 2]]
        return np.linalg.solve(forces, [w.g, w.h * _inward(speed, w.R)])[0]

    speed = brentq(inner_load, 0.1, 200)
    return {"v": speed, "a_c": _inward(speed, w.R)}


@oracle
def barely_on_the_ground(w):
    # A body flying freely from the top just fails to rise above the road.
    def clearance(speed):
        x, y, _ = run_for(lambda t, y: [speed, y[2], -w.g], [0, 0, 0], 0.01 * w.R / speed)
        return y + w.R - np.sqrt(w.R**2 - x**2)

    return {"v": brentq(clearance, 1, 100, xtol=1e-5)}


@oracle
def banked_for_the_speed(w):
    bank = brentq(lambda bank: _contact(w.body.speed, w.R, bank, w.g)[1], 0, 1.5)
    normal = w.body.mass * _contact(w.body.speed, w.R, bank, w.g)[0]
    return {"theta": bank, "N": normal, "F": np.sqrt(normal**2 - (w.body.mass * w.g) ** 2)}


@oracle
def banked_with_friction(w):
    normal, friction = _contact(w.body.speed, w.R, w.theta, w.g)
    assert (friction > 0) == (w.choices["speed"] == "above the ideal")
    mass = w.body.mass
    return {"N": mass * normal, "f": mass * abs(friction), "mu_s": abs(friction) / normal}


@oracle
def braking_in_a_bend(w):
    velocity, total = _motion(w.R, lambda t: (w.body.speed - w.a_t * t / 2) * t / w.R, w.t, 1e-3)
    angle = np.angle(total / (1j * velocity))
    return {"a": abs(total), "F": w.body.mass * abs(total), "phi": angle}


@oracle
def over_a_crest_or_through_a_dip(w):
    at = np.pi / 2 if w.choices["shape"] == "crest" else -np.pi / 2
    _, total = _motion(w.R, lambda t: at + w.body.speed * t / w.R, step=1e-3)
    return {"a_c": abs(total), "N": w.body.mass * (total.imag + w.g)}


@oracle
def conical_pendulum(w):
    def force(spin):
        return w.m * (1j * _steady(w.L * np.sin(w.theta), spin)[1] + w.g)

    spin = brentq(lambda spin: np.angle(force(spin)) - w.theta, 0.1, 100)
    return {"F": abs(force(spin)), "v": _steady(w.L * np.sin(w.theta), spin)[0], "T": _lap(spin)}


def _tensions(w):
    """In the turning frame, the body settles where two stiff cords leave its energy least."""
    stiffness = 2e4 * w.rig.speed**2
    fixings = np.array([[0, w.d / 2], [0, -w.d / 2]])

    def pulls(place):
        spans = fixings - place
        lengths = np.hypot(*spans.T)
        return stiffness * np.maximum(lengths - w.L, 0), spans / lengths[:, None]

    def energy(place):
        tensions, directions = pulls(place)
        spin = w.rig.speed**2
        value = w.g * place[1] - spin * place[0] ** 2 / 2 + sum(tensions**2) / (2 * stiffness)
        return value, np.array([-spin * place[0], w.g]) - tensions @ directions

    start = [np.sqrt(w.L**2 - w.d**2 / 4), 0]
    place = minimize(energy, start, jac=True, method="BFGS", tol=1e-8).x
    upper, lower = w.m * pulls(place)[0]
    return {"T_1": upper, "T_2": lower}


@oracle
def whirled_on_two_strings(w):
    return _tensions(w)


@oracle
def is_the_lower_string_taut(w):
    return _tensions(w)


def _swing(g, radius, start, speed, event, longest=20):
    """Round a smooth vertical circle. The angle is from the bottom; returns it and the speed."""
    longest *= np.sqrt(radius / g)
    return run_until(
        lambda t, y: [y[1] / radius, -g * np.sin(y[0])], [start, speed], event, longest
    )[1]


def _push(g, radius, angle, speed):
    """For unit mass, the inward force that the string or track must give."""
    return speed**2 / radius + g * np.cos(angle)


@oracle
def whirled_in_a_vertical_circle(w):
    if w.choices["speed"] == "least":
        top = brentq(lambda speed: _push(w.g, w.L, np.pi, speed), 0, 50)
        bottom = _swing(w.g, w.L, np.pi, top, lambda t, y: y[0] - 2 * np.pi)[1]
    else:
        bottom, top = w.u, _swing(w.g, w.L, 0, w.u, lambda t, y: y[0] - np.pi)[1]
    above, below = _push(w.g, w.L, np.pi, top), _push(w.g, w.L, 0, bottom)
    return {"u": bottom, "v": top, "T_t": w.m * above, "T_b": w.m * below}


@oracle
def pressing_on_a_loop(w):
    at = np.pi if w.choices["point"] == "top" else np.pi / 2
    _, speed = _swing(w.g, w.R, 0, w.body.speed, lambda t, y: y[0] - at)
    return {"v": speed, "N": w.body.mass * _push(w.g, w.R, at, speed)}


@oracle
def leaving_a_dome(w):
    start = getattr(w, "u", 1e-3 * np.sqrt(w.g * w.R))
    angle, speed = _swing(w.g, w.R, np.pi, start, lambda t, y: _push(w.g, w.R, *y))
    return {"h": -w.R * np.cos(angle), "v": speed, "theta": angle - np.pi}
