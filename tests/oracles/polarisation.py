"""Beams, by following their power and projecting their fields."""

import numpy as np
from scipy.integrate import quad

from . import oracle
from .numerics import run_for
from .rays import first_dip, heading, polarising_angle, reflectances, root, system

_EVERY_WAY = np.linspace(0, np.pi, 12, endpoint=False)


def _passed(polarisation, *axes):
    """The share of a linearly polarised wave that gets through these polarisers."""
    field = heading(polarisation)
    for axis in axes:
        field = np.outer(heading(axis), heading(axis)) @ field
    return field @ field


def _unpolarised(*axes):
    return np.mean([_passed(angle, *axes) for angle in _EVERY_WAY])


def _sphere(radius):
    return quad(lambda angle: 2 * np.pi * radius**2 * np.sin(angle), 0, np.pi)[0]


@oracle
def beam_from_lamp(w):
    return {"I_0": w.P / _sphere(w.r)}


@oracle
def beam_of_known_power(w):
    return {"P": quad(lambda r: w.I_0 * 2 * np.pi * r, 0, w.D / 2)[0]}


@oracle
def beam_of_photons(w):
    return {"N": w.P * w.light.wavelength / (w.h * w.c), "I_0": w.P / w.S}


@oracle
def tinted_filter(w):
    return {"I_f": run_for(lambda x, y: -w.alpha * y, [w.beam.intensity], w.x)[0]}


@oracle
def glint_of_beam(w):
    return {"I_r": w.beam.intensity * np.mean(reflectances(0, w.face.index))}


@oracle
def beam_on_absorber(w):
    return {"P": w.beam.intensity * w.S, "E": w.beam.intensity * w.S * w.t}


@oracle
def lamp_at_two_distances(w):
    start = root(lambda r: w.I_1 * _sphere(r) - w.I_2 * _sphere(r + w.x), 0, 99)
    return {"r": start, "P": w.I_1 * _sphere(start)}


@oracle
def beam_narrowed_by_lens(w):
    spot = 2 * (system((0, w.lens.focal_length), (w.x, np.inf)) @ [w.D / 2, 0])[0]
    return {"d": spot, "I": w.beam.intensity * (w.D / spot) ** 2}


@oracle
def through_a_polariser(w):
    return {"I_p": w.beam.intensity * _unpolarised(0)}


@oracle
def polarised_by_reflection(w):
    angle = polarising_angle(w.face.index)
    return {"theta_B": angle, "I_p": w.beam.intensity * np.mean(reflectances(angle, w.face.index))}


@oracle
def variable_attenuator(w):
    return {"I_a": w.beam.intensity * _passed(0, w.alpha, 0)}


@oracle
def through_an_analyser(w):
    layout = w.choices["layout"]
    if layout == "alone":
        return {"I": w.beam.intensity * _passed(0, w.theta)}
    last = np.pi / 2 if layout == "crossed" else w.theta_2
    return {"I": w.beam.intensity * _passed(0, w.theta_1, last)}


@oracle
def partly_polarised_light(w):
    rows = [[_passed(0, axis), _unpolarised(axis)] for axis in (0, w.theta)]
    polarised, plain = np.linalg.solve(rows, [w.I_1, w.I_2])
    return {"I_p": polarised, "I_u": plain, "p": polarised / (polarised + plain)}


@oracle
def wave_plate(w):
    # Between crossed polarisers, a quarter-wave plate passes half and a half-wave plate all.
    def passed(thickness):
        waves = np.exp(
            2j * np.pi * np.array([1.5, 1.5 + w.Deltan]) * thickness / w.light.wavelength
        )
        return abs(waves @ [0.5, -0.5]) ** 2

    half = first_dip(lambda t: -passed(t), 0, w.light.wavelength / w.Deltan / 13)
    return {"t": half if w.choices["plate"] == "half" else root(lambda t: passed(t) - 0.5, 0, half)}
