"""Viscous flow, and the pull of a liquid's surface."""

import math

from ipg_env.figures import Sketch, figure, polar, xy

from .vessels import duct, name_liquid, vat


@figure()
def falling_bead(fig: Sketch) -> None:
    half, lower, upper = 1.75, 0.5, 3.9
    vat(fig, xy(-half, 0), 2 * half, 5)
    name_liquid(fig, xy(-half, 4.1), side=180)
    fig.label(r"\eta", xy(-half, 4.1), 180)
    for mark in (lower, upper):
        fig.line(xy(-half, mark), xy(half, mark), pen="dashed")
    fig.length("s", xy(half, lower), xy(half, upper), -0.4)
    bead = xy(0, 2.2)
    fig.line(bead, xy(-half - 0.2, bead.imag), pen="thin")
    fig.circle(bead, 0.15, "metal")
    fig.name("bead", xy(-half - 0.2, bead.imag), "w")
    fig.label("r", xy(-half - 0.2, bead.imag), "w")
    fig.label(r"\rho_b", xy(-half - 0.2, bead.imag), "w")
    fig.arrow(bead - 0.2j, bead - 0.85j)
    fig.label("v_t", bead - 0.85j, "s")
    fig.vector("F_d", bead + 0.15j, bead + 0.8j)


@figure()
def draining_through_tube(fig: Sketch) -> None:
    width, depth, axis, bore, length = 3.6, 3, 0.4, 0.1, 4.4
    vat(fig, xy(-width, 0), width, depth)
    name_liquid(fig, xy(-width / 2, depth - 0.4), side=270)
    fig.label(r"\eta", xy(-width / 2, depth - 0.4), 270)
    start, end = xy(0, axis), xy(length, axis)
    vat(fig, end + xy(-0.45, -2.2), 1.2, 0.35, 0.9)
    fig.polygon(
        *fig.arc(end - bore * 1j, 2 * bore, 90, 0),
        end + xy(0.17, -1.9),
        end + xy(0.11, -1.9),
        end + xy(0.07, -0.25),
        end - bore * 1j,
        fill="liquid",
        pen="thin",
    )
    fig.box(start - xy(0.1, bore), start + xy(0.1, bore), "liquid", "none")
    duct(fig, [start + bore * 1j, end + bore * 1j], [start - bore * 1j, end - bore * 1j])
    fig.length("h", start, xy(0, depth), -0.4)
    fig.length("L", start, end, -0.6)
    fig.name("tube", xy(2.6, axis + bore))
    fig.label("r", xy(2.6, axis + bore))
    fig.label("v", end + 0.25, "e")
    fig.label("Q", end + 0.25, "e")
    fig.name("beaker", end + xy(0.75, -1.6), "e")
    fig.label("V", end + xy(0.75, -1.6), "e")


@figure()
def rising_in_capillary(fig: Sketch) -> None:
    contact = 0 if fig.choice("contact") == "complete" else 40
    bore, level, rise, top = 0.28, 2, 4.3, 5.5
    curvature = bore / math.cos(math.radians(contact))
    meniscus = fig.arc(xy(0, rise + curvature), curvature, 180 + contact, 360 - contact)
    vat(fig, xy(-2.4, 0), 7, level, 0.3)
    name_liquid(fig, xy(2.45, level - 0.1), side=270)
    fig.label(r"\gamma", xy(2.45, level - 0.1), 270)
    fig.polygon(xy(-bore, 1.2), *meniscus, xy(bore, 1.2), fill="liquid", pen="none")
    fig.line(*meniscus, pen="thin")
    for x in (-bore, bore):
        fig.line(xy(x, 1.2), xy(x, top))
    fig.name("capillary", xy(-bore, top - 0.3), "w")
    with fig.only_if("r"):
        fig.line(xy(0, top - 0.4), xy(0, top + 0.35), pen="dashed")
    fig.length("r", xy(0, top), xy(bore, top), 0.2)
    fig.length("h", xy(0, level), xy(0, rise), 0.8)
    if contact:
        edge = meniscus[-1]
        with fig.only_if(r"\theta"):
            fig.line(edge, edge + polar(0.75, 270 - contact), pen="thin")
            fig.line(*fig.arc(edge, 0.55, 270 - contact, 270), pen="thin")
        fig.label(r"\theta", edge - 0.5j, "e")


@figure()
def blowing_a_bubble(fig: Sketch) -> None:
    for centre, radius, name, n in ((xy(0, 0), 0.8, "initial", 1), (xy(4.4, 0), 1.6, "final", 2)):
        fig.circle(centre, radius, "glass")
        fig.dot(centre)
        fig.vector(f"r_{n}", centre, centre + polar(radius, 70), pen="thin")
        fig.name(name, centre - radius * 1j, "s")
        fig.label(f"p_{n}", centre - radius * 1j, "s")
    fig.arrow(xy(1.2, 0), xy(2.4, 0), pen="ink")
