"""Collisions along one line."""

from ipg_env.physics import Real, Scene, between, near, stage

from ...quantities import Energy, Impulse, Length, Mass, Speed, Velocity
from ..newtons_laws.springs import Spring
from ..work_energy_power.buffers import greatest_compression
from ..work_energy_power.laws import elastic_potential_energy, kinetic_energy
from ..work_energy_power.sliding import Slider, Sliding, sliding_on
from .impact_laws import energy_lost_in_collision
from .laws import Restitution, law_of_restitution, linear_momentum

CONSERVED = "No outside force acts along the line of motion, so momentum is conserved."


@stage
def elastic_collision(scene: Scene, body: Sliding, where: Slider) -> Sliding:
    """The body hits a lighter one elastically, and carries on more slowly."""
    scene.introduces("target")
    other = scene.cause(Mass, "M", "mass of the target", near(body.mass, 0.2, 0.6))
    after = sliding_on(scene, where, body.mass, "just after it hits the target")
    struck = scene.effect(
        Speed,
        "V",
        "speed of the target just after it is hit",
        told="The target <moves off|shoots away|is sent off> at {}.",
        asked="How fast does the target <move off|slide away>?",
    )
    scene.distractor(Length, "length of the target", where.size)

    total = scene.step(
        "p", "momentum before the target is hit", linear_momentum([body.mass], [body.speed])
    )
    scene.holds(total, linear_momentum([body.mass, other], [after.speed, struck]), CONSERVED)
    scene.holds(
        struck - after.speed,
        law_of_restitution(1, body.speed),
        "In an elastic collision the bodies separate as fast as they approached.",
    )
    gained = scene.step("K_c", "kinetic energy of the target", kinetic_energy(other, struck))
    scene.shortcut(body.energy, after.energy + gained, "An elastic collision keeps kinetic energy.")
    scene.tells(
        f"The {where.body} then <runs|crashes> head-on into a lighter target[ of mass {other}] "
        "that stands at rest, free to slide. The collision is perfectly elastic, and the target "
        "is afterwards <lifted clear|taken out of the way>.",
        f"Further on, the {where.body} makes a perfectly elastic, head-on collision with a "
        f"stationary[ {other}] target, which is lighter and free to move. The two never "
        "meet again.",
        f"A loose[ {other}] target, lighter than the {where.body}, <waits|sits> at rest in its "
        "path. They collide <squarely|head-on> with no loss of kinetic energy, and the target is "
        "<removed|picked up> as it slides away.",
    )
    return after


@stage
def partly_elastic_collision(scene: Scene, body: Sliding, where: Slider) -> Sliding:
    """The body hits another from behind, and some kinetic energy is lost."""
    scene.introduces("dummy")
    state = scene.choose("dummy", "at rest", "moving")
    other = scene.cause(Mass, "M", "mass of the dummy", near(body.mass, 0.3, 0.9))
    bounce = scene.cause(
        Restitution,
        "e",
        f"coefficient of restitution between the {where.body} and the dummy",
        between(0.25, 0.85),
    )
    after = sliding_on(scene, where, body.mass, "just after it hits the dummy")
    struck = scene.effect(
        Speed,
        "V",
        "speed of the dummy just after it is hit",
        told="Just after being hit, the dummy is <moving|sliding> at {}.",
        asked="How fast is the dummy <moving|going> just after it is hit?",
    )
    lost = scene.effect(
        Energy, "Q", "total kinetic energy lost in the collision with the dummy", measurable=False
    )
    scene.distractor(Length, "length of the dummy", where.size)
    gained = scene.step("K_d", "final kinetic energy of the dummy", kinetic_energy(other, struck))
    approach: Real
    energy: Real
    if state == "moving":
        ahead = scene.cause(
            Speed, "U", "speed of the dummy before it is hit", near(body.speed, 0.2, 0.55)
        )
        before = linear_momentum([body.mass, other], [body.speed, ahead])
        approach = body.speed - ahead
        had = scene.step("K_a", "initial kinetic energy of the dummy", kinetic_energy(other, ahead))
        energy = body.energy + had
        scene.requires(ahead < body.speed)
        doing = f"is sliding the same way more slowly[, at {ahead}]"
    else:
        before = linear_momentum([body.mass], [body.speed])
        approach, energy, doing = body.speed, body.energy, "is at rest but free to slide"
    total = scene.step("p", "momentum before the dummy is hit", before)
    scene.holds(total, linear_momentum([body.mass, other], [after.speed, struck]), CONSERVED)
    scene.holds(struck - after.speed, law_of_restitution(bounce, approach))
    scene.holds(lost, energy - after.energy - gained, "Compare the energies before and after.")
    scene.shortcut(lost, energy_lost_in_collision(body.mass, other, approach, bounce))
    scene.tells(
        f"The {where.body} <collides head-on with|runs squarely into> a dummy[ of mass {other}] "
        f"that {doing}. The impact is partly elastic[, with a coefficient of restitution of "
        f"{bounce}]; the {where.body} keeps its direction, and the dummy is then taken away.",
        f"Directly ahead, a[ {other}] dummy {doing}. After a direct, imperfectly elastic collision"
        f"[ (coefficient of restitution {bounce})], both move forwards, and the dummy is lifted "
        "clear.",
        f"In a <crash|bump> test, the {where.body} strikes a[ {other}] dummy, which {doing}. They "
        f"part along the same line[, the coefficient of restitution being {bounce}], and the "
        f"{where.body} carries on forwards without meeting the dummy again.",
    )
    return after


@stage
def sticking_collision(scene: Scene, body: Sliding, where: Slider) -> None:
    """The body sticks to another, which may be coming the other way."""
    scene.introduces("tray")
    state = scene.choose("tray", "at rest", "oncoming")
    other = scene.cause(Mass, "M", "mass of the weighted tray", near(body.mass, 0.5, 2.2))
    lost = scene.effect(Energy, "Q", "total kinetic energy lost in the collision with the tray")
    scene.distractor(Length, "length of the weighted tray", where.size.times(1.5, 2))
    approach: Real
    if state == "oncoming":
        coming = scene.cause(
            Speed, "U", "speed of the weighted tray before it is hit", near(body.speed, 0.3, 1.1)
        )
        common = scene.effect(
            Velocity,
            "V",
            "velocity of the tray just after the collision, positive in the direction in which "
            f"the {where.body} approached it",
            told=f"Just after the collision the tray's velocity is {{}}, counted as positive in "
            f"the direction in which the {where.body} approached it.",
        )
        scene.prefers(0.08 * body.speed < abs(common))
        before = linear_momentum([body.mass, other], [body.speed, -coming])
        approach = body.speed + coming
        doing = f"is sliding straight towards it[ at {coming}]"
    else:
        common = scene.effect(
            Speed,
            "V",
            f"common speed of the {where.body} and the tray just after they collide",
            told=f"The {where.body} and the tray move off together at {{}}.",
            asked=f"How fast do the {where.body} and the tray <move off|slide on> together?",
        )
        before = linear_momentum([body.mass], [body.speed])
        approach, doing = body.speed, "is lying at rest, free to slide"
        impulse = scene.effect(Impulse, "J", "magnitude of the impulse on the weighted tray")
        scene.holds(
            impulse, linear_momentum([other], [common]), "The impulse is the momentum gained."
        )
        left = scene.step(
            "K_j", "kinetic energy of the pair", kinetic_energy(body.mass + other, common)
        )
        scene.shortcut(lost, body.energy - left, "Compare the energies before and after.")
    total = scene.step("p", "momentum before the two stick", before)
    scene.holds(total, linear_momentum([body.mass + other], [common]), CONSERVED)
    scene.holds(
        lost,
        energy_lost_in_collision(body.mass, other, approach, 0),
        "Nothing rebounds, so all the kinetic energy of the relative motion is lost.",
    )
    scene.tells(
        f"The {where.body} <hits|meets> a weighted tray[ of mass {other}] that {doing}, and the "
        "two <stick|lock|latch> together.",
        f"Next comes a perfectly inelastic, head-on collision of the {where.body} with a weighted"
        f"[ {other}] tray, which {doing}.",
        f"A weighted tray[ with a mass of {other}] is in line with the {where.body} and {doing}. "
        "<Putty|Adhesive|A sticky pad> on its <edge|face> joins the two when they collide.",
    )


@stage
def ballast_dropped_aboard(scene: Scene, body: Sliding, where: Slider) -> Sliding:
    """A lump drops vertically on to the body, which must share its momentum."""
    scene.introduces("clay")
    extra = scene.cause(
        Mass, "M", "mass of the clay", near(body.mass, 0.2, 0.8), between(0.005, 12, "kg")
    )
    mass = scene.effect(
        Mass,
        "m_t",
        f"combined mass of the {where.body} and the clay",
        askable=False,
        measurable=False,
    )
    after = sliding_on(scene, where, mass, "just after the clay has stuck to it")
    scene.distractor(Length, "distance through which the clay falls", where.size)
    scene.holds(mass, body.mass + extra, "The two now move as one.")
    total = scene.step(
        "p", "horizontal momentum before the clay lands", linear_momentum([body.mass], [body.speed])
    )
    scene.holds(
        total,
        linear_momentum([mass], [after.speed]),
        "The clay brings no horizontal momentum, and no outside horizontal force acts.",
    )
    scene.tells(
        f"As the {where.body} passes, a lump of clay[ of mass {extra}] <drops|falls> vertically on "
        "to it and sticks.",
        f"A[ {extra}] lump of clay, falling straight down, lands on the moving {where.body} and "
        "<stays there|clings to it>.",
        f"Someone lets[ {extra} of| some] wet clay fall vertically on to the {where.body}, which "
        "carries it along.",
    )
    scene.tells(
        f"From then on, the motion, energy and forces of the {where.body} mean those of the "
        "two together.",
        f"In what follows, the clay counts as part of the {where.body}.",
    )
    return after


@stage
def collision_through_spring(scene: Scene, body: Sliding, spring: Spring, where: Slider) -> None:
    """A spring on a free body is shortest when the two bodies move together."""
    scene.introduces("buffer", "carriage")
    other = scene.cause(Mass, "M", "mass of the carriage", near(body.mass, 0.7, 3))
    squeeze = greatest_compression(scene, where)
    common = scene.effect(Speed, "V", "speed of the carriage when the spring is shortest")
    stored = scene.effect(Energy, "U", "greatest energy stored in the spring")
    scene.distractor(Length, "length of the carriage", where.size.times(2, 3))
    total = scene.step(
        "p", "momentum before the carriage is reached", linear_momentum([body.mass], [body.speed])
    )
    scene.holds(
        total,
        linear_momentum([body.mass + other], [common]),
        "When the spring is shortest the two have one velocity, and momentum is conserved.",
    )
    scene.holds(
        body.energy - stored,
        kinetic_energy(body.mass + other, common),
        "The kinetic energy that is missing at that moment is in the spring.",
    )
    scene.holds(stored, elastic_potential_energy(spring.stiffness, squeeze))
    scene.shortcut(
        stored,
        energy_lost_in_collision(body.mass, other, body.speed, 0),
        "The spring holds the energy that would be lost if the two stuck together.",
    )
    scene.tells(
        f"The spring is fixed to the near end of a carriage[ of mass {other}] that stands at rest, "
        f"free to glide without friction. The {where.body} <runs|slides> head-on into the spring.",
        f"In the path of the {where.body} rests a[ {other}] carriage, which can slide freely and "
        "carries the spring as a horizontal bumper. The bumper is <struck|hit> squarely.",
        f"The {where.body} then meets the spring end-on. The far end is attached not to a wall "
        f"but to a stationary carriage[, of mass {other},] that nothing holds back.",
    )
