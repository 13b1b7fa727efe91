"""Two bodies that attract each other."""

from ipg_env.figures import Sketch, figure, xy


@figure()
def binary_orbit(fig: Sketch) -> None:
    centre, p, q = xy(0, 0), xy(-2.1, 0), xy(3.2, 0)
    for body in (p, q):
        fig.circle(centre, abs(body), pen="dashed")
    fig.line(p, q, pen="dashed")
    fig.dot(centre)
    fig.name("centre of mass", centre + 0.05j)
    fig.circle(p, 0.34, "body")
    fig.circle(q, 0.28, "body")
    fig.letter(p, "P")
    fig.letter(q, "Q")
    fig.label("M_Q", q + 0.3, "e")
    fig.arrow(p + 0.34j, p + 1.3j)
    for quantity, at in (("M_P", p - 0.34), ("v_P", p + xy(-0.05, 0.8))):
        outside = xy(-3.35, at.imag)
        with fig.only_if(quantity):
            fig.line(at, outside, pen="thin")
        fig.label(quantity, outside, "w")
    fig.arrow(q - 0.28j, q - 1.7j)
    fig.label("v_Q", q - 1.4j, "e")
    fig.vector("r_P", centre, xy(0, -abs(p)), pen="thin")
    fig.length("d", p - 0.3j, q - 0.3j, -3.3)


@figure()
def attracting_spheres(fig: Sketch) -> None:
    large, small = xy(0, 0), xy(5, 0)
    for centre, radius, name, mass in ((large, 1, "large", "M"), (small, 0.35, "small", "m")):
        fig.circle(centre, radius, "metal")
        fig.dot(centre)
        fig.name(f"{name} sphere", centre + radius * 1j)
        fig.label(mass, centre + radius * 1j)
    fig.length("d", large, small, -1.4)
    with fig.only_if("F"):
        fig.arrow(large + 1, large + 2)
        fig.arrow(small - 0.35, small - 1.35)
    fig.label("F", xy(2.8, -0.1), "s")
    fig.vector("a", small + xy(1.6, 0), small + xy(0.6, 0), side="s", pen="field")
