"""Where a beam comes from, what weakens it, and what it falls on."""

from ipg_env.figures import Point, Sketch, figure, polar, xy

from .beams import arriving, disc, leaving, reflecting_face


def _lamp(fig: Sketch, at: Point) -> None:
    fig.circle(at, 0.16, "body")
    for angle in range(30, 360, 30):
        fig.line(at + polar(0.26, angle), at + polar(0.55, angle), pen="ray")
    fig.name("{Illumination.lamp}", at + 0.6j)
    fig.label("P", at + 0.6j)


def _round_beam(fig: Sketch) -> None:
    """A source that ends at the origin, and a beam with one cross-section shown."""
    section = xy(1.5, 0)
    fig.box(xy(-1.5, -0.7), xy(0, 0.7), "metal")
    fig.polygon(*fig.arc(section, 0.2, squash=2.5), pen="dashed")
    for y in (-0.5, 0.5):
        fig.ray(xy(0, y), xy(2.2, y))
    fig.line(xy(0, 0), xy(2.2, 0), pen="ray")
    leaving(fig, xy(2.2, 0), "I_0", polarised=False)


@figure()
def beam_from_lamp(fig: Sketch) -> None:
    lamp, collimator = xy(0, 0), xy(3.6, 0)
    _lamp(fig, lamp)
    fig.ray(lamp + 0.26, collimator)
    fig.box(collimator - 0.25j, collimator + xy(0.7, 0.25), "metal")
    fig.name("collimator", collimator + xy(0.1, 0.25))
    fig.length("r", lamp, collimator, -0.9)
    leaving(fig, collimator + 0.7, "I_0", polarised=False)


@figure()
def beam_of_known_power(fig: Sketch) -> None:
    _round_beam(fig)
    fig.label("P", xy(-0.4, 0.7))
    with fig.only_if("D"):
        for edge in (0.5j, -0.5j):
            fig.arrow(xy(1.5, 0), 1.5 + edge, pen="thin")
    fig.label("D", xy(1.5, -0.55), "s")


@figure()
def beam_of_photons(fig: Sketch) -> None:
    _round_beam(fig)
    fig.name("{LightSource.source}", xy(-0.75, 0.7))
    fig.label("Monochromatic.wavelength", xy(-0.75, 0.7))
    fig.label("S", xy(1.5, -0.55), "s")
    fig.label("P", xy(1.5, -0.55), "s")


@figure()
def tinted_filter(fig: Sketch) -> None:
    front, back = 0.4, 1
    arriving(fig, polarised=False)
    fig.box(xy(front, -1.1), xy(back, 1.1), "metal")
    fig.line(xy(0, 0), xy(back + 0.3, 0), pen="ray")
    fig.name("grey filter", xy(0.7, 1.1))
    fig.label(r"\alpha", xy(0.7, 1.1))
    fig.length("x", xy(front, -1.1), xy(back, -1.1), -0.3)
    leaving(fig, xy(back + 0.3, 0), "I_f", polarised=False)


@figure()
def glint_of_beam(fig: Sketch) -> None:
    reflecting_face(fig, 3.6, 1.4)
    fig.ray(polar(2.8, 96), xy(0, 0), polar(2.8, 84))
    fig.label("LightBeam.intensity", polar(2.2, 96), "w")
    fig.label("I_r", polar(2.2, 84), "e")
    fig.name("pick-off face", xy(1.7, 0))


@figure()
def beam_on_absorber(fig: Sketch) -> None:
    sensor = xy(1.7, 0)
    arriving(fig, polarised=False)
    for y in (-0.6, 0.6):
        fig.ray(xy(0.2, y), xy(2.3, y))
    fig.polygon(*disc(fig, sensor, 0.36), fill="black")
    fig.ray(xy(0, 0), sensor)
    fig.name("sensor", sensor + 0.6, "e")
    fig.label("S", sensor + 0.6, "e")


@figure()
def lamp_at_two_distances(fig: Sketch) -> None:
    lamp, near, far = xy(0, 0), xy(3.6, 0), xy(6.8, 0)
    _lamp(fig, lamp)
    fig.ray(lamp + 0.26, near)
    fig.line(near, far, pen="dashed")
    fig.box(near - 0.35j, near + xy(0.3, 0.35), "metal")
    fig.box(far - 0.35j, far + xy(0.3, 0.35), pen="dashed")
    for at, name, reading in ((near, "first reading", "I_1"), (far, "second reading", "I_2")):
        fig.name(name, at + xy(0.15, 0.4))
        fig.label(reading, at + xy(0.15, 0.4))
    fig.length("r", lamp, near, -0.9)
    fig.length("x", near, far, -0.9)


@figure()
def beam_narrowed_by_lens(fig: Sketch) -> None:
    lens, tile, focus, hole = xy(2.2, 0), xy(5, 0), xy(7.2, 0), 0.75
    patch = hole * abs(focus - tile) / abs(focus - lens)
    arriving(fig, polarised=False)
    fig.lens(lens, 2.4)
    fig.name("lens L", lens + xy(0.3, 1.25))
    fig.name("iris", lens + xy(-0.3, 1.3), "nw")
    fig.box(tile - 1.2j, tile + xy(0.14, 1.2), "white")
    fig.name("tile", tile + 1.25j)
    fig.line(xy(0, 0), tile, pen="ray")
    for way in (1j, -1j):
        fig.line(lens - 0.25 + hole * way, lens - 0.25 + 1.3 * way, pen="bold")
        fig.ray(0.2 + 1.05 * way, lens - 0.25 + 1.05 * way)
        fig.ray(0.2 + hole * way, lens + hole * way, tile + patch * way)
    with fig.only_if("D"):
        for way in (1j, -1j):
            fig.arrow(xy(0.7, 0), 0.7 + hole * way, pen="thin")
        fig.line(xy(0.7, -0.4), xy(-0.1, -1.3), pen="thin")
    fig.label("D", xy(-0.1, -1.3), "s")
    fig.length("d", tile + 0.14 - patch * 1j, tile + 0.14 + patch * 1j, -0.3)
    fig.label("I", tile + xy(0.2, 0.85), "e")
    fig.length("x", lens - 1.2j, tile - 1.2j, -0.4)
    fig.label("ThinLens.focal_length", lens + xy(0.3, 1.25))
