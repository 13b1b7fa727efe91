"""Above, below and between worlds, and getting away from one."""

from ipg_env.figures import Sketch, figure, polar, xy

from .planets import CENTRE, SURFACE, world

_TOP = xy(0, SURFACE)


@figure()
def hovering_above_planet(fig: Sketch) -> None:
    world(fig)
    base = _TOP + 2j
    fig.polygon(
        *(base + corner for corner in (xy(-0.3, 0), xy(0.3, 0), xy(0.1, 0.45), xy(-0.1, 0.45))),
        fill="metal",
    )
    fig.name("capsule", base + 0.47j)
    fig.label("m", base + 0.47j)
    fig.length("h", _TOP, base, 0.9)
    fig.vector("F", base, base - 1.1j, side="e")
    fig.label("g_h", base + xy(0.35, 0.2), "e")


@figure()
def gravity_down_a_shaft(fig: Sketch) -> None:
    surface = 3.2
    mouth, foot = xy(0, surface), xy(0, 1.4)
    fig.circle(CENTRE, surface, "body")
    fig.dot(CENTRE)
    fig.name("{World.body}", xy(0, -0.7), "s")
    fig.label("Planet.mass", xy(0, -0.7), "s")
    fig.vector("Planet.radius", CENTRE, polar(surface, 190), pen="thin")
    fig.box(foot - 0.15, mouth + xy(0.15, 0.05), "white", "none")
    fig.line(mouth - 0.15, foot - 0.15, foot + 0.15, mouth + 0.15)
    instrument = fig.block(foot, width=0.2, height=0.26, fill="metal")
    fig.name("instrument", instrument + xy(0.15, -0.2), -20)
    fig.label("m", instrument + xy(0.15, -0.2), -20)
    fig.length("d", foot, mouth, 3.3)
    fig.vector("W_d", foot, foot - 0.9j, side="w")
    with fig.only_if("h"):
        fig.dot(mouth + 1.3j)
    fig.length("h", mouth, mouth + 1.3j, -0.5)


@figure()
def fired_straight_up(fig: Sketch) -> None:
    world(fig)
    peak = _TOP + 3.2j
    canister = fig.block(_TOP + 0.03j, width=0.24, height=0.42, fill="metal")
    fig.name("canister", canister + xy(0.2, 0.2), 10)
    fig.label("m", canister + xy(0.2, 0.2), 10)
    fig.line(_TOP + 0.45j, peak, pen="dashed")
    fig.box(peak - 0.12, peak + xy(0.12, 0.42), pen="thin")
    fig.arrow(_TOP + 0.45j, _TOP + 1.7j)
    fig.label("u", _TOP + xy(0.05, 1.55), "e")
    fig.length("H", _TOP, peak, 0.9)
    fig.label("g_H", peak + xy(0.15, 0.2), "e")


@figure()
def just_escaping(fig: Sketch) -> None:
    world(fig)
    out = polar(1, 35)
    pod = fig.ball(SURFACE * out, -55, 0.17, "metal")
    fig.name("sample pod", pod + xy(0.2, -0.1), -20)
    fig.label("m", pod + xy(0.2, -0.1), -20)
    fig.arrow(pod + 0.17 * out, pod + 1.6 * out)
    fig.label("v_e", pod + 1.3 * out, "nw")
    fig.arrow(pod + 1.7 * out, pod + 3.8 * out, pen="dashed")


@figure()
def spun_to_weightlessness(fig: Sketch) -> None:
    world(fig)
    for angle in (0, 40, 90, 135, 185, 220, 320):
        fig.ball(polar(SURFACE, angle), angle - 90, 0.12, "metal")
    boulder = xy(SURFACE + 0.12, 0)
    fig.name("boulder", boulder + xy(0.15, -0.1), "e")
    fig.vector("v", boulder + 0.12j, boulder + 1.3j, side="e")
    fig.arrow(*fig.arc(CENTRE, SURFACE + 0.55, 65, 115))
    fig.label(r"\omega", _TOP + 0.6j)
    fig.name("seen from above a pole", xy(0, -SURFACE - 0.7), "s")


@figure()
def neutral_point(fig: Sketch) -> None:
    planet, point, moon = xy(0, 0), xy(5.6, 0), xy(8, 0)
    fig.circle(planet, 1, "body")
    fig.circle(moon, 0.45, "metal")
    fig.line(planet, moon, pen="dashed")
    for at in (planet, point, moon):
        fig.dot(at)
    fig.name("{World.body}", planet + 1j)
    fig.label("Planet.mass", planet + 1j)
    fig.vector("Planet.radius", planet, polar(1, 180), pen="thin")
    fig.name("{World.moon}", moon + xy(0.3, 0.45))
    fig.label("M_2", moon + xy(0.3, 0.45))
    fig.name("neutral point", point + xy(-0.3, 0.05))
    fig.length("x", planet, point, -1.3)
    fig.length("D", planet, moon, -2.1)
