"""A rope over a fixed bar, which is seen end on."""

from ipg_env.figures import Sketch, figure, polar, xy

from ...newtons_laws._figures.parts import hung, tag


@figure()
def rope_over_bar(fig: Sketch) -> None:
    bar, radius = xy(0, 0), 0.6
    fig.circle(bar, radius - 0.06, "ground")
    tag(fig, "{Belay.bar}", r"\mu_s", bar + polar(0.65, 135), 135)
    tag(fig, "{Belay.load}", "m", hung(fig, bar - radius, xy(-radius, -2)) - 0.4, 180)
    if fig.choice("wrap") == "half turn":
        end = xy(radius, -2.2)
        fig.arrow(*fig.arc(bar, radius, 180, 0), end, pen="ink")
        least = ["T_1", "T_2"]
    else:
        end = bar + polar(radius, 45) + polar(2.6, -45)
        fig.circle(bar, radius)
        fig.arrow(bar + polar(radius, 45), end, pen="ink")
        tag(fig, "turns (schematic)", "n", bar + polar(0.7, 40), 30)
        least = ["T_1"]
    fig.name("free end", end + 0.15, "e")
    for force in least:
        fig.label(force, end + 0.15, "e")
