"""Forces and torques on currents in a uniform field."""

from ipg_env.physics import Real, Scene, between, cos, degrees, near, sin, stage, whole

from ...constants import GRAVITY
from ...mechanics.friction.laws import limiting_static_friction
from ...mechanics.newtons_laws.laws import weight
from ...quantities import (
    Angle,
    Area,
    Count,
    Current,
    Energy,
    Force,
    FrictionCoefficient,
    Length,
    Mass,
    Torque,
)
from .field import Magnet, UniformField
from .laws import (
    MagneticMoment,
    energy_of_magnetic_dipole,
    magnetic_force_on_wire,
    magnetic_moment_of_coil,
    torque_on_magnetic_dipole,
)


@stage
def coil_in_field(scene: Scene, field: UniformField) -> None:
    """The field tries to turn a coil that carries a current."""
    turns = scene.cause(Count, "N", "number of turns on the pivoted coil", whole(20, 250, 10))
    area = scene.cause(Area, "A", "area of the pivoted coil", between(6, 60, "cm^2"))
    current = scene.cause(Current, "I", "current in the pivoted coil", between(0.2, 3, "A"))
    angle = scene.cause(
        Angle,
        r"\theta",
        "acute angle between the pivoted coil's magnetic moment and the field",
        between(25, 75, "deg"),
    )
    moment = scene.effect(MagneticMoment, r"\mu", "magnetic moment of the pivoted coil")
    torque = scene.effect(
        Torque,
        r"\tau",
        "torque needed to hold the pivoted coil at that angle",
        told="Holding the pivoted coil at that angle takes a torque of {}.",
    )
    work = scene.effect(
        Energy, "W", "work needed to turn the pivoted coil slowly from alignment to that angle"
    )
    scene.distractor(Length, "length of the pivoted coil's spindle", between(10, 14, "cm"))
    scene.holds(moment, magnetic_moment_of_coil(turns, current, area))
    scene.holds(torque, torque_on_magnetic_dipole(moment, field.strength, angle))
    aligned = scene.step(
        "U_0", "energy when aligned", energy_of_magnetic_dipole(moment, field.strength, 0)
    )
    turned = scene.step(
        "U", "energy when turned", energy_of_magnetic_dipole(moment, field.strength, angle)
    )
    scene.holds(work, turned - aligned, "The work done is the gain in potential energy.")
    scene.tells(
        f"A flat coil[ of {turns} turns][, with an area of {area},] is freely pivoted in region Z "
        f"and carries a constant current[ of {current}]. Its magnetic moment starts in line with "
        f"the field, and is turned through an acute angle[ of {angle}].",
        f"In region Z, a balanced, pivoted coil[ of area {area}][ with {turns} turns] is "
        "<twisted|eased> away from its stable alignment until its normal makes an acute angle[ "
        f"of {angle}] with the field. Its current is kept steady[ at {current}].",
        f"A steady current[ of {current}] flows in a[ {turns}-turn] flat coil[ enclosing {area}], "
        "pivoted without friction in region Z. The coil is held with its magnetic moment[ at "
        f"{angle}| at an acute angle] to the field.",
    )


def _rod(
    scene: Scene, field: UniformField, magnet: Magnet, low: float, high: float
) -> tuple[Real, Real, Real]:
    """The length, current and mass of a rod that weighs `low` to `high` times the force on it."""
    length = scene.cause(Length, "l", "length of the rod", magnet.size.times(0.5, 0.5))
    current = scene.cause(Current, "I", "current in the rod", between(1.5, 12, "A"))
    draw = near(field.strength * current * length / scene.constant(GRAVITY), low, high)
    return length, current, scene.cause(Mass, "m", "mass of the rod", draw, between(8, 900, "g"))


@stage
def swinging_rod(scene: Scene, field: UniformField, magnet: Magnet) -> None:
    """A current pushes a hanging rod aside."""
    length, current, mass = _rod(scene, field, magnet, 1, 4)
    angle = scene.effect(
        Angle,
        r"\theta",
        "angle between the rod's leads and the vertical",
        told="The rod's leads settle at {} to the vertical.",
        asked="At what angle to the vertical do the rod's leads <settle|hang>?",
    )
    tension = scene.effect(Force, "T", "tension in each of the rod's leads")
    push = scene.effect(Force, "F", "magnetic force on the rod")
    scene.distractor(Length, "length of each of the rod's leads", magnet.size.times(0.4, 0.4))
    load = scene.step("W", "weight of the rod", weight(mass, scene.constant(GRAVITY)))
    scene.holds(push, magnetic_force_on_wire(field.strength, current, length, degrees(90)))
    scene.holds(2 * tension * cos(angle), load, "Vertically, the two leads support the weight.")
    scene.holds(2 * tension * sin(angle), push, "Horizontally, they balance the magnetic force.")
    scene.assumes(
        "<Ignore|Neglect> the weight of the rod's leads and any magnetic force on them.",
        "The rod's leads are light, and magnetic forces on them <can be ignored|are negligible>.",
    )
    scene.tells(
        f"With the field in region Z vertical, a uniform rod[ of mass {mass}] is hung level in it "
        f"by two parallel leads, one at each end.[ The rod is {length} long.] When a current[ of "
        f"{current}] flows, the rod <swings|moves> aside and comes to rest.",
        f"A uniform[ {mass}] rod[ of length {length}] hangs like a trapeze in region Z, from two "
        f"parallel leads at its ends. The field is vertical, and a current[ of {current}] holds "
        "the level rod <out to one side|displaced> in equilibrium.",
        f"Two equal, parallel leads <feed|carry> a current[ of {current}] to the ends of a "
        f"uniform horizontal rod[ {length} long], and suspend it in region Z, where the field "
        f"points straight <up|down>. The rod[, of mass {mass},] rests with the leads aslant.",
    )


@stage
def rod_on_rough_rails(scene: Scene, field: UniformField, magnet: Magnet) -> None:
    """Is the magnetic force enough to start a rod sliding?"""
    length, current, mass = _rod(scene, field, magnet, 1, 4)
    static = scene.cause(
        FrictionCoefficient, r"\mu", "coefficient of friction on the rails", between(0.3, 0.7)
    )
    scene.distractor(Length, "length of the rails", magnet.size.times(1.3, 1))
    friction = scene.effect(
        Force, "f", "total friction force on the rod just after the current starts"
    )
    push = scene.step(
        "F",
        "magnetic force on the rod",
        magnetic_force_on_wire(field.strength, current, length, degrees(90)),
    )
    normal = scene.step(
        "N",
        "normal force on the rod",
        weight(mass, scene.constant(GRAVITY)),
        "The magnetic force is horizontal, so the normal force balances the weight.",
    )
    most = scene.step("f_s", "greatest static friction", limiting_static_friction(static, normal))
    if scene.regime("slides", most < push, "The rod slides.", "The rod stays at rest."):
        scene.holds(
            friction, most, "With equal coefficients, friction stays at its limiting value."
        )
    else:
        scene.holds(friction, push, "Static friction just balances the magnetic force.")
    scene.tells(
        f"A square-section rod[ of mass {mass}] rests squarely across two level rails in region "
        f"Z, just spanning them[ with its {length} length]. The field is vertical. A current[ of "
        f"{current}] is switched on through the rod.",
        "In region Z, where the field is vertical, two horizontal rails touch the ends of a "
        f"flat-sided[ {mass}] rod[ {length} long] that lies at rest at right angles to them. They "
        f"suddenly feed it a steady current[ of {current}].",
        f"A steady current[ of {current}] is started from end to end of a stationary rod[ of "
        f"length {length}], which bridges level rails squarely and cannot roll. The field of "
        f"region Z passes vertically through them.[ The rod's mass is {mass}.]",
    )
    scene.tells(
        f"The rails are rough, with equal coefficients of static and kinetic friction[, {static}].",
        f"One coefficient of friction[, {static},] applies between rod and rails, whether at rest "
        "or sliding.",
    )
