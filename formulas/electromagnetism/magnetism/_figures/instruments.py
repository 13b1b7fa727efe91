"""A velocity selector, a mass spectrometer and a cyclotron."""

from ipg_env.figures import Sketch, figure, polar, xy

from ...electrostatics._figures.particles import leaving, particle
from .symbols import field_marks, region_z


@figure()
def velocity_selector(fig: Sketch) -> None:
    fig.box(xy(0, 0.9), xy(4, 1.2), "metal")
    fig.box(xy(0, -0.9), xy(4, -1.2), "metal")
    for n in range(4):
        fig.sign(xy(n + 0.5, 1.05), "+")
        fig.sign(xy(n + 0.5, -1.05), "-")
    field_marks(fig, xy(0.5, -0.5), 4, 2)
    fig.line(xy(-1, 0), xy(4, 0), pen="dashed")
    particle(fig, xy(-1, 0))
    fig.name("{ParticleBeam.particle}", xy(-1.15, 0), "w")
    fig.label("m", xy(-1.15, 0), "w")
    fig.label("q", xy(-1.15, 0), "w")
    fig.label("V", xy(2, 1.25))
    fig.label("E", xy(2, 1.25))
    fig.name("velocity selector", xy(2, -1.25), "s")
    fig.label("B_s", xy(2, -1.25), "s")
    fig.label("d", xy(4.2, -0.5), "e")
    fig.length("d", xy(4, -0.9), xy(4, 0.9), -0.2)
    leaving(fig, xy(4.2, 0))
    fig.line(xy(4, 0), xy(4.2, 0), pen="dashed")


@figure()
def separating_isotopes(fig: Sketch) -> None:
    slit, lighter, heavier = xy(0, 0), 2.5, 3.1
    field_marks(
        fig,
        xy(-0.8, 0.5),
        9,
        4,
        lambda at: (
            (at.imag > 1 and 0.5 < at.real < 5.5)
            or abs(abs(at - lighter) - lighter) < 0.25
            or abs(abs(at - heavier) - heavier) < 0.25
        ),
        into=False,
    )
    region_z(fig, xy(7.4, 2.1), 0)
    fig.box(xy(-1.2, 0), xy(-0.12, -0.12), "metal")
    fig.box(xy(0.12, 0), xy(7.4, -0.12), "metal")
    for side in (-1, 1):
        fig.box(xy(0.12 * side, -0.7), xy(0.7 * side, -0.82), "metal")
    fig.line(xy(0, -0.8), slit, pen="ray")
    fig.label("V", xy(-0.75, -0.5), "w")
    for radius in (lighter, heavier):
        fig.line(*fig.arc(slit + radius, radius, 180, 0), pen="ray")
        fig.arrowhead(radius + polar(radius, 45), -43, "ray")
    fig.label("m_1", xy(lighter, 1.2), "on")
    fig.label("m_2", xy(heavier, heavier + 0.05))
    fig.length("s", xy(2 * lighter, -0.1), xy(2 * heavier, -0.1), -0.3)
    fig.length("x_1", slit, slit + 2 * lighter, -1.3)
    fig.length("x_2", slit, slit + 2 * heavier, -2.1)


@figure()
def cyclotron(fig: Sketch) -> None:
    centre, outermost = xy(0, 0), 2.0
    fig.polygon(*fig.arc(xy(0.12, 0), 2.25, -90, 90), fill="ground")
    fig.polygon(*fig.arc(xy(-0.12, 0), 2.25, 90, 270), fill="ground")

    def spiral(share: float) -> complex:
        return polar(outermost * min(1, 0.1 + share * 1.05), 1260 * share - 90)

    fig.line(*fig.curve(spiral, steps=140), pen="ray")
    fig.arrow(xy(0, outermost), xy(-3, outermost), pen="ray")
    fig.name("{ParticleBeam.particle}", xy(-3.05, outermost), "w")
    for quantity in ("m", "q", "v", "K"):
        fig.label(quantity, xy(-3.05, outermost), "w")
    fig.dot(centre)
    fig.label("R", xy(2.4, 0), "e")
    fig.length("R", centre, centre + outermost)
    for x in (-0.9, 0.9):
        fig.line(xy(x, -2.11), xy(x, -2.9))
    supply = fig.component("ac", xy(-0.9, -2.9), xy(0.9, -2.9))
    fig.label("T", supply - 0.4j, "s")
    fig.name("dees", polar(2.4, 215), "sw")
    # Which way the field points would fix the sign of the charge.
    fig.name("field normal to the page", xy(0, 2.4))
    fig.label("UniformField.strength", xy(0, 2.4))
