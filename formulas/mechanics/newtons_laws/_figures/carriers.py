"""A vehicle and its contents, joined at the middle of its floor."""

from ipg_env.figures import Sketch, along, figure, polar, xy

from .parts import tag

_HALF, _ROOF, _ROAD = 3.4, 2.8, -0.6


def _vehicle(fig: Sketch, reach: float = 4.2) -> None:
    fig.surface(xy(-reach, _ROAD), xy(reach, _ROAD))
    corner = 0.4
    fig.polygon(
        xy(-_HALF, 0),
        xy(_HALF, 0),
        *fig.arc(xy(_HALF - corner, _ROOF - corner), corner, 0, 90),
        *fig.arc(xy(corner - _HALF, _ROOF - corner), corner, 90, 180),
    )
    fig.box(xy(-_HALF, 0), xy(_HALF, -0.2), "metal")
    for x in (-2, 2):
        fig.pulley(xy(x, _ROAD + 0.28), 0.28)
    fig.name("{Carrier.vehicle}", xy(-1.5, _ROOF))
    fig.gives(xy(0, 0))


def _accelerating(fig: Sketch, quantity: str = "a") -> None:
    """The acceleration is always to the right, so a vehicle that brakes is heading left.

    What hangs inside can then lean the right way without knowing which it is.
    """
    fig.vector(quantity, xy(1.4, _ROOF + 0.3), xy(2.8, _ROOF + 0.3), side="n")


def _aboard(fig: Sketch) -> None:
    if not fig.takes("ChangingSpeed", xy(0, 0)):
        _vehicle(fig)
        _accelerating(fig, "ChangingSpeed.acceleration")


@figure()
def accelerating_carrier(fig: Sketch) -> None:
    _vehicle(fig)
    _accelerating(fig)
    way = 1 if fig.choice("sense") == "gaining" else -1
    fig.arrow(xy(3.7 * way, 1.2), xy(4.9 * way, 1.2), pen="thin")
    fig.name("motion", xy(4.4 * way, 1.25))


@figure()
def carrier_run(fig: Sketch) -> None:
    _vehicle(fig, 5.7)
    _accelerating(fig)
    still, fast = xy(-5, _ROAD), xy(5, _ROAD)
    for mark in (still, fast):
        fig.line(mark, mark + 1.1j, pen="dashed")
    fig.name("at rest", still + 1.1j)
    way = 0.6 if fig.choice("sense") == "gaining" else -0.6
    fig.arrow(fast + xy(-way, 1.4), fast + xy(way, 1.4))
    tag(fig, "moving", "v", fast + 1.45j)
    fig.length("s", still, fast, -0.55)


@figure()
def carrier_driven(fig: Sketch) -> None:
    _vehicle(fig)
    _accelerating(fig)
    fig.label("M", xy(-1.5, _ROOF))
    for force, start, end in (("F_d", _HALF, _HALF + 1.7), ("F_r", -_HALF, -_HALF - 1)):
        fig.arrow(xy(start, 0.8), xy(end, 0.8))
        fig.label(force, xy(end, 0.9))


@figure()
def tilted_in_carrier(fig: Sketch) -> None:
    _aboard(fig)
    if fig.choice("support") == "thread":
        hook = xy(0.9, _ROOF)
        bob = hook + polar(1.9, 242)
        fig.line(hook, bob)
        fig.circle(bob, 0.18, "body")
        fig.line(hook, hook - 2j, pen="dashed")
        with fig.only_if(r"\theta"):
            fig.line(*fig.arc(hook, 0.9, 242, 270), pen="thin")
        fig.label(r"\theta", hook - 0.85j, "e")
        fig.label("F", along(hook, bob, 0.35), "w")
        tag(fig, "{Carrier.bob}", "m", bob - xy(0.2, 0.1), 200)
    else:
        # The underside is left to the floor.
        toe = xy(1.1, 0)
        top = toe + polar(4.8, 152)
        fig.line(xy(top.real, 0), top, toe)
        fig.angle(r"\theta", toe, 152, 180, 1)
        cube = fig.block(along(toe, top, 0.4), -28, 0.55, 0.55, "glass")
        tag(fig, "ice cube", "m", cube + xy(0.45, 0.15), 0)
        fig.vector("F", cube + polar(0.28, 62), cube + polar(1.1, 62))


@figure()
def loose_cargo(fig: Sketch) -> None:
    _aboard(fig)
    centre = fig.block(xy(0, 0), width=1.1, height=0.7)
    tag(fig, "{Cargo.item}", "Grip.mass", centre + 0.4j)
    fig.label("Grip.coefficient", xy(-0.6, 0.35), "w")
    fig.vector("a_c", xy(-0.5, 2.25), xy(0.3, 2.25))
