"""Plates that are filled, pulled apart, or charged to the limit."""

from ipg_env.figures import Sketch, figure, xy

from ...dc_circuits._figures.wiring import part, tag
from .construction import KAPPA, THICK, plates


@figure()
def dielectric_slid_in(fig: Sketch) -> None:
    width, gap = 3.0, 1.1
    top, foot = xy(-1.5, gap + 1.3), xy(-1.5, -1.3)
    plates(fig, 0, width, gap)
    fig.name("air", xy(width / 2, gap / 2), "on")
    tag(fig, xy(width / 2 + 1.3, gap + THICK), "n", "Y", "C_0")
    part(fig, "battery", top, foot, "w", "", "V_0")
    if fig.choice("supply") == "removed":
        part(fig, "switch", top, top + 3, "n", "supply disconnected")
    else:
        fig.line(top, top + 3)
    fig.line(top + 3, xy(1.5, gap + THICK))
    fig.line(foot, foot + 3, xy(1.5, -THICK))
    fig.box(xy(4.2, 0), xy(4.2 + width, gap), "glass")
    tag(fig, xy(4.2 + width / 2, 0), "s", "{Dielectric.material}", KAPPA)
    fig.arrow(xy(4.1, gap / 2), xy(3.1, gap / 2))


@figure()
def plates_pulled_apart(fig: Sketch) -> None:
    width = 3.0
    for left, gap, distance, caption, labels in (
        (0, 0.9, "d_0", "Y before", ("V_0",)),
        (6.4, 2.1, "d", "Y after", ("V", "C")),
    ):
        corner = xy(left, -gap / 2)
        plates(fig, corner, width, gap)
        for n in range(5):
            fig.sign(corner + xy(0.3 + 0.6 * n, gap - 0.17), "+")
            fig.sign(corner + xy(0.3 + 0.6 * n, 0.15), "-")
        fig.length(distance, corner + width, corner + xy(width, gap), -0.35)
        tag(fig, xy(left + width / 2, -1.35), "s", caption, *labels)
    fig.label("A", xy(width / 2, 0.45 + THICK))


@figure()
def dielectric_at_breakdown(fig: Sketch) -> None:
    width, gap = 5.6, 1.7
    fig.box(0, xy(width, gap), "glass", "thin")
    plates(fig, 0, width, gap, 0.8)
    tag(fig, xy(width / 2, gap / 2), "on", "{Dielectric.material}", KAPPA, "E_b")
    tag(fig, xy(4.4, gap + THICK), "n", "foil", "A")
    fig.name("foil", xy(4.4, -THICK), "s")
    fig.length("d", width, xy(width, gap), -0.4)
    fig.length("V_m", xy(width / 2 - 0.1, -0.8), xy(width / 2 - 0.1, gap + 0.8), 3.2)
