"""Parallel plates, and what passes or floats between them."""

from ipg_env.figures import Sketch, figure, heading, xy

from ...dc_circuits._figures.sockets import socket
from .particles import arriving, in_flight, pierced_plate

LENGTH, HALF_GAP = 4.0, 0.95


def _level_plates(fig: Sketch, length: float = LENGTH, half_gap: float = HALF_GAP) -> None:
    for side in (1, -1):
        fig.box(xy(0, side * half_gap), xy(length, side * (half_gap + 0.12)), "metal")
    fig.name("plates", xy(length / 2, half_gap + 0.15))
    fig.label("ChargedPlates.voltage", xy(length / 2, half_gap + 0.15))
    fig.label("ChargedPlates.field", xy(length / 2, half_gap + 0.15))


def _deflector(fig: Sketch) -> None:
    _level_plates(fig)
    fig.label("ChargedPlates.gap", xy(0.4, -HALF_GAP / 2), "e")
    fig.length("ChargedPlates.gap", xy(0.4, -HALF_GAP), xy(0.4, HALF_GAP))
    fig.length("L", xy(0, -HALF_GAP - 0.1), xy(LENGTH, -HALF_GAP - 0.1), -0.4)


@figure()
def plates_given_charge(fig: Sketch) -> None:
    # Seen face-on, so that the signs do not say which way a later stage's particle must bend.
    size, depth = xy(2.7, 2.7), xy(0.9, 0.6)
    fig.box(depth, depth + size, "metal")
    fig.box(xy(0, 0), size, "metal")
    for column in range(3):
        for row in range(3):
            at = xy(column + 0.5, row + 0.5) * 0.9
            fig.sign(at, "+")
            if 2 in (column, row):
                fig.sign(at + depth + 0.15j, "-")
    fig.name("each plate", xy(-0.05, 1.35), "w")
    fig.label("Q_p", xy(-0.05, 1.35), "w")
    fig.label("A", xy(-0.05, 1.35), "w")
    fig.length("d", xy(size.real, 0), size.real + depth, -0.3)


@figure()
def plates_on_divider(fig: Sketch) -> None:
    left = xy(0, 0)
    right = socket(fig, "Resistor", "resistor", left, "resistance", "X")
    fig.line(left, xy(-0.4, 0))
    other = fig.component("resistor", xy(-3.2, 0), xy(-0.4, 0))
    fig.name("E", other - 0.3j, "s")
    fig.label("R_E", other + 0.3j)
    # Plain terminals, since a polarity would say which way a later stage's particle must bend.
    for start, end in ((xy(-3.2, 0), xy(-3.2, -1.6)), (xy(-3.2, -4.7), xy(-3.2, -2.4))):
        fig.line(start, end)
        fig.terminal(end)
    fig.name("DC supply", xy(-3.35, -2), "w")
    fig.label("V_s", xy(-3.35, -2), "w")
    fig.line(right, xy(5.4, 0), xy(5.4, -4.7), xy(-3.2, -4.7))
    fig.line(xy(-0.4, 0), xy(-0.4, -2.1), xy(1.2, -2.1), xy(1.2, -2.7))
    fig.line(xy(1.2, -3.9), xy(1.2, -4.7))
    fig.dot(xy(-0.4, 0))
    fig.dot(xy(1.2, -4.7))
    for y in (-2.7, -3.9):
        fig.rod(xy(0.2, y), xy(2.2, y), 0.12, "metal")
    fig.name("plates", xy(1.2, -3.3), "on")
    fig.label("V_p", xy(2.25, -3.3), "e")
    fig.label("E", xy(2.25, -3.3), "e")
    fig.length("d", xy(0.2, -3.84), xy(0.2, -2.76), 0.25)


@figure()
def deflected_on_to_screen(fig: Sketch) -> None:
    arriving(fig)
    _deflector(fig)
    shift, screen = 0.6, 9.0
    middle, out = xy(LENGTH / 2, 0), xy(LENGTH, shift)
    spot = xy(screen, shift * (2 * screen / LENGTH - 1))
    fig.line(xy(0, 0), xy(screen, 0), pen="dashed")
    fig.line(*fig.curve(lambda t: xy(LENGTH * t, shift * t * t)), pen="ray")
    fig.ray(out, spot)
    fig.box(xy(screen, -1.1), xy(screen + 0.12, 2.6), "glass")
    fig.name("screen", xy(screen, 2.65))
    fig.length("y", xy(LENGTH, shift), xy(LENGTH, 0))
    fig.length("Y", xy(screen + 0.1, 0), spot + 0.1, -0.4)
    fig.length("D", xy(LENGTH, -HALF_GAP - 0.1), xy(screen, -HALF_GAP - 0.1), -0.4)
    fig.angle(r"\theta", middle, 0, heading(middle, out), 4.6)


@figure()
def strikes_plate_or_leaves(fig: Sketch) -> None:
    arriving(fig)
    _deflector(fig)
    fig.line(xy(0, 0), xy(LENGTH + 0.4, 0), pen="dashed")


@figure()
def just_clears_plates(fig: Sketch) -> None:
    _deflector(fig)
    if fig.choice("entry") == "midway":
        in_flight(fig, xy(0, 0), ("m", "q"), ("u", "K"))
        fig.line(xy(0, 0), xy(LENGTH + 0.4, 0), pen="dashed")
    else:
        in_flight(fig, xy(0, HALF_GAP - 0.1), ("m", "q"), ("u", "K"))
        fig.name("repelling plate", xy(LENGTH + 0.1, HALF_GAP + 0.06), "e")


@figure()
def fired_against_field(fig: Sketch) -> None:
    arriving(fig)
    pierced_plate(fig, xy(0.2, 0), 1.9)
    fig.rod(xy(3.4, -1.9), xy(3.4, 1.9), 0.12, "metal")
    fig.line(xy(0, 0), xy(0.6, 0), pen="dashed")
    fig.name("plates", xy(1.8, 0.5))
    fig.label("ChargedPlates.voltage", xy(1.8, 0.5))
    fig.label("ChargedPlates.field", xy(1.8, 0.5))
    fig.length("ChargedPlates.gap", xy(0.26, -1.9), xy(3.34, -1.9), -0.35)


@figure()
def drop_held_still(fig: Sketch) -> None:
    _level_plates(fig, 6, 1.4)
    fig.length("ChargedPlates.gap", xy(0, -1.4), xy(0, 1.4), 0.4)
    drop = xy(2.2, 0)
    fig.circle(drop, 0.16, "liquid")
    fig.name("{Droplet.drop}", drop + 0.2, "e")
    for quantity in ("r", r"\rho", "m", "q"):
        fig.label(quantity, drop + 0.2, "e")
