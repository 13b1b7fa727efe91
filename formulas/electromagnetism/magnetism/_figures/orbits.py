"""Particles in a uniform field. None shows both the field's sense and that of the turning."""

from ipg_env.figures import Point, Sketch, figure, heading, polar, xy

from ...electrostatics._figures.fields import field_lines, right_angle
from ...electrostatics._figures.particles import arriving, particle
from .symbols import field_marks, region_z


def _named_particle(fig: Sketch, at: Point) -> None:
    particle(fig, at)
    fig.name("{ParticleBeam.particle}", at - 0.2, "w")
    for field in ("mass", "charge", "speed", "energy"):
        fig.label(f"ChargedParticle.{field}", at - 0.2, "w")


@figure()
def circling_in_field(fig: Sketch) -> None:
    centre, radius = xy(0, 0), 2.3
    field_marks(
        fig,
        xy(-2.5, -2.5),
        6,
        6,
        lambda at: (at.real < -2 and abs(at.imag) < 1) or (at.imag == -0.5 and abs(at.real) < 1),
    )
    region_z(fig, xy(0, 2.65))
    fig.circle(centre, radius, pen="ray")
    fig.dot(centre)
    fig.label("r", centre - 0.1j, "s")
    fig.length("r", centre, polar(radius, 30))
    _named_particle(fig, centre - radius)


@figure()
def helical_path(fig: Sketch) -> None:
    start, pitch, radius = xy(0, 0), 3.2, 1.0

    def helix(turns: float) -> Point:
        phase = polar(1, 360 * turns)
        return xy(pitch * turns + 0.25 * (1 - phase.real), radius * phase.imag)

    field_lines(fig, -0.4, 8.2, -1.4, 2.2)
    region_z(fig, xy(4, -1.45), 270)
    first, last = start + 0.25, start + 0.25 + 2.25 * pitch
    tube = (*fig.arc(first, 0.25, 90, 270, 4), *fig.arc(last, 0.25, -90, 90, 4))
    fig.polygon(*tube, fill="ground", pen="none")
    fig.line(*fig.arc(last, 0.25, squash=4), pen="dashed")
    fig.line(start, xy(8.2, 0), pen="dashed")
    fig.line(*fig.curve(helix, 0, 2.25, 108), pen="ray")
    direction = heading(start, helix(0.001))
    fig.arrow(start, polar(1.7, direction))
    fig.label(r"\theta", xy(0.7, -0.05), "s")
    fig.angle(r"\theta", start, 0, direction, 0.5)
    fig.length("p", helix(0.25), helix(1.25), 0.4)
    fig.length("r", xy(helix(2.25).real, 0), helix(2.25), -0.6)
    _named_particle(fig, start)


@figure()
def strip_of_field(fig: Sketch) -> None:
    arriving(fig)
    for x in (0, 3):
        fig.line(xy(x, -2.3), xy(x, 2.3), pen="thin")
    field_marks(fig, xy(0.5, -2), 3, 5)
    right_angle(fig, xy(0, 0), 90)
    region_z(fig, xy(1.5, 2.35))
    fig.length("d", xy(0, -2.3), xy(3, -2.3), -0.3)


@figure()
def magnetic_barrier(fig: Sketch) -> None:
    arriving(fig)
    slanted = fig.choice("entry") == "slanted"
    turn = polar(1, -30 if slanted else 0)
    corners = [corner * turn for corner in (xy(0, -2.3), xy(3, -2.3), xy(3, 2.3), xy(0, 2.3))]
    fig.polygon(*corners, fill="glass", pen="none")
    fig.line(corners[0], corners[3], pen="thin")
    fig.line(corners[1], corners[2], pen="thin")
    fig.length("d", corners[3], corners[2], 0.3)
    fig.name("barrier", 1.5 * turn, "on")
    fig.label("B", 1.5 * turn, "on")
    fig.name("field normal to the page", xy(1.5, -3.6 if slanted else -2.4), "s")
    if slanted:
        fig.line(xy(0, 0), -1.3 * turn, pen="thin")
        right_angle(fig, xy(0, 0), 60)
        fig.label(r"\theta", xy(-0.3, 0.9))
        fig.angle(r"\theta", xy(0, 0), 150, 180)
    else:
        right_angle(fig, xy(0, 0), 90)
