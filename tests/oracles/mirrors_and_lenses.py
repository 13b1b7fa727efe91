"""Lenses and mirrors, by tracing rays."""

import numpy as np
from scipy.integrate import quad

from . import oracle
from .rays import (
    axis_crossing,
    focus,
    focus_of_faces,
    focus_of_sphere,
    heading,
    image,
    image_speed,
    root,
    system,
)


@oracle
def lens_of_known_power(w):
    return {"P": -system((0, w.f))[1, 0]}


@oracle
def ground_lens(w):
    shape = w.choices["shape"]
    if shape in ("plano-convex", "equiconvex"):
        faces = 1 / w.R, -(shape == "equiconvex") / w.R
    else:
        faces = 1 / w.R_1, (1 if shape == "meniscus" else -1) / w.R_2
    return {"f": focus_of_faces(w.glass.index, 1, *faces)}


@oracle
def lenses_together(w):
    second = 1 / w.P_B if w.choices["marked"] == "power" else w.f_B
    return {"f": focus((0, w.f_A), (0, -second if w.choices["second"] == "diverging" else second))}


@oracle
def lens_in_two_positions(w):
    def moved(focal):
        def blur(place):
            return system((place, focal), (w.D - place, np.inf))[0, 1]

        return root(blur, w.D / 2, w.D) - root(blur, 0, w.D / 2)

    return {"f": root(lambda focal: moved(focal) - w.x, w.D / 20, w.D / 4.01)}


def _distance_for(focal, enlargement):
    return root(lambda gap: image((gap, focal))[1] + enlargement, 1.001 * focal, 9 * focal)


@oracle
def lens_for_projection(w):
    def throw(focal):
        gap = _distance_for(focal, w.m)
        return gap + image((gap, focal))[0]

    focal = root(lambda f: throw(f) - w.D, w.D / 50, w.D)
    gap = _distance_for(focal, w.m)
    return {"f": focal, "u": gap, "v": w.D - gap}


@oracle
def achromatic_doublet(w):
    # Curvatures for which the mean power is right and blue and red light focus together.
    n, other = w.glass.index, 1.65
    rows = [[n - 1, other - 1], [w.Deltan, w.omega_B * (other - 1)]]
    a, b = np.linalg.solve(rows, [1 / w.f, 0])
    return {"f_A": focus_of_faces(n, 1, a, 0), "f_B": -focus_of_faces(other, 1, b, 0)}


@oracle
def submerged_lens(w):
    n = w.glass.index
    face = root(lambda c: focus_of_faces(n, 1, c, -c) - w.f_a, 0.1 / w.f_a, 9 / w.f_a)
    return {"f_w": focus_of_faces(n, w.bath.index, face, -face)}


@oracle
def mirror_of_known_radius(w):
    return {"f_M": focus_of_sphere(w.R)}


@oracle
def spin_cast_mirror(w):
    # The surface is square to the effective gravity. Reflect a ray from it, off the axis.
    def focal(spin):
        r = w.f_M / 5
        depth = quad(lambda x: spin**2 * x / w.g, 0, r)[0]
        normal = heading(-np.arctan2(spin**2 * r, w.g))
        return axis_crossing([depth, r], 2 * normal[0] * normal - heading(0))

    return {"omega": root(lambda spin: focal(spin) - w.f_M, 0.5, 20)}


@oracle
def mirror_at_two_distances(w):
    focal = root(lambda f: _distance_for(f, w.m_2) - _distance_for(f, w.m_1) - w.x, 0.01, 9)
    radius = root(lambda r: focus_of_sphere(r) - focal, focal, 3 * focal)
    return {"f_M": focal, "R": radius, "u_1": _distance_for(focal, w.m_1)}


@oracle
def lens_backed_by_mirror(w):
    return {"f_M": focus((0, w.lens.focal_length), (0, np.inf), (0, w.lens.focal_length))}


@oracle
def mirror_image(w):
    distance, height = image((w.u, w.mirror.focal_length))
    return {"s": abs(distance - w.u), "hp": abs(height) * w.h}


@oracle
def driving_mirror(w):
    focal = -focus_of_sphere(w.R)
    distance, height = image((w.u, focal))
    return {"v": -distance, "hp": height * w.h, "wp": image_speed(w.u, focal, w.w)}


@oracle
def lens_facing_mirror(w):
    lens, focal = (w.u, w.lens.focal_length), w.mirror.focal_length
    if w.choices["mirror"] == "retraces":
        return {"d": root(lambda d: (system(lens, (d, focal)) + system(lens))[1, 1], 0, 50)}
    distance, height = image(lens, (w.d, focal))
    return {"v_2": distance, "h_2": abs(height) * w.h}


@oracle
def image_on_screen(w):
    distance, height = image((w.u, w.lens.focal_length))
    return {"v": distance, "D": w.u + distance, "m": -height, "hp": -height * w.h}


@oracle
def two_lenses_apart(w):
    second = -w.f_M if w.choices["second lens"] == "diverging" else w.f_M
    distance, height = image((w.u, w.lens.focal_length), (w.d, second))
    return {"v_M": distance, "m": abs(height), "h_M": abs(height) * w.h}


def _moving(w, focal):
    return {"v": image((w.u, focal))[0], "w": image_speed(w.u, focal, w.body.speed)}


@oracle
def slider_seen_through_lens(w):
    return _moving(w, w.lens.focal_length)


@oracle
def slider_seen_in_mirror(w):
    return _moving(w, w.mirror.focal_length)
