"""Charged particles that are bent by a magnetic field."""

from ipg_env.physics import Real, Scene, asin, between, cos, degrees, near, pi, sin, sqrt, stage

from ...mechanics.circular_motion.laws import centripetal_acceleration
from ...mechanics.kinematics.laws import uniform_motion
from ...mechanics.newtons_laws.laws import newtons_second_law
from ...quantities import Acceleration, Angle, Force, Length, MagneticField, Time
from ..electrostatics.particles import ChargedParticle, ParticleBeam
from .field import Magnet, UniformField
from .laws import cyclotron_period, magnetic_force_on_charge, radius_in_magnetic_field


def _circling(
    scene: Scene, body: ChargedParticle, field: Real, across: Real, radius: Real, period: Real
) -> None:
    """`across` is the part of the velocity at right angles to the field."""
    scene.holds(radius, radius_in_magnetic_field(body.mass, across, body.charge, field))
    scene.holds(period, cyclotron_period(body.mass, body.charge, field))
    scene.shortcut(
        2 * pi * radius,
        uniform_motion(across, period),
        "In one period, the motion across the field covers one circumference.",
    )


@stage
def circling_in_field(
    scene: Scene, body: ChargedParticle, field: UniformField, where: ParticleBeam, magnet: Magnet
) -> None:
    """A particle that moves across the field goes round a circle."""
    name = where.particle
    radius = scene.effect(
        Length,
        "r",
        f"radius of the {name}'s path in region Z",
        magnet.size.times(0.04, 0.4),
        told=f"In region Z the {name}'s path has a radius of {{}}.",
        asked=f"With what radius does the {name}'s path <curve|bend> in region Z?",
    )
    period = scene.effect(
        Time,
        "T",
        f"period of the {name}'s circular motion",
        asked=f"How long does the {name} take to go once round its circle?",
    )
    force = scene.effect(Force, "F", f"magnetic force on the {name} in region Z")
    acceleration = scene.effect(Acceleration, "a", f"acceleration of the {name} in region Z")
    scene.distractor(Length, "extent of region Z along the field", magnet.size.times(0.5, 0.5))
    _circling(scene, body, field.strength, body.speed, radius, period)
    scene.holds(
        force, magnetic_force_on_charge(body.charge, body.speed, field.strength, degrees(90))
    )
    scene.holds(force, newtons_second_law(body.mass, acceleration))
    scene.shortcut(acceleration, centripetal_acceleration(body.speed, radius))
    scene.tells(
        f"The {name} is then <injected|steered|guided> into region Z with its speed unchanged, and "
        "<circles|orbits|goes round> there in a vacuum, in a plane at right angles to the field.",
        f"Keeping its speed, the {name} is <led|brought> into an evacuated chamber in region Z, "
        "where it moves <perpendicular|at right angles> to the field lines and so "
        "<follows|traces> a circle.",
        f"<Next|After this>, the {name} finds itself in region Z, still in a vacuum and at the "
        "same speed, heading squarely across the field, which <bends|curls> its path into a "
        "circle.",
    )


@stage
def helical_path(
    scene: Scene, body: ChargedParticle, field: UniformField, where: ParticleBeam, magnet: Magnet
) -> None:
    """A particle that moves obliquely to the field follows a helix."""
    name = where.particle
    angle = scene.cause(
        Angle,
        r"\theta",
        f"acute angle between the {name}'s velocity and the field in region Z",
        between(25, 75, "deg"),
    )
    radius = scene.effect(Length, "r", "radius of the helix", magnet.size.times(0.03, 0.3))
    pitch = scene.effect(
        Length,
        "p",
        "pitch of the helix",
        magnet.size.times(0.05, 0.8),
        told=f"With each turn the {name} advances {{}} along the field.",
        asked=f"How far along the field does the {name} <advance|move> in one turn?",
    )
    period = scene.effect(Time, "T", "time for one turn of the helix")
    force = scene.effect(Force, "F", f"magnetic force on the {name} in region Z")
    scene.distractor(Length, "width of region Z", magnet.size.times(1.3, 0.9))
    _circling(scene, body, field.strength, body.speed * sin(angle), radius, period)
    scene.holds(
        pitch,
        uniform_motion(body.speed * cos(angle), period),
        "The field exerts no force along itself, so that part of the velocity is steady.",
    )
    scene.holds(force, magnetic_force_on_charge(body.charge, body.speed, field.strength, angle))
    scene.tells(
        f"The {name} then <enters|flies into|passes into> region Z, which is evacuated, at an "
        f"acute angle[ of {angle}] to the field, and <winds|corkscrews|travels> along a helix.",
        f"In region Z, which it reaches at the same speed, the {name} <traces|describes> a helix "
        f"in a vacuum, its velocity making an acute angle[ of {angle}] with the field lines.",
        f"<Aimed|Sent|Directed> into the vacuum of region Z[ at {angle}| at an acute angle] to the "
        f"field direction, the {name} <takes|follows> a helical path.",
    )


@stage
def strip_of_field(
    scene: Scene, body: ChargedParticle, field: UniformField, where: ParticleBeam, magnet: Magnet
) -> None:
    """Does the particle get across a strip of field, or is it turned back?"""
    name = where.particle
    width = scene.cause(
        Length,
        "d",
        "width of the strip",
        near(body.mass * body.speed / (body.charge * field.strength), 0.5, 1.5),
        magnet.size.times(0.05, 0.4),
    )
    scene.distractor(Length, "length of the strip", magnet.size.times(3, 2))
    time = scene.effect(
        Time,
        "t",
        f"time that the {name} spends in the strip",
        asked=f"For how long is the {name} inside the strip?",
    )
    shift = scene.effect(
        Length,
        "y",
        f"distance, measured along the strip, between the {name}'s points of entry and exit",
    )
    radius = scene.step(
        "r",
        "radius of the path in the strip",
        radius_in_magnetic_field(body.mass, body.speed, body.charge, field.strength),
    )
    if scene.regime(
        "crosses",
        width < radius,
        f"The radius exceeds the width, so the {name} comes out on the far side.",
        f"The radius is less than the width, so the {name} turns back after half a circle.",
    ):
        arc = scene.unknown(Length, "s", "length of the path in the strip")
        scene.holds(
            arc,
            radius * asin(width / radius),
            "The sine of the angle turned, in radians, is the width over the radius.",
        )
        scene.holds(
            shift,
            radius - sqrt(radius**2 - width**2),
            "The circle's centre lies on the near edge, so Pythagoras locates the exit.",
        )
        scene.holds(arc, uniform_motion(body.speed, time), "The field does not change the speed.")
    else:
        scene.holds(shift, 2 * radius, "Entry and exit are at the ends of a diameter.")
        scene.holds(
            pi * radius, uniform_motion(body.speed, time), "The half circle is run at steady speed."
        )
    scene.tells(
        f"Iron screens <trim|confine> region Z to a long, evacuated strip[ {width} wide], leaving "
        f"the field in it unchanged and none outside. The {name} enters at right angles to both "
        "the strip's edge and the field, and moves in the plane of the strip.",
        f"Take region Z to be a long strip of vacuum[, of width {width},] with sharp, parallel "
        f"edges and the field normal to its plane. The {name}, moving in that plane, "
        "<meets|crosses> one edge at right angles.",
        f"Region Z has the shape of a long, evacuated strip[ of width {width}]: the field is "
        "perpendicular to the strip's plane, and <stops|ends> abruptly at its edges. Moving in "
        f"that plane, the {name} enters at right angles to one edge.",
    )


@stage
def magnetic_barrier(scene: Scene, body: ChargedParticle, where: ParticleBeam) -> None:
    """The weakest field in a layer that keeps a particle from getting through."""
    scene.introduces("barrier")
    name = where.particle
    slanted = scene.choose("entry", "square", "slanted") == "slanted"
    depth = scene.cause(Length, "d", "thickness of the barrier", between(4, 30, "cm"))
    field = scene.effect(
        MagneticField,
        "B",
        f"least field in the barrier that turns the {name} back",
        told=f"The weakest field in the barrier that will turn the {name} back is {{}}.",
        asked=f"How strong must the barrier's field be, at least, to turn the {name} back?",
    )
    scene.distractor(Length, "height of the barrier", between(0.8, 2, "m"))
    radius = scene.unknown(Length, "r", "greatest radius that keeps the path within the barrier")
    reach: Real = radius
    entry = "along the normal to the barrier's faces"
    if slanted:
        angle = scene.cause(
            Angle, r"\theta", "angle of entry to the barrier's normal", between(15, 50, "deg")
        )
        reach = radius * (1 + sin(angle))
        entry = (
            f"[at {angle}|at an angle] to the normal, on the side such that the field first bends "
            "it towards the normal"
        )
    scene.limit(depth, reach, "In the limiting case, the circular path just grazes the far face.")
    scene.holds(radius, radius_in_magnetic_field(body.mass, body.speed, body.charge, field))
    scene.tells(
        f"A magnetic barrier is meant to <keep|stop> the {name} from reaching a detector. The "
        f"barrier is a flat layer of vacuum[, {depth} thick,] with a uniform field parallel to "
        f"its faces. Moving at right angles to this field, the {name} enters {entry}.",
        f"Ahead of the {name} lies a barrier: an evacuated slab[ of thickness {depth}] filled "
        "with an adjustable uniform magnetic field, parallel to the faces and perpendicular to "
        f"the {name}'s velocity. The {name} <arrives|comes in> {entry}.",
        f"The {name} then <reaches|meets> a wide magnetic barrier[ {depth} thick], entering "
        f"{entry}. The barrier holds only a uniform field, which lies along its faces and "
        "squarely across the motion.",
    )
