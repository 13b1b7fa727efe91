"""Masses that oscillate on springs."""

from ipg_env.figures import Sketch, figure, xy

from ...newtons_laws._figures.parts import ceiling, ghost, tag, to_and_fro
from ...work_energy_power._figures.track import arriving, slider


def _tethered(fig: Sketch, face: float) -> None:
    """A floor, and a spring from a wall on the left to `face`."""
    fig.surface(xy(-4.6, 1.3), xy(-4.6, 0), xy(3.2, 0))
    fig.spring(xy(-4.6, 0.3), xy(face, 0.3), 8)
    fig.label("Spring.stiffness", xy(-2.9, 0.5))


@figure()
def mass_on_spring(fig: Sketch) -> None:
    if fig.choice("mounting") == "level":
        _tethered(fig, -0.45)
        slider(fig, xy(0, 0))
        with fig.only_if("A"):
            ghost(fig, xy(1.9, 0))
        fig.length("A", xy(0, 0), xy(1.9, 0), -0.5)
        return
    ceiling(fig, xy(0, 0), 2.4)
    end = xy(0, -2.8)
    fig.spring(xy(0, 0), end, 8)
    fig.label("Spring.stiffness", xy(-0.25, -1.2), "w")
    centre = fig.block(end - 0.6j)
    tag(fig, "{Slider.body}", "m", centre - 0.5, 180)
    with fig.only_if("A"):
        fig.box(end + xy(-0.45, -0.9), end + xy(0.45, -1.5), pen="dashed")
    fig.length("A", end + 0.45, end + xy(0.45, -0.9), 0.4)
    with fig.only_if("e"):
        fig.line(end + xy(0.2, 1.1), end + xy(0.5, 1.1), pen="thin")
    fig.length("e", end + xy(0.45, 1.1), end + 0.45, 0.4)


@figure()
def timed_with_added_mass(fig: Sketch) -> None:
    ceiling(fig, xy(2, 0), 6)
    for x, length, period in ((0, 2, "T_1"), (4, 2.6, "T_2")):
        end = xy(x, -length)
        fig.spring(xy(x, 0), end, 7)
        fig.line(end, end - 0.7j)
        fig.block(end - 0.85j, width=1.1, height=0.15, fill="metal")
        to_and_fro(fig, end + xy(0.8, 0.9), end + xy(0.8, -0.1))
        fig.label(period, end + xy(0.9, 0.4), "e")
    fig.block(xy(4, -3.3), width=0.7, height=0.45)
    fig.label("k", xy(-0.25, -1), "w")
    tag(fig, "holder", "M_h", xy(0, -2.9), 270)
    tag(fig, "slug", "M_s", xy(3.4, -3.05), 180)


@figure()
def caught_by_sprung_pad(fig: Sketch) -> None:
    arriving(fig)
    fig.surface(xy(0, 0), xy(5.6, 0), xy(5.6, 1.3))
    centre = fig.block(xy(1.4, 0), width=0.3, height=0.8, fill="metal")
    tag(fig, "pad", "M_p", centre + 0.45j)
    fig.spring(centre + 0.15, xy(5.6, 0.4), 9)
    fig.label("Spring.stiffness", xy(4, 0.6))
    fig.length("A_p", xy(1.4, 0), xy(2.8, 0), -0.5)


@figure()
def rider_about_to_slip(fig: Sketch) -> None:
    _tethered(fig, -1.2)
    fig.block(xy(0, 0), width=2.4, height=0.9)
    fig.rough(xy(-1.2, 0.9), xy(1.2, 0.9))
    fig.block(xy(0, 0.9), width=1.2, height=0.22, fill="metal")
    tag(fig, "plate", "m_r", xy(0, 1.15))
    tag(fig, "{Slider.body}", "m", xy(1.25, 0.55), 0)
    fig.label(r"\mu_s", xy(0, 0.8), "s")
    to_and_fro(fig, xy(-1.2, -0.5), xy(1.2, -0.5))
    fig.length("A_m", xy(0, -0.55), xy(1.2, -0.55), -0.35)


@figure()
def about_to_lift_off(fig: Sketch) -> None:
    fig.surface(xy(-2, 0), xy(2, 0))
    fig.rod(xy(0, 0.7), xy(0, 1.7), 0.2, "metal")
    fig.block(xy(0, 0), width=1.4, height=0.7, fill="metal")
    fig.block(xy(0, 1.7), width=3, height=0.18, fill="metal")
    fig.block(xy(0, 1.88), width=0.6, height=0.1)
    fig.name("coin", xy(0, 2))
    tag(fig, "platform", "f", xy(-1.55, 1.8), 180)
    to_and_fro(fig, xy(1.9, 1.1), xy(1.9, 2.5))
    fig.length("A", xy(2, 2.5), xy(2, 1.8), 0.35)
