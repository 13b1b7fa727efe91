"""Independent checks of the physics. Nothing here imports `formulas` or `ipg_env`.

An oracle takes a stage's causes, in SI, and returns its effects by another method than the stage's
laws: integrating the motion, solving nodal equations, tracing rays, summing over a mesh.

Its argument has each cause and constant under its symbol without LaTeX (`\\mu_k` is `w.mu_k`,
`k_{AB}` is `w.k_AB`, `v'` is `w.vp`, `\\lambda` is `w.lam`), each incoming port under its
parameter's name (`w.body.speed`), and the variant's choices in `w.choices`.
It is not told which case of a regime
holds. It returns a dict of every effect, by symbol in the same spelling; a further form of an
outgoing port's state, such as the energy beside the speed, may be left out.
"""

ORACLES = {}


def oracle(function):
    """Register the oracle of the stage that has the function's name."""
    assert function.__name__ not in ORACLES, f"two oracles for {function.__name__}"
    ORACLES[function.__name__] = function
    return function
