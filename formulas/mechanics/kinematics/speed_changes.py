"""Vehicles that gain or lose speed at a steady rate."""

from ipg_env.physics import Real, Scene, between, near, stage

from ...quantities import Acceleration, Energy, Force, Length, Speed, Time
from ..newtons_laws.laws import newtons_second_law
from ..work_energy_power.laws import kinetic_energy, work_of_constant_force
from .driving import Driving, Vehicle, driving_on, vehicle_mass
from .laws import (
    displacement_after_time,
    displacement_from_mean_velocity,
    speed_after_displacement,
    velocity_after_time,
)


def uniformly(scene: Scene, first: Real, last: Real, rate: Real, time: Real, run: Real) -> None:
    """The four equations of constant acceleration, of which two are independent."""
    scene.holds(last, velocity_after_time(first, rate, time))
    scene.holds(run, displacement_from_mean_velocity(first, last, time))
    scene.shortcut(run, displacement_after_time(first, rate, time))
    scene.shortcut(last, speed_after_displacement(first, rate, run))


@stage
def pulling_away(scene: Scene, where: Vehicle) -> Driving:
    """The vehicle gathers speed uniformly from rest."""
    scene.introduces("run-up")
    it = f"the {where.vehicle}"
    mass = vehicle_mass(scene, where)
    rate = scene.cause(Acceleration, "a", "acceleration during the run-up", where.acceleration)
    time = scene.cause(
        Time,
        "t",
        "duration of the run-up",
        between(4, 45, "s"),
        asked=("How long does the run-up <last|take>?", f"For how long is {it} in its run-up?"),
    )
    after = driving_on(scene, where, mass, "at the end of the run-up")
    run = scene.effect(
        Length,
        "s",
        "length of the run-up",
        told=f"The {where.vehicle} <covers|travels|needs> {{}} in the run-up.",
        asked=f"<How far does {it} travel|What distance does {it} cover> during the run-up?",
    )
    force = scene.effect(Force, "F", f"net force on {it} during the run-up")
    energy = scene.effect(Energy, "K", f"kinetic energy of {it} at the end of the run-up")

    uniformly(scene, 0, after.speed, rate, time, run)
    scene.holds(force, newtons_second_law(mass, rate))
    scene.holds(energy, kinetic_energy(mass, after.speed))
    scene.shortcut(
        energy,
        work_of_constant_force(force, run, 0),
        "The work done by the net force is the kinetic energy gained.",
    )
    scene.tells(
        f"A {where.vehicle}[ of total mass {mass}] <pulls away|sets off|moves off> from rest along "
        f"a straight, level {where.way}< {where.place}|>. During this run-up it accelerates "
        f"uniformly[ at {rate}][ for {time}], and afterwards it <holds|keeps> the speed reached.",
        f"Starting from <rest|a standstill> on a flat, straight {where.way} {where.place}, a "
        f"{where.vehicle} makes a run-up[ lasting {time}] with a constant acceleration[ of {rate}],"
        " then <carries on|continues|cruises on> at a steady speed.",
        f"A {where.vehicle}, at rest to begin with, <builds up|gathers|picks up> speed at "
        f"a steady rate[ of {rate}] in a run-up[ of {time}] along a straight and level {where.way}."
        " Once the run-up is over, the speed <stays constant|no longer changes>.",
    )
    return after


def _net_force(
    scene: Scene, body: Driving, after: Driving, rate: Real, run: Real, place: str, *, gaining: bool
) -> None:
    force = scene.effect(Force, "F", f"magnitude of the net force in the {place}")
    scene.holds(force, newtons_second_law(body.mass, rate))
    first = scene.step(
        "K_i", f"kinetic energy before the {place}", kinetic_energy(body.mass, body.speed)
    )
    last = scene.step(
        "K_f", f"kinetic energy after the {place}", kinetic_energy(body.mass, after.speed)
    )
    scene.shortcut(
        last - first if gaining else first - last,
        work_of_constant_force(force, run, 0),
        "The work of the net force accounts for the change in kinetic energy.",
    )


@stage
def speeding_up(scene: Scene, body: Driving, where: Vehicle) -> Driving:
    """The vehicle accelerates uniformly through a section of its way."""
    scene.introduces("timed section")
    it = f"the {where.vehicle}"
    rate = scene.cause(
        Acceleration, "a", "acceleration in the timed section", where.acceleration.times(0.6, 0.8)
    )
    run = scene.cause(
        Length,
        "s",
        "length of the timed section",
        near(body.speed**2 / rate, 0.25, 0.9),
        where.stretch.times(0.5, 4),
        asked="<How long is|What is the length of> the timed section, from end to end?",
    )
    after = driving_on(scene, where, body.mass, "as it leaves the timed section")
    time = scene.effect(
        Time,
        "t",
        "time spent in the timed section",
        told=f"The {where.vehicle} <takes|needs> {{}} to cover the timed section.",
        asked=f"How long does {it} take to <cover|get through> the timed section?",
    )
    scene.distractor(
        Time, f"time since the {where.driver} last had a break", between(20, 90, "min")
    )

    uniformly(scene, body.speed, after.speed, rate, time, run)
    _net_force(scene, body, after, rate, run, "timed section", gaining=True)
    scene.tells(
        f"The {where.vehicle} then accelerates uniformly[ at {rate}] <through|along> a timed "
        f"section[ of length {run}], and <keeps|holds> its new speed afterwards.",
        f"<Further on|A little later|Next> comes a timed section[, {run} long], <throughout|all "
        f"along> which {it} gains speed at a constant rate[ of {rate}]. Beyond it the speed is "
        "steady again.",
        f"<On entering|At the start of> a[ {run}] timed section, {it} begins to <speed up|gain "
        f"speed> with a constant acceleration[ of {rate}], which lasts exactly until the end of "
        "the section.",
    )
    return after


@stage
def slowing_down(scene: Scene, body: Driving, where: Vehicle) -> Driving:
    """The vehicle sheds some of its speed, uniformly."""
    scene.introduces("slowing zone")
    it = f"the {where.vehicle}"
    rate = scene.cause(
        Acceleration,
        "a",
        "magnitude of the deceleration in the slowing zone",
        where.braking.times(0.25, 0.45),
    )
    time = scene.cause(
        Time,
        "t",
        "time spent in the slowing zone",
        near(body.speed / rate, 0.2, 0.5),
        between(1.5, 40, "s"),
        asked=f"<For how long is {it} in|How long does {it} take to cross> the slowing zone?",
    )
    after = driving_on(scene, where, body.mass, "as it leaves the slowing zone")
    run = scene.effect(
        Length,
        "s",
        "length of the slowing zone",
        told="The slowing zone <is {} long|extends for {}|measures {} from end to end>.",
        asked=f"How far does {it} <travel|move> in the slowing zone?",
    )
    scene.distractor(
        Time, f"time since the {where.driver} last had a break", between(20, 90, "min")
    )

    uniformly(scene, body.speed, after.speed, -rate, time, run)
    _net_force(scene, body, after, rate, run, "slowing zone", gaining=False)
    scene.requires(rate * time < body.speed)
    scene.tells(
        f"The {where.vehicle} then passes through a slowing zone, where it decelerates uniformly[ "
        f"at {rate}][ for {time}] without stopping, and <goes on|continues> at the reduced speed.",
        f"<Warned of works ahead|Seeing a warning sign|Obeying a signal>, the {where.driver} "
        f"slows {it} at a steady rate[ of {rate}] all through a slowing zone[, which takes "
        f"{time} to cross]. The {where.vehicle} <comes out|emerges> still moving, and holds its "
        "new speed.",
        f"<Next|After that>, {it} has a constant deceleration[ of {rate}] throughout a slowing "
        f"zone[, which it crosses in {time}]. Beyond the zone it <continues|carries on> at a "
        "lower, steady speed.",
    )
    return after


@stage
def passing_three_markers(scene: Scene, where: Vehicle) -> Driving:
    """The times over two stretches in a row reveal a uniform acceleration from rest."""
    scene.introduces("markers")
    it = f"the {where.vehicle}"
    mass = vehicle_mass(scene, where)
    first = scene.cause(Length, "d_1", "distance from A to B", where.stretch, askable=False)
    early = scene.cause(Time, "t_1", "time taken from A to B", between(3, 9, "s"), askable=False)
    late = scene.cause(Time, "t_2", "time taken from B to C", near(early, 0.5, 0.95), askable=False)
    second = scene.cause(
        Length, "d_2", "distance from B to C", near(first * late / early, 1.3, 1.9), askable=False
    )
    rate = scene.effect(
        Acceleration,
        "a",
        "acceleration between A and C",
        where.acceleration.times(0.7, 1.1),
        measurable=False,
    )
    entry = scene.effect(
        Speed, "u", f"speed of {it} at A", where.speed.times(0.2, 1), measurable=False
    )
    top = where.speed.times(0.6, 1.15)
    after = Driving(mass, scene.effect(Speed, "v", f"speed of {it} at C", top, measurable=False))
    lead = scene.effect(
        Length,
        "s",
        "distance from the starting point to A",
        measurable=False,
        asked=f"How far <short of|before|from> A did {it} start?",
    )
    delay = scene.effect(
        Time,
        "t_0",
        "time from the start until A is passed",
        asked=f"How long after starting does {it} pass A?",
        measurable=False,
    )

    middle = scene.unknown(Speed, "v_B", f"speed of {it} at B")
    scene.holds(
        first,
        displacement_after_time(middle, -rate, early),
        "Traced backwards from B to A, the motion is a uniform slowing.",
    )
    scene.holds(
        second,
        displacement_after_time(middle, rate, late),
        "From B to C it starts with that same speed, and gains speed at the same rate.",
    )
    scene.holds(first, displacement_after_time(entry, rate, early), "Now apply this from A to B.")
    scene.holds(after.speed, velocity_after_time(middle, rate, late))
    scene.shortcut(after.speed, speed_after_displacement(middle, rate, second))
    uniformly(scene, 0, entry, rate, delay, lead)
    scene.tells(
        f"A {where.vehicle} <starts|sets off|moves off> from rest and accelerates uniformly along "
        f"a straight, level {where.way}, passing three {where.markers}, A, B and C, in <turn|that "
        "order>. Beyond C it holds its speed.",
        f"Three {where.markers}, A, B and C, stand in that order beside a flat, straight "
        f"{where.way} {where.place}. A {where.vehicle} starts from rest some way before A and "
        "<gains speed at a constant rate|has a constant acceleration> as far as C, then cruises.",
        f"<An observer|A surveyor|A student> times a {where.vehicle} past {where.markers} A, B and "
        f"C, one after another, on a straight and level {where.way}. From a standing start before "
        "A until it reaches C its acceleration is uniform; after that its speed is steady.",
    )
    scene.tells(
        f"[It takes {early} to go from A to B. ][The distance AB is {first}. ][From B to C takes "
        f"{late}. ][The distance BC is {second}. ]These readings refer to the front of {it}.",
        f"[B is {first} beyond A. ][C is {second} beyond B. ][The stretch AB is covered in "
        f"{early}. ][The stretch BC is covered in {late}. ]All positions are those of the front of "
        f"{it}.",
    )
    return after
