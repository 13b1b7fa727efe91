"""Interference, by adding waves."""

import numpy as np

from . import oracle
from .rays import (
    dark_fringe,
    dark_ring,
    film_reflectance,
    first_dip,
    root,
    thin_prism_turn,
    two_slits,
)


@oracle
def light_of_known_frequency(w):
    return {"nu": w.c / w.lam, "E": getattr(w, "h", 0) * w.c / w.lam}


@oracle
def light_of_known_momentum(w):
    return {"p": w.h / w.lam}


@oracle
def wavelength_from_fringes(w):
    return {"X": w.N * 2 * dark_fringe(w.lam, w.d, w.D, 1)}


@oracle
def michelson_count(w):
    def darkness(travel):
        return -abs(1 + np.exp(2j * np.pi * 2 * travel / w.lam))

    return {"x": w.N * first_dip(darkness, 0, w.lam / 23)}


@oracle
def newtons_rings_in_air(w):
    return {"D": 2 * dark_ring(w.lam, 1, w.R, w.k)}


def _fringes(w, wavelength):
    number = 2 if w.choices["dark fringe"] == "second" else 4
    before, place = (dark_fringe(wavelength, w.d, w.D, n) for n in (number - 1, number))
    return {"beta": place - before, "y": place}


@oracle
def youngs_fringes(w):
    return _fringes(w, w.light.wavelength)


@oracle
def fringes_under_liquid(w):
    return _fringes(w, w.light.wavelength / w.bath.index)


@oracle
def sheet_over_slit(w):
    def lag(y):
        covered = np.hypot(w.D, y - w.d / 2) - w.t + w.sheet.index * w.t
        return covered - np.hypot(w.D, y + w.d / 2)

    return {"y": root(lag, 0, w.D), "N": lag(0) / w.light.wavelength}


@oracle
def unequal_slits(w):
    def brightness(y):
        return two_slits(w.light.wavelength, w.d, w.D, y, w.I_1, w.I_2)

    dark = dark_fringe(w.light.wavelength, w.d, w.D, 1)
    most, least = brightness(0), brightness(dark)
    return {"I": brightness(w.y), "phi": np.pi * w.y / dark, "V": (most - least) / (most + least)}


@oracle
def fresnel_biprism(w):
    apart = 2 * w.a * np.sin(thin_prism_turn(w.glass.index, w.A))
    return {"d": apart, "beta": 2 * dark_fringe(w.light.wavelength, apart, w.a + w.b, 1)}


def _thinnest(wavelength, indices, incidence, bright):
    def measure(thickness):
        return (-1 if bright else 1) * film_reflectance(wavelength, thickness, indices, incidence)

    return first_dip(measure, 0, wavelength / 61)


@oracle
def thinnest_coating(w):
    bright = w.choices["reflection"] == "greatest"
    return {"t": _thinnest(w.light.wavelength, (1, w.n_c, w.base.index), 0, bright)}


@oracle
def film_on_a_loop(w):
    bright = w.choices["looks"] == "bright"
    return {"t": _thinnest(w.light.wavelength, (1, w.film.index, 1), w.i, bright)}


@oracle
def air_wedge(w):
    return {"x": w.l * _thinnest(w.light.wavelength, (1.5, 1, 1.5), 0, False) / w.t}


@oracle
def rings_in_liquid(w):
    return {"r": dark_ring(w.light.wavelength, w.drop.index, w.R, w.k)}
