"""The joint of the ChargedParticle port: a level beam, which runs to the right.

A supplier ends its drawing with `leaving`. The next stage begins at the origin, with `arriving`.
The particle's sign belongs to the setting, so no figure may imply one.
"""

from ipg_env.figures import Point, Sketch, xy


def particle(fig: Sketch, at: Point) -> None:
    fig.circle(at, 0.11, "body")


def in_flight(fig: Sketch, end: Point, facts: tuple[str, str], state: tuple[str, str]) -> None:
    """The particle on its way to `end`, with its `facts` below it and its `state` above."""
    at = end - 2.8
    fig.line(at, end, pen="dashed")
    fig.arrow(at, at + 1.2)
    particle(fig, at)
    fig.name("{ParticleBeam.particle}", at + xy(0.4, -0.2), "s")
    for fact, quantity in zip(facts, state, strict=True):
        fig.label(fact, at + xy(0.4, -0.2), "s")
        fig.label(quantity, at + xy(0.4, 0.15))


def arriving(fig: Sketch) -> None:
    """The beam up to the origin, unless an earlier stage has drawn it."""
    if not fig.takes("ChargedParticle", xy(0, 0)):
        in_flight(
            fig,
            xy(0, 0),
            ("ChargedParticle.mass", "ChargedParticle.charge"),
            ("ChargedParticle.speed", "ChargedParticle.energy"),
        )


def leaving(fig: Sketch, start: Point) -> None:
    """A stretch of free flight from `start`, with the particle's state on it."""
    fig.line(start, start + 3.4, pen="dashed")
    fig.arrow(start + 1.1, start + 2.3)
    fig.label("v", start + xy(1.7, 0.15))
    fig.label("K", start + xy(1.7, 0.15))
    fig.gives(start + 3.4)


def pierced_plate(fig: Sketch, hole: Point, reach: float) -> None:
    for side in (1j, -1j):
        fig.rod(hole + 0.15 * side, hole + reach * side, 0.12, "metal")
