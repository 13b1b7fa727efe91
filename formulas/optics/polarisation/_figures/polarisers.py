"""Making polarised light, and analysing it."""

import math

from ipg_env.figures import Point, Sketch, figure, heading, polar, xy

from .beams import STRETCH, arriving, both_ways, disc, facing, leaving, reflecting_face

_SHEET, _HALF = 1.1, 0.8  # a sheet's radius, and half of the length of beam that it takes up


def _sheet(fig: Sketch, start: Point, name: str, tilt: float = 0, angle: str = "") -> Point:
    """A sheet with its transmission axis, and the beam through it. Returns where that ends."""
    centre = start + _HALF
    rim = disc(fig, centre, _SHEET)
    fig.polygon(*rim, fill="glass")
    # The beam is hidden from where it goes through the sheet to the sheet's edge.
    fig.line(start, centre, pen="ray")
    fig.line(centre + 0.585 * _SHEET, centre + _HALF, pen="ray")
    fig.line(centre - facing(_SHEET, tilt), centre + facing(_SHEET, tilt), pen="vector")
    fig.name(name, centre - 1.15j * _SHEET, "s")
    if angle:
        fig.line(centre, centre + 1.9j, pen="dashed")
        axis = heading(0, facing(1, tilt))
        fig.line(centre + facing(_SHEET, tilt), centre + polar(1.9, axis), pen="dashed")
        fig.angle(angle, centre, axis, 90, 1.6)
    return centre + _HALF


def _onwards(fig: Sketch, start: Point, tilt: float, length: float = 1.2) -> Point:
    fig.line(start, start + length, pen="ray")
    both_ways(fig, start + length / 2, facing(0.5, tilt))
    return start + length


def _emerging(fig: Sketch, start: Point, intensity: str) -> None:
    fig.arrow(start, start + 1.3, pen="ray")
    fig.label(intensity, start + 1.3, "e")


@figure()
def through_a_polariser(fig: Sketch) -> None:
    arriving(fig, polarised=False)
    leaving(fig, _sheet(fig, xy(0, 0), "polariser"), "I_p", polarised=True)


@figure()
def polarised_by_reflection(fig: Sketch) -> None:
    hit, incidence = xy(0, 0), math.degrees(math.atan(1.5))
    source, reflected = polar(3.6, 90 + incidence), polar(3.6, 90 - incidence)
    reflecting_face(fig, 3.6, 1.4)
    fig.line(xy(0, -1), xy(0, 2.4), pen="dashed")
    fig.ray(source, hit, reflected)
    fig.ray(hit, polar(1.6, -incidence))
    for share in (0.3, 0.7, 0.85):
        fig.circle(reflected * share, 0.06, "black")
    fig.angle(r"\theta_B", hit, 90, 90 + incidence, 1)
    fig.name("unpolarised", source)
    fig.label("LightBeam.intensity", source)
    fig.name("polarised", reflected)
    fig.label("I_p", reflected)


@figure()
def variable_attenuator(fig: Sketch) -> None:
    arriving(fig, polarised=True)
    between = _onwards(fig, _sheet(fig, xy(0, 0), "front sheet", 40, r"\alpha"), 40)
    leaving(fig, _sheet(fig, between, "back sheet"), "I_a", polarised=True)


@figure()
def through_an_analyser(fig: Sketch) -> None:
    arriving(fig, polarised=True)
    layout = fig.choice("layout")
    if layout == "alone":
        end = _sheet(fig, xy(0, 0), "analyser", 50, r"\theta")
    else:
        between = _onwards(fig, _sheet(fig, xy(0, 0), "inserted sheet", 35, r"\theta_1"), 35, 1.5)
        if layout == "crossed":
            end = _sheet(fig, between, "analyser", 90)
            fig.name("axis horizontal", between + _HALF + 1.15j * _SHEET)
        else:
            end = _sheet(fig, between, "analyser", 68, r"\theta_2")
    _emerging(fig, end, "I")


@figure()
def partly_polarised_light(fig: Sketch) -> None:
    for start, name, tilt, angle, reading in (
        (xy(0, 0), "brightest setting", 0, "", "I_1"),
        (xy(0, -4.8), "after turning", 55, r"\theta", "I_2"),
    ):
        fig.ray(start - STRETCH, start)
        _emerging(fig, _sheet(fig, start, name, tilt, angle), reading)
    fig.name("partly polarised", xy(-STRETCH / 2, 0.1))
    fig.name("polariser", xy(_HALF, 1.15 * _SHEET))
    fig.label("I_p", xy(-STRETCH / 2, -0.1), "s")
    fig.label("I_u", xy(-STRETCH / 2, -0.1), "s")


@figure()
def wave_plate(fig: Sketch) -> None:
    fig.box(xy(0, -1.2), xy(0.6, 1.2), "glass")
    fig.ray(xy(-3.4, 0), xy(0, 0), xy(0.6, 0), xy(2.8, 0))
    fig.name(f"{fig.choice('plate')}-wave plate", xy(0.3, 1.2))
    fig.label(r"\Delta n", xy(0.3, 1.2))
    fig.label("Monochromatic.wavelength", xy(-1.7, 0.1))
    fig.length("t", xy(0, -1.2), xy(0.6, -1.2), -0.3)
