"""Numerical methods for the oracles."""

import numpy as np
from scipy.integrate import solve_ivp


def run_until(rates, start, event, longest, direction=0):
    """Integrate `rates(t, y)` until `event(t, y)` is zero. Returns the time and the state there.

    `longest` is a generous bound on the time, and sets the scale of the steps.
    """

    def stop(t, y):
        return event(t, y)

    stop.terminal, stop.direction = True, direction
    scale = max(float(np.max(np.abs(start))), 1e-6)
    run = solve_ivp(
        rates, (0, longest), start, "DOP853", events=stop, rtol=1e-9, atol=1e-12 * scale,
        max_step=longest / 40,
    )  # fmt: skip
    assert run.status == 1, "the event never happened"
    return run.t_events[0][0], run.y_events[0][0]


def run_for(rates, start, duration):
    """The state after integrating `rates(t, y)` for `duration`."""
    scale = max(float(np.max(np.abs(start))), 1e-6)
    return solve_ivp(rates, (0, duration), start, "DOP853", rtol=1e-9, atol=1e-12 * scale).y[:, -1]


def conductance(edges, first, last):
    """Between two nodes of a network of (node, node, conductance), by its nodal equations.

    It serves springs and capacitors too: stiffness and capacitance combine as conductance does.
    """
    nodes = sorted({node for a, b, _ in edges for node in (a, b)})
    laplacian = np.zeros((len(nodes), len(nodes)))
    for a, b, value in edges:
        ends = [nodes.index(a), nodes.index(b)]
        laplacian[np.ix_(ends, ends)] += value * np.array([[1, -1], [-1, 1]])
    free = [n for n, node in enumerate(nodes) if node != last]
    drive = np.array([float(nodes[n] == first) for n in free])
    return 1 / (drive @ np.linalg.solve(laplacian[np.ix_(free, free)], drive))
