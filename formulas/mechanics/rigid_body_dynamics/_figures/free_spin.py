"""A skater, a gyroscope and a yo-yo."""

from ipg_env.figures import Point, Sketch, figure, polar, xy

from .rotors import SQUASH


def _twirler(fig: Sketch, feet: Point, reach: float, number: int) -> Point:
    """Someone on the axis, with a weight in each hand. Returns the weight on the left."""
    hip, shoulder = feet + 1.2j, feet + 2.2j
    fig.surface(feet - 1.3, feet + 1.3)
    fig.line(feet, feet + 3.8j, pen="dashed")
    fig.line(feet - 0.15, hip, feet + 0.15, pen="bold")
    fig.line(hip, shoulder + 0.2j, pen="bold")
    fig.circle(shoulder + 0.47j, 0.27, "white")
    for side in (-1, 1):
        hand = shoulder + side * reach
        elbow = shoulder + (side * reach / 2 if reach > 1 else xy(side * 0.5, -0.6))
        fig.line(shoulder, elbow, hand, pen="bold")
        fig.circle(hand, 0.16, "metal")
    fig.length(f"r_{number}", shoulder, shoulder + reach, -0.85)
    fig.arrow(*fig.arc(feet + 3.4j, 0.55, 140, 400, SQUASH))
    fig.label(rf"\omega_{number}", feet + 3.8j)
    return shoulder - reach


@figure()
def arms_drawn_in(fig: Sketch) -> None:
    weight = _twirler(fig, xy(0, 0), 1.7, 1)
    _twirler(fig, xy(4.8, 0), 0.6, 2)
    fig.name("{Twirler.weights}", weight - 0.2, "w")
    fig.label("m", weight - 0.2, "w")
    fig.name("before", xy(0, -0.25), "s")
    fig.name("after", xy(4.8, -0.25), "s")


@figure()
def precessing_gyroscope(fig: Sketch) -> None:
    pivot, hub, radius, narrow = xy(0, 0), xy(2.8, 0), 1.5, 0.3
    fig.surface(xy(-1.5, -2.6), xy(4.5, -2.6))
    fig.polygon(pivot, xy(-0.3, -2.6), xy(0.3, -2.6), fill="metal")
    fig.line(pivot, xy(0, 1.9), pen="dashed")
    fig.rod(pivot, hub, 0.1, "metal")
    rim = fig.arc(hub, radius * narrow, squash=1 / narrow)
    if fig.choice("wheel") == "disc":
        fig.polygon(*(point - 0.12 for point in rim), fill="body")
        fig.polygon(*rim, fill="body")
    else:
        for degrees in range(30, 390, 60):
            spoke = polar(radius, degrees)
            fig.line(hub, hub + xy(spoke.real * narrow, spoke.imag), pen="thin")
        fig.line(*rim, pen="bold")
    fig.rod(hub, hub + 1.3, 0.1, "metal")
    fig.hinge(pivot)
    fig.name("pivot", pivot - 0.1, "w")
    fig.name("wheel", hub + radius * 1j)
    fig.label("m", hub + radius * 1j)
    fig.length("d", pivot, hub, -1.8)
    fig.length("R", hub, hub + radius * 1j, -1.6)
    # The spin points outwards along the axle, so the precession is anticlockwise from above.
    fig.arrow(*fig.arc(hub + 0.95, 0.16, 50, 310, 3))
    fig.label(r"\omega", hub + xy(1, -0.55), "se")
    fig.arrow(*fig.arc(xy(0, 1.4), 0.6, 140, 400, SQUASH))
    fig.label(r"\Omega", xy(-0.65, 1.4), "w")


@figure()
def descending_yo_yo(fig: Sketch) -> None:
    centre, radius, axle, drop = xy(0, 0), 1.1, 0.4, 2.6j
    fig.surface(xy(0.8, 2.3), xy(-1.6, 2.3))
    fig.circle(centre, radius, "body")
    fig.circle(centre, axle, "metal")
    fig.line(xy(-axle, 2.3), xy(-axle, 0))
    fig.dot(centre)
    fig.label("T", xy(-axle, 1.7), "w")
    fig.vector("R", centre, polar(radius, 45), pen="thin")
    fig.vector("r", centre, polar(axle, 215), pen="thin")
    fig.name("{Unwinder.body}", polar(radius, 165), "w")
    fig.label("m", polar(radius, 165), "w")
    fig.line(*fig.arc(centre - drop, radius), pen="dashed")
    fig.dot(centre - drop)
    fig.length("h", centre, centre - drop, 1.5)
    fig.vector("v", centre - drop, centre - drop - 1.6j)
    with fig.only_if(r"\omega"):
        fig.arrow(*fig.arc(centre - drop, radius + 0.2, 210, 150))
    fig.label(r"\omega", centre - drop - radius - 0.25, "w")
