"""The inductor that stages hand along, and the ways of making or measuring one."""

from dataclasses import dataclass

from ipg_env.physics import Port, Range, Real, Scene, Setting, between, stage, whole

from ...constants import PERMEABILITY
from ...quantities import (
    Area,
    Count,
    Current,
    Energy,
    Fraction,
    Inductance,
    Length,
    MagneticFlux,
    Ratio,
    Time,
    Voltage,
)
from .laws import (
    emf_of_changing_current,
    energy_in_inductor,
    faradays_law,
    inductance_from_flux,
    inductance_of_solenoid,
    inductors_in_parallel,
    inductors_in_series,
    mutual_inductance_from_coupling,
)


@dataclass(frozen=True)
class Choke(Setting):
    """A kind of inductor. Those without a `core` are wound on air."""

    noun: str
    inductance: Range
    current: Range
    turns: Range
    area: Range
    length: Range  # of the winding, or of the path round its core
    tube: str = Setting.NO_WORD
    core: str = Setting.NO_WORD
    permeability: Range = Setting.NO_RANGE


Choke(
    "air-cored coil",
    "air-cored coil|laboratory coil|hand-wound coil",
    between(2, 30, "mH"),
    between(0.5, 4, "A"),
    whole(800, 2400, 100),
    between(8, 28, "cm^2"),
    between(30, 60, "cm"),
    tube="cardboard tube|plastic pipe|glass tube",
)
Choke(
    "radio coil",
    "tuning coil|radio-frequency choke|aerial coil",
    between(80, 900, "uH"),
    between(50, 400, "mA"),
    whole(150, 500, 10),
    between(1.5, 5, "cm^2"),
    between(10, 20, "cm"),
    tube="ceramic former|waxed paper tube|plastic former",
)
Choke(
    "smoothing choke",
    "smoothing choke|iron-cored choke|ballast choke",
    between(0.3, 2.5, "H"),
    between(0.1, 0.6, "A"),
    whole(600, 1400, 50),
    between(4, 10, "cm^2"),
    between(20, 40, "cm"),
    core="laminated iron|silicon steel|soft iron",
    permeability=between(300, 800),
)
Choke(
    "filter inductor",
    "filter choke|ferrite-cored coil|toroidal choke",
    between(10, 90, "mH"),
    between(0.1, 0.6, "A"),
    whole(150, 350, 10),
    between(1, 3, "cm^2"),
    between(10, 20, "cm"),
    core="ferrite|sintered ferrite",
    permeability=between(200, 500),
)
Choke(
    "power reactor",
    "line reactor|heavy choke|motor-starting choke",
    between(60, 400, "mH"),
    between(1, 5, "A"),
    whole(300, 700, 20),
    between(15, 40, "cm^2"),
    between(40, 70, "cm"),
    core="powdered iron|iron composite",
    permeability=between(60, 150),
)


@dataclass(frozen=True)
class Inductor(Port):
    """Something without resistance, not yet in a circuit, that later stages call "inductor U".

    Its supplier may have used the labels E to G for its parts.
    """

    inductance: Inductance

    state = ("inductance",)


def _brings_in(scene: Scene) -> str:
    scene.introduces("inductor U")
    scene.assumes(
        "Inductor U has <negligible|no appreciable> resistance and a constant inductance.",
        "<Treat|Regard> U as <an ideal|a pure> inductor.",
    )
    return "inductance of U"


def _inductance(scene: Scene, where: Choke) -> Real:
    return scene.effect(Inductance, "L", _brings_in(scene), where.inductance.times(0.5, 1.5))


@stage
def given_inductor(scene: Scene, where: Choke) -> Inductor:
    """The inductance is simply given."""
    inductance = scene.cause(Inductance, "L", _brings_in(scene), where.inductance)
    scene.tells(
        f"A {where.noun}[ of inductance {inductance}] <serves as|is labelled|is used as> inductor "
        "U.",
        f"Inductor U is a[ {inductance}] {where.noun}< from the spares box| taken from stock|>.",
        f"A {where.noun}, inductor U, is <to hand|available|ready for use>[; its "
        f"<self-|>inductance is {inductance}].",
    )
    return Inductor(inductance)


@stage
def air_cored_inductor(scene: Scene, where: Choke) -> Inductor:
    """A solenoid's inductance follows from its shape."""
    turns = scene.cause(Count, "N", "number of turns on U", where.turns)
    area = scene.cause(Area, "A", "cross-sectional area of U", where.area)
    length = scene.cause(Length, "l", "length of U's winding", where.length)
    inductance = _inductance(scene, where)
    scene.distractor(Length, "length of U's terminal leads", between(4, 15, "cm"))
    scene.holds(
        inductance, inductance_of_solenoid(scene.constant(PERMEABILITY), turns, area, length)
    )
    scene.tells(
        f"Inductor U is made by winding[ {turns} turns of] wire evenly on a {where.tube}. The "
        f"winding[, {length} long,] may be treated as a long air-cored solenoid[ of cross-section "
        f"{area}].",
        f"A long solenoid[ of {turns} turns], wound on an empty {where.tube}, is to be inductor "
        f"U.[ Each turn encloses {area}.][ The winding is {length} long.] End effects in U are "
        "negligible.",
        f"On a non-magnetic {where.tube} sits inductor U, an ideal solenoid[ of length {length}]"
        f"[ with {turns} turns][, whose cross-sectional area is {area}].",
    )
    return Inductor(inductance)


@stage
def ring_cored_inductor(scene: Scene, where: Choke) -> Inductor:
    """A winding on a thin magnetic ring."""
    turns = scene.cause(Count, "N", "number of turns on U", where.turns)
    area = scene.cause(Area, "A", "cross-sectional area of U's core", where.area)
    length = scene.cause(Length, "l", "mean circumference of U's core", where.length)
    relative = scene.cause(Ratio, r"\mu_r", "relative permeability of U's core", where.permeability)
    inductance = _inductance(scene, where)
    scene.distractor(Length, "length of U's terminal leads", between(4, 15, "cm"))
    scene.holds(
        inductance,
        inductance_of_solenoid(relative * scene.constant(PERMEABILITY), turns, area, length),
        "A thin toroid is a solenoid bent into a ring, and its core multiplies the permeability.",
    )
    scene.tells(
        f"Inductor U has[ {turns} turns of] wire wound evenly round a ring of {where.core}[ of "
        f"relative permeability {relative}]. The ring may be treated as thin[; its mean "
        f"circumference is {length}].[ The ring's cross-section is {area}.]",
        f"A thin toroidal core of {where.core}[, {length} in mean circumference,] carries the[ "
        f"{turns}-turn] winding of inductor U.[ The core's cross-sectional area is {area}.][ Its "
        f"relative permeability is {relative}.]",
        f"To make inductor U, a closed ring of {where.core}[ (relative permeability {relative})] "
        f"is <covered|wrapped> with[ {turns} turns of] wire. Take the field as uniform over the "
        f"ring's section[ of {area}].[ The mean path round the ring is {length}.]",
    )
    return Inductor(inductance)


@stage
def ramped_inductor(scene: Scene, where: Choke) -> Inductor:
    """The flux, the back emf and the energy of an inductor whose current is raised from zero."""
    inductance = scene.cause(Inductance, "L", _brings_in(scene), where.inductance)
    turns = scene.cause(Count, "N", "number of turns on U", where.turns)
    current = scene.cause(Current, "I", "final current in the test of U", where.current)
    time = scene.cause(Time, r"\Delta t", "duration of the test of U", between(2, 40, "ms"))
    emf = scene.effect(
        Voltage,
        r"\mathcal{E}",
        "back emf in U during the test",
        told="During its test, U <shows|develops> a back emf of {}.",
    )
    flux = scene.effect(MagneticFlux, r"\Phi", "flux through each turn of U at the end of the test")
    energy = scene.effect(Energy, "W", "energy stored in U at the end of the test")
    scene.distractor(Length, "length of U's terminal leads", between(4, 15, "cm"))
    scene.holds(emf, emf_of_changing_current(inductance, current, time))
    scene.holds(inductance, inductance_from_flux(turns, flux, current))
    scene.shortcut(emf, faradays_law(turns, flux, time))
    scene.holds(energy, energy_in_inductor(inductance, current))
    scene.tells(
        f"Inductor U is a {where.noun}[ of inductance {inductance}][ with {turns} turns]. In a "
        f"test, its current is raised at a steady rate from zero[ to {current}][ in {time}].",
        f"A {where.noun}[ of {turns} turns], inductor U, is first tested on its own: the current "
        f"in it is <ramped|increased> uniformly from nothing[, reaching {current}].[ The test "
        f"lasts {time}.][ U's inductance is {inductance}.]",
        f"In a bench test[ lasting {time}], the current in a[ {inductance}] {where.noun} climbs "
        f"linearly from zero[ to {current}]. This component is inductor U[; it has {turns} turns].",
    )
    return Inductor(inductance)


@stage
def inductor_network(scene: Scene, where: Choke) -> Inductor:
    """Coils joined together, with or without a shared flux, act as one."""
    layout = scene.choose("layout", "parallel", "pair in series", "aiding", "opposing")
    labels = "EFG" if layout == "pair in series" else "EF"
    parts = [
        scene.cause(Inductance, f"L_{label}", f"self-inductance of coil {label}", where.inductance)
        for label in labels
    ]
    total = _inductance(scene, where)
    scene.distractor(Length, "length of the lead between E and F", between(10, 40, "cm"))
    coils = f"coil E[ ({parts[0]})] and coil F[ ({parts[1]})]"
    if layout == "parallel":
        scene.holds(total, inductors_in_parallel(parts))
        build = f"{coils} in parallel, <too far apart to share any flux|with no mutual inductance>"
    elif layout == "pair in series":
        pair = scene.step(
            "L_{EF}", "inductance of E and F together", inductors_in_parallel(parts[:2])
        )
        scene.holds(total, inductors_in_series([pair, parts[2]]))
        build = (
            f"{coils} in parallel, this pair being in series with coil G[ ({parts[2]})]; "
            "no coil's flux links another"
        )
    else:
        coupling = scene.cause(Fraction, "k", "coupling coefficient of E and F", between(0.2, 0.75))
        mutual = scene.effect(Inductance, "M", "mutual inductance of E and F")
        scene.holds(mutual, mutual_inductance_from_coupling(coupling, *parts))
        aiding = layout == "aiding"
        act = "aid" if aiding else "oppose"
        scene.holds(
            total,
            parts[0] + parts[1] + 2 * mutual if aiding else parts[0] + parts[1] - 2 * mutual,
            f"The coils' fluxes {act} each other, and the mutual inductance counts twice.",
        )
        build = (
            f"{coils} in series, magnetically coupled[ with a coefficient of {coupling}] so that "
            f"their fluxes {act} each other"
        )
    scene.tells(
        f"Inductor U <consists of|is made up of|is built from> {build}.",
        "For want of a single part of the right value, inductor U is <assembled|put "
        f"together|improvised> from {build}.",
        f"Inductor U is a two-terminal <box|module|unit> that contains {build}.",
    )
    return Inductor(total)
