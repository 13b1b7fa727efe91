"""Diffraction, by summing wavelets."""

import numpy as np

from . import oracle
from .rays import far_field, first_dip, system

_ORDERS = {"first": 1, "second": 2, "third": 3}
_STRIPS = (np.arange(400) + 0.5) / 400 - 0.5


def _maximum(wavelength, density, order):
    """The direction in which the waves from neighbouring lines are back in step."""

    def darkness(sine):
        return -far_field(np.arange(2) / density, wavelength, sine)

    return np.arcsin(first_dip(darkness, 0, wavelength * density / 7.3, order - 1))


def _minimum(wavelength, width, order=1, *, round_=False):
    chords = np.sqrt(0.25 - _STRIPS**2) if round_ else 1

    def brightness(sine):
        return far_field(width * _STRIPS, wavelength, sine, chords)

    return np.arcsin(first_dip(brightness, 0, wavelength / width / 7.3, order - 1))


def _in_focal_plane(focal, angle):
    return (system((0, focal), (focal, np.inf)) @ [0.01, np.tan(angle)])[0]


@oracle
def wavelength_from_grating(w):
    return {"theta": _maximum(w.lam, w.N, _ORDERS[w.choices["order"]])}


@oracle
def grating_on_wall(w):
    angle = _maximum(w.light.wavelength, w.N, _ORDERS[w.choices["order"]])
    return {"theta": angle, "y": w.D * np.tan(angle)}


@oracle
def grating_in_liquid(w):
    return {"theta": _maximum(w.light.wavelength / w.bath.index, w.N, _ORDERS[w.choices["order"]])}


@oracle
def grating_before_lens(w):
    return {"s": 2 * _in_focal_plane(w.lens.focal_length, _maximum(w.light.wavelength, w.N, 1))}


@oracle
def resolving_a_doublet(w):
    # Change the wavelength until the direction of the maximum goes dark.
    wavelength = w.light.wavelength
    sine = _ORDERS[w.choices["order"]] * wavelength * w.N
    lines = np.arange(round(w.w * w.N)) / w.N

    def brightness(change):
        return far_field(lines, wavelength + change, sine) + far_field(
            lines, wavelength - change, sine
        )

    return {
        "Deltalam": first_dip(brightness, 0, wavelength / len(lines) / 13)
        * len(lines)
        / (w.w * w.N)
    }


@oracle
def single_slit_pattern(w):
    angle = _minimum(w.light.wavelength, w.a, _ORDERS[w.choices["minimum"]])
    return {"theta": angle, "w": 2 * w.D * np.tan(angle)}


@oracle
def spot_at_the_focus(w):
    angle = _minimum(w.light.wavelength, w.a, round_=w.choices["stop"] == "round")
    return {"w": 2 * _in_focal_plane(w.lens.focal_length, angle)}


@oracle
def just_resolved(w):
    angle = _minimum(w.light.wavelength, w.D, round_=True)
    return {"theta": angle, "R": w.s / np.tan(angle)}
