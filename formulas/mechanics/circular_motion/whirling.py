"""A small body whirled on one or two strings."""

from dataclasses import dataclass

from ipg_env.physics import (
    Range,
    Real,
    Scene,
    Setting,
    between,
    cos,
    law,
    near,
    pi,
    sin,
    sqrt,
    stage,
    tan,
)

from ...assumptions import LIGHT_STRINGS
from ...constants import GRAVITY
from ...quantities import Acceleration, Angle, Force, Length, Mass, Speed, Time
from ..kinematics.laws import uniform_motion
from ..newtons_laws.laws import newtons_second_law, weight
from ..work_energy_power.laws import gravitational_potential_energy, kinetic_energy
from .angular_laws import centripetal_from_angular_speed
from .laws import centripetal_acceleration
from .turning import SpinRig, SteadyTurning


@law
def conical_pendulum_period(length: Length, angle: Angle, gravity: Acceleration) -> Time:
    """A conical pendulum's period is set by the depth of its circle below the point of support."""
    return 2 * pi * sqrt(length * cos(angle) / gravity)


@dataclass(frozen=True)
class WhirledBody(Setting):
    """Something small, and what it is tied with."""

    body: str
    cord: str
    mass: Range
    length: Range


WhirledBody(
    "rubber bung",
    body="rubber bung|cork ball|wooden ball",
    cord="string|nylon string",
    mass=between(15, 80, "g"),
    length=between(25, 90, "cm"),
)
WhirledBody(
    "metal bob",
    body="metal ball|brass bob|steel sphere",
    cord="cord|string",
    mass=between(0.2, 1.2, "kg"),
    length=between(0.4, 1.5, "m", "cm"),
)
WhirledBody(
    "tethered ball",
    body="rubber ball|practice ball|juggling ball",
    cord="cord|nylon cord",
    mass=between(55, 150, "g"),
    length=between(0.7, 1.9, "m"),
)


def _bob(scene: Scene, what: WhirledBody) -> Real:
    scene.distractor(Time, "time taken to set up the apparatus", between(3, 15, "min"))
    scene.assumes(*LIGHT_STRINGS)
    scene.assumes(
        f"Treat the {what.body} as a particle, and ignore air resistance.",
        f"The size of the {what.body} and the drag of the air are negligible.",
    )
    return scene.cause(Mass, "m", f"mass of the {what.body}", what.mass)


@stage
def conical_pendulum(scene: Scene, what: WhirledBody) -> None:
    """The body goes round a horizontal circle on one string."""
    it, cord = f"the {what.body}", f"the {what.cord}"
    g = scene.constant(GRAVITY)
    mass = _bob(scene, what)
    length = scene.cause(
        Length, "L", f"length of {cord}", what.length, asked=f"How long is {cord}?"
    )
    angle = scene.cause(
        Angle, r"\theta", f"angle between {cord} and the vertical", between(20, 65, "deg")
    )
    tension = scene.effect(Force, "F", f"tension in {cord}")
    speed = scene.effect(
        Speed, "v", f"speed of {it}", asked=f"How fast <does {it} move|is {it} moving>?"
    )
    period = scene.effect(
        Time,
        "T",
        "time taken for one revolution",
        told="Each <revolution|circuit> takes {}.",
        asked="How long does one revolution take?",
    )

    radius = length * sin(angle)
    inward = scene.unknown(Acceleration, "a", f"centripetal acceleration of {it}")
    scene.holds(
        tension * cos(angle),
        weight(mass, g),
        "The vertical part of the tension supports the weight.",
    )
    scene.holds(
        tension * sin(angle),
        newtons_second_law(mass, inward),
        "The horizontal part of the tension is the net force.",
    )
    scene.holds(inward, centripetal_acceleration(speed, radius))
    scene.shortcut(
        inward,
        g * tan(angle),
        "The tension supports the weight and gives the inward acceleration, so the mass cancels.",
    )
    scene.holds(period, conical_pendulum_period(length, angle, g))
    scene.shortcut(
        2 * pi * radius, uniform_motion(speed, period), "One revolution is one circumference."
    )
    scene.tells(
        f"A {what.body}[ of mass {mass}] hangs from a fixed point on a {what.cord}[ {length} "
        f"long], and moves steadily round a horizontal circle[ with {cord} at {angle} to the "
        "vertical].",
        f"A conical pendulum is made from a[ {mass}] {what.body} and a {what.cord}[ of length "
        f"{length}], which sweeps out a cone[ at {angle} from the vertical] as {it} circles at "
        "constant speed.",
        f"<Tied|Fastened> to a hook in the ceiling by a[ {length}] {what.cord}, a[ {mass}] "
        f"{what.body} moves at a steady speed round a horizontal circle.[ The {what.cord} leans "
        f"{angle} from the vertical.]",
    )


def _two_strings(
    scene: Scene, rig: SteadyTurning, where: SpinRig, what: WhirledBody, low: float, high: float
) -> tuple[Real, Real, Real]:
    """The mass, the spacing of the fixings, and the length of each string."""
    mass = _bob(scene, what)
    depth = scene.constant(GRAVITY) / rig.speed**2
    spacing = scene.cause(
        Length,
        "d",
        f"distance between the two {where.fixings}",
        near(2 * depth, low, high),
        between(0.2, 2.2, "m", "cm"),
    )
    length = scene.cause(
        Length,
        "L",
        f"length of each {what.cord}",
        near(spacing, 0.65, 1.2),
        what.length.times(0.7, 1.1),
    )
    it = f"the {where.rig}"
    scene.tells(
        f"Two equal {what.cord}s[, each {length} long,] tie a {what.body}[ of mass {mass}] to two "
        f"{where.fixings} on {it}, one [{spacing} |]above the other. The {what.body} goes round "
        f"with {it} at this rate.",
        f"A[ {mass}] {what.body} is carried round at this steady rate by an upper and a lower "
        f"{what.cord} of the same length[, {length}], whose other ends are fixed to "
        f"{where.fixings}[ {spacing} apart] on {it}.",
        f"From each of two {where.fixings} on {it}[, {spacing} apart vertically,] a {what.cord}[ "
        f"of length {length}] runs to the same[ {mass}] {what.body}. The two {what.cord}s are "
        f"equally long, and the {what.body} goes round with {it} at this steady rate.",
    )
    return mass, spacing, length


def _both_taut(
    scene: Scene, spin: Real, mass: Real, spacing: Real, length: Real, upper: Real, lower: Real
) -> None:
    radius = scene.unknown(Length, "r", "radius of the circle")
    scene.holds(
        radius,
        sqrt(length**2 - (spacing / 2) ** 2),
        "With both taut, it circles midway between the levels of the fixings.",
    )
    inward = scene.step(
        "a", "centripetal acceleration", centripetal_from_angular_speed(spin, radius)
    )
    scene.holds(
        (upper - lower) * (spacing / (2 * length)),
        weight(mass, scene.constant(GRAVITY)),
        "The vertical parts of the two tensions differ by the weight.",
    )
    scene.holds(
        (upper + lower) * (radius / length),
        newtons_second_law(mass, inward),
        "The horizontal parts of the two tensions together give the inward acceleration.",
    )


@stage
def whirled_on_two_strings(
    scene: Scene, rig: SteadyTurning, where: SpinRig, what: WhirledBody
) -> None:
    """Two taut strings hold the body out from a turning shaft."""
    mass, spacing, length = _two_strings(scene, rig, where, what, 1.5, 3.5)
    upper = scene.effect(Force, "T_1", f"tension in the upper {what.cord}")
    lower = scene.effect(Force, "T_2", f"tension in the lower {what.cord}")
    _both_taut(scene, rig.speed, mass, spacing, length, upper, lower)
    scene.tells(
        f"Both {what.cord}s are taut, and the {where.rig} is thin.",
        f"Neither {what.cord} is slack. Ignore the thickness of the {where.rig}.",
        f"The {where.rig} is of negligible width, and it turns fast enough to keep both "
        f"{what.cord}s <taut|tight>.",
    )


@stage
def is_the_lower_string_taut(
    scene: Scene, rig: SteadyTurning, where: SpinRig, what: WhirledBody
) -> None:
    """Below a certain rate the lower string hangs slack, and the body is a conical pendulum."""
    g = scene.constant(GRAVITY)
    mass, spacing, length = _two_strings(scene, rig, where, what, 0.55, 1.9)
    upper = scene.effect(Force, "T_1", f"tension in the upper {what.cord}")
    depth = scene.unknown(Length, "h", "depth at which the upper string alone would hold it")
    scene.holds(
        g,
        centripetal_from_angular_speed(rig.speed, depth),
        "On one string, gravity is to the inward acceleration as the depth below the fixing is "
        "to the radius.",
    )
    scene.requires(depth < length)
    if scene.regime(
        "taut",
        depth < spacing / 2,
        "On the upper string alone it would rise above the midpoint, so the lower one is taut.",
        "It circles below the midpoint, so the lower string is slack.",
    ):
        lower = scene.unknown(Force, "T_2", f"tension in the lower {what.cord}")
        _both_taut(scene, rig.speed, mass, spacing, length, upper, lower)
    else:
        scene.holds(
            upper * (depth / length),
            weight(mass, g),
            "The vertical part of the tension supports the weight.",
        )
    scene.tells(
        f"The {what.body} swings well clear of the thin {where.rig}, but the lower {what.cord} "
        "may or may not be taut.",
        f"Do not assume that the lower {what.cord} is taut. The {where.rig} is thin, and the "
        f"{what.body} does not touch it.",
        f"The {what.body} flies out from the {where.rig}, whose width is negligible; whether the "
        f"lower {what.cord} is slack is not known.",
    )


@stage
def whirled_in_a_vertical_circle(scene: Scene, what: WhirledBody) -> None:
    """The body swings right round on a string, with speed to spare or with none."""
    it, cord = f"the {what.body}", f"the {what.cord}"
    barely = scene.choose("speed", "ample", "least") == "least"
    g = scene.constant(GRAVITY)
    mass = _bob(scene, what)
    length = scene.cause(
        Length, "L", f"length of {cord}", what.length, asked=f"How long is {cord}?"
    )
    top = scene.effect(Speed, "v", f"speed of {it} at the top of the circle")
    below = scene.effect(Force, "T_b", f"tension in {cord} at the bottom of the circle")
    phrase = f"speed of {it} at the bottom of the circle"

    load = scene.step("W", f"weight of {it}", weight(mass, g))
    if barely:
        bottom = scene.effect(Speed, "u", phrase)
        scene.limit(
            g,
            centripetal_acceleration(top, length),
            "At the least speed the tension vanishes at the top, where gravity alone bends the "
            "path.",
        )
        how = f"with {cord} only just staying taut"
    else:
        bottom = scene.cause(Speed, "u", phrase, near(sqrt(g * length), 2.45, 3.3))
        above = scene.effect(Force, "T_t", f"tension in {cord} at the top of the circle")
        high = scene.step(
            "a_t", "centripetal acceleration at the top", centripetal_acceleration(top, length)
        )
        scene.holds(
            above + load,
            newtons_second_law(mass, high),
            "At the top, tension and weight both act towards the centre.",
        )
        how = f"with {cord} always taut[, passing the bottom at {bottom}]"
    low = scene.step(
        "a_b", "centripetal acceleration at the bottom", centripetal_acceleration(bottom, length)
    )
    scene.holds(
        below - load,
        newtons_second_law(mass, low),
        "At the bottom, the tension acts towards the centre and the weight away.",
    )
    first = scene.step("K_b", "kinetic energy at the bottom", kinetic_energy(mass, bottom))
    last = scene.step("K_t", "kinetic energy at the top", kinetic_energy(mass, top))
    scene.holds(
        first - last,
        gravitational_potential_energy(mass, g, 2 * length),
        "The tension does no work, so the kinetic energy lost in rising becomes potential energy.",
    )
    scene.tells(
        f"A {what.body}[ of mass {mass}] swings freely round a complete vertical circle on a "
        f"{what.cord}[ {length} long] whose other end is fixed, {how}.",
        f"A[ {mass}] {what.body} hangs from a fixed peg on a {what.cord}[ of length {length}]. It "
        f"is struck horizontally, and goes right round a vertical circle, {how}.",
        f"One end of a[ {length}] {what.cord} is held still, while a[ {mass}] {what.body} on the "
        f"other end loops round in a vertical circle, {how}. Only gravity and the tension act "
        f"on {it}.",
    )
