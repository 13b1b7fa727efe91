"""A rope that grips a fixed cylinder."""

from dataclasses import dataclass

from ipg_env.physics import Range, Scene, Setting, between, one_of, pi, stage

from ...constants import GRAVITY
from ...quantities import Count, Force, FrictionCoefficient, Length, Mass
from ..newtons_laws.laws import weight
from .grip_laws import capstan_equation


@dataclass(frozen=True)
class Belay(Setting):
    load: str
    bar: str
    holder: str
    mass: Range
    grip: Range


Belay(
    "tree surgery",
    "sawn log|cut log",
    "branch|bough",
    "tree surgeon|forester",
    between(40, 180, "kg"),
    between(0.2, 0.4),
)
Belay(
    "quayside",
    "outboard engine|barrel|anchor",
    "steel rail|spar",
    "deckhand|docker",
    between(30, 150, "kg"),
    between(0.12, 0.3),
)


@stage
def rope_over_bar(scene: Scene, belay: Belay) -> None:
    """The least force that holds a load over a rough bar, and the least that raises it."""
    turns = scene.choose("wrap", "half turn", "more turns") == "more turns"
    g = scene.constant(GRAVITY)
    mass = scene.cause(Mass, "m", f"mass of the {belay.load}", belay.mass)
    mu = scene.cause(
        FrictionCoefficient,
        r"\mu_s",
        f"coefficient of static friction between the rope and the {belay.bar}",
        belay.grip,
    )
    scene.distractor(Length, f"diameter of the {belay.bar}", between(8, 25, "cm"))
    hold = scene.effect(
        Force,
        "T_1",
        f"least force on the free end that keeps the {belay.load} from descending",
        between(8, 700, "N"),
        told="The rope starts to run out if the force on its free end falls below {}.",
        asked=f"What is the least force with which the {belay.holder} can hold the {belay.load}?",
    )
    load = scene.step("W", f"weight of the {belay.load}", weight(mass, g))
    slipping = "About to run out, the rope is tauter at the load than at the free end."
    if turns:
        count = scene.cause(
            Count, "n", f"number of turns of rope on the {belay.bar}", one_of(0.75, 1.25, 1.5, 2.5)
        )
        scene.limit(load, capstan_equation(hold, mu, 2 * pi * count), slipping)
        wound = f"wound [{count} turns|some way] round"
    else:
        lift = scene.effect(
            Force,
            "T_2",
            f"least force on the free end that starts the {belay.load} rising",
            between(300, 1500, "N"),
            told=f"The {belay.load} starts to rise when the force on the free end reaches {{}}.",
        )
        scene.limit(load, capstan_equation(hold, mu, pi), slipping)
        scene.limit(
            lift,
            capstan_equation(load, mu, pi),
            "About to be drawn in, the rope is tauter at the free end than at the load.",
        )
        wound = "passed, in exactly half a turn, over"
    scene.tells(
        f"A {belay.load}[ of mass {mass}] hangs from a light rope that is {wound} a fixed, "
        f"horizontal {belay.bar}[ (coefficient of static friction {mu})]. A {belay.holder} has the "
        "free end.",
        f"A {belay.holder} holds the free end of a light rope, which is {wound} a rough, level "
        f"{belay.bar} that can't rotate. The other end supports a[ {mass}] {belay.load} in mid-air."
        f"[ The static coefficient is {mu}.]",
        f"The light rope from a suspended[ {mass}] {belay.load} has been {wound} a rigid, "
        f"horizontal {belay.bar}, so that a {belay.holder} can <control|manage> it from the free "
        f"end.[ Between the rope and the {belay.bar} the coefficient of static friction is {mu}.]",
    )
