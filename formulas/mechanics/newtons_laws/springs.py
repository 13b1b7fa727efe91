"""A spring, or a network of them, for the stages that need one."""

from dataclasses import dataclass

from ipg_env.physics import Port, Real, Scene, between, near, stage

from ...assumptions import IDEAL_SPRINGS
from ...constants import GRAVITY
from ...quantities import Length, Mass, Stiffness
from ..work_energy_power.sliding import Slider
from .laws import hookes_law, springs_in_parallel, springs_in_series, weight


@dataclass(frozen=True)
class Spring(Port):
    """Something that later stages call "the spring", sized for the slider's setting."""

    stiffness: Stiffness

    state = ("stiffness",)


def natural_length(scene: Scene, where: Slider, symbol: str, phrase: str) -> Length:
    """A length for the spring that is about twice any compression that a later stage gives it.

    Launchers and buffers compress it by up to twice the greatest `size`. Only the small sliders,
    which have a `track_height`, can be given a spring of four times that without absurdity.
    """
    # A sprung pad swings twice as far again, so it never meets a spring of stated length.
    scene.introduces("pad")
    return scene.cause(Length, symbol, phrase, where.track_height.times(1.15, 0.55))


@stage
def given_spring(scene: Scene, where: Slider) -> Spring:
    """The spring's stiffness is simply given."""
    scene.introduces("spring")
    stiffness = scene.cause(Stiffness, "k", "stiffness of the spring", where.stiffness)
    scene.assumes(*IDEAL_SPRINGS)
    scene.tells(
        f"A <coil|steel|helical> spring[ of <stiffness|force constant> {stiffness}] is used "
        f"<{where.place}|in an experiment|in a test>.",
        f"An experiment <uses|calls for|is done with> a <coil|steel|light> spring"
        f"[ whose <stiffness|spring constant> is {stiffness}].",
    )
    return Spring(stiffness)


@stage
def calibrated_spring(scene: Scene, where: Slider) -> Spring:
    """Two trials of one spring, whose natural length is unknown, give its stiffness."""
    scene.introduces("spring", "load")
    g = scene.constant(GRAVITY)
    # A softer spring could swing through most of its length before a rider slipped.
    stiffness = scene.cause(Stiffness, "k", "stiffness of the spring", where.stiffness.times(2, 1))
    natural = natural_length(scene, where, "L_0", "natural length of the spring")
    scene.distractor(Length, "diameter of the spring's coils", between(2, 4, "cm"))

    def trial(number: int, ordinal: str, low: float, high: float) -> tuple[Real, Real]:
        draw = near(stiffness * natural / g, low, high)
        mass = scene.cause(
            Mass, f"M_{number}", f"mass of the {ordinal} load", draw, between(0.1, 20, "kg")
        )
        length = scene.effect(
            Length, f"L_{number}", f"length of the spring under the {ordinal} load"
        )
        pull = scene.step(f"W_{number}", f"weight of the {ordinal} load", weight(mass, g))
        scene.holds(
            pull,
            hookes_law(stiffness, length - natural),
            f"With the {ordinal} load at rest, the spring's pull balances its weight.",
        )
        return mass, length

    light, short = trial(1, "first", 0.12, 0.22)
    heavy, long = trial(2, "second", 0.35, 0.6)
    scene.assumes(*IDEAL_SPRINGS)
    scene.tells(
        f"A spring[ of natural length {natural}] is <tested|calibrated> by hanging loads from it, "
        f"one at a time.[ Its stiffness is {stiffness}.]",
        f"To <test|check> a spring[ of stiffness {stiffness}], a technician hangs it from a hook "
        f"and lets two loads rest on it in turn.[ Unloaded, it is {natural} long.]",
    )
    scene.tells(
        f"The first load[, of mass {light},] stretches the spring[ to a length of {short}| a "
        f"little]; the second[, of mass {heavy},] on its own stretches it[ to a length of {long}| "
        "further]. The spring is then unloaded.",
    )
    return Spring(stiffness)


@stage
def spring_network(scene: Scene, where: Slider) -> Spring:
    """Springs joined end to end and side by side act as one."""
    scene.introduces("spring")
    layout = scene.choose("layout", "series", "parallel", "pair in series", "chain in parallel")
    labels = "AB" if layout in ("series", "parallel") else "ABC"
    parts = [
        scene.cause(Stiffness, f"k_{label}", f"stiffness of coil {label}", where.stiffness)
        for label in labels
    ]
    total = scene.effect(
        Stiffness, "k", "stiffness of the compound spring", where.stiffness.times(0.5, 1.5)
    )
    scene.distractor(Length, "diameter of coil A", where.size.times(0.4, 0.3))
    a, b = (f"coil {label}[ (stiffness {k})]" for label, k in zip("AB", parts, strict=False))
    chained = "joined <end to end|in series>"
    abreast = "<mounted|set> side by side so that they always <change length equally|stretch alike>"
    if layout == "series":
        scene.holds(total, springs_in_series(parts))
        build = f"{a} and {b}, {chained}"
    elif layout == "parallel":
        scene.holds(total, springs_in_parallel(parts))
        build = f"{a} and {b}, {abreast}"
    elif layout == "pair in series":
        pair = scene.step("k_{AB}", "stiffness of A and B together", springs_in_parallel(parts[:2]))
        scene.holds(total, springs_in_series([pair, parts[2]]))
        build = (
            f"{a} and {b}, {abreast}; this pair is {chained} with coil C[ (stiffness {parts[2]})]"
        )
    else:
        pair = scene.step("k_{AB}", "stiffness of A and B together", springs_in_series(parts[:2]))
        scene.holds(total, springs_in_parallel([pair, parts[2]]))
        build = (
            f"{a} and {b}, {chained}; this chain and coil C[ (stiffness {parts[2]})] are {abreast}"
        )
    scene.assumes(*IDEAL_SPRINGS)
    scene.tells(
        f"A compound spring is <built|made|assembled> from {build}.",
        "<A technician|An engineer|A student> <makes|puts together> a compound spring "
        f"out of {build}.",
    )
    return Spring(total)
