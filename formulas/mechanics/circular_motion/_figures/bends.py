"""Bends from above, banks in cross-section, and humps and dips from the side."""

from ipg_env.figures import Point, Sketch, figure, polar, xy

from ...kinematics._figures.driving import HEIGHT

_CENTRE, _RADIUS, _BANK = xy(0, 0), 3.8, 22


def named_vehicle(fig: Sketch, at: Point, side: float, *quantities: str) -> None:
    fig.name("{Vehicle.vehicle}", at, side)
    for quantity in quantities:
        fig.label(quantity, at, side)


def flat_bend(fig: Sketch, *, lead_in: bool = True) -> None:
    """A left-hand bend about the origin, which begins at the bottom of its circle."""
    edges = [fig.arc(_CENTRE, _RADIUS + side, -90, 10) for side in (-0.5, 0.5)]
    if lead_in:
        edges = [[edge[0] - 2.2, *edge] for edge in edges]
    fig.polygon(*edges[0], *reversed(edges[1]), fill="ground", pen="none")
    for edge in edges:
        fig.line(*edge)
    fig.line(*fig.arc(_CENTRE, _RADIUS, -90, 10), pen="dashed")
    fig.dot(_CENTRE)
    fig.length("R", _CENTRE, polar(_RADIUS, 0))
    fig.name("seen from above", xy(1.5, 0.85))


def on_the_bend(fig: Sketch, bearing: float) -> Point:
    """The vehicle from above, with its velocity. Returns its centre."""
    centre = polar(_RADIUS, bearing)
    fig.arrow(centre, centre + polar(1.6, bearing + 90))
    fig.rod(centre - polar(0.45, bearing + 90), centre + polar(0.45, bearing + 90), 0.45)
    return centre


def _entering(fig: Sketch) -> None:
    centre = on_the_bend(fig, -90)
    named_vehicle(fig, centre - 0.55j, 270, "Driving.mass")
    fig.label("Driving.speed", centre + xy(1.6, -0.15), "se")


def axis_of_bend(fig: Sketch, vehicle: Point, across: float, height: float) -> None:
    """The vertical line through the centre of a bend, `across` to the left of the vehicle."""
    top = xy(vehicle.real - across, height)
    fig.line(xy(top.real, -0.3), top, pen="dashed")
    fig.name("axis of the turn", top)
    fig.length("R", xy(top.real, vehicle.imag), vehicle)
    fig.dot(vehicle)


def banked_bend(fig: Sketch, *quantities: str) -> Point:
    """Returns the centre of the vehicle, which is moving into the page."""
    foot, top = xy(0, 0), polar(5, _BANK)
    fig.polygon(foot, top, xy(top.real, 0), fill="ground")
    fig.surface(xy(-2.6, 0), xy(top.real + 0.4, 0))
    centre = fig.block(polar(3.6, _BANK), _BANK)
    fig.angle(r"\theta", foot, 0, _BANK, 1.3)
    axis_of_bend(fig, centre, 5.4, 3)
    named_vehicle(fig, centre + xy(0.3, 0.5), 50, *quantities)
    fig.name("cross-section", xy(1.5, -0.35), "s")
    return centre


def vertical_curve(fig: Sketch, *, crest: bool) -> tuple[Point, Point]:
    """A hump or a dip from the origin, with the vehicle on it. Returns its roof and the far end."""
    radius, fillet, sweep, up = 3, 1.4, 40, 1 if crest else -1
    centre = fillet * 1j + polar(radius + fillet, sweep - 90)
    end = xy(2 * centre.real, 0)
    profile = [
        *fig.arc(fillet * 1j, fillet, -90, sweep - 90),
        *fig.arc(centre, radius, 90 + sweep, 90 - sweep)[1:-1],
        *fig.arc(end + fillet * 1j, fillet, -90 - sweep, -90),
    ]
    fig.surface(*(xy(point.real, up * point.imag) for point in profile))
    centre = xy(centre.real, up * centre.imag)
    # The wheels stand either side of the extreme point, where the way has already curved.
    base = centre + up * (radius - 0.03) * 1j
    body = fig.cart(base)
    fig.arrow(body + 0.75, body + (1.6 if crest else 1.35))
    fig.dot(centre)
    fig.length("R", centre, centre + polar(radius, up * 122))
    return base + HEIGHT * 1j, end


@figure()
def will_it_skid(fig: Sketch) -> None:
    flat_bend(fig)
    _entering(fig)
    fig.label(r"\mu", polar(_RADIUS + 0.5, -30), -30)


def _normal_force(fig: Sketch, centre: Point) -> None:
    fig.vector("N", centre, centre + polar(1.6, _BANK + 90))


@figure("banked_with_friction")
def banked_for_the_speed(fig: Sketch) -> None:
    _normal_force(fig, banked_bend(fig, "Driving.mass", "Driving.speed"))


@figure()
def braking_in_a_bend(fig: Sketch) -> None:
    flat_bend(fig)
    _entering(fig)
    bearing = -32
    later = polar(_RADIUS, bearing)
    fig.line(later, _CENTRE, pen="dashed")
    corners = (xy(-0.22, -0.45), xy(0.22, -0.45), xy(0.22, 0.45), xy(-0.22, 0.45))
    fig.polygon(*(later + c * polar(1, bearing) for c in corners), fill="white", pen="thin")
    fig.name("at the reading", polar(_RADIUS + 0.55, bearing), "e")
    fig.label("t", polar(_RADIUS + 0.55, bearing), "e")
    tip = later + polar(2.2, bearing + 218)
    for quantity in ("a", "F", r"\phi"):
        with fig.only_if(quantity):
            fig.arrow(later, tip, pen="ink")
    fig.label("a", tip, "w")
    fig.label("F", tip, "w")
    fig.angle(r"\phi", later, bearing + 180, bearing + 218, 1.1)


@figure()
def over_a_crest_or_through_a_dip(fig: Sketch) -> None:
    crest = fig.choice("shape") == "crest"
    fig.takes("Driving", xy(-0.6, 0))
    fig.surface(xy(-0.6, 0), xy(0, 0))
    roof, end = vertical_curve(fig, crest=crest)
    fig.surface(end, end + 0.8)
    with fig.only_if("N"):
        fig.arrow(roof, roof + 1.2j)
    fig.label("N", roof + 1.2j, "n" if crest else "e")
    fig.label("Driving.speed", roof + xy(1, -0.1 if crest else 0.1), "ne")
    if crest:
        named_vehicle(fig, roof - 0.7, 160, "Driving.mass")
    else:
        named_vehicle(fig, roof - 1j, 270, "Driving.mass")
