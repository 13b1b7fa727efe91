"""What happens inside a lift that accelerates."""

from ipg_env.physics import Real, Scene, between, near, stage

from ...assumptions import LIGHT_STRINGS, NO_AIR
from ...constants import GRAVITY
from ...quantities import Acceleration, Force, Length, Mass, SignedAcceleration
from ..friction.grip import Cargo, Grip
from ..friction.laws import limiting_static_friction
from .laws import hookes_law, newtons_second_law, weight
from .lifts import Lift, LiftRide
from .springs import Spring


def _while_changing(scene: Scene, lift: Lift) -> None:
    scene.assumes(
        f"Consider only the time during which the speed of the {lift.car} is changing.",
        f"Everything inside is observed while the {lift.car} is changing speed.",
    )


def _carried(scene: Scene, ride: LiftRide, thing: str, mass: Real, support: Real) -> None:
    load = scene.step("W", f"weight of the {thing}", weight(mass, scene.constant(GRAVITY)))
    scene.holds(
        support - load,
        newtons_second_law(mass, ride.acceleration),
        f"The {thing} shares the vertical acceleration, so apply Newton's second law upwards.",
    )


@stage
def apparent_weight(scene: Scene, ride: LiftRide, lift: Lift) -> None:
    """The force between a rider and the scales."""
    scene.introduces("scales")
    mass = scene.cause(Mass, "m", f"mass of the {lift.rider}", between(48, 98, "kg"))
    reading = scene.effect(
        Force,
        "N",
        f"force that the {lift.rider} exerts on the scales",
        told="The scales <register|show|indicate> a force of {}.",
        asked=(
            "What force do the scales <register|show>?",
            f"What is the apparent weight of the {lift.rider}?",
        ),
    )
    scene.distractor(Length, f"height of the {lift.rider}", between(1.55, 1.9, "m"))
    _while_changing(scene, lift)
    _carried(scene, ride, lift.rider, mass, reading)
    scene.tells(
        f"A {lift.rider}[ of mass {mass}] stands <still|quietly> on scales on the floor of the "
        f"{lift.car}.",
        f"Inside, a set of <bathroom|platform> scales <supports|bears> a[ {mass}] {lift.rider}, "
        "who touches nothing else.",
        f"Curious about <feeling a change of weight|the sensation>, a {lift.rider}[ whose mass is "
        f"{mass}] has <brought|carried> some scales into the {lift.car} and is standing on them.",
    )


@stage
def spring_in_lift(scene: Scene, spring: Spring, ride: LiftRide, lift: Lift) -> None:
    """A mass hangs from the spring, at rest relative to the lift."""
    scene.introduces("ingot")
    stretch = scene.cause(
        Length,
        "x",
        f"extension of the spring in the accelerating {lift.car}",
        between(3, 14, "cm"),
        told="The ingot stretches the spring by {}.",
        asked="By how much does the ingot stretch the spring?",
    )
    mass = scene.effect(Mass, "m", "mass of the ingot", between(0.3, 40, "kg"))
    pull = scene.effect(Force, "T", "force of the spring on the ingot")
    scene.distractor(Length, f"width of the {lift.car}", between(1.2, 2.4, "m"))
    scene.holds(pull, hookes_law(spring.stiffness, stretch))
    _while_changing(scene, lift)
    _carried(scene, ride, "ingot", mass, pull)
    scene.tells(
        f"The spring is hung from the roof of the {lift.car}, and carries an ingot[ of mass "
        f"{mass}] that is at rest relative to the {lift.car}[, stretching it by {stretch}].",
        f"Inside the {lift.car}, a[ {mass}] metal ingot <dangles|hangs> from the spring without "
        f"<bouncing|oscillating>.[ The spring is {stretch} longer than its natural length.]",
        f"To serve as an accelerometer, the spring is suspended in the {lift.car} with an ingot"
        f"[ of {mass}] on its lower end, and settles at a steady extension[ of {stretch}].",
    )


@stage
def shove_in_lift(scene: Scene, grip: Grip, ride: LiftRide, cargo: Cargo, lift: Lift) -> None:
    """The limiting friction on the floor of a lift follows the apparent weight."""
    normal = scene.effect(
        Force, "N", f"normal force of the floor of the {lift.car} on the {cargo.item}"
    )
    push = scene.effect(
        Force,
        "P",
        f"least horizontal push that makes the {cargo.item} slip in the {lift.car}",
        told=f"In the {lift.car}, a horizontal push of {{}} just makes the {cargo.item} slip.",
    )
    scene.distractor(Length, f"width of the {lift.car}", between(1.6, 2.6, "m"))
    _while_changing(scene, lift)
    _carried(scene, ride, cargo.item, grip.mass, normal)
    scene.limit(
        push,
        limiting_static_friction(grip.coefficient, normal),
        "Slipping begins when the push reaches the limiting friction.",
    )
    scene.tells(
        f"The {cargo.item} rides on the floor of the {lift.car}, which is of the same "
        f"{cargo.material}, and someone tries to push it sideways.",
        f"The floor of the {lift.car} is covered with that {cargo.material}. The {cargo.item} "
        "<stands|lies> on it, and is <nudged|pushed> horizontally with a growing force.",
        f"Meanwhile, a horizontal push is applied to the {cargo.item}, which is "
        f"resting on more of the {cargo.material} on the level floor of the {lift.car}.",
    )


@stage
def atwood_in_lift(scene: Scene, ride: LiftRide, lift: Lift) -> None:
    """Two masses run over a pulley that hangs from a balance in the lift."""
    scene.introduces("pulley", "balance")
    g = scene.constant(GRAVITY)
    light = scene.cause(Mass, "m_2", "mass of the lighter block", between(0.8, 4, "kg"))
    heavy = scene.cause(Mass, "m_1", "mass of the heavier block", near(light, 1.4, 2.8))
    tension = scene.effect(Force, "T", "tension in the string")
    reading = scene.effect(
        Force,
        "R",
        "force shown by the balance",
        told="While the blocks run, the balance <shows|reads> a steady {}.",
        asked="What force does the balance <show|register> while the blocks are running?",
    )
    relative = scene.effect(
        Acceleration, "a_r", f"magnitude of each block's acceleration relative to the {lift.car}"
    )
    rising = scene.effect(
        SignedAcceleration,
        "a_2",
        "upward acceleration of the lighter block relative to the ground",
        between(0.5, 12, "m/s^2"),
    )
    scene.distractor(Length, "length of the string", between(0.9, 1.8, "m"))
    big = scene.step("W_1", "weight of the heavier block", weight(heavy, g))
    small = scene.step("W_2", "weight of the lighter block", weight(light, g))
    scene.holds(
        rising,
        ride.acceleration + relative,
        f"The lighter block gains on the {lift.car} as fast as the heavier one falls behind it.",
    )
    scene.holds(
        tension - small,
        newtons_second_law(light, rising),
        "Apply Newton's second law upwards to the lighter block, in the frame of the ground.",
    )
    scene.holds(
        tension - big,
        newtons_second_law(heavy, ride.acceleration - relative),
        "Apply Newton's second law upwards to the heavier block, which falls behind the "
        f"{lift.car}.",
    )
    scene.holds(reading, 2 * tension, "The light pulley passes on the pull of both strands.")
    scene.requires(light < heavy)
    _while_changing(scene, lift)
    scene.assumes(*LIGHT_STRINGS)
    scene.assumes(*NO_AIR)
    scene.tells(
        "A light, frictionless pulley hangs from a spring balance fixed to the roof of the "
        f"{lift.car}. A string over it <joins|carries> a block[ of {heavy}] and a lighter one[ of "
        f"{light}], which run freely.",
        f"In the {lift.car}, two unequal blocks are moving freely on the ends of a string that "
        "passes over a smooth, massless pulley, itself held up by a spring balance."
        f"[ The heavier has a mass of {heavy}.][ The lighter has a mass of {light}.]",
        f"An Atwood machine, with an ideal pulley, is <running|in motion> inside the {lift.car}, "
        f"suspended from a balance that shows force. Its string lowers a[ {heavy}] block while "
        f"raising a lighter[, {light}] block, as seen from the {lift.car}.",
    )
