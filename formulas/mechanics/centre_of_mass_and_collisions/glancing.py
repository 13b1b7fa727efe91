"""Impacts and explosions in two dimensions."""

from ipg_env.physics import Scene, atan, between, cos, hypot, near, sin, stage

from ...quantities import Angle, Energy, Impulse, Length, Mass, Speed
from ..work_energy_power.laws import kinetic_energy
from ..work_energy_power.sliding import Slider, Sliding, sliding_on
from .laws import Restitution, law_of_restitution, linear_momentum


@stage
def glancing_off_a_wall(scene: Scene, body: Sliding, where: Slider) -> Sliding:
    """A smooth wall changes only the part of the velocity at right angles to it."""
    scene.introduces("side wall")
    angle = scene.cause(
        Angle,
        r"\theta",
        "angle between the incoming path and the side wall",
        between(30, 70, "deg"),
    )
    bounce = scene.cause(
        Restitution, "e", "coefficient of restitution at the side wall", between(0.3, 0.85)
    )
    after = sliding_on(scene, where, body.mass, "as it leaves the side wall")
    leaving = scene.effect(Angle, r"\varphi", "angle between the outgoing path and the side wall")
    impulse = scene.effect(Impulse, "J", "magnitude of the impulse from the side wall")
    scene.distractor(Length, "height of the side wall", where.size.times(2, 3))
    outward = scene.unknown(Speed, "v_n", "speed away from the side wall")
    scene.holds(
        outward,
        law_of_restitution(bounce, body.speed * sin(angle)),
        "Restitution applies to the component of velocity at right angles to the wall.",
    )
    scene.holds(
        after.speed,
        hypot(body.speed * cos(angle), outward),
        "The smooth wall leaves the component along it unchanged.",
    )
    scene.holds(
        leaving,
        atan(outward / (body.speed * cos(angle))),
        "The two components fix the new direction.",
    )
    scene.holds(
        impulse,
        linear_momentum([body.mass], [body.speed * sin(angle) + outward]),
        "The impulse is the change of momentum, all of it at right angles to the wall.",
    )
    scene.tells(
        f"The {where.body} then <strikes|hits> a smooth, fixed side wall obliquely[, its path "
        f"making {angle} with the wall,] and glances off[; the coefficient of restitution is "
        f"{bounce}].",
        f"A frictionless vertical side wall lies at a slant[ of {angle}] to the path of the "
        f"{where.body}, which <rebounds|bounces> from it[ with a coefficient of restitution of "
        f"{bounce}] and slides on in a new direction.",
        f"Meeting a rigid, smooth side wall at an angle[ of {angle} to its face], the "
        f"{where.body} is deflected by a partly elastic impact[ (coefficient of restitution "
        f"{bounce})].",
    )
    return after


@stage
def off_centre_collision(scene: Scene, body: Sliding, where: Slider) -> Sliding:
    """Two bodies leave a collision on opposite sides of the first one's path."""
    scene.introduces("marker")
    other = scene.cause(Mass, "M", "mass of the marker", near(body.mass, 0.8, 1.8))
    own = scene.cause(
        Angle,
        r"\theta",
        f"angle through which the marker deflects the {where.body}",
        between(20, 45, "deg"),
        askable=False,
    )
    theirs = scene.cause(
        Angle,
        r"\varphi",
        f"angle between the marker's path and the {where.body}'s incoming path",
        between(25, 50, "deg"),
        askable=False,
    )
    after = sliding_on(scene, where, body.mass, "just after it hits the marker")
    struck = scene.effect(
        Speed,
        "V",
        "speed of the marker just after it is hit",
        asked="How fast does the marker <move off|slide away>?",
    )
    lost = scene.effect(
        Energy, "Q", "total kinetic energy lost in the collision with the marker", measurable=False
    )
    scene.distractor(Length, "width of the marker", where.size)
    total = scene.step(
        "p", "momentum before the marker is hit", linear_momentum([body.mass], [body.speed])
    )
    scene.holds(
        total,
        linear_momentum([body.mass, other], [after.speed * cos(own), struck * cos(theirs)]),
        "Momentum along the incoming path is conserved.",
    )
    scene.holds(
        0,
        linear_momentum([body.mass, other], [after.speed * sin(own), -struck * sin(theirs)]),
        "There was no momentum across that path, so the sideways momenta cancel.",
    )
    gained = scene.step("K_m", "kinetic energy of the marker", kinetic_energy(other, struck))
    scene.holds(lost, body.energy - after.energy - gained, "Compare the energies before and after.")
    scene.prefers(0.08 * body.energy < lost)
    # The bodies must part along the line of impact, which is the marker's path.
    scene.prefers(after.speed * cos(own + theirs) < struck)
    scene.tells(
        f"The {where.body} <clips|strikes> a loose, stationary marker[ of mass {other}] off "
        f"centre, in an inelastic collision, and veers[ {own}] to the left of its path. The "
        f"marker slides off[ at {theirs}] to the right of that path.",
        f"An inelastic, glancing collision with a[ {other}] marker, at rest but free to slide, "
        f"turns the {where.body} aside[ through {own}]. The marker leaves on the other side of "
        f"the incoming line[, at {theirs} to it].",
        f"A free[ {other}] marker lies at rest until the {where.body} hits it obliquely, with "
        f"some loss of energy. Measured from the line of approach, the {where.body} departs"
        f"[ at {own}] on one side and the marker[ at {theirs}] on the other.",
    )
    return after


@stage
def bursting_in_two(scene: Scene, body: Sliding, where: Slider) -> None:
    """An internal burst splits the moving body, and throws one part forwards or sideways."""
    scene.introduces("piece A")
    way = scene.choose("way", "forwards", "sideways")
    part = scene.cause(Mass, "m_A", "mass of piece A", near(body.mass, 0.2, 0.45))
    thrown = scene.cause(Speed, "v_A", "speed of piece A over the ground", near(body.speed, 1.3, 2))
    rest = scene.effect(
        Speed,
        "v_B",
        "speed of piece B over the ground",
        told="Piece B moves off at {}.",
        asked="How fast does piece B move off?",
    )
    released = scene.effect(Energy, "Q", "total kinetic energy added by the burst")
    scene.distractor(Length, "width of piece A", where.size.times(0.5, 0.5))
    total = scene.step("p", "momentum before the burst", linear_momentum([body.mass], [body.speed]))
    if way == "forwards":
        scene.holds(
            total,
            linear_momentum([part, body.mass - part], [thrown, rest]),
            "The burst is internal, so momentum is conserved.",
        )
        scene.requires(body.speed < thrown)
        words = "straight ahead, faster than before"
        other = " Piece B follows in the same direction."
    else:
        along = scene.unknown(Speed, "v_x", "forward component of piece B's velocity")
        across = scene.unknown(Speed, "v_y", "sideways component of piece B's velocity")
        scene.holds(
            total,
            linear_momentum([body.mass - part], [along]),
            "Piece B must carry all the forward momentum.",
        )
        scene.holds(
            0,
            linear_momentum([part, body.mass - part], [thrown, -across]),
            "The sideways momenta of the pieces cancel.",
        )
        scene.holds(rest, hypot(along, across), "Combine the two components.")
        words, other = "horizontally at right angles to the old path, as seen from the ground", ""
    first = scene.step("K_A", "kinetic energy of piece A", kinetic_energy(part, thrown))
    second = scene.step("K_B", "kinetic energy of piece B", kinetic_energy(body.mass - part, rest))
    scene.holds(released, first + second - body.energy, "Compare the energies before and after.")
    scene.requires(part < body.mass)
    scene.tells(
        f"A small charge of negligible mass then bursts the {where.body} into two pieces, A and B. "
        f"Piece A[, of mass {part},] moves off {words}[, with a speed of {thrown}].{other}",
        f"In mid-slide the {where.body} is {where.burst} into two pieces, A and B, by an internal "
        f"burst, with no loss of mass. Piece A[, of mass {part},] goes {words}[, at {thrown}]."
        f"{other}",
        f"Suddenly the {where.body} <bursts|flies> apart, leaving just two pieces, A and B. Piece A"
        f"[ has a mass of {part} and] travels {words}[, at {thrown}].{other}",
    )
