"""Ways of setting a slider moving."""

from ipg_env.physics import Scene, stage

from ...constants import GRAVITY
from ...quantities import Length
from ..newtons_laws.springs import Spring
from .laws import elastic_potential_energy, gravitational_potential_energy
from .sliding import Slider, Sliding, slider_mass, sliding_on


@stage
def spring_launch(scene: Scene, spring: Spring, where: Slider) -> Sliding:
    """A compressed spring hands its energy to the body."""
    mass = slider_mass(scene, where)
    squeeze = scene.cause(
        Length,
        "x",
        "initial compression of the spring",
        where.size.times(0.5, 2),
        asked="<How far|By how much> was the spring compressed?",
    )
    body = sliding_on(scene, where, mass, "just after it leaves the spring")
    scene.holds(
        body.energy,
        elastic_potential_energy(spring.stiffness, squeeze),
        f"All the energy stored in the spring becomes kinetic energy of the {where.body}.",
    )
    scene.tells(
        f"The spring is laid on a smooth, level {where.surface} with one end fixed. A {where.body}"
        f"[ of mass {mass}] is <pushed|pressed> against the free end[, compressing it by {squeeze},]"
        " and then <released|let go> from rest.",
        f"Mounted horizontally on a frictionless {where.surface}, the spring serves as a launcher: "
        f"it is compressed[ by {squeeze}] and <fires|propels|shoots> a[ {mass}] {where.body} from rest.",
    )
    return body


@stage
def smooth_descent(scene: Scene, where: Slider) -> Sliding:
    """The body slides from rest down a smooth slope."""
    scene.introduces("chute")
    g = scene.constant(GRAVITY)
    mass = slider_mass(scene, where)
    height = scene.cause(
        Length,
        "h",
        f"height from which the {where.body} is released",
        where.run.times(0.5, 0.5),
        asked=f"From what height above the foot of the chute was the {where.body} released?",
    )
    body = sliding_on(scene, where, mass, "at the foot of the chute")
    scene.holds(
        body.energy,
        gravitational_potential_energy(mass, g, height),
        "The chute is smooth, so the potential energy lost becomes kinetic energy.",
    )
    scene.tells(
        f"A {where.body}[ of mass {mass}] is released from rest on a smooth, curved chute"
        f"[, {height} above its foot]. The chute <runs out|flattens out> on to a level {where.surface}.",
        f"Starting from rest, a[ {mass}] {where.body} <slides|glides> down a frictionless chute"
        f"[, dropping {height},] and <emerges|comes out> horizontally on a smooth {where.surface}.",
    )
    return body
