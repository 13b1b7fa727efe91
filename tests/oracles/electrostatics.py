"""Charges at rest and particles in fields, by summing over charges and integrating the motion."""

import numpy as np
from scipy.integrate import quad
from scipy.optimize import brentq, minimize_scalar

from . import oracle
from .dc_circuits import root, solve
from .numerics import run_for, run_until


def _field(k, charges, places, point):
    offsets = np.array(point, float) - np.array(places, float)
    return k * (np.array(charges) / np.linalg.norm(offsets, axis=1) ** 3) @ offsets


def _potential(k, charges, places, point):
    return k * np.sum(charges / np.linalg.norm(np.array(point) - np.array(places), axis=1))


def _ring(charge, radius):
    turn = np.linspace(0, 2 * np.pi, 12, endpoint=False)
    return np.full(12, charge / 12), radius * np.c_[0 * turn, np.cos(turn), np.sin(turn)]


def _shell(charge, radius):
    """A uniform spherical shell, as rings round the first axis."""
    rings = [
        _ring(charge * weight / 2, radius * np.sqrt(1 - x**2))
        for x, weight in zip(*_NODES, strict=True)
    ]
    places = [ring[1] + (radius * x, 0, 0) for ring, x in zip(rings, _NODES[0], strict=True)]
    return np.concatenate([ring[0] for ring in rings]), np.concatenate(places)


_NODES = np.polynomial.legendre.leggauss(24)


def _own_potential(k, charge, radius):
    return _potential(k, *_shell(charge, radius), (0, 0, 0))


def _integral(function, low, high):
    return quad(function, low, high, epsabs=0)[0]


@oracle
def given_charged_particle(w):
    return {"K_0": quad(lambda v: w.m * v, 0, w.u)[0]}


@oracle
def given_charged_plates(w):
    return {"E": np.gradient([0, w.V_p], w.d)[0]}


@oracle
def sphere_raised_to_potential(w):
    per_coulomb = _own_potential(w.k, 1, w.R)
    charge = w.V_0 / per_coulomb
    return {
        "Q": charge,
        "C": 1 / per_coulomb,
        "N": charge / w.e,
        "sigma": charge / _integral(lambda a: 2 * np.pi * w.R**2 * np.sin(a), 0, np.pi),
        "U": _integral(lambda q: q * per_coulomb, 0, charge),
    }


@oracle
def sphere_charged_to_breakdown(w):
    potential = _integral(lambda r: w.E_b * (w.R / r) ** 2, w.R, np.inf)
    return {"V_0": potential, "Q": potential / _own_potential(w.k, 1, w.R)}


@oracle
def spheres_joined_by_wire(w):
    # The charge divides so as to make the energy least.
    total = w.sphere.charge - getattr(w, "Q_T", 0)
    share = minimize_scalar(lambda f: f**2 / w.sphere.radius + (1 - f) ** 2 / w.R_T).x
    potential = _own_potential(w.k, share * total, w.sphere.radius)
    return {"Qp": share * total, "Q_Tp": (1 - share) * total, "V_c": potential}


@oracle
def field_outside_sphere(w):
    shell, point = _shell(w.sphere.charge, w.sphere.radius), (w.r, 0, 0)
    return {"E": _field(w.k, *shell, point)[0], "V_P": _potential(w.k, *shell, point)}


@oracle
def bead_repelled_by_sphere(w):
    shell = _shell(w.sphere.charge, w.sphere.radius)

    def push(r):
        return w.q * _field(w.k, *shell, (r, 0, 0))[0]

    work = _integral(push, w.r_1, w.r_2)
    return {"F": push(w.r_1), "a": push(w.r_1) / w.m, "K": work, "v": np.sqrt(2 * work / w.m)}


@oracle
def flux_round_sphere(w):
    # Sum the field over the faces of a cube of side two.
    charges = [w.sphere.charge, -getattr(w, "q", 0)]
    places, k = [(0, 0, 0), (0.3, 0.1, 0)], 1 / (4 * np.pi * w.varepsilon_0)
    mesh = list(zip(*np.polynomial.legendre.leggauss(10), strict=True))
    faces = [
        sum(
            u * v * side * _field(k, charges, places, np.roll((side, a, b), axis))[axis]
            for a, u in mesh
            for b, v in mesh
        )
        for axis in range(3)
        for side in (-1, 1)
    ]
    return {"Phi": faces[0] if w.choices["surface"] == "cube" else sum(faces)}


@oracle
def field_of_two_charges(w):
    if w.choices["layout"] == "between":
        pair = [w.q_A, -w.q_B], [(-w.r_A, 0), (w.r_B, 0)]
    else:
        pair = [w.q_A, w.q_B], [(w.r_A, 0), (0, w.r_B)]
    return {"E": np.linalg.norm(_field(w.k, *pair, (0, 0))), "V_P": _potential(w.k, *pair, (0, 0))}


@oracle
def field_of_ring(w):
    ring, point = _ring(w.Q, w.R), (w.x, 0, 0)
    return {"E": _field(w.k, *ring, point)[0], "V_P": _potential(w.k, *ring, point)}


@oracle
def field_of_line_and_sheet(w):
    field = 0
    if w.choices["sources"] != "sheet":
        field += 2 * _integral(lambda z: w.k * w.lam * w.r / np.hypot(w.r, z) ** 3, 0, np.inf)
    if w.choices["sources"] != "line":
        # Rings, seen from unit distance.
        rings = _integral(lambda r: 2 * np.pi * r * w.sigma / np.hypot(1, r) ** 3, 0, np.inf)
        field += rings / (4 * np.pi * w.varepsilon_0)
    return {"E": field}


@oracle
def field_inside_cloud(w):
    density = w.Q / (4 / 3 * np.pi * w.R**3)

    def field(r):
        # Each thin cone from the point pushes in proportion to its length.
        def reach(c):
            return r * c + np.sqrt(w.R**2 - r**2 * (1 - c**2))

        return w.k * density * 2 * np.pi * _integral(lambda c: reach(c) * c, -1, 1)

    return {"E": field(w.r), "E_R": field(w.R)}


@oracle
def field_of_dipole(w):
    # The same moment, shrunk towards a point.
    point = (w.r, 0) if w.choices["position"] == "axial" else (0, w.r)
    field = _field(w.k, [100 * w.Q, -100 * w.Q], [(w.s / 200, 0), (-w.s / 200, 0)], point)
    return {"E": np.linalg.norm(field), "p": w.Q * w.s}


@oracle
def speck_released_in_field(w):
    force = w.q * w.at.strength
    return {"F": force, "a": run_for(lambda t, y: [force / w.m], [0], 1)[0]}


@oracle
def ball_hangs_in_field(w):
    ratio = w.q * w.at.strength / (w.m * w.g)
    angle = minimize_scalar(
        lambda a: -np.cos(a) - ratio * np.sin(a), bounds=(0, 1.5), method="bounded"
    ).x
    return {"theta": angle, "T": w.m * w.g * np.hypot(1, ratio)}


@oracle
def dipole_turned_in_field(w):
    def torque(angle):
        arm = w.s / 2 * np.array([np.cos(angle), np.sin(angle), 0])
        force = np.array([w.q * w.at.strength, 0, 0])
        return -(np.cross(arm, force) + np.cross(-arm, -force))[2]

    return {"p": w.q * w.s, "tau": torque(w.theta), "W": _integral(torque, 0, w.theta)}


@oracle
def hanging_charged_balls(w):
    # Virtual work: the energy is stationary at the given separation.
    ratio = {"equal": 1, "double": 2, "triple": 3}[w.choices["charges"]]

    def slope(energy):
        return (energy(w.r * 1.0001) - energy(w.r * 0.9999)) / (0.0002 * w.r)

    force = slope(lambda r: -2 * w.m * w.g * np.sqrt(w.L**2 - r**2 / 4))
    return {
        "q": np.sqrt(-force / slope(lambda r: w.k * ratio / r)),
        "theta": np.arctan2(force, w.m * w.g),
        "F": force,
        "T": np.hypot(force, w.m * w.g),
    }


@oracle
def null_point(w):
    like = w.choices["signs"] == "like"
    pair = [w.q_A if like else -w.q_A, w.q_B], [(0, 0), (w.d, 0)]
    ends = (1e-6, w.d - 1e-6) if like else (-50 * w.d, -1e-6)
    x = brentq(lambda x: _field(w.k, *pair, (x, 0))[0], *ends)
    return {"x": abs(x), "V": _potential(w.k, *pair, (x, 0))}


@oracle
def triangle_of_charges(w):
    square = w.choices["triangle"] == "right-angled"
    b, c = (w.s, 0), (0, w.sp) if square else (w.s / 2, w.s * np.sqrt(0.75))
    others = [w.q_B, w.q_C], [b, c]
    work = w.q_C * _potential(w.k, [w.q_B], [b], c) + w.q_A * _potential(w.k, *others, (0, 0))
    return {"F": w.q_A * np.linalg.norm(_field(w.k, *others, (0, 0))), "U": work}


@oracle
def bead_through_ring(w):
    ring = _ring(w.Q, w.R)
    work = _integral(lambda x: w.q * _field(w.k, *ring, (x, 0, 0))[0], 0, w.x)
    return {"K": work, "u": np.sqrt(2 * work / w.m)}


def _cross(speed, acceleration, gap, event=lambda y: 1):
    """The time and the speed at the far side of a gap, or at an earlier event."""
    unit = np.sqrt(gap / abs(acceleration))
    time, (_, final) = run_until(
        lambda t, y: [y[1], np.sign(acceleration)],
        [0, speed * unit / gap],
        lambda t, y: min(1 - y[0], event(y)),
        8,
    )
    return time * unit, final * gap / unit


@oracle
def accelerated_from_rest(w):
    time, speed = _cross(0, w.q * w.V_a / w.d_a / w.m, w.d_a)
    return {"v": speed, "t_a": time, "a_a": speed / time}


@oracle
def particle_crosses_grids(w):
    sign = 1 if w.choices["field"] == "accelerating" else -1
    return {"v": _cross(w.particle.speed, sign * w.particle.charge * w.V_g / w.particle.mass, 1)[1]}


@oracle
def closest_approach(w):
    # Follow both bodies, in units of the particle's mass and speed. They start `far` apart.
    body, far = w.particle, 1e5
    unit = w.k * body.charge * w.Q / (body.mass * body.speed**2)
    recoil = body.mass / w.M if w.choices["target"] == "free" else 0
    _, (gap, _, target) = run_until(
        lambda s, y: [(y[2] - y[1]) * y[0], -1 / y[0], recoil / y[0]],
        [far, 1, 0],
        lambda s, y: y[1] - y[2],
        30,
    )
    energy = body.mass * body.speed**2 / gap
    return {"r": gap * unit, "v_c": target * body.speed, "U": energy, "F": energy / (gap * unit)}


@oracle
def plates_given_charge(w):
    field = 2 * w.Q_p / (2 * w.A * w.varepsilon_0)  # two sheets, each sending its flux both ways
    return {"E": field, "V_p": _integral(lambda x: field, 0, w.d)}


@oracle
def plates_on_divider(w):
    return {"V_p": solve((0, 1, w.R_E, w.V_s), (1, 0, w.resistor.resistance))[0][1]}


def _path(w, mass, charge, speed, room=np.inf):
    """Distance, sideways shift and slope where the flight between the plates ends."""
    curvature = charge * w.plates.voltage / w.plates.gap / mass / speed**2
    x, (shift, slope) = run_until(
        lambda x, y: [y[1], curvature], [0, 0], lambda x, y: min(w.L - x, room - y[0]), 1.1 * w.L
    )
    return x, shift, slope


@oracle
def deflected_on_to_screen(w):
    _, shift, slope = _path(w, w.particle.mass, w.particle.charge, w.particle.speed)
    return {"y": shift, "theta": np.arctan(slope), "Y": shift + slope * w.D}


@oracle
def strikes_plate_or_leaves(w):
    body = w.particle
    x, _, slope = _path(w, body.mass, body.charge, body.speed, w.plates.gap / 2)
    return {"t": x / body.speed, "v_y": slope * body.speed}


@oracle
def just_clears_plates(w):
    room = w.plates.gap / (2 if w.choices["entry"] == "midway" else 1)
    speed = root(lambda u: np.log(_path(w, w.m, w.q, u)[1] / room), 1e3, 1e8)
    return {"u": speed, "K": _integral(lambda v: w.m * v, 0, speed)}


@oracle
def fired_against_field(w):
    body, plates = w.particle, w.plates
    slowing = body.charge * plates.voltage / plates.gap / body.mass
    return {"t": _cross(body.speed, -slowing, plates.gap, lambda y: y[0] + 1e-9)[0]}


@oracle
def drop_held_still(w):
    def mass(radius):
        return _integral(lambda r: 4 * np.pi * r**2 * w.rho, 0, radius)

    def charge(radius):
        # Crossing the gap, the drop would gain as much energy from the field as it lost by rising.
        return mass(radius) * w.g * w.plates.gap / w.plates.voltage

    radius = (
        w.r if w.choices["known"] == "radius" else root(lambda r: charge(r) / w.e - w.N, high=1)
    )
    return {"r": radius, "m": mass(radius), "q": charge(radius)}
