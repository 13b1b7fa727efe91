"""What a tow line does to a slider, and to the things that go with it."""

from ipg_env.physics import Real, Scene, between, cos, near, sin, stage

from ...assumptions import LIGHT_STRINGS
from ...constants import GRAVITY
from ...quantities import (
    Acceleration,
    Angle,
    Energy,
    Force,
    FrictionCoefficient,
    Length,
    Mass,
    Time,
)
from ..newtons_laws.laws import newtons_second_law, weight
from ..newtons_laws.runs import uniform_run
from ..newtons_laws.tow_lines import Towed
from ..work_energy_power.laws import work_of_constant_force
from ..work_energy_power.sliding import Slider, Sliding, sliding_on
from .laws import kinetic_friction, limiting_static_friction

BRISK = between(0.6, 5, "m/s^2")


@stage
def towed_from_rest(scene: Scene, tow: Towed, where: Slider) -> Sliding:
    """The body is towed across rough ground, by a level or a slanting line, or up a rough ramp."""
    way = scene.choose("way", "level", "slanting", "ramp")
    ground = "ramp" if way == "ramp" else "rough strip"
    scene.introduces(ground)
    g = scene.constant(GRAVITY)
    mu = scene.cause(
        FrictionCoefficient,
        r"\mu",
        f"coefficient of kinetic friction on the {ground}",
        where.friction,
    )
    length = scene.cause(Length, "d", f"length of the tow on the {ground}", where.run)
    acceleration = scene.effect(
        Acceleration, "a", f"acceleration of the {where.body} during the tow", BRISK
    )
    friction = scene.effect(Force, "f", f"friction force on the {where.body} during the tow")
    time = scene.effect(
        Time,
        "t",
        "duration of the tow",
        told="The tow <lasts|takes> {}.",
        asked="How long does the tow <last|take>?",
    )
    work = scene.effect(Energy, "W_F", f"work that the tow line does on the {where.body}")
    after = sliding_on(scene, where, tow.mass, "at the end of the tow")
    scene.distractor(Length, f"width of the {ground}", where.size.times(3, 4))

    load = scene.step("W", f"weight of the {where.body}", weight(tow.mass, g))
    along: Real = tow.pull
    normal: Real = load
    against: Real = friction
    slant: Real = 0
    rough = f"[ (coefficient of kinetic friction {mu})]"
    route, line = f"along a level, rough strip{rough}", "horizontal"
    if way == "slanting":
        # Two angles can give the same acceleration, so this one is always given.
        slant = scene.cause(
            Angle,
            r"\theta",
            "angle of the tow line above the horizontal",
            between(15, 45, "deg"),
            askable=False,
        )
        normal = scene.effect(Force, "N", f"normal force on the {where.body} during the tow")
        scene.holds(normal, load - tow.pull * sin(slant), "The line bears part of the weight.")
        along, line = tow.pull * cos(slant), f"at [{slant}|a fixed angle] above the horizontal"
    elif way == "ramp":
        slope = scene.cause(
            Angle, r"\theta", "angle of the ramp to the horizontal", between(6, 20, "deg")
        )
        normal = scene.effect(Force, "N", f"normal force on the {where.body} during the tow")
        scene.holds(normal, load * cos(slope), "The forces at right angles to the ramp balance.")
        against = friction + load * sin(slope)
        route = f"up a rough ramp{rough}[ inclined at {slope} to the horizontal]"
        line = "parallel to the surface"
    scene.holds(friction, kinetic_friction(mu, normal))
    scene.holds(
        along - against,
        newtons_second_law(tow.mass, acceleration),
        "Apply Newton's second law along the motion.",
    )
    scene.holds(work, work_of_constant_force(tow.pull, length, slant))
    uniform_run(scene, 0, after.speed, acceleration, length, time)
    scene.shortcut(
        after.energy,
        work_of_constant_force(along - against, length, 0),
        "The work of the net force is the kinetic energy gained.",
    )
    scene.tells(
        f"Starting from rest, the {where.body} is towed[ {length}] {route}, with the line {line}.",
        f"The line, which stays {line}, <drags|draws> the {where.body} from rest {route}."
        f"[ The tow covers {length}.]",
        f"With the line kept {line}, the {where.body} <moves off|sets off> from rest and is "
        f"pulled[ a distance of {length}] {route}.",
    )
    onward = "is guided, with no change of speed, on to" if way == "ramp" else "runs on to"
    scene.tells(
        f"The line is then <cast off|released>, just as the {where.body} {onward} a smooth, level "
        f"{where.surface}.",
        f"At the end of the {ground} the line <drops away|is unhooked>, and the {where.body} "
        f"{onward} a frictionless horizontal {where.surface}.",
    )
    return after


@stage
def train_in_tow(scene: Scene, tow: Towed, where: Slider) -> None:
    """The body draws two more loads behind it."""
    scene.introduces("tray")
    rough = scene.choose("ground", "smooth", "rough") == "rough"
    middle = scene.cause(Mass, "m_A", "mass of tray A", near(tow.mass, 0.3, 0.9))
    last = scene.cause(Mass, "m_B", "mass of tray B", near(tow.mass, 0.2, 0.8))
    acceleration = scene.effect(
        Acceleration, "a", f"acceleration of the {where.body} and the trays", BRISK
    )
    front = scene.effect(Force, "T_A", f"tension in the cord between the {where.body} and tray A")
    back = scene.effect(Force, "T_B", "tension in the cord between the two trays")
    scene.distractor(Length, "length of each cord", where.size.times(3, 3))
    scene.assumes(*LIGHT_STRINGS)
    ground = f"a smooth, level {where.surface}"
    bodies = [
        (f"the {where.body}", "f", tow.mass, tow.pull - front),
        ("tray A", "f_A", middle, front - back),
        ("tray B", "f_B", last, back),
    ]
    if rough:
        g = scene.constant(GRAVITY)
        mu = scene.cause(
            FrictionCoefficient,
            r"\mu",
            "coefficient of kinetic friction under the trays",
            where.friction.times(1, 0.55),
        )
        ground = f"a level, rough stretch of {where.rough}"
    for name, symbol, mass, net in bodies:
        if rough:
            load = scene.step(symbol.replace("f", "W"), f"weight of {name}", weight(mass, g))
            net = net - scene.step(symbol, f"friction on {name}", kinetic_friction(mu, load))
        scene.holds(
            net, newtons_second_law(mass, acceleration), f"Apply Newton's second law to {name}."
        )
    scene.tells(
        f"Behind the {where.body}, one cord leads to a loaded tray A[ of mass {middle}], and "
        f"another from there to a loaded tray B[ of mass {last}]. With the line and cords "
        f"horizontal, the three speed up in single file over {ground}.",
        f"The {where.body} heads a train that accelerates along {ground}. Next comes tray A"
        f"[ ({middle})], and last tray B[ ({last})], each tied to the one in front by a cord. The "
        "line and both cords are level.",
        f"Pulling horizontally, the line accelerates the {where.body} over {ground}. The "
        f"{where.body} <trails|draws> tray A[, of mass {middle},] on a level cord, and A in turn "
        f"draws tray B[, of mass {last},] on another.",
    )
    if rough:
        scene.tells(
            f"The coefficient of kinetic friction is the same[, {mu},] under the {where.body} and "
            "both trays."
        )


@stage
def block_on_block(scene: Scene, tow: Towed, where: Slider) -> None:
    """The towed body carries a plate. Do they move as one, or does the plate slip?"""
    scene.introduces("plate")
    g = scene.constant(GRAVITY)
    upper = scene.cause(Mass, "m_s", "mass of the plate", near(tow.mass, 0.25, 0.7))
    mu = scene.cause(
        FrictionCoefficient,
        r"\mu",
        f"coefficient of friction between the plate and the {where.body}",
        where.top_grip.times(0.6, 0.9),
    )
    scene.distractor(Length, "thickness of the plate", where.size.times(0.2, 0.3))
    below = scene.effect(Acceleration, "a_1", f"acceleration of the {where.body} under the plate")
    above = scene.effect(Acceleration, "a_2", "acceleration of the plate relative to the ground")
    friction = scene.effect(Force, "f", "friction force on the plate")

    normal = scene.step(
        "N", "normal force on the plate", weight(upper, g), "It is the plate's weight."
    )
    most = scene.step("f_{max}", "greatest static friction", limiting_static_friction(mu, normal))
    scene.assumes(
        "Consider only the first moments of the motion.", "Look only at the start of the motion."
    )
    together = scene.unknown(Acceleration, "a_0", "acceleration if the two move as one")
    scene.holds(
        tow.pull,
        newtons_second_law(tow.mass + upper, together),
        "Suppose first that there is no slipping.",
    )
    needed = scene.unknown(Force, "f_n", "friction that the plate would then need")
    scene.holds(needed, newtons_second_law(upper, together))
    if scene.regime(
        "slips",
        most < needed,
        "Friction can't supply that, so the plate slips.",
        "Friction can supply that, so the two move as one.",
    ):
        scene.holds(
            friction, most, "The two coefficients are equal, so friction stays at its limit."
        )
        scene.holds(friction, newtons_second_law(upper, above), "Friction alone drives the plate.")
        scene.holds(
            tow.pull - friction,
            newtons_second_law(tow.mass, below),
            f"The plate drags back on the {where.body} with an equal friction force.",
        )
    else:
        scene.holds(friction, needed, "Static friction is only as large as it needs to be.")
        scene.holds(above, together, "There is no slipping.")
        scene.holds(below, together, "The two share one acceleration.")
    scene.tells(
        f"The line is horizontal, and starts the {where.body} from rest on a smooth, level "
        f"{where.surface}. A loose plate[ of mass {upper}] lies on its rough, flat top.",
        f"A[ {upper}] plate has been laid, unfastened, on the rough, level top of the "
        f"{where.body}. Both are at rest on a frictionless {where.surface} when the line begins to "
        "pull horizontally.",
        f"The {where.body} is drawn horizontally from rest over a smooth {where.surface}, with a "
        f"plate[ of {upper}] riding on its flat top, held by nothing but friction.",
    )
    scene.tells(
        f"Between the plate and the {where.body}, the static and kinetic coefficients of friction "
        f"are equal[, at {mu}].",
        f"One coefficient of friction[, {mu},] serves for both sticking and sliding under the "
        "plate.",
    )
