"""Optical instruments, by tracing rays through them."""

import numpy as np

from . import oracle
from .numerics import run_until
from .rays import focus, image, root, system


def _object_for(elements, vergence, low, high):
    """The object distance for which a ray from the axis leaves with this slope per height."""

    def mismatch(gap):
        height, slope = system((gap, np.inf), *elements) @ [0, 1]
        return slope - vergence * height

    return root(mismatch, low, high)


@oracle
def spectacles(w):
    if w.choices["sight"] == "short":
        power = root(lambda p: focus((0, 1 / p)) + w.F, -20, -0.1)
        return {"P": power, "u": _object_for([(0, 1 / power)], 1 / w.N, 0.01, 9)}
    return {"P": root(lambda p: image((w.u, 1 / p))[0] + w.N, 0.1, 0.99 / w.u)}


def _viewed(w, elements, high):
    """The object distance, and the angle at the eye for each unit of the object's size."""
    vergence = 0 if w.choices["image"] == "infinity" else 1 / w.D
    gap = _object_for(elements, vergence, 1e-4, high)
    (a, b), (c, d) = system((gap, np.inf), *elements)
    return gap, abs(c - d * a / b)  # the ray that reaches the centre of the last lens


@oracle
def magnifying_glass(w):
    gap, angle = _viewed(w, [(0, w.lens.focal_length)], 1)
    return {"u": gap, "M": angle * w.D, "theta": angle * w.h}


@oracle
def compound_microscope(w):
    gap, angle = _viewed(w, [(0, w.lens.focal_length), (w.d, w.f_e)], 1)
    return {"u": gap, "M": angle * w.D}


def _telescope(w, focal):
    length = root(lambda d: system((0, focal), (d, w.f_e))[1, 0], 0, 9)
    times = abs(system((0, focal), (length, w.f_e))[1, 1])
    tall = abs(image((w.s, focal))[1]) * w.H
    return {"d": length, "M": times, "beta": times * np.arctan2(w.H, w.s), "h": tall}


@oracle
def refracting_telescope(w):
    return _telescope(w, w.lens.focal_length)


@oracle
def reflecting_telescope(w):
    return _telescope(w, w.mirror.focal_length)


@oracle
def photographing_a_subject(w):
    distance, height = image((w.u, w.lens.focal_length))
    return {"v": distance, "h": -height * w.H}


@oracle
def stopping_down(w):
    # The image keeps its size, so the same energy must pass through each aperture.
    areas = np.pi / 4 * np.array([w.lens.focal_length / w.N_1, w.D]) ** 2
    return {"N_2": w.lens.focal_length / w.D, "t_2": w.t_1 * areas[0] / areas[1]}


@oracle
def freezing_a_fall(w):
    _, (_, speed) = run_until(lambda t, y: [y[1], w.g], [0, 0], lambda t, y: y[0] - w.H, 2)
    return {"t": w.b / abs(image((w.u, w.lens.focal_length))[1] * speed)}
