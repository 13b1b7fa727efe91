"""Images formed by lens L, alone or with a second lens, of things at rest and in motion."""

from ipg_env.figures import Point, Sketch, figure, xy

from ....mechanics.work_energy_power._figures.track import slider
from .bench import (
    axis,
    caption,
    concave_mirror,
    image_of,
    lens_l,
    on_mirror,
    reaching,
    rise,
    screen,
    span,
    upright,
)


def luminous(fig: Sketch, tip: Point) -> None:
    upright(fig, tip)
    fig.name("{OpticalRig.luminous}", tip + xy(0.3, 0.1), 125)
    rise(fig, "h", tip.real, tip, tip.real - 0.5)


@figure()
def image_on_screen(fig: Sketch) -> None:
    tip, image = xy(-3.4, 0.8), xy(3.9, -0.8 * 3.9 / 3.4)
    lens_l(fig)
    axis(fig, tip.real - 0.3, 4)
    screen(fig, 4, "screen")
    luminous(fig, tip)
    upright(fig, image)
    for y in (tip.imag, 0):
        fig.ray(tip, xy(0, y), image)
    rise(fig, "h'", 4.1, xy(4.1, image.imag), 4.5)
    span(fig, "u", tip.real, -1.3j, -1.7)
    span(fig, "v", -1.3j, xy(4, -1.3), -1.7)
    span(fig, "D", tip.real, xy(4, -1.3), -2.5)


@figure()
def two_lenses_apart(fig: Sketch) -> None:
    layout = fig.choice("second lens")
    focal, x, second = {
        "relay": (1.5, 5.6, 1.35),
        "intercepting": (2.05, 3.2, 12),
        "diverging": (1.95, 3.2, -8),
    }[layout]
    tip = xy(-3, 0.6 if layout == "relay" else 0.45)
    first = image_of(tip, 0, focal)
    final = image_of(first, x, second)
    lens_l(fig)
    fig.lens(x, 2.6, converging=second > 0)
    caption(fig, "lens M", xy(x, 1.3), "f_M")
    axis(fig, -3.3, final.real + 0.3)
    luminous(fig, tip)
    for y in (0, -0.7) if layout == "relay" else (tip.imag, -0.6):
        fig.ray(tip, xy(0, y), reaching(xy(0, y), first, x), final)
    if layout == "relay":
        upright(fig, first)
    upright(fig, final)
    fig.name("final image", xy(final.real - 0.3, max(final.imag, 0) + 0.1), 55)
    rise(fig, "h_M", final.real, final, final.real + 0.5)
    span(fig, "u", -3, -1.3j, -1.8)
    span(fig, "d", -1.3j, xy(x, -1.3), -1.8)
    span(fig, "v_M", xy(x, -1.3), xy(final.real, min(final.imag, 0)), -1.8)


def approaching(fig: Sketch) -> Point:
    """The body on its track. Returns the place on its line of travel for the lens or mirror."""
    fig.takes("Sliding", 0)
    fig.surface(0, 5.6, xy(5.6, -1.1), xy(7.2, -1.1))
    centre = slider(fig, 1.5, mass="Sliding.mass")
    element = centre + 5
    fig.arrow(centre + 0.55, centre + 1.6)
    for quantity in ("Sliding.speed", "Sliding.energy"):
        fig.label(quantity, centre + xy(1.6, 0.1), 45)
    fig.line(element - 0.9j, xy(element.real, -1.1), pen="bold")
    span(fig, "u", xy(centre.real, -0.2), xy(element.real, -1.3), -1.7)
    return element


@figure()
def slider_seen_through_lens(fig: Sketch) -> None:
    centre = approaching(fig)
    image = centre + 3
    fig.lens(centre, 1.8)
    caption(fig, "lens L", centre + 0.95j, "ThinLens.focal_length")
    axis(fig, 3.2, image.real, centre.imag)
    fig.dot(image)
    fig.name("image", image + 0.1j)
    fig.vector("w", image, image + 1)
    span(fig, "v", xy(centre.real, -1.3), image, -1.7)


@figure()
def slider_seen_in_mirror(fig: Sketch) -> None:
    # Whether the image is nearer the mirror than the body is depends on the values.
    pole = approaching(fig)
    axis(fig, 3.2, pole.real, pole.imag)
    fig.line(on_mirror(pole, -0.9, 1.8), pole - 0.9j, pen="bold")
    concave_mirror(fig, pole, "ConcaveMirror.focal_length", height=1.8)
