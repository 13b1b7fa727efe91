"""Emfs from the rate of change of flux, and bars on rails by integrating their motion."""

import numpy as np
from scipy.integrate import quad
from scipy.optimize import brentq

from . import oracle
from .magnetism import long_solenoid
from .numerics import conductance, run_for


@oracle
def fading_field(w):
    angle = getattr(w, "theta", 0)
    normal = np.array([np.sin(angle), 0, np.cos(angle)])
    flux = quad(lambda r: normal @ [0, 0, w.field.strength] * 2 * np.pi * r, 0, w.a)[0]
    last = -flux if w.choices["change"] == "reversed" else 0
    slope = np.polyfit([0, w.Deltat], [w.N * flux, w.N * last], 1)[0]
    return {"Phi": flux, "mathcalE": -slope}


@oracle
def cutting_field_lines(w):
    sliding = w.choices["motion"] == "sliding rod"

    def velocity(r):
        return [0, w.v, 0] if sliding else np.cross([0, 0, w.omega], [r, 0, 0])

    emf = quad(lambda r: np.cross(velocity(r), [0, 0, w.field.strength])[0], 0, w.l)[0]
    return {"mathcalE": emf, "v": velocity(w.l)[1]}


@oracle
def coil_round_solenoid(w):
    linkage = w.N_2 * np.pi * w.a**2 * long_solenoid(w.mu_0, w.N_1 * w.DeltaI / w.l)
    return {"M": linkage / w.DeltaI, "mathcalE": linkage / w.Deltat}


@oracle
def loaded_pick_up(w):
    load = w.resistor.resistance
    voltage = brentq(lambda u: (w.source.emf - u) / w.r - u / load, 0, w.source.emf)
    return {"V": voltage, "I": voltage / load, "P": voltage**2 / load}


@oracle
def charged_by_induction(w):
    # y is the voltage and the energy per farad; time is counted in time constants.
    emf = w.source.emf
    voltage, energy = run_for(lambda t, y: [emf - y[0], y[0] * (emf - y[0])], [0, 0], 25)
    return {"Q": w.capacitor.capacitance * voltage, "U": w.capacitor.capacitance * energy}


@oracle
def bar_on_sloping_rails(w):
    angle, friction = getattr(w, "theta", np.pi / 2), getattr(w, "mu", 0)
    down = np.array([np.cos(angle), 0, -np.sin(angle)])
    normal = np.array([np.sin(angle), 0, np.cos(angle)])
    bar = np.array([0, w.l, 0])
    upright = w.choices["layout"] == "vertical field"
    field = w.field.strength * (np.array([0, 0, 1]) if upright else normal)

    def emf(speed):
        return np.cross(speed * down, field) @ bar

    def rates(t, y):
        force = emf(y[0]) / (w.R + w.r) * np.cross(bar, field) + [0, 0, -w.m * w.g]
        return [(force @ down + friction * (force @ normal)) / w.m]

    (speed,) = run_for(rates, [0], 15 * w.m * (w.R + w.r) / emf(1) ** 2)
    current = abs(emf(speed)) / (w.R + w.r)
    return {"v": speed, "mathcalE": abs(emf(speed)), "I": current, "P": current**2 * w.R}


@oracle
def towed_bar(w):
    pull = w.F if w.choices["pull"] == "force" else w.m * w.g
    load, flux_per_metre = w.resistor.resistance, w.field.strength * w.l
    drag = flux_per_metre**2 / load
    (speed,) = run_for(lambda t, y: [pull - drag * y[0]], [0], 15 / drag)
    emf = flux_per_metre * speed
    return {"v": speed, "mathcalE": emf, "I": emf / load, "P": pull * speed}


@oracle
def bar_charging_capacitor(w):
    # The work of gravity is shared between the motion and the capacitor.
    def voltage(speed):
        return w.field.strength * w.l * speed

    def surplus(speed):
        return w.m * w.g * speed * w.t - w.m * speed**2 - w.C * voltage(speed) ** 2

    speed = brentq(surplus, 1e-6, w.g * w.t)
    return {"v": speed, "a": speed / w.t, "Q": w.C * voltage(speed)}


def _from_field_energy(w, permeability):
    """Twice the energy in the field at one ampere."""
    return {"L": long_solenoid(permeability, w.N / w.l) ** 2 / permeability * w.A * w.l}


@oracle
def air_cored_inductor(w):
    return _from_field_energy(w, w.mu_0)


@oracle
def ring_cored_inductor(w):
    return {"L": w.mu_r * _from_field_energy(w, w.mu_0)["L"]}


@oracle
def ramped_inductor(w):
    emf = brentq(lambda u: quad(lambda t: u / w.L, 0, w.Deltat)[0] - w.I, 0, 1e6)
    energy = quad(lambda t: emf * w.I * t / w.Deltat, 0, w.Deltat)[0]
    return {"mathcalE": emf, "Phi": emf * w.Deltat / w.N, "W": energy}


@oracle
def inductor_network(w):
    layout = w.choices["layout"]
    if layout in ("aiding", "opposing"):
        roots = np.sqrt([w.L_E, w.L_F])
        matrix = np.outer(roots, roots) * [[1, w.k], [w.k, 1]]
        currents = np.array([1, 1 if layout == "aiding" else -1])
        return {"M": matrix[0, 1], "L": currents @ matrix @ currents}
    edges = [(0, 1, 1 / w.L_E), (0, 1, 1 / w.L_F)]
    if layout == "parallel":
        return {"L": 1 / conductance(edges, 0, 1)}
    return {"L": 1 / conductance([*edges, (1, 2, 1 / w.L_G)], 0, 2)}
