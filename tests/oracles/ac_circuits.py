"""Alternating currents, by complex impedances and by averaging over a cycle."""

import numpy as np
from scipy.optimize import brentq

from . import oracle

PHASES = np.linspace(0, 2 * np.pi, 720, endpoint=False)
# An inductance so large that a transformer made of it is ideal.
MAGNETISING = 1e9


def rms(samples):
    return np.sqrt(np.mean(samples**2))


def wave(phasor):
    return np.sqrt(2) * np.real(phasor * np.exp(1j * PHASES))


def on_supply(voltage, *parts):
    """The current's phasor through complex impedances in series, and what meters would show."""
    current = voltage / sum(parts)
    reading, power = rms(wave(current)), np.mean(wave(voltage) * wave(current))
    return current, {
        "I": reading,
        "P": power,
        "Z": voltage / reading,
        "p": power / (voltage * reading),
    }


@oracle
def given_ac_supply(w):
    return {"omega": np.deg2rad(360 * w.f)}


@oracle
def oscilloscope_trace(w):
    trace = np.cos(PHASES)
    height = np.max(trace) if w.choices["height"] == "peak" else np.ptp(trace)
    return given_ac_supply(w) | {"V": rms(trace * w.V_p / height), "T": 1 / w.f}


@oracle
def spinning_coil(w):
    linkage = w.N * w.field.strength * w.A * np.cos(PHASES)
    emf = (linkage - np.roll(linkage, 1)) * w.f * len(PHASES)
    return given_ac_supply(w) | {"mathcalE_0": np.max(emf), "V": rms(emf)}


def coupled(voltage, first, second, before, load):
    """The currents in two perfectly coupled windings, by their mesh equations."""
    turns = np.array([first, second]) / second
    meshes = 1j * MAGNETISING * load * np.outer(turns, turns) + np.diag([before, load])
    return np.abs(np.linalg.solve(meshes, [voltage, 0]))


@oracle
def stepped_down_supply(w):
    return given_ac_supply(w) | {"V": coupled(w.V_p, w.N_p, w.N_s, 0, 1)[1]}


@oracle
def series_rlc(w):
    s = 1j * w.supply.angular
    current, meters = on_supply(w.supply.voltage, w.R, s * w.inductor.inductance, 1 / (s * w.C))
    sign = 1 if w.choices["current"] == "leading" else -1
    return meters | {"V_C": abs(current / (s * w.C)), "phi": sign * np.angle(current)}


@oracle
def resistor_and_capacitor_on_ac(w):
    plates = 1 / (1j * w.supply.angular * w.capacitor.capacitance)
    current, meters = on_supply(w.supply.voltage, w.resistor.resistance, plates)
    across = current * plates
    return meters | {"X_C": abs(plates), "V_C": abs(across), "V_R": abs(w.supply.voltage - across)}


@oracle
def reactance_alone(w):
    step = 1 / (w.supply.frequency * len(PHASES))
    current = np.std(np.cumsum(wave(w.supply.voltage)) * step / w.inductor.inductance)
    return {"I": current, "X_L": w.supply.voltage / current}


@oracle
def series_resonance(w):
    def parts(frequency):
        s = 2j * np.pi * frequency
        return w.R, s * w.inductor.inductance, 1 / (s * w.capacitor.capacitance)

    def power(frequency):
        return on_supply(w.V, *parts(frequency))[1]["P"]

    peak = brentq(lambda f: sum(parts(f)).imag, 1e-3, 1e9)
    low, high = (
        brentq(lambda f: power(f) - power(peak) / 2, peak, end) for end in (peak / 9, peak * 9)
    )
    across = abs(on_supply(w.V, *parts(peak))[0] * parts(peak)[1])
    return {
        "f_0": peak,
        "Deltaf": high - low,
        "Q": peak / (high - low),
        "V_L": across,
        "P": power(peak),
    }


@oracle
def coil_on_dc_and_ac(w):
    _, meters = on_supply(w.supply.voltage, w.R, 1j * w.supply.angular * w.L)
    return meters | {"I_b": on_supply(w.V_b, w.R, 0j)[1]["I"]}


@oracle
def loaded_transformer(w):
    load = w.resistor.resistance
    drawn, current = coupled(w.supply.voltage, w.N_p, w.N_s, getattr(w, "R_b", 0), load)
    return {"I_p": drawn, "I_s": current, "V_s": current * load, "P": current**2 * load}


@oracle
def transmission_line(w):
    def currents(load):
        return coupled(w.V_g, w.N_p, w.N_s, 0, w.R + load)

    load = brentq(lambda load: w.V_g * currents(load)[0] - w.P, 0, 100 * w.R, rtol=1e-6)
    current = currents(load)[1]
    return {"I": current, "P_l": current**2 * w.R, "P_r": current**2 * load, "V_r": current * load}


@oracle
def three_voltmeters(w):
    heater = wave(w.V_R)
    return {
        "V": rms(heater + wave(1j * w.V_L) + wave(-1j * w.V_C)),
        "I": rms(heater / w.R),
        "P": np.mean(heater**2 / w.R),
    }
