"""A chain that hangs over an edge."""

from ipg_env.figures import Sketch, figure, xy


@figure()
def overhanging_chain(fig: Sketch) -> None:
    half, tip = 0.08, xy(0.08, -2)
    fig.box(xy(-5, -0.6), xy(0, 0), "ground")
    # It may be a rope, so it has no links.
    fig.polygon(
        xy(-4, 0),
        xy(0, 0),
        tip - half,
        tip + half,
        *fig.arc(xy(0, 0), 2 * half, 0, 90),
        xy(-4, 2 * half),
        fill="body",
    )
    if fig.choice("fate") == "released":
        fig.line(*fig.arc(xy(0, 0), 0.3, -30, 120), pen="bold")
        fig.name("guide", xy(0.25, 0.25), "ne")
    top = xy(-2.4, 0.2)
    fig.name("{HeavyChain.chain}", top)
    fig.label("M", top)
    fig.label("L", top)
    fig.name("{HeavyChain.top}", xy(-2.7, -0.65), "s")
    fig.length("b", xy(half, 0), tip, 0.7)
