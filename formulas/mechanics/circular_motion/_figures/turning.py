"""Parts of turning rigs. All turn anticlockwise, as seen from above."""

from ipg_env.figures import Point, Sketch, polar, xy

SQUASH = 0.28  # of a horizontal circle in perspective
SPIN = "SteadyTurning.speed"


def from_above(fig: Sketch, radius: float, *spins: str) -> None:
    """A circle about the origin: the outline of a disc, a drum or a shaft, or a fan's sweep."""
    fig.circle(xy(0, 0), radius, "ground")
    fig.dot(xy(0, 0))
    fig.arrow(*fig.arc(xy(0, 0), radius + 0.3, 115, 165))
    for spin in spins:
        fig.label(spin, polar(radius + 0.35, 140), 140)
    fig.name("{SpinRig.rig}", xy(0, -radius - 0.05), "s")
    fig.name("seen from above", xy(0, -radius - 0.05), "s")


def spin_about(fig: Sketch, at: Point) -> None:
    """An arrow round a vertical axis, in perspective."""
    fig.arrow(*fig.arc(at, 0.55, 125, 400, 0.4))
    fig.label(SPIN, at - 0.6, "w")
