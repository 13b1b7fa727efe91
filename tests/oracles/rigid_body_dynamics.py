"""Rotors, rollers and rods: inertias are summed over meshes, and motions are integrated."""

import numpy as np
from scipy.integrate import quad
from scipy.optimize import brentq

from . import oracle
from .numerics import run_for, run_until

_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(12)


def _mesh(place, weigh=lambda a, b, c: 1):
    """Points (x, y) and mass shares of a body, mapped from the unit cube. The axis is along z."""
    a, b, c = np.meshgrid(*[(_NODES + 1) / 2] * 3, indexing="ij")
    share = np.einsum("i,j,k->ijk", _WEIGHTS, _WEIGHTS, _WEIGHTS) * weigh(a, b, c)
    return *place(a, b, c), share / share.sum()


def _polar(radius, turn):
    return radius * np.cos(2 * np.pi * turn), radius * np.sin(2 * np.pi * turn)


def _annulus(inner, outer):
    return _mesh(
        lambda a, b, c: _polar(inner + a * (outer - inner), b),
        lambda a, b, c: inner + a * (outer - inner),
    )


def _plate(length, width):
    return _mesh(lambda a, b, c: ((a - 0.5) * length, (b - 0.5) * width))


def _round(shape, radius):
    if shape in ("disc", "cylinder"):
        return _annulus(0, radius)
    if shape in ("ring", "hoop"):
        return _annulus(radius, radius)
    if shape == "cone":
        return _mesh(lambda a, b, c: _polar(radius * a * c, b), lambda a, b, c: a * c**2)
    power = 0 if shape in ("shell", "hollow") else 1
    return _mesh(
        lambda a, b, c: _polar(radius * a**power * np.sin(np.pi * c), b),
        lambda a, b, c: a**2 * np.sin(np.pi * c),
    )


def _inertia(mass, body, offset=0):
    x, y, share = body
    return mass * np.sum(share * ((x - offset) ** 2 + y**2))


def _energy(inertia, speed):
    return quad(lambda s: inertia * s, 0, speed)[0]


@oracle
def wheel_inertia(w):
    radii = (0, w.R) if w.choices["shape"] == "disc" else (w.R_1, w.R_2)
    return {"I": _inertia(w.M, _annulus(*radii))}


@oracle
def rotor_by_gyration(w):
    return {"I": _inertia(w.M, _round("ring", w.k))}


@oracle
def solid_inertia(w):
    shape = w.choices["shape"]
    if shape.startswith("rod"):
        return {"I": _inertia(w.M, _plate(w.l, 0), 0 if shape == "rod" else w.l / 2)}
    return {"I": _inertia(w.M, _plate(w.a, w.b) if shape == "plate" else _round(shape, w.R))}


@oracle
def off_centre_rotor(w):
    shape = w.choices["shape"]
    if shape in ("disc", "shell"):
        return {"I": _inertia(w.M, _round(shape, w.R), w.d)}
    return {"I": _inertia(w.M, _plate(w.l, 0) if shape == "rod" else _plate(w.a, w.a), w.d)}


@oracle
def upright_lamina(w):
    x, _, share = _round(w.choices["shape"], w.R)
    return {"I": _inertia(w.M, (x, 0, share), w.R if w.choices["axis"] == "tangent" else 0)}


@oracle
def spoked_wheel(w):
    spokes = _inertia(w.n * w.m, _plate(w.R, 0), w.R / 2)
    return {"I": _inertia(w.M, _round("ring", w.R)) + spokes}


@oracle
def dumbbell_rotor(w):
    globes = _inertia(2 * w.m, _round(w.choices["globes"], w.r), w.l / 2 + w.r)
    return {"I": _inertia(w.M, _plate(w.l, 0)) + globes}


@oracle
def drilled_disc(w):
    def ring(s):
        cut = np.arccos(np.clip((s**2 + w.d**2 - w.r**2) / (2 * s * w.d), -1, 1))
        return s**3 * (2 * np.pi - 2 * w.n * cut) * w.M / (np.pi * w.R**2)

    assert w.d + w.r < w.R and w.r < w.d * np.sin(np.pi / w.n), "the holes must fit"
    return {"I": quad(ring, 0, w.R, points=(w.d - w.r, w.d + w.r))[0]}


@oracle
def shaped_roller(w):
    shape = w.choices["shape"]
    if shape == "uneven":
        return {"I": _inertia(w.m, _round("ring", w.k))}
    return {"I": _inertia(w.m, _annulus(w.r_i, w.r) if shape == "tube" else _round(shape, w.r))}


@oracle
def spinning_rotor(w):
    return {"K_0": _energy(w.I, w.omega_0), "L_0": w.I * w.omega_0}


@oracle
def rolling_body(w):
    # The same inertia as a hoop about the centre, each point of which moves on its own curve.
    x, y, share = _round("ring", np.sqrt(w.I / w.m))
    spin = w.u / w.r
    return {"K_0": w.m * np.sum(share * ((w.u + spin * y) ** 2 + (spin * x) ** 2)) / 2}


def _accelerate(rate, distance):
    """The time and the speed after a distance, or an angle, from rest."""
    time, (_, speed) = run_until(
        lambda t, y: [y[1], rate],
        [0, 0],
        lambda t, y: y[0] - distance,
        2 * np.sqrt(distance / rate),
    )
    return time, speed


def _spun(inertia, speed):
    return {"omega": speed, "K": _energy(inertia, speed), "L": inertia * speed}


@oracle
def pushed_round(w):
    inertia = w.rotor.inertia
    angle, speed = run_for(lambda t, y: [y[1], w.F * w.b / inertia], [0, 0], w.t)
    return _spun(inertia, speed) | {"theta": angle, "alpha": speed / w.t}


@oracle
def pulled_by_cord(w):
    time, speed = _accelerate(w.F / (w.rotor.inertia / w.b**2), w.s)
    return _spun(w.rotor.inertia, speed / w.b) | {"t": time, "alpha": speed / w.b / time}


@oracle
def motor_spin_up(w):
    inertia = w.rotor.inertia
    speed = brentq(lambda s: quad(lambda x: inertia * x / w.P, 0, s)[0] - w.t, 0, 1e4)
    return _spun(inertia, speed) | {"tau": w.P / speed}


@oracle
def driven_by_falling_load(w):
    time, speed = _accelerate(w.m * w.g / (w.m + w.rotor.inertia / w.b**2), w.h)
    effects = {"a": speed / time, "v": speed, "T": w.m * (w.g - speed / time)}
    return _spun(w.rotor.inertia, speed / w.b) | effects


@oracle
def ball_strikes_vane(w):
    # A contact force of one newton acts until the ball has its speed of rebound.
    _, (_, speed) = run_until(
        lambda t, y: [-1 / w.m, w.b / w.rotor.inertia],
        [w.u, 0],
        lambda t, y: y[0] + w.w,
        3 * w.m * w.u,
    )
    return _spun(w.rotor.inertia, speed)


@oracle
def rotor_timed_twice(w):
    return {"alpha_1": w.tau / w.I, "alpha_2": w.tau / (w.I + _inertia(w.M, _round("ring", w.R)))}


@oracle
def braked_rotor(w):
    time, (angle, _) = run_until(
        lambda t, y: [y[1], -w.mu * w.N * w.r_b / w.body.inertia],
        [0, w.body.speed],
        lambda t, y: y[1],
        100,
    )
    return {"t_b": time, "phi": angle, "beta": w.body.speed / time}


def _rub(first, fast, second, slow):
    """Two coaxial bodies rub until they turn together: their common speed, and the heat."""
    _, (speed, _, heat) = run_until(
        lambda t, y: [-1 / first, 1 / second, y[0] - y[1]],
        [fast, slow, 0],
        lambda t, y: y[0] - y[1],
        2 * first * (fast - slow),
    )
    return speed, heat


@oracle
def clutched_rotor(w):
    sense = {"at rest": 0, "same way": 1, "opposite way": -1}[w.choices["second wheel"]]
    speed, heat = _rub(w.body.inertia, w.body.speed, w.I_i, sense * getattr(w, "omega_i", 0))
    return _spun(w.body.inertia, speed) | {"Q": heat}


@oracle
def rotor_drives_generator(w):
    inertia = w.body.inertia
    (speed,) = run_for(lambda t, y: [-w.P_e / w.eta / y[0] / inertia], [w.body.speed], w.t_g)
    return _spun(inertia, speed)


@oracle
def load_dropped_on_rotor(w):
    speed, heat = _rub(w.body.inertia, w.body.speed, w.m_c * w.r_c**2, 0)
    return {"omega_c": speed, "Q_c": heat}


def _gripped(body, force):
    """The acceleration and the friction when a force at the centre makes the body roll.

    The body turns about its point of contact.
    """
    rate = force * body.radius**2 / (body.inertia + body.mass * body.radius**2)
    return rate, force - body.mass * rate


def _rolled(body, force, distance):
    rate, friction = _gripped(body, force)
    time, speed = _accelerate(rate, distance)
    return {"a": rate, "f": friction, "t": time, "v": speed}


@oracle
def rolling_down_ramp(w):
    return _rolled(w.body, w.body.mass * w.g * np.sin(w.theta), w.d)


@oracle
def pulled_roller(w):
    return _rolled(w.body, w.F, w.d)


@oracle
def rolls_or_slips(w):
    body = w.body
    along, normal = body.mass * w.g * np.sin(w.theta), body.mass * w.g * np.cos(w.theta)
    _, friction = _gripped(body, along)
    if friction > w.mu_s * normal:
        friction = w.mu_k * normal
    time, (_, speed, spin) = run_until(
        lambda t, y: [y[1], (along - friction) / body.mass, friction * body.radius / body.inertia],
        [0, 0, 0],
        lambda t, y: y[0] - w.d,
        20,
    )
    return {"a": speed / time, "v": speed, "omega": spin, "t": time}


@oracle
def steepest_roll(w):
    heft = w.body.mass * w.g
    angle = brentq(
        lambda x: _gripped(w.body, heft * np.sin(x))[1] - w.mu * heft * np.cos(x), 0, np.pi / 2
    )
    return {"theta": angle, "a": _gripped(w.body, heft * np.sin(angle))[0]}


def _fall(speed, dip, height, g):
    time, (reach, *_) = run_until(
        lambda t, y: [speed * np.cos(dip), y[2], g],
        [0, 0, speed * np.sin(dip)],
        lambda t, y: y[1] - height,
        5,
    )
    return time, reach


@oracle
def rolling_off_roof(w):
    speed = _rolled(w.body, w.body.mass * w.g * np.sin(w.theta), w.d)["v"]
    time, reach = _fall(speed, w.theta, w.H, w.g)
    return {"v": speed, "t": time, "x": reach}


@oracle
def rolling_off_ledge(w):
    time, reach = _fall(w.body.speed, 0, w.H, w.g)
    return {"x": reach, "psi": w.body.speed / w.body.radius * time}


@oracle
def rolling_uphill(w):
    rate, _ = _gripped(w.body, -w.body.mass * w.g * np.sin(w.phi))
    time, (distance, _) = run_until(
        lambda t, y: [y[1], rate], [0, w.body.speed], lambda t, y: y[1], 30
    )
    return {"H": distance * np.sin(w.phi), "s": distance, "t_u": time}


def _skid(w, furthest=np.inf):
    body = w.body
    time, (distance, speed, _) = run_until(
        lambda t, y: [y[1], -w.mu * w.g, w.mu * body.mass * w.g * body.radius / body.inertia],
        [0, w.u, 0],
        lambda t, y: min(y[1] - y[2] * body.radius, furthest - y[0]),
        w.u / w.mu / w.g,
    )
    return time, distance, speed


@oracle
def skid_then_roll(w):
    return dict(zip("tsv", _skid(w), strict=True))


@oracle
def bowled_at_a_target(w):
    time, distance, speed = _skid(w, w.D)
    return {"T": time + (w.D - distance) / speed, "w": speed}


@oracle
def mounting_a_step(w):
    m, r, inertia = w.body.mass, w.body.radius, w.body.inertia
    x, y = np.sqrt(r**2 - (r - w.h) ** 2), r - w.h  # the edge lies x ahead of the centre, y below
    # For unit speed: the blow's two components, and the spin that leaves the contact at rest.
    *_, spin = np.linalg.solve(
        [[1 / m, 0, -y], [0, 1 / m, -x], [y, x, inertia]], [-1, 0, inertia / r]
    )
    # Falling back from the top of the edge reverses the slowest climb.
    _, (_, swing) = run_until(
        lambda t, s: [s[1], m * w.g * r * np.sin(s[0]) / (inertia + m * r**2)],
        [1e-3, 0],
        lambda t, s: s[0] - np.arctan2(x, y),
        20 * np.sqrt(r / w.g),
    )
    return {"v": swing / spin, "Omega": swing}


@oracle
def toppling_pole(w):
    tip = getattr(w, "m", 0)
    inertia = _inertia(w.M, _plate(w.l, 0), w.l / 2) + tip * w.l**2

    def rates(t, y):
        return [-y[1], (w.M / 2 + tip) * w.g * w.l * np.cos(y[0]) / inertia]

    _, (_, spin) = run_until(rates, [w.theta, 0], lambda t, y: y[0], 5)
    return {"alpha": rates(0, [w.theta, 0])[1], "omega": spin, "v": spin * w.l}


@oracle
def slider_sticks_to_rod(w):
    offset = w.l / 2 if w.choices["pivot"] == "at the end" else 0
    arm = w.l / 2 + offset
    rod = _inertia(w.M, _plate(w.l, 0), offset)
    spin, heat = _rub(w.body.mass * arm**2, w.body.speed / arm, rod, 0)
    return {"omega": spin, "Q": heat}


@oracle
def slider_strikes_free_rod(w):
    # The two press on each other through a spring; y is its compression and the three speeds.
    k, arm, inertia = 1e4 * w.M, w.l / 2, _inertia(w.M, _plate(w.l, 0))

    def rates(t, y):
        push = k * y[0]
        return [y[1] - y[2] - y[3] * arm, -push / w.body.mass, push / w.M, push * arm / inertia]

    _, (_, *speeds) = run_until(rates, [0, w.body.speed, 0, 0], lambda t, y: y[0], 0.1, -1)
    return dict(zip(("w", "V", "omega"), speeds, strict=True))


@oracle
def arms_drawn_in(w):
    # With the radius as the variable: the Coriolis torque, and the work against the outward pull.
    def rates(moved, y):
        r = w.r_1 - moved
        return [4 * w.m * r * y[0] / (w.I_0 + 2 * w.m * r**2), 2 * w.m * r * y[0] ** 2]

    speed, work = run_for(rates, [w.omega_1, 0], w.r_1 - w.r_2)
    return {"omega_2": speed, "W": work}


@oracle
def precessing_gyroscope(w):
    # The spin vector lies along the axle, and gravity's torque turns it. Time a quarter turn.
    size = _inertia(w.m, _round(w.choices["wheel"], w.R)) * w.omega
    time, _ = run_until(
        lambda t, y: np.cross(w.d * y / size, [0, 0, -w.m * w.g]),
        [size, 0, 0],
        lambda t, y: y[0],
        9,
    )
    return {"T": 4 * time, "Omega": np.pi / 2 / time}


@oracle
def descending_yo_yo(w):
    # The body turns about the point where the string leaves the axle.
    rate = w.m * w.g * w.r**2 / _inertia(w.m, _round("disc", w.R), w.r)
    time, speed = _accelerate(rate, w.h)
    return {"a": rate, "T": w.m * (w.g - rate), "t": time, "v": speed, "omega": speed / w.r}
