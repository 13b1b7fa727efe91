"""Plates, concentric conductors and networks that serve as capacitor Y."""

from ipg_env.figures import Point, Sketch, figure, polar, xy

from ...dc_circuits._figures.networks import network
from ...dc_circuits._figures.wiring import tag

KAPPA = r"\kappa"
THICK = 0.12


def plates(fig: Sketch, corner: Point, width: float, gap: float, lead: float = 0) -> None:
    """Level plates, edge on. `corner` is the lower left corner of the gap."""
    for face, outwards in ((corner, -1j), (corner + gap * 1j, 1j)):
        fig.box(face, face + width + THICK * outwards, "metal")
        if lead:
            middle = face + width / 2
            fig.line(middle + THICK * outwards, middle + lead * outwards)
            fig.terminal(middle + lead * outwards)


@figure()
def plate_capacitor(fig: Sketch) -> None:
    filling, width, gap = fig.choice("filling"), 5.6, 2.1
    corner = xy(width / 2 if filling == "half" else width, 1.2 if filling == "slab" else gap)
    fig.box(0, corner, "glass", "thin")
    tag(fig, corner / 2, "on", "{Dielectric.material}", KAPPA)
    if filling == "slab":
        fig.name("air", xy(width / 2, 1.65), "on")
        fig.length("t", 0, 1.2j, 0.4)
    elif filling == "half":
        fig.name("air", xy(0.75 * width, gap / 2), "on")
    plates(fig, 0, width, gap, 0.8)
    fig.length("d", width, xy(width, gap), -0.4)
    fig.label("A", xy(4.4, gap + THICK))
    tag(fig, xy(1.2, gap + THICK), "n", "Y", "C")


@figure()
def concentric_capacitor(fig: Sketch) -> None:
    spheres = fig.choice("shape") == "spheres"
    inner, outer = (1.0, 2.3) if spheres else (0.55, 2.1)
    rim = outer + 0.12
    if not spheres:
        far = xy(5.5, 0)
        fig.polygon(*fig.arc(0, rim, 90, -90), *fig.arc(far, rim, -90, 90), fill="metal")
        fig.length("l", rim * 1j, far + rim * 1j, 0.35)
    fig.circle(0, rim, "metal")
    fig.circle(0, outer, "liquid" if spheres else "glass")
    fig.circle(0, inner, "metal")
    fig.dot(0)
    for quantity, radius, direction in (("a", inner, 195), ("b", outer, 150)):
        with fig.only_if(quantity):
            fig.arrow(0, polar(radius, direction), pen="thin")
            fig.line(polar(radius, direction), polar(rim + 0.25, direction), pen="dashed")
        fig.label(quantity, polar(rim + 0.25, direction), "w")
    tag(fig, -0.48j * (inner + outer), "on", "oil" if spheres else "plastic", KAPPA)
    if not spheres:
        tag(fig, xy(2.75, -rim), "s", "Y", "C")
        return
    tag(fig, polar(rim, 35), "ne", "Y", "C")
    earth = xy(rim + 0.7, -0.7)
    fig.line(rim, rim + 0.7, earth)
    for n, half in enumerate((0.3, 0.19, 0.08)):
        fig.line(earth + xy(-half, -0.11 * n), earth + xy(half, -0.11 * n))


@figure()
def capacitor_network(fig: Sketch) -> None:
    network(fig, "capacitor", "C", "JKLM", "Y")
