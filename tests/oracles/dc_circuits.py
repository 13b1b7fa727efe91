"""Steady circuits, by their nodal equations."""

from itertools import pairwise

import numpy as np
from scipy.integrate import quad
from scipy.optimize import brentq, minimize_scalar

from . import oracle
from .numerics import conductance

# The ends of each part of a nested network, between terminals 0 and 1.
LAYOUTS = {
    "series": [(0, 2), (2, 1)],
    "parallel": [(0, 1), (0, 1)],
    "pair in series": [(0, 2), (0, 2), (2, 1)],
    "chain in parallel": [(0, 2), (2, 1), (0, 1)],
    "ladder": [(0, 2), (2, 3), (0, 3), (3, 1)],
    "shunted branch": [(0, 2), (0, 2), (2, 1), (0, 1)],
}


def solve(*branches):
    """Potentials above node 0, and branch currents, for (from, to, resistance[, emf]) branches."""
    branches = [(*branch, 0)[:4] for branch in branches]
    nodes, count = max(max(branch[:2]) for branch in branches), len(branches)
    incidence = np.zeros((count, nodes + 1))
    for row, (a, b, _, _) in enumerate(branches):
        incidence[row, [a, b]] = -1, 1
    incidence = incidence[:, 1:]
    matrix = np.block(
        [[incidence, np.diag([b[2] for b in branches])], [np.zeros((nodes, nodes)), incidence.T]]
    )
    result = np.linalg.solve(matrix, [b[3] for b in branches] + [0] * nodes)
    return [0, *result[:nodes]], result[nodes:]


def root(function, low=1e-9, high=1e9):
    """A positive root, found on a logarithmic scale."""
    return np.exp(brentq(lambda x: function(np.exp(x)), np.log(low), np.log(high)))


def _cell(battery):
    return (0, 1, battery.internal, battery.emf)


def _current(voltage, resistance):
    return solve((0, 1, 0, voltage), (1, 0, resistance))[1][0]


@oracle
def given_live_resistor(w):
    return {"I_X": _current(w.V_X, w.R)}


@oracle
def battery_in_two_trials(w):
    if w.choices["meter"] == "voltmeter":
        v, i = [w.V_1, w.V_2], [w.V_1 / w.R_1, w.V_2 / w.R_2]
    else:
        v, i = [w.I_1 * w.R_1, w.I_2 * w.R_2], [w.I_1, w.I_2]
    slope, intercept = np.polyfit(i, v, 1)
    return {"mathcalE": intercept, "r": -slope, "V_1": v[0], "V_2": v[1], "I_1": i[0], "I_2": i[1]}


@oracle
def battery_of_cells(w):
    cells, free = [], 2
    for _ in range({"two": 2, "three": 3}[w.choices["rows"]]):
        nodes = [0, *range(free, free + round(w.n) - 1), 1]
        free += round(w.n) - 1
        cells += [(a, b, w.r_c, w.mathcalE_c) for a, b in pairwise(nodes)]
    emf, short = solve(*cells)[0][1], solve(*cells, (1, 0, 0))[1][-1]
    return {"mathcalE": emf, "r": emf / short, "I_s": short}


@oracle
def battery_on_potentiometer(w):
    emf, loaded = (
        solve((0, 1, 0, w.V_w), (1, 2, w.L - x), (2, 0, x))[0][2] for x in (w.l_1, w.l_2)
    )
    r = root(lambda r: solve((0, 1, r, emf), (1, 0, w.R_t))[0][1] - loaded)
    return {"mathcalE": emf, "r": r, "V_t": loaded, "I_t": _current(loaded, w.R_t)}


def _best_load(node, *rest):
    def current(load):
        return solve(*rest, (node, 0, load))[1][-1]

    best = minimize_scalar(
        lambda x: -(current(np.exp(x)) ** 2) * np.exp(x), bounds=(-6, 10), method="bounded"
    )
    return {"R_m": np.exp(best.x), "P_m": -best.fun, "I_m": current(np.exp(best.x))}


@oracle
def rheostat_on_battery(w):
    return _best_load(2, _cell(w.battery), (1, 2, getattr(w, "R_p", 0)))


@oracle
def rheostat_across_resistor(w):
    rest = _cell(w.battery), (1, 2, w.R_E), (2, 0, w.resistor.resistance)
    return _best_load(2, *rest) | {"V_o": solve(*rest)[0][2]}


@oracle
def wire_resistor(w):
    volume = quad(lambda r: 2 * np.pi * r * w.l, 0, w.d / 2)[0]
    cut, final = (
        quad(lambda x, area=volume / length: w.rho / area, 0, length)[0]
        for length in (w.l, getattr(w, "lp", w.l))
    )
    return {"R_0": cut, "R": final}


@oracle
def warmed_resistor(w):
    return {"R": w.R_0 + quad(lambda t: w.alpha * w.R_0, 0, w.DeltaT)[0]}


@oracle
def resistor_network(w):
    ends = zip(LAYOUTS[w.choices["layout"]], "ABCD", strict=False)
    return {"R": 1 / conductance([(a, b, 1 / getattr(w, f"R_{n}")) for (a, b), n in ends], 0, 1)}


@oracle
def rated_resistor(w):
    resistance = root(lambda r: _current(w.V_r, r) * w.V_r - w.P_r)
    return {"R": resistance, "I_r": _current(w.V_r, resistance)}


@oracle
def resistor_on_metre_bridge(w):
    gap = [(2, 0, w.R_s)] + ([(2, 0, w.R_t)] if w.choices["standard"] == "shunted" else [])
    wire = (0, 1, 0, 2), (1, 3, w.l), (3, 0, w.L - w.l)
    return {"R": root(lambda r: solve(*wire, *gap, (1, 2, r), (2, 3, 50))[1][-1], 1e-3, 1e7)}


@oracle
def battery_drives_resistor(w):
    layout = w.choices["layout"]
    shunt = [(1, 0, w.R_E)] if layout == "parallel" else []
    series = (1, 2, w.R_E if layout == "series" else 0)
    v, i = solve(_cell(w.battery), (2, 0, w.resistor.resistance), series, *shunt)
    lost = (w.battery.emf - v[1]) * i[0]
    return {"V_X": v[2], "I_X": i[1], "V_P": v[1], "I_P": i[0], "P_r": lost}


@oracle
def resistor_in_divider(w):
    load = [(2, 0, w.R_L)] if w.choices["output"] == "loaded" else []
    parts = [(2, 0, w.resistor.resistance), (1, 2, w.R_E), *load]
    v, i = solve((0, 1, 0, w.V_s), *parts)
    heat = sum(current**2 * part[2] for current, part in zip(i[1:], parts, strict=True))
    return {"V_X": v[2], "I_X": i[1], "I_s": i[0], "P_s": heat}


@oracle
def two_batteries(w):
    v, i = solve(_cell(w.battery), (0, 1, w.r_Q, w.mathcalE_Q), (1, 0, w.resistor.resistance))
    heat = w.battery.emf * i[0] + w.mathcalE_Q * i[1] - v[1] * i[2]
    return {"V_X": v[1], "I_X": i[2], "I_P": i[0], "I_Q": i[1], "P_r": heat}


@oracle
def unbalanced_bridge(w):
    arms = (1, 2, w.R_E), (2, 0, w.R_F), (1, 3, w.R_G), (3, 0, w.R_H)
    v, i = solve((0, 1, 0, w.V_s), *arms, (2, 3, w.resistor.resistance))
    return {f"I_{n}": value for n, value in zip("sEFGHX", i, strict=True)} | {"V_X": v[2] - v[3]}


@oracle
def fused_branch(w):
    rest = _cell(w.battery), (1, 0, w.resistor.resistance)
    v, i = solve(*rest, (1, 0, w.R_h))
    if i[2] > w.I_f:
        v, i = solve(*rest)
    return {"V_X": v[1], "I_X": i[1], "I_P": i[0]}


@oracle
def resistor_left_running(w):
    charge = quad(lambda t: w.x.current, 0, w.t)[0]
    heat = quad(lambda q: w.x.voltage, 0, charge)[0]
    return {"P_X": heat / w.t, "W": heat, "Q": charge, "N": charge / w.e}


@oracle
def resistor_warms_liquid(w):
    power = w.x.current**2 * w.x.resistance
    return {"P_X": power, "t": quad(lambda rise: w.m * w.c / power, 0, w.DeltaT)[0]}


@oracle
def electrons_drift_in_lead(w):
    # An electron is through when all the free charge ahead of it has left.
    area = quad(lambda r: 2 * np.pi * r, 0, w.d_w / 2)[0]
    time = w.n_e * area * w.l_w * w.e / w.x.current
    return {"J": w.x.current / area, "t_d": time, "v_d": w.l_w / time}


@oracle
def battery_motor_lifts_load(w):
    def circuit(back_emf):
        return solve(_cell(w.battery), (1, 0, w.R_w, -back_emf))

    back = root(lambda emf: circuit(emf)[1][0] - w.I_m)
    return {"V_m": circuit(back)[0][1], "P_o": back * w.I_m, "M": back * w.I_m / w.v / w.g}


@oracle
def appliance_on_long_cable(w):
    element = root(lambda r: _current(w.V_0, r) * w.V_0 - w.P_0)
    v, i = solve((0, 1, w.R_c, w.V_0), (1, 0, element))
    return {"V": v[1], "I": i[0], "P": v[1] * i[0], "P_c": (w.V_0 - v[1]) * i[0]}


@oracle
def galvanometer_converted(w):
    if w.choices["meter"] == "voltmeter":
        added = root(lambda r: solve((0, 1, r, w.V), (1, 0, w.G))[1][1] - w.I_g)
        return {"R_s": added, "R_m": w.V / w.I_g}

    def share(shunt):
        currents = solve((0, 1, 1, 1), (1, 0, w.G), (1, 0, shunt))[1]
        return currents[1] / currents[0]

    shunt = root(lambda r: share(r) * w.I - w.I_g)
    return {"S": shunt, "R_m": conductance([(0, 1, 1 / shunt), (0, 1, 1 / w.G)], 0, 1) ** -1}


@oracle
def voltmeter_loads_circuit(w):
    divider = (0, 1, w.R_B, w.V_s), (1, 0, w.R_A)
    before = solve(*divider)[0][1]
    v, i = solve(*divider, (1, 0, w.R_V))
    return {"V": v[1], "V_0": before, "DeltaV": before - v[1], "I_V": i[2]}


@oracle
def greatest_safe_supply(w):
    def state(supply):
        v, i = solve((0, 1, w.R_E, supply), (1, 0, w.resistor.resistance))
        return v[1] * i[1], i[0]

    supply = root(lambda voltage: state(voltage)[0] - w.P_m)
    return {"V_m": supply, "I_m": state(supply)[1], "P_s": supply * state(supply)[1]}
