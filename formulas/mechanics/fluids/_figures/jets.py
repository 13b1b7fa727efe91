"""Risers, nozzles and leaks."""

from ipg_env.figures import Sketch, figure, xy

from .pipe_flow import PIPE, across, arriving
from .vessels import duct, level_duct, name_liquid, vat


@figure()
def narrowing_riser(fig: Sketch) -> None:
    height, narrow, end = 2.6, 0.26, 6.6
    arriving(fig)
    duct(
        fig,
        [xy(0, PIPE), xy(0.9, PIPE), xy(2.9, height + narrow), xy(end, height + narrow)],
        [xy(0, -PIPE), xy(1.3, -PIPE), xy(3.15, height - narrow), xy(end, height - narrow)],
    )
    with fig.only_if("p_1"):
        fig.dot(xy(0.3, 0))
    fig.label("p_1", xy(0.3, -PIPE), "s")
    with fig.only_if("p_2"):
        fig.dot(xy(5.9, height))
    fig.label("p_2", xy(5.9, height + narrow))
    across(fig, "d", xy(3.4, height), narrow)
    fig.name("upper pipe", xy(3.4, height + narrow))
    fig.arrow(xy(4, height), xy(5.2, height))
    fig.label("v_2", xy(4.7, height - narrow), "s")
    with fig.only_if("H"):
        fig.line(xy(0.3, 0), xy(end, 0), pen="dashed")
    fig.length("H", xy(end, 0), xy(end, height), -0.3)


@figure()
def nozzle_and_plate(fig: Sketch) -> None:
    jet, tip, plate = 0.22, 2, 5.2
    arriving(fig)
    spread = [xy(tip, jet), *fig.arc(xy(plate - 0.6, jet + 0.5), 0.5, 270, 360)]
    spread += [xy(plate - 0.06, 1.4), xy(plate, 1.4)]
    outline = [*spread, *(point.conjugate() for point in reversed(spread))]
    fig.polygon(*outline, fill="liquid", pen="none")
    fig.line(*outline, pen="thin")
    level_duct(fig, xy(0, PIPE), xy(0.9, PIPE), xy(1.7, jet), xy(tip, jet))
    fig.box(xy(plate, -1.6), xy(plate + 0.2, 1.6), "metal")
    fig.name("plate", xy(plate + 0.1, 1.6))
    across(fig, "d", xy(1.9, 0), jet)
    fig.name("nozzle", xy(1.9, jet))
    fig.arrow(xy(2.7, 0), xy(4, 0))
    fig.label("v_j", xy(3.3, -jet), "s")
    with fig.only_if("p_g"):
        fig.dot(xy(0.3, 0))
    fig.label("p_g", xy(0.3, -PIPE), "s")
    fig.vector("F", xy(plate + 0.2, 0), xy(plate + 1.2, 0))


@figure()
def leaking_tank(fig: Sketch) -> None:
    width, depth, hole, reach = 3.8, 3.6, xy(0, 1.9), 3.6
    fig.surface(xy(-width - 0.5, 0), xy(reach + 1, 0))
    vat(fig, xy(-width, 0), width, depth)
    name_liquid(fig, xy(-width / 2, depth - 0.2), side=270)
    upper = fig.curve(lambda t: xy((reach + 0.07) * t, (hole.imag + 0.07) * (1 - t * t)))
    lower = fig.curve(lambda t: xy((reach - 0.07) * t, (hole.imag - 0.07) * (1 - t * t)))
    fig.polygon(
        hole + xy(-0.1, 0.07), *upper, *lower[::-1], hole - xy(0.1, 0.07), fill="liquid", pen="none"
    )
    fig.line(*upper, pen="thin")
    fig.line(*lower, pen="thin")
    fig.label("d", hole - 0.1, "w")
    with fig.only_if("v"):
        fig.arrow(hole + xy(0.7, 0.2), hole + xy(1.9, 0.2))
    fig.label("v", hole + xy(1.9, 0.2), "e")
    fig.length("h", hole, xy(0, depth), -0.4)
    with fig.only_if("y"):
        fig.arrow(xy(0.4, 1), xy(0.4, hole.imag), pen="thin")
        fig.arrow(xy(0.4, 1), xy(0.4, 0), pen="thin")
    fig.label("y", xy(0.4, 0.55), "e")
    fig.length("x", xy(0, 0), xy(reach, 0), -0.5)
