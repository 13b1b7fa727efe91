"""Switched circuits, by integrating their loop equations."""

import numpy as np
from scipy.optimize import brentq

from . import oracle
from .numerics import run_for, run_until


@oracle
def charging_through_resistor(w):
    resistance, capacitance = w.resistor.resistance, w.capacitor.capacitance

    def rates(t, y):
        return [(w.V_s - y[0]) / resistance / capacitance]

    (voltage,) = run_for(rates, [0], w.t)
    return {
        "tau": w.V_s / rates(0, [0])[0],
        "V": voltage,
        "I": capacitance * rates(0, [voltage])[0],
        "Q": capacitance * voltage,
    }


@oracle
def bleeding_capacitor(w):
    start = w.capacitor.voltage
    voltage, heat = run_for(
        lambda t, y: [-y[0] / w.R_b / w.capacitor.capacitance, y[0] ** 2 / w.R_b], [start, 0], w.t
    )
    return {"V": voltage, "H": heat, "I_0": start / w.R_b, "I": voltage / w.R_b}


@oracle
def timing_a_discharge(w):
    def reading(time):
        return run_for(lambda t, y: [-y[0] / w.R_m / w.C], [w.V_0], time)[0]

    return {"V_1": reading(w.t_1), "V_2": reading(w.t_2)}


@oracle
def shortest_delay(w):
    def margin(resistance):
        return w.V_t - run_for(lambda t, y: [(w.V_s - y[0]) / resistance / w.C], [0], w.t)[0]

    return {"R": brentq(margin, 0.2 * w.t / w.C, 5 * w.t / w.C, rtol=1e-6)}


@oracle
def switching_an_inductor(w):
    inductance, resistance = w.inductor.inductance, w.resistor.resistance
    start, supply = (0, w.V_s) if w.choices["current"] == "growing" else (w.V_s / resistance, 0)

    def rates(t, y):
        return [(supply - y[0] * resistance) / inductance]

    (current,) = run_for(rates, [start], w.t)
    return {
        "tau": (supply / resistance - start) / rates(0, [start])[0],
        "I": current,
        "V_L": abs(supply - current * resistance),
        "W": inductance * current**2 / 2,
        "P": current**2 * resistance,
    }


def _ring(inductance, capacitance, start, event):
    """y is the voltage and the current. Returns the time and the state at the event."""
    scale = np.sqrt(inductance * capacitance)
    time, state = run_until(
        lambda t, y: [-scale * y[1] / capacitance, scale * y[0] / inductance], start, event, 7
    )
    return time * scale, state


@oracle
def lc_oscillation(w):
    circuit = w.inductor.inductance, w.capacitor.capacitance, [w.capacitor.voltage, 0]
    time, (_, peak) = _ring(*circuit, lambda t, y: y[0])
    _, (_, current) = _ring(*circuit, lambda t, y: y[0] - w.V)
    return {"t": time, "f": 1 / (4 * time), "I_0": peak, "I": current}


@oracle
def quenching_a_spark(w):
    def excess(logarithm):
        _, (peak, _) = _ring(w.inductor.inductance, np.exp(logarithm), [0, w.I], lambda t, y: y[1])
        return np.log(abs(peak) / w.V)

    return {"C": np.exp(brentq(excess, -36, -4, xtol=1e-5))}
