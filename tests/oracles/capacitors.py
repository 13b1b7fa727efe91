"""Capacitors, by integrating their fields and following their charge."""

import numpy as np
from scipy.integrate import quad

from . import oracle
from .dc_circuits import LAYOUTS, root
from .numerics import conductance, run_for


def _work(capacitance, charge):
    """Of carrying the charge across a little at a time."""
    return quad(lambda q: q / capacitance, 0, charge, epsabs=0)[0]


def _stored(capacitance, voltage):
    charge = quad(lambda v: capacitance, 0, voltage, epsabs=0)[0]
    return {"Q": charge, "U": _work(capacitance, charge)}


def _layers(permittivity, area, *layers):
    """Unit charge over the voltage that its field builds across (thickness, constant) layers."""
    return 1 / sum(thickness / (permittivity * constant * area) for thickness, constant in layers)


@oracle
def plate_capacitor(w):
    filling, e = w.choices["filling"], w.varepsilon_0
    if filling == "slab":
        return {"C": _layers(e, w.A, (w.t, w.kappa), (w.d - w.t, 1))}
    strips = [w.kappa] * 5 + [w.kappa if filling == "full" else 1] * 5
    return {"C": sum(_layers(e, w.A / 10, (w.d, constant)) for constant in strips)}


@oracle
def concentric_capacitor(w):
    def area(r):
        return 4 * np.pi * r**2 if w.choices["shape"] == "spheres" else 2 * np.pi * r * w.l

    return {"C": 1 / quad(lambda r: 1 / (w.kappa * w.varepsilon_0 * area(r)), w.a, w.b)[0]}


@oracle
def capacitor_network(w):
    ends = zip(LAYOUTS[w.choices["layout"]], "JKLM", strict=False)
    return {"C": conductance([(a, b, getattr(w, f"C_{n}")) for (a, b), n in ends], 0, 1)}


@oracle
def capacitor_on_supply(w):
    # Charge through a resistance that makes the time constant one; y is the voltage and the work.
    c = w.capacitor.capacitance
    _, work = run_for(lambda t, y: [w.V_0 - y[0], w.V_0 * (w.V_0 - y[0])], [0, 0], 25)
    return _stored(c, w.V_0) | {"W": c * work}


@oracle
def charged_by_steady_current(w):
    c = w.capacitor.capacitance
    (voltage,) = run_for(lambda t, y: [w.I_c / c], [0], w.t_c)
    return _stored(c, voltage) | {"V_0": voltage}


@oracle
def charged_in_series(w):
    c = w.capacitor.capacitance
    own, other = run_for(lambda t, y: (w.V_s - sum(y)) * np.array([1, c / w.C_W]), [0, 0], 25)
    total = _stored(c, own)["U"] + _stored(w.C_W, other)["U"]
    return _stored(c, own) | {"V_0": own, "U_s": total}


@oracle
def capacitor_across_resistor(w):
    return _stored(w.capacitor.capacitance, w.x.current * w.x.resistance)


@oracle
def capacitors_share_charge(w):
    # Join them through a resistance; y is the two voltages and the heat.
    c = w.charged.capacitance
    other = getattr(w, "V_Z", 0) * (-1 if w.choices["second"] == "opposing" else 1)
    first, second, heat = run_for(
        lambda t, y: (y[0] - y[1]) * np.array([-1, c / w.C_Z, y[0] - y[1]]),
        [w.charged.voltage, other, 0],
        25,
    )
    y, z = _stored(c, first), _stored(w.C_Z, second)
    return {"V_c": first, "Q_Yp": y["Q"], "Q_Zp": z["Q"], "W": c * heat, "U_c": y["U"] + z["U"]}


@oracle
def capacitor_emptied(w):
    held = _stored(w.charged.capacitance, w.charged.voltage)
    return held | {"I_d": held["Q"] / w.t_d, "P_d": held["U"] / w.t_d}


@oracle
def series_pair_at_limit(w):
    c = w.capacitor.capacitance
    charge = root(lambda q: max(q / c / w.V_Y, q / w.C_Z / w.V_Z) - 1, 1e-15)
    return {"V_m": charge / c + charge / w.C_Z, "U_m": _work(c, charge) + _work(w.C_Z, charge)}


@oracle
def dielectric_slid_in(w):
    filled = _layers(w.C_0, 1, (1, w.kappa))
    voltage = w.V_0 / w.kappa if w.choices["supply"] == "removed" else w.V_0
    before, after = _stored(w.C_0, w.V_0), _stored(filled, voltage)
    changes = {"W": before["U"] - after["U"], "DeltaQ": after["Q"] - before["Q"]}
    return after | changes | {"C": filled, "V": voltage}


@oracle
def plates_pulled_apart(w):
    first, final = (_layers(w.varepsilon_0, w.A, (gap, 1)) for gap in (w.d_0, w.d))
    charge = first * w.V_0
    work = _work(final, charge) - _work(first, charge)
    moved = w.d - w.d_0
    return {"V": charge / final, "C": final, "W": work, "F": work / moved, "u": work / moved / w.A}


@oracle
def dielectric_at_breakdown(w):
    charge = w.kappa * w.varepsilon_0 * w.E_b * w.A
    capacitance = _layers(w.varepsilon_0, w.A, (w.d, w.kappa))
    return {"Q_m": charge, "V_m": charge / capacitance, "U_m": _work(capacitance, charge)}
