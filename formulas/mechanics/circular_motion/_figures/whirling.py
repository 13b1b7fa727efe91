"""A small body whirled on one or two strings."""

from ipg_env.figures import Point, Sketch, along, figure, heading, polar, xy

from .turning import spin_about

_SIZE = 0.2


def _bob(fig: Sketch, at: Point, side: float = 0) -> None:
    fig.circle(at, _SIZE, "body")
    fig.name("{WhirledBody.body}", at + polar(_SIZE, side), side)
    fig.label("m", at + polar(_SIZE, side), side)


@figure()
def conical_pendulum(fig: Sketch) -> None:
    hook, centre, bob = xy(0, 3.6), xy(0, 0), xy(2.7, 0)
    fig.surface(hook + 1, hook - 1)
    fig.line(hook, centre, pen="dashed")
    fig.dot(centre)
    fig.line(*fig.arc(centre, bob.real, squash=0.22), pen="dashed")
    fig.line(hook, bob)
    fig.angle(r"\theta", hook, -90, heading(hook, bob), 1.3)
    fig.label("L", along(hook, bob, 0.35), "ne")
    fig.vector("F", along(bob, hook, 0.045), along(bob, hook, 0.35), side="ne")
    fig.arrow(*fig.arc(centre, bob.real, 255, 285, 0.22))
    fig.label("v", centre - 0.65j, "s")
    _bob(fig, bob, -20)


def _on_a_shaft(fig: Sketch) -> tuple[Point, Point, Point]:
    """Everything but the lower string and the body. Returns the fixings and the body's place."""
    upper, lower, bob = xy(0, 1.7), xy(0, -1.7), xy(3, 0)
    fig.rod(lower - 0.7j, upper + 1.2j, 0.12, "metal")
    spin_about(fig, upper + 0.75j)
    fig.name("{SpinRig.rig}", lower - 0.7j, "s")
    fig.line(upper, bob)
    for fixing in (upper, lower):
        fig.dot(fixing)
    fig.length("d", lower, upper, 0.5)
    fig.label("L", along(upper, bob, 0.3), "ne")
    fig.vector("T_1", along(bob, upper, 0.06), along(bob, upper, 0.4), side="ne")
    return upper, lower, bob


@figure()
def whirled_on_two_strings(fig: Sketch) -> None:
    _, lower, bob = _on_a_shaft(fig)
    fig.line(lower, bob)
    fig.vector("T_2", along(bob, lower, 0.06), along(bob, lower, 0.4), side="se")
    _bob(fig, bob)


@figure()
def is_the_lower_string_taut(fig: Sketch) -> None:
    _, lower, bob = _on_a_shaft(fig)
    fig.line(lower, bob, pen="dashed")
    fig.name("taut or slack", along(lower, bob, 0.4), "se")
    _bob(fig, bob)


@figure()
def whirled_in_a_vertical_circle(fig: Sketch) -> None:
    peg, top, bottom = xy(0, 0), xy(0, 3), xy(0, -3)
    fig.circle(peg, 3, pen="dashed")
    fig.line(peg, bottom)
    fig.line(peg, top, pen="dashed")
    fig.dot(peg)
    fig.label("L", along(peg, bottom, 0.3), "w")
    for tension, at, inwards in (("T_b", bottom, 1j), ("T_t", top, -1j)):
        with fig.only_if(tension):
            fig.arrow(at + _SIZE * inwards, at + 1.7 * inwards)
        fig.label(tension, at + 1.8 * inwards, "e")
    fig.arrow(bottom, bottom + 1.7)
    fig.label("u", bottom + 1.7, "e")
    fig.arrow(top, top - 1.3)
    fig.label("v", top - 1.3, "w")
    fig.circle(top, _SIZE, "white", "thin")
    _bob(fig, bottom, 270)
