"""Point P, the charges round it and the things put there.

P is the joint of the FieldAtPoint port. Sources are placed so that their field at P is roughly
level, as a later stage may say that it is.
"""

from ipg_env.figures import Point, Sketch, figure, polar, xy


def point_p(fig: Sketch, at: Point) -> None:
    fig.dot(at)
    fig.name("P", at + 0.2j)
    fig.label("E", at + 0.2j)
    fig.gives(at)


def right_angle(fig: Sketch, corner: Point, direction: float = 0) -> None:
    """The mark between one direction and that a quarter turn anticlockwise from it."""
    step = polar(0.35, direction)
    fig.line(corner + step, corner + step * xy(1, 1), corner + step * 1j, pen="thin")


def named_charge(fig: Sketch, name: str, at: Point, side: float, *, positive: bool = True) -> None:
    fig.charge(at, "+" if positive else "-")
    fig.name(name, at + polar(0.25, side), side)
    fig.label(f"q_{name}", at + polar(0.25, side), side)


def charged_ring(fig: Sketch, outwards: int) -> None:
    """A positive ring round the x axis, with its radius marked on the left (-1) or right (1)."""
    centre, top = xy(0, 0), xy(0, 1.5)
    fig.line(*fig.arc(centre, 0.5, squash=3), pen="bold")
    for angle in (40, 140, 220, 320):
        step = polar(1, angle)
        fig.sign(xy(0.75 * step.real, 1.7 * step.imag), "+")
    fig.dot(centre)
    fig.label("Q", top + 0.1j)
    fig.length("R", centre, top, -outwards * 1.1)


def field_lines(fig: Sketch, left: float, right: float, *heights: float) -> None:
    for y in heights:
        fig.arrow(xy(left, y), xy(right, y), pen="field")


@figure()
def field_of_two_charges(fig: Sketch) -> None:
    p = xy(0, 0)
    if fig.choice("layout") == "between":
        a, b = xy(-3.2, 0), xy(3.2, 0)
        fig.line(a, b, pen="dashed")
        fig.length("r_A", a, p, -0.6)
        fig.length("r_B", p, b, -0.6)
        named_charge(fig, "A", a, 90)
        named_charge(fig, "B", b, 90, positive=False)
    else:
        a, b = polar(3.4, 135), polar(3.4, 225)
        fig.line(a, p, b, pen="dashed")
        right_angle(fig, p, 135)
        fig.label("r_A", a * 0.7, "ne")
        fig.label("r_B", b * 0.7, "se")
        named_charge(fig, "A", a, 180)
        named_charge(fig, "B", b, 180)
    point_p(fig, p)
    fig.label("V_P", p + 0.2j)


@figure()
def field_of_ring(fig: Sketch) -> None:
    p = xy(4, 0)
    charged_ring(fig, -1)
    fig.line(xy(0, 0), p, pen="dashed")
    fig.length("x", xy(0, 0), p, -1.9)
    point_p(fig, p)
    fig.label("V_P", p + 0.2j)


@figure()
def field_of_line_and_sheet(fig: Sketch) -> None:
    sources, p = fig.choice("sources"), xy(0, 0)
    if sources != "line":
        fig.polygon(xy(2, -2.3), xy(3.6, -1.3), xy(3.6, 2.3), xy(2, 1.3), fill="glass")
        for column in (-1, 0, 1):
            for row in (-1.3, -0.45, 0.45, 1.3):
                fig.sign(xy(2.8 + 0.5 * column, row + 0.31 * column), "-")
        fig.line(p, xy(2.8, 0), pen="dashed")
        fig.name("sheet", xy(3.65, 0.5), "e")
        fig.label(r"\sigma", xy(3.65, 0.5), "e")
    if sources != "sheet":
        fig.rod(xy(-3, -2), xy(-3, 2), 0.08, "metal")
        for n in range(6):
            fig.sign(xy(-3.25, 0.7 * n - 1.75), "+")
        for end in (2j, -2j):
            fig.line(end - 3, 1.25 * end - 3, pen="dashed")
        fig.line(xy(-3, 0), p, pen="dashed")
        fig.length("r", xy(-3, 0), p, -0.5)
        fig.name("wire", xy(-3.4, 0.7), "w")
        fig.label(r"\lambda", xy(-3.4, 0.7), "w")
    point_p(fig, p)


@figure()
def field_inside_cloud(fig: Sketch) -> None:
    centre, radius, p = xy(0, 0), 3.0, xy(1.3, 0)
    fig.circle(centre, radius, "ground", "thin")
    fig.dot(centre)
    fig.name("cloud", polar(radius, 135), "nw")
    fig.label("Q", polar(radius, 135), "nw")
    fig.length("R", centre, polar(radius, 180))
    fig.label("r", xy(0, -0.4), "s")
    fig.length("r", centre, p, -0.35)
    fig.label("E_R", centre + radius, "e")
    with fig.only_if("E_R"):
        fig.dot(centre + radius)
    point_p(fig, p)


@figure()
def field_of_dipole(fig: Sketch) -> None:
    centre, end = xy(0, 0), xy(0.6, 0)
    if fig.choice("position") == "axial":
        p, positive = xy(5.5, 0), end
        fig.length("s", -end, end, 0.55)
        fig.length("r", centre, p, -0.6)
        fig.label("Q", positive + xy(0.3, 0.1), "ne")
    else:
        p, positive = xy(0, 3.6), -end
        fig.length("s", -end, end, -0.55)
        fig.label("r", p / 2, "e")
        fig.label("Q", positive - 0.25, "w")
        right_angle(fig, centre)
    fig.line(centre, p, pen="dashed")
    fig.line(-end, end, pen="bold")
    fig.charge(positive, "+")
    fig.charge(-positive, "-")
    point_p(fig, p)


@figure()
def speck_released_in_field(fig: Sketch) -> None:
    p = xy(0, 0)
    if not fig.takes("FieldAtPoint", p):
        field_lines(fig, -2.4, 1.6, -1, 2.2)
        fig.ray(xy(-2.4, 0), p, pen="field")
        fig.name("P", p + 0.2j)
        fig.label("FieldAtPoint.strength", xy(-2.5, 0), "w")
    fig.circle(p, 0.1, "body")
    fig.name("speck", p + 0.2j)
    fig.label("m", p + 0.2j)
    fig.label("q", p + 0.2j)


@figure()
def ball_hangs_in_field(fig: Sketch) -> None:
    top, ball = xy(0, 0), polar(4, -55)
    fig.surface(top + 1, top - 1)
    fig.line(top, xy(0, -3.4), pen="dashed")
    fig.line(top, ball)
    fig.label(r"\theta", xy(0, -1.1), "w")
    fig.angle(r"\theta", top, -90, -55, 1.1)
    fig.vector("T", ball * 0.95, ball * 0.55, side="ne")
    fig.circle(ball, 0.2, "body")
    fig.name("P", ball - 0.25j, "s")
    fig.name("{LightBall.ball}", ball + 0.25, "e")
    fig.label("m", ball + 0.25, "e")
    fig.label("q", ball + 0.25, "e")
    field_lines(fig, -2.6, -0.6, -1.9, -2.6, -3.3)
    fig.name("field", xy(-1.6, -3.4), "s")
    fig.label("FieldAtPoint.strength", xy(-1.6, -3.4), "s")


@figure()
def dipole_turned_in_field(fig: Sketch) -> None:
    angle = 55 if fig.choice("angle") == "acute" else 125
    p, end = xy(0, 0), polar(1.4, angle)
    field_lines(fig, -3, 3, -1.9, 1.9)
    fig.name("field", xy(3.05, 1.9), "e")
    fig.label("FieldAtPoint.strength", xy(3.05, 1.9), "e")
    fig.line(p, xy(3, 0), pen="dashed")
    fig.line(-end, end, pen="bold")
    fig.length("s", -end, end, 0.55)
    fig.charge(end, "+")
    fig.charge(-end, "-")
    fig.hinge(p)
    fig.name("P", p, "se" if angle < 90 else "s")
    fig.label("q", end + 0.25, "e")
    fig.angle(r"\theta", p, 0, angle)
