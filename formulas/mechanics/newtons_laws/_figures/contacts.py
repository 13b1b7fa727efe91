"""Bodies that push on each other, and forces that grow."""

from ipg_env.figures import Sketch, along, figure, polar, xy

from ...work_energy_power._figures.track import leaving, slider
from .parts import ghost, slant, tag


@figure()
def three_in_contact(fig: Sketch) -> None:
    fig.surface(xy(-3, 0), xy(7, 0))
    for n, (letter, height) in enumerate((("P", 1.3), ("Q", 1.6), ("R", 1.3))):
        fig.block(xy(2.5 * n, 0), width=2.5, height=height)
        tag(fig, letter, f"m_{letter}", xy(2.5 * n, height))
    for force, x in (("N_1", 1.25), ("N_2", 3.75)):
        with fig.only_if(force):
            fig.arrow(xy(x, 0.3), xy(x + 0.8, 0.3))
            fig.arrow(xy(x, 0.3), xy(x - 0.8, 0.3))
        fig.label(force, xy(x + 1.25, 0.5))
    fig.arrow(xy(-2.8, 0.6), xy(-1.25, 0.6))
    fig.label("F", xy(-2.4, 0.65))
    fig.vector("a", xy(6.5, 0.7), xy(7.6, 0.7))


@figure()
def sliding_on_free_wedge(fig: Sketch) -> None:
    toe, top = xy(0, 0), polar(5.6, 148)
    fig.surface(xy(-6.4, 0), xy(1.2, 0))
    fig.polygon(toe, top, xy(top.real, 0), fill="metal")
    fig.angle(r"\theta", toe, 148, 180, 0.9)
    tag(fig, "wedge", "M", xy(-3.6, 0.7))
    centre = fig.block(along(toe, top, 0.72), -32)
    tag(fig, "{Slider.body}", "m", centre + xy(-0.3, 0.6), 120)
    with fig.only_if("a_r"):
        fig.arrow(centre + polar(0.6, -32), centre + polar(1.7, -32))
    fig.label("a_r", centre + polar(1.3, -28), "ne")
    fig.vector("N", centre + polar(0.3, 58), centre + polar(1.2, 58))
    fig.vector("A", xy(top.real - 0.2, 0.9), xy(top.real - 1.2, 0.9))


@figure()
def growing_push(fig: Sketch) -> None:
    fig.surface(xy(-2, 0), xy(4.9, 0))
    centre = slider(fig, xy(0, 0))
    fig.arrow(centre - 1.5, centre - 0.45)
    tag(fig, "growing force", "b", centre - 1.55, 170)
    last = xy(4.4, 0.3)
    for quantity in ("F", "s"):
        with fig.only_if(quantity):
            ghost(fig, xy(4.4, 0))
    fig.vector("F", last - 2.2, last - 0.45, side="n")
    fig.length("s", xy(0, 0), xy(4.4, 0), -0.5)
    leaving(fig, xy(4.9, 0))


@figure()
def pulled_until_lift_off(fig: Sketch) -> None:
    fig.surface(xy(-1.5, 0), xy(7.2, 0))
    centre = fig.block(xy(0, 0))
    tag(fig, "{Tugged.body}", "m", centre + xy(-0.4, 0.35), 135)
    hook = centre + 0.45
    fig.arrow(hook, hook + polar(1.7, 45))
    tag(fig, "growing force", "b", hook + polar(1.75, 45))
    slant(fig, r"\theta", hook, 45)
    last = ghost(fig, xy(5, 0))
    fig.name("lifts off", last + xy(-0.2, 0.35))
    fig.vector("F", last + 0.45, last + 0.45 + polar(2.4, 45))
    fig.vector("v", last + 0.75, last + 1.9)
    fig.length("s", xy(0, 0), xy(5, 0), -0.5)
