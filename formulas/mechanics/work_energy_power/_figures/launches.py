"""Ways of setting a slider moving."""

from ipg_env.figures import Point, Sketch, figure, polar, xy

from .pieces import ghost, height, launcher
from .track import leaving, slider


def _run(fig: Sketch, quantity: str, start: float, length: float) -> Point:
    """The track from `start`, and the body at the end of its run from the origin."""
    fig.surface(xy(start, 0), xy(length + 0.7, 0))
    fig.length(quantity, xy(0, 0), xy(length, 0), -0.5)
    leaving(fig, xy(length + 0.7, 0))
    return ghost(fig, xy(length, 0))


@figure()
def spring_launch(fig: Sketch) -> None:
    fig.surface(xy(0, 0.6), xy(0, 0), xy(5, 0))
    launcher(fig, xy(0, 0))
    leaving(fig, xy(5, 0))


@figure()
def smooth_descent(fig: Sketch) -> None:
    centre, radius = xy(0, 4.2), 4.2
    fig.surface(*fig.arc(centre, radius, 200, 270))
    start = centre + polar(radius, 212)
    body = fig.block(start, -58)
    fig.name("{Slider.body}", body + xy(0.4, 0.2), "e")
    fig.label("m", body + xy(0.4, 0.2), "e")
    fig.line(xy(-4.6, 0), xy(0, 0), pen="dashed")
    height(fig, "h", xy(-4.4, 0), start, right=False)
    leaving(fig, xy(0, 0))


@figure()
def work_of_tow_line(fig: Sketch) -> None:
    hitch = fig.block(xy(0, 0)) + 0.45
    fig.name("{Slider.body}", xy(0.3, 0.65), "nw")
    fig.label("m", xy(0.3, 0.65), "nw")
    fig.line(hitch, hitch + polar(1.6, 35))
    fig.arrow(hitch + polar(1.6, 35), hitch + polar(2.6, 35))
    fig.label("T", hitch + polar(2.6, 35))
    fig.line(hitch, hitch + 1.7, pen="dashed")
    fig.angle(r"\theta", hitch, 0, 35, 1.2)
    _run(fig, "d", -1, 4.6)


@figure()
def varying_push(fig: Sketch) -> None:
    fig.box(xy(-2.8, 0), xy(-1.6, 0.6), "metal")
    fig.rod(xy(-1.6, 0.3), xy(-0.55, 0.3), fill="metal")
    fig.box(xy(-0.55, 0.05), xy(-0.45, 0.55), "metal")
    fig.name("ram", xy(-2.2, 0.65))
    slider(fig, xy(0, 0))
    _run(fig, "d", -3, 4.6)
    fig.vector("F_0", xy(0.45, 0.3), xy(1.4, 0.3))
    fig.vector("F_1", xy(4.1, 0.85), xy(5.1, 0.85), side="n")


@figure()
def stiffening_catapult(fig: Sketch) -> None:
    pouch, fork = xy(-0.5, 0), xy(3.4, 1.4)
    fig.line(fork, pouch + 0.4j, pouch - 0.4j, fork.conjugate())
    fig.line(fork, fork.conjugate(), pen="dashed")
    for post in (fork, fork.conjugate()):
        fig.circle(post, 0.12, "metal")
    fig.block(xy(-0.1, -0.3), width=0.8)
    fig.name("{Slider.body}", pouch, "w")
    fig.label("m", pouch, "w")
    fig.name("catapult", fork + 0.15j)
    fig.vector("F", xy(0.3, 0), xy(1.1, 0))
    fig.length("x", xy(pouch.real, -1.4), fork.conjugate(), -0.4)
    with fig.only_if("x"):
        fig.line(pouch - 0.5j, pouch - 1.5j, pen="thin")
    fig.arrow(xy(4.1, 0), xy(5.5, 0))
    fig.label("v", xy(4.8, 0.05))
    fig.label("K", xy(4.8, 0.05))
    fig.name("seen from above", xy(-1, 1.4))


@figure()
def constant_power_winch(fig: Sketch) -> None:
    # The winch stands in the way of any track that would follow, so there is no joint.
    drum = xy(7.4, 0.7)
    fig.surface(xy(-1, 0), xy(8.3, 0))
    slider(fig, xy(0, 0))
    last = ghost(fig, xy(3.8, 0))
    fig.line(xy(0.45, 0.3), drum - 0.4j)
    fig.fulcrum(drum, 0.7)
    fig.pulley(drum, 0.4)
    fig.name("winch", drum + 0.45j)
    fig.label("P", drum + 0.45j)
    fig.length("s", xy(0, 0), xy(3.8, 0), -0.5)
    fig.vector("v", last + xy(-0.5, 0.55), last + xy(0.5, 0.55), side="n")
    fig.label("K", last + 0.55j)
    fig.vector("F", last + 0.45, last + 2.9, side="n")
