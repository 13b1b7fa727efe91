"""Sphere S and its surroundings. The joint of the ChargedSphere port is its centre."""

from ipg_env.figures import Point, Sketch, figure, polar, xy

from .fields import point_p

CENTRE, RADIUS = xy(0, 0), 1.0


def _sphere(fig: Sketch, radius: str, charge: str) -> None:
    fig.circle(CENTRE, RADIUS, "metal")
    for n in range(8):
        fig.sign(polar(RADIUS - 0.2, 22.5 + 45 * n), "+")
    fig.dot(CENTRE)
    fig.letter(CENTRE + 0.35j, "S")
    fig.label(charge, CENTRE + RADIUS * 1j)
    fig.label(radius, CENTRE - RADIUS, "w")
    fig.length(radius, CENTRE, CENTRE - RADIUS)


def _arriving(fig: Sketch) -> None:
    if not fig.takes("ChargedSphere", CENTRE):
        _sphere(fig, "ChargedSphere.radius", "ChargedSphere.charge")


@figure("sphere_charged_to_breakdown")
def sphere_raised_to_potential(fig: Sketch) -> None:
    _sphere(fig, "R", "Q")
    fig.label("V_0", CENTRE + RADIUS * 1j)
    fig.gives(CENTRE)


@figure()
def spheres_joined_by_wire(fig: Sketch) -> None:
    _arriving(fig)
    other, radius = xy(6.5, 0), 1.15
    fig.line(CENTRE + RADIUS, other - radius - 0.9, other - radius + xy(-0.15, 0.4))
    fig.name("long wire", xy(2.8, 0.05))
    fig.circle(other, radius, "metal")
    fig.dot(other)
    fig.letter(other + 0.35j, "T")
    fig.label("R_T", other + radius, "e")
    fig.length("R_T", other, other + radius)
    if fig.choice("second sphere") == "negative":
        for n in range(4):
            fig.sign(other + polar(radius - 0.2, 45 + 90 * n), "-")
        fig.label("Q_T", other + radius * 1j)
    fig.name("before the sharing", xy(3.2, -1.1), "s")


@figure()
def field_outside_sphere(fig: Sketch) -> None:
    _arriving(fig)
    at = xy(4.2, 0)
    fig.line(CENTRE + RADIUS, at, pen="dashed")
    fig.length("r", CENTRE, at, -1.4)
    point_p(fig, at)
    fig.label("V_P", at + 0.2j)


@figure()
def bead_repelled_by_sphere(fig: Sketch) -> None:
    _arriving(fig)
    bead, marker = xy(3, 0), xy(6.4, 0)
    fig.line(CENTRE + RADIUS, marker + 1.4, pen="thin")
    fig.charge(bead, "+")
    fig.name("bead", bead + 0.25j)
    fig.label("m", bead + 0.25j)
    fig.label("q", bead + 0.25j)
    fig.vector("F", bead + 0.2, bead + 1.5, side="s")
    fig.line(marker - 0.2j, marker + 0.2j, pen="bold")
    fig.name("marker", marker + 0.25j)
    fig.vector("v", marker + xy(0.3, -0.3), marker + xy(1.3, -0.3))
    fig.length("r_1", CENTRE, bead, -1.4)
    fig.length("r_2", CENTRE, marker, -2.2)


def _cube(fig: Sketch, half: float, depth: Point) -> None:
    front = [xy(x, y) * half - depth / 2 for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    fig.polygon(*front, pen="dashed")
    fig.line(*(corner + depth for corner in front[1:]), pen="dashed")
    for corner in front[1:]:
        fig.line(corner, corner + depth, pen="dashed")


@figure()
def flux_round_sphere(fig: Sketch) -> None:
    _arriving(fig)
    if fig.choice("surface") == "cube":
        _cube(fig, 2.4, xy(1, 0.8))
        fig.name("imaginary cube", xy(-0.5, -2.85), "s")
        return

    def outline(angle: float) -> Point:
        step = polar(1 + 0.06 * polar(1, 3 * angle).imag + 0.04 * polar(1, 5 * angle).real, angle)
        return xy(0.6 + 4.6 * step.real, 0.3 + 2.5 * step.imag)

    fig.line(*fig.curve(outline, 0, 360, 72), pen="dashed")
    fig.name("closed surface", outline(270), "s")
    fig.rod(xy(2.2, -0.9), xy(2.2, 0.9), 0.34)
    for n in range(4):
        fig.sign(xy(2.2, 0.44 * n - 0.66), "-")
    fig.name("rod", xy(2.4, 0), "e")
    fig.label("q", xy(2.4, 0), "e")
