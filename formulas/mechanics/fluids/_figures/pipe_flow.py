"""Ways of measuring a flow. PipeFlow joins on the axis of the main pipe, flowing to the right."""

from ipg_env.figures import Point, Sketch, figure, xy

from .vessels import duct, level_duct, name_liquid, vat

PIPE = 0.5  # the radius of the main pipe


def across(fig: Sketch, quantity: str, middle: Point, radius: float, side: float = 90) -> None:
    """The bore of a level pipe, with the label outside its wall."""
    with fig.only_if(quantity):
        for way in (1j, -1j):
            fig.arrow(middle, middle + way * radius, pen="thin")
    fig.label(quantity, middle + radius * (1j if side == 90 else -1j), side)


def _inlet(fig: Sketch, start: float, bore: str, speed: str, rate: str, density: str) -> None:
    """What is known of the main pipe, set along the 4.4 units that follow `start`."""
    across(fig, bore, xy(start + 0.5, 0), PIPE)
    fig.name("main pipe", xy(start + 0.5, PIPE))
    fig.arrow(xy(start + 0.9, 0), xy(start + 1.8, 0))
    fig.label(speed, xy(start + 1.8, 0), "e")
    name_liquid(fig, xy(start + 1.6, -PIPE), density, 270)
    fig.label(rate, xy(start + 1.6, -PIPE), 270)


def arriving(fig: Sketch) -> None:
    """The main pipe up to the origin, unless an earlier stage has drawn it."""
    if not fig.takes("PipeFlow", xy(0, 0)):
        level_duct(fig, xy(-4.4, PIPE), xy(0, PIPE))
        _inlet(
            fig, -4.4, "PipeFlow.diameter", "PipeFlow.speed", "PipeFlow.rate", "PipeFlow.density"
        )


@figure()
def timed_filling(fig: Sketch) -> None:
    bend = xy(4.4, -0.8)
    vat(fig, bend + xy(-0.4, -3.1), 2.4, 0.9, 1.6)
    fig.polygon(
        *(bend + p for p in (xy(0.35, 0), xy(1.25, 0), xy(1.1, -2.25), xy(0.5, -2.25))),
        fill="liquid",
        pen="none",
    )
    duct(
        fig,
        [xy(0, PIPE), *fig.arc(bend, 0.8 + PIPE, 90, 0)],
        [xy(0, -PIPE), *fig.arc(bend, 0.8 - PIPE, 90, 0)],
    )
    _inlet(fig, 0, "D", "v", "Q", "Liquid.density")
    fig.name("drum", bend + xy(2, -1.9), "e")
    fig.label("V_d", bend + xy(2, -1.9), "e")


@figure()
def pitot_tube(fig: Sketch) -> None:
    static, pitot, half, top = 4.4, 6.2, 0.11, 3.3
    low, high = 1.7, 2.8
    level_duct(fig, xy(0, PIPE), xy(7.4, PIPE))
    _inlet(fig, 0, "D", "v", "Q", "Liquid.density")
    fig.box(xy(static - half, PIPE - 0.05), xy(static + half, low), "liquid", "none")
    fig.box(xy(pitot - half, 0), xy(pitot + half, high), "liquid", "none")
    for side in (-half, half):
        fig.line(xy(static + side, PIPE), xy(static + side, top))
        fig.line(
            xy(pitot - 0.9, -side),
            *fig.arc(xy(pitot - 0.3, 0.3), 0.3 + side, 270, 360),
            xy(pitot + side, top),
        )
    for x, level in ((static, low), (pitot, high)):
        fig.line(xy(x - half, level), xy(x + half, level), pen="thin")
    fig.line(xy(static + half, low), xy(pitot + half, low), pen="dashed")
    fig.length("h_P", xy(pitot + half, low), xy(pitot + half, high), -0.35)
    fig.name("static tube", xy(static - 0.3, top))
    fig.name("Pitot tube", xy(pitot + 0.3, top))


@figure()
def venturi_meter(fig: Sketch) -> None:
    throat = 0.24
    profile = ((0, PIPE), (4.2, PIPE), (5, throat), (5.8, throat), (7.2, PIPE), (7.6, PIPE))
    level_duct(fig, *(xy(*point) for point in profile))
    _inlet(fig, 0, "D", "v", "Q", "Liquid.density")
    across(fig, "d_t", xy(5.2, 0), throat)
    fig.name("throat", xy(5.2, throat))
    with fig.only_if("v_t"):
        fig.arrow(xy(5.4, 0), xy(6.5, 0))
    fig.label("v_t", xy(5.6, -0.3), "s")
    fig.gives(xy(7.6, 0))
