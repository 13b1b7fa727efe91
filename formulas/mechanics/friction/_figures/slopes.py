"""Rough slopes."""

from ipg_env.figures import Sketch, along, figure, polar, xy

from ...work_energy_power._figures.track import arriving, leaving, slider


@figure()
def down_rough_slope(fig: Sketch) -> None:
    foot, top = xy(0, 0), polar(5, 150)
    fig.surface(top, foot)
    fig.rough(top, foot)
    fig.line(foot, xy(top.real, 0), pen="dashed")
    fig.angle(r"\theta", foot, 150, 180, 1.2)
    start = along(top, foot, 0.15)
    slider(fig, start, -30)
    fig.label(r"\mu", along(top, foot, 0.35), "sw")
    fig.length("L", start + polar(0.45, -30), foot, 0.45)
    leaving(fig, foot)


@figure()
def over_rough_incline(fig: Sketch) -> None:
    climbs = fig.choice("way") == "up"
    arriving(fig)
    start, end = xy(0, 0), polar(4.4, 22 if climbs else -28)
    fig.surface(start, end)
    fig.rough(start, end)
    if climbs:
        fig.line(start, xy(end.real, 0), pen="dashed")
        fig.angle(r"\theta", start, 0, 22, 1.4)
    else:
        fig.line(end, xy(0, end.imag), pen="dashed")
        fig.angle(r"\theta", end, 152, 180, 1.2)
    fig.label(r"\mu", along(start, end, 0.85 if climbs else 0.25), "se" if climbs else "sw")
    fig.length("L", start, end, 0.45)
    leaving(fig, end)
