"""Charges at rest, and particles in electric fields."""

from scipy.integrate import quad

from . import oracle


@oracle
def given_charged_particle(w):
    return {"K_0": quad(lambda v: w.m * v, 0, w.u)[0]}
