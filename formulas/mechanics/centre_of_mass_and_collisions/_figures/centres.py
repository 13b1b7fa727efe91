"""Centres of mass of particles and flat shapes, and a walk on a boat."""

import math

from ipg_env.figures import Point, Sketch, figure, heading, polar, xy

from ...work_energy_power._figures.pieces import height


def centre_of_mass(fig: Sketch, at: Point) -> None:
    fig.circle(at, 0.11, "white")
    for start in (0, 180):
        fig.polygon(at, *fig.arc(at, 0.11, start, start + 90), fill="black", pen="none")


@figure()
def walking_on_a_boat(fig: Sketch) -> None:
    fig.box(xy(-4.4, -1), xy(4.4, -0.25), "liquid", "none")
    fig.line(xy(-4.4, -0.25), xy(4.4, -0.25), pen="thin")
    fig.polygon(xy(-3, 0), xy(3, 0), xy(2.6, -0.55), xy(-2.6, -0.55), fill="metal")
    # The walker may be a dog.
    walker = fig.block(xy(-2, 0), width=0.55, height=0.9)
    fig.name("{FloatingCraft.walker}", walker + 0.5j)
    fig.label("m", walker + 0.5j)
    fig.name("{FloatingCraft.craft}", xy(0, -1), "s")
    fig.label("M", xy(0, -1), "s")
    if fig.choice("about") == "distance":
        fig.box(xy(1.725, 0), xy(2.275, 0.9), pen="dashed")
        fig.length("L", walker, walker + 4)
    else:
        fig.arrow(walker + 0.45, walker + 1.8)
        fig.name("relative to the {FloatingCraft.craft}", walker + xy(1.9, 0.15), "e")
        fig.label("u", walker + xy(1.9, 0.15), "e")


@figure()
def loaded_rod_balance(fig: Sketch) -> None:
    first, second, end, centre = xy(0, 0), xy(5.4, 0), xy(7, 0), xy(3, 0)
    fig.rod(first, end)
    for name, at in (("A", first), ("B", second)):
        fig.circle(at, 0.22, "metal")
        fig.name(name, at + 0.25j)
        fig.label(f"m_{name}", at + 0.25j)
    fig.label("M", end + 0.05, "e")
    with fig.only_if("x"):
        centre_of_mass(fig, centre)
    fig.length("x", first, centre, -0.5)
    fig.length("b", first, second, -1.25)
    fig.length("L", first, end, -2)


@figure()
def disc_with_a_hole(fig: Sketch) -> None:
    # The side on which the centre of mass lies is left for the solver to find.
    middle, hole = xy(0, 0), xy(1.2, 0)
    fig.circle(middle, 2.6, "body")
    fig.circle(hole, 1.05, "white")
    fig.dot(middle)
    fig.dot(hole)
    fig.vector("R", middle, polar(2.6, 135), pen="thin")
    fig.vector("r", hole, hole + polar(1.05, 80), pen="thin")
    fig.length("d", middle, hole, -1.35)
    flat = fig.choice("form") == "disc"
    fig.name("disc" if flat else "sphere, in section", xy(0, -2.65), "s")
    fig.line(hole + 0.6, hole + 1.7, pen="thin")
    fig.name("hole" if flat else "cavity", hole + 1.7, "e")


def _half_circle(fig: Sketch, middle: Point, radius: float, tilt: float) -> None:
    rim = fig.arc(middle, radius, tilt, tilt + 180)
    if fig.choice("form") == "plate":
        fig.polygon(*rim, fill="body")
    else:
        fig.line(*rim, pen="bold")
        fig.line(rim[0], rim[-1], pen="dashed")
    fig.dot(middle)


@figure()
def hanging_half_circle(fig: Sketch) -> None:
    middle, radius, form = xy(0, 0), 3, fig.choice("form")
    centre = xy(0, radius * (4 / 3 if form == "plate" else 2) / math.pi)
    _half_circle(fig, middle, radius, 0)
    fig.name(form, polar(radius + 0.1, 135), "nw")
    fig.length("R", middle, middle + radius, -0.35)
    fig.length("y", middle, centre, -0.25)
    with fig.only_if("y"):
        centre_of_mass(fig, centre)
    # It hangs only in the problems that have the depth.
    pin, arm = xy(6.6, 3), centre + radius
    tilt, below = -90 - heading(0, arm), pin - abs(arm) * 1j
    with fig.only_if("d"):
        _half_circle(fig, pin + polar(radius, tilt), radius, tilt)
        fig.hinge(pin)
        centre_of_mass(fig, below)
    fig.length("d", pin, below, 2.2)


@figure()
def capped_rectangle(fig: Sketch) -> None:
    # Which of the two parts holds the centre of mass depends on the values.
    half, joint = 1.8, xy(0, 2.2)
    fig.box(xy(-half, 0), joint + half, "body")
    if fig.choice("cap") == "triangle":
        fig.polygon(joint - half, joint + half, joint + 2.2j, fill="metal")
        height(fig, "b", joint + half + 0.5, joint + 2.2j)
        with fig.only_if("b"):
            fig.line(joint + half, joint + half + 0.6, pen="thin")
    else:
        fig.polygon(*fig.arc(joint, half, 0, 180), fill="metal")
        fig.vector("R", joint, joint + polar(half, 40), pen="thin")
    fig.label("m_1", joint / 2, "on")
    fig.label("m_2", joint + xy(-1.4, 1.15), "nw")
    fig.length("h", xy(half, 0), joint + half, -0.5)
