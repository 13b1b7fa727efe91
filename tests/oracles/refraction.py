"""Flat and curved boundaries, and prisms."""

import numpy as np

from . import oracle
from .rays import (
    angle_of,
    axis_crossing,
    bent,
    critical,
    cross_sphere,
    heading,
    least,
    polarising_angle,
    reflectances,
    refract,
    root,
    thin_prism_turn,
    threshold,
    through_prism,
)


def _timed(w, index):
    return {"v": w.c / index, "t": getattr(w, "l", 0) * index / w.c}


def _angles(w, index):
    if w.choices["method"] == "snell":
        return {"r": bent(w.i, 1, index), "delta": w.i - bent(w.i, 1, index)}
    return {"C": critical(index, 1), "theta_B": polarising_angle(index)}


def _seeming_depth(*layers):
    """Trace a nearly vertical ray up through (thickness, index) layers, and back from the air."""
    ray, offset = heading(1e-4), 0
    for (thickness, index), (_, above) in zip(layers, [*layers[1:], (0, 1)], strict=True):
        offset += thickness * ray[1] / ray[0]
        ray = refract(ray, heading(0), index, above)
    return offset * ray[0] / ray[1]


@oracle
def light_speed_in_solid(w):
    return _timed(w, w.n)


@oracle
def light_speed_in_liquid(w):
    return _timed(w, w.n_L)


@oracle
def angles_at_solid(w):
    return _angles(w, w.n)


@oracle
def angles_at_liquid(w):
    return _angles(w, w.n_L)


def _least_incidence(index, apex):
    return threshold(lambda i: through_prism(index, apex, i)[1] is not None, 1.57, -1.0)


@oracle
def minimum_deviation(w):
    def turn(incidence):
        return incidence - angle_of(through_prism(w.n, w.A, incidence)[1])

    return {"delta_m": turn(least(turn, _least_incidence(w.n, w.A), 1.57))}


@oracle
def glint_from_solid(w):
    return {"R": reflectances(0, w.n)[0]}


@oracle
def bubble_in_block(w):
    def depth(index):
        return root(lambda x: _seeming_depth((x, index)) - w.a_1, 0, w.t)

    index = root(lambda n: _seeming_depth((w.t - depth(n), n)) - w.a_2, 1.2, 2)
    return {"n": index, "x": depth(index)}


@oracle
def coin_under_liquid(w):
    depth = _seeming_depth((w.h, w.n_L))
    return {"hp": depth, "s": w.h - depth}


@oracle
def refractometer(w):
    return {"C_L": critical(w.plate.index, w.n_L)}


@oracle
def ray_through_slab(w):
    angle = bent(w.i, 1, w.slab.index)
    leaving = np.array([w.t, w.t * np.tan(angle)])
    path = np.hypot(*leaving)
    shift = abs(leaving @ heading(w.i + np.pi / 2))
    return {"r": angle, "s": shift, "l": path, "tau": path * w.slab.index / w.c}


@oracle
def sunken_tile(w):
    depth = _seeming_depth((w.t, w.tile.index), (w.h, w.bath.index))
    return {"d": depth, "s": w.t + w.h - depth}


@oracle
def circle_of_light(w):
    def escapes(radius):
        return refract(heading(np.arctan2(radius, w.h)), heading(0), w.bath.index, 1) is not None

    radius = threshold(escapes, 0, 9 * w.h)
    return {"R": radius, "S": np.pi * radius**2}


@oracle
def optical_fibre(w):
    n = w.core.index

    def inside(angle):
        return refract(heading(angle), heading(0), 1, n)

    widest = threshold(lambda a: refract(inside(a), heading(np.pi / 2), n, w.n_c) is None, 0, 1.57)
    return {"theta_a": widest, "C": critical(n, w.n_c), "tau": w.l / (inside(widest)[0] * w.c / n)}


@oracle
def rounded_rod(w):
    n = w.rod.index
    face = (1 / w.R, 1, n) if w.choices["object"] == "outside" else (-1 / w.R, n, 1)
    return {"v": abs(axis_crossing(*cross_sphere(np.array([-w.u, 0]), heading(1e-4), 0, *face)))}


@oracle
def ray_through_prism(w):
    leaving = angle_of(through_prism(w.glass.index, w.A, w.i)[1])
    return {"e": w.A - leaving, "delta": w.i - leaving}


@oracle
def prism_traps_ray(w):
    inside, beyond = through_prism(w.glass.index, w.A, w.i)
    if beyond is None:
        beyond = inside - 2 * (inside @ heading(w.A)) * heading(w.A)
    return {"delta_2": np.arccos(inside @ beyond)}


@oracle
def least_incidence_on_prism(w):
    return {"i_m": _least_incidence(w.glass.index, w.A)}


@oracle
def direct_vision_prism(w):
    def turn(first, colour):
        a = w.glass.index + colour * w.Deltan
        b = w.n_B + colour * w.omega_B * (w.n_B - 1)
        return thin_prism_turn(a, first) - thin_prism_turn(b, w.S - first)

    first = root(lambda angle: turn(angle, 0), 0, w.S)
    return {"A": first, "B": w.S - first, "theta": abs(turn(first, 0.5) - turn(first, -0.5))}


@oracle
def dispersive_wedge(w):
    turn = thin_prism_turn(w.n_0 + w.B / w.light.wavelength**2, w.A)
    return {"delta": turn, "y": w.D * np.tan(turn)}
