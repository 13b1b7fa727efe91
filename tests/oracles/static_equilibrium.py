"""Statics by vector balances and bisection, and elasticity by least energy."""

import numpy as np
from scipy.integrate import quad
from scipy.optimize import brentq, minimize_scalar

from . import oracle
from .numerics import conductance

UP, RIGHT = (0, 1), (1, 0)


def _wrench(point, force):
    """A force and its moment about a point of no significance."""
    x, y = point[0] - 0.3, point[1] + 0.7
    return np.array([*force, x * force[1] - y * force[0]])


def _reactions(supports, weights):
    """The sizes of forces, each a point and a direction, that balance weights at given places."""
    matrix = np.transpose([_wrench(*support) for support in supports])
    load = sum(_wrench((x, 0), (0, weight)) for x, weight in weights)
    sizes = np.linalg.lstsq(matrix, load, rcond=None)[0]
    assert np.allclose(matrix @ sizes, load), "the supports can't balance the load"
    return sizes


def _upright(first, second, weights):
    return _reactions([((first, 0), UP), ((second, 0), UP)], weights)


@oracle
def load_on_wire(w):
    return {"T": w.m * (w.g + getattr(w, "a", 0))}


@oracle
def load_between_two_lines(w):
    beta = getattr(w, "beta", 0)
    lines = [(-np.cos(w.alpha), np.sin(w.alpha)), (np.cos(beta), np.sin(beta))]
    return dict(zip("TS", _reactions([((0, 0), x) for x in lines], [(0, w.m * w.g)]), strict=True))


@oracle
def hinged_boom(w):
    tension, outwards, upwards = _reactions(
        [((w.l, 0), (-np.cos(w.theta), np.sin(w.theta))), ((0, 0), RIGHT), ((0, 0), UP)],
        [(w.l / 2, w.M * w.g), (getattr(w, "x", w.l), w.m * w.g)],
    )
    return {"T": tension, "H": outwards, "V": upwards, "R": np.hypot(outwards, upwards)}


@oracle
def slung_bar(w):
    return dict(zip("ST", _upright(0, w.l, [(w.l / 2, w.M * w.g), (w.x, w.m * w.g)]), strict=True))


@oracle
def beam_on_supports(w):
    left, right = _upright(0, getattr(w, "d", w.l), [(w.l / 2, w.M * w.g), (w.x, w.m * w.g)])
    return {"R_A": left, "R_B": right}


@oracle
def walking_the_overhang(w):
    def forces(x):
        return _upright(0, w.l - w.d, [(w.l / 2, w.M * w.g), (w.l - w.d + x, w.m * w.g)])

    reach = brentq(lambda x: forces(x)[0], 0, w.d)
    return {"x": reach, "R": forces(reach)[1]}


@oracle
def weighing_by_ends(w):
    at_a, at_b = _upright(0, w.l, [(w.x, w.M * w.g)])
    return {"F_A": at_a, "F_B": at_b}


@oracle
def lifting_lever(w):
    fulcrum, load = (w.a, 0) if w.choices["fulcrum"] == "between" else (0, w.a)
    push, effort = _upright(fulcrum, w.l, [(load, w.m * w.g)])
    return {"F": abs(effort), "R": push, "A": w.m * w.g / abs(effort)}


def _ladder(length, angle, weights, upper_grip=0):
    """The push at the top, and the friction and normal force at the foot."""
    top = length * np.cos(angle), length * np.sin(angle)
    return _reactions(
        [(top, (-1, upper_grip)), ((0, 0), RIGHT), ((0, 0), UP)],
        [(along * np.cos(angle), weight) for along, weight in weights],
    )


def _climbed(w, along):
    return _ladder(w.l, w.theta, [(w.l / 2, w.M * w.g), (along, w.m * w.g)])


@oracle
def ladder_forces(w):
    push, friction, normal = _climbed(w, w.s)
    return {"P": push, "R": np.hypot(friction, normal), "mu": friction / normal}


@oracle
def climbing_a_ladder(w):
    along = brentq(lambda s: _climbed(w, s) @ (0, 1, -w.mu), 0, w.l)
    return {"s": along, "h": along * np.sin(w.theta), "P": _climbed(w, along)[0]}


@oracle
def shallowest_ladder(w):
    def forces(angle):
        return _ladder(w.l, angle, [(w.l / 2, w.W)], getattr(w, "mu_2", 0))

    angle = brentq(lambda x: forces(x) @ (0, 1, -w.mu_1), 0.1, 1.5)
    return {"theta": angle, "x": w.l * np.cos(angle), "P": forces(angle)[0]}


def _pushed(heft, depth, push, height):
    """The normal forces at the near and far edges of a pushed block's base, and the friction."""
    contacts = [((0, 0), UP), ((depth, 0), UP), ((0, 0), (-1, 0))]
    load = _wrench((depth / 2, 0), (0, heft)) - _wrench((0, height), (push, 0))
    return np.linalg.solve(np.transpose([_wrench(*each) for each in contacts]), load)


@oracle
def tip_or_slide(w):
    def margin(push):
        near, far, friction = _pushed(w.m * w.g, w.b, push, w.h)
        return min(near, w.mu * (near + far) - friction)

    return {"F": brentq(margin, 0, w.m * w.g)}


@oracle
def highest_safe_push(w):
    return {"h": brentq(lambda h: _pushed(w.W, w.b, w.mu * w.W, h)[0], 0, 10 * w.b)}


def _yielding(modulus, load):
    """The strain at which a unit cube under a load has least energy, and the energy it stores."""

    def stored(strain):
        return quad(lambda x: modulus * x, 0, strain)[0]

    strain = minimize_scalar(lambda x: stored(x) - load * x, bracket=(0, 1e-3)).x
    return strain, stored(strain)


def _circle(diameter):
    return quad(lambda r: 2 * np.pi * r, 0, diameter / 2)[0]


@oracle
def stretched_wire(w):
    stress = w.line.tension / _circle(w.d)
    strain, density = _yielding(w.E, stress)
    energy = density * _circle(w.d) * w.L
    return {"sigma": stress, "varepsilon": strain, "e": strain * w.L, "U": energy}


@oracle
def narrowed_wire(w):
    strain, density = _yielding(w.E, w.line.tension / _circle(w.d))
    return {"delta": w.nu * strain * w.d, "u": density}


@oracle
def thinnest_safe_wire(w):
    return {"d": brentq(lambda d: w.sigma_b * _circle(d) - w.n * w.line.tension, 0, 1)}


@oracle
def two_gauge_wire(w):
    parts = ((w.A_1, w.L_1), (w.A_2, w.L_2))
    extension = sum(length * _yielding(w.E, w.line.tension / area)[0] for area, length in parts)
    edges = [(n, n + 1, w.E * area / length) for n, (area, length) in enumerate(parts)]
    return {"e": extension, "k": conductance(edges, 0, 2)}


@oracle
def sheared_block(w):
    return {"x": w.h * _yielding(w.G, w.F / w.a**2)[0]}


@oracle
def squeezed_block(w):
    return {"v": w.V * _yielding(w.B, w.p)[0]}
