"""What acts on a spinning rotor, on the shaft beneath it."""

from ipg_env.figures import Sketch, figure, xy

from .rotors import (
    SQUASH,
    beneath,
    body_named,
    disc,
    lower_shaft,
    machine,
    radius_arrow,
    shaft,
    turning,
)


@figure()
def rotor_timed_twice(fig: Sketch) -> None:
    lower_shaft(fig, 1.5)
    disc(fig, xy(0, 0), 1.9)
    ring = xy(0, 1.55)
    for side in (-1.4, 1.4):
        fig.arrow(ring + xy(side, -0.2), xy(side, 0.05), pen="dashed")
    fig.line(*fig.arc(ring, 1.4, 0, 180, SQUASH), pen="bold")
    shaft(fig, xy(0, 0), xy(0, 2.9))
    fig.line(*fig.arc(ring, 1.4, 180, 360, SQUASH), pen="bold")
    radius_arrow(fig, "R", ring, ring + 1.4)
    fig.name("removable ring", ring - 1.45, "w")
    fig.label("M", ring - 1.45, "w")
    turning(fig, r"\tau", xy(0, 2.6))
    body_named(fig, xy(-1.95, -0.1), "I")


@figure()
def braked_rotor(fig: Sketch) -> None:
    beneath(fig, "Spinning", 2.1)
    top = xy(0, -0.65)
    disc(fig, top, 1.1, 0.55, "metal")
    shaft(fig, top, xy(0, 0))
    radius_arrow(fig, "r_b", top, top - 1.1)
    fig.name("brake drum", top + xy(-1, -0.8), "sw")
    pad = top + xy(1.1, -0.28)
    fig.box(pad - 0.24j, pad + xy(0.3, 0.24), "body")
    fig.arrow(pad + 1.5, pad + 0.33)
    fig.label("N", pad + 1.5, "e")
    fig.name("pad", pad + xy(0.1, -0.25), "se")
    fig.label(r"\mu", pad + xy(0.1, -0.25), "se")


@figure()
def clutched_rotor(fig: Sketch) -> None:
    motion = fig.choice("second wheel")
    beneath(fig, "Spinning", 3.7)
    idler = xy(0, -2.2)
    disc(fig, idler, 1.4, 0.25, "glass")
    # The idler rides on a sleeve, so that the shaft can go on to the next stage.
    fig.rod(idler, xy(0, -1.4), 0.3, "glass")
    disc(fig, xy(0, -1.25), 0.6, 0.08, "metal")
    disc(fig, xy(0, -0.95), 0.6, 0.08, "metal")
    shaft(fig, xy(0, -0.95), xy(0, 0))
    fig.name("clutch", xy(0.65, -1.1), "e")
    fig.name("idler", idler + xy(-1.45, -0.1), "w")
    fig.label("I_i", idler + xy(-1.45, -0.1), "w")
    if motion != "at rest":
        points = fig.arc(idler - 0.4j, 1.7, 285, 365, SQUASH)
        fig.arrow(*(points if motion == "same way" else points[::-1]))
        fig.label(r"\omega_i", idler + xy(1.75, -0.5), "e")
        # "The same way" needs the shaft's own sense to compare with.
        fig.arrow(*fig.arc(xy(0, -0.25), 0.6, 140, 400, SQUASH))


@figure()
def rotor_drives_generator(fig: Sketch) -> None:
    beneath(fig, "Spinning", 2.1)
    machine(fig, xy(0, -0.5), "generator", "P_e", r"\eta")


@figure()
def load_dropped_on_rotor(fig: Sketch) -> None:
    beneath(fig, "Spinning", 3.4)
    tray, spot = xy(0, -1.6), xy(2, -1.6)
    disc(fig, tray, 2.5, 0.06, "metal")
    shaft(fig, tray, xy(0, 0))
    fig.name("tray", tray - 2.55, "w")
    clay = spot + 1.25j
    fig.circle(clay, 0.18, "body")
    fig.arrow(clay - 0.25j, spot + 0.08j, pen="dashed")
    fig.dot(spot)
    fig.name("clay", clay + 0.2, "e")
    fig.label("m_c", clay + 0.2, "e")
    fig.length("r_c", tray, spot, -1.2)
