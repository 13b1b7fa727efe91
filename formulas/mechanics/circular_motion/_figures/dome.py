"""Sliding off a dome."""

from ipg_env.figures import Sketch, figure, polar, xy


@figure()
def leaving_a_dome(fig: Sketch) -> None:
    radius, bearing, size = 3.4, 47, 0.15
    centre, top, parting = xy(0, 0), xy(0, radius), polar(radius, bearing)
    fig.polygon(*fig.arc(centre, radius, 0, 180), fill="glass")
    fig.surface(xy(-radius - 0.6, 0), xy(radius + 1.4, 0))
    fig.name("{Dome.dome}", xy(0, -0.3), "s")
    fig.dot(centre)
    fig.length("R", centre, polar(radius, 125))
    body = fig.ball(top, radius=size)
    fig.name("{Dome.body}", body + xy(-0.15, 0.1), "nw")
    fig.label("m", body + xy(-0.15, 0.1), "nw")
    if fig.choice("start") == "pushed":
        fig.arrow(body + size, body + 1.2)
        fig.label("u", body + xy(0.7, 0.1), "ne")
        with fig.only_if(r"\theta"):
            fig.line(top, centre, parting, pen="dashed")
        fig.angle(r"\theta", centre, bearing, 90, 1.1)
    later = polar(radius + size, bearing)
    fig.vector("v", later, later + polar(1.2, bearing - 90))
    fig.circle(later, size, "white", "thin")
    fig.name("loses contact", later + xy(0.2, 0.1), "e")
    fig.length("h", xy(parting.real, 0), parting)
