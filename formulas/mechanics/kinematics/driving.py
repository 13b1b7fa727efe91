"""A vehicle on a straight, level way: the port that stages about traffic hand along."""

from dataclasses import dataclass

from ipg_env.physics import Port, Range, Scene, Setting, between, stage

from ...quantities import Length, Mass, Speed


@dataclass(frozen=True)
class Vehicle(Setting):
    """Something driven. Only what runs on tyres has a `grip`, and only what has four a `track`."""

    vehicle: str
    way: str
    place: str  # follows the way: "a road across open farmland"
    driver: str
    markers: str  # things that stand beside the way, in the plural
    hazard: str  # something that may block the way
    slowcoach: str  # something slower that shares the way
    mass: Range  # with everything on board
    speed: Range
    acceleration: Range
    braking: Range
    length: Range
    stretch: Range  # covered in some seconds at a modest speed
    wheel_radius: Range
    bend_radius: Range
    grip: Range = Setting.NO_RANGE  # the coefficient of static friction of its tyres
    track: Range = Setting.NO_RANGE  # from its left wheels to its right
    rival: str = Setting.NO_WORD  # another vehicle, which can draw level with it


Vehicle(
    "family car",
    vehicle="car|hatchback|taxi",
    way="road|country road",
    place="across open farmland|on the edge of a town|near a canal",
    driver="driver",
    markers="lamp posts|telegraph poles|marker posts",
    hazard="fallen tree|broken-down tractor|barrier",
    slowcoach="tractor|milk float",
    mass=between(900, 1800, "kg"),
    speed=between(12, 28, "m/s", "km/h"),
    acceleration=between(1, 3, "m/s^2"),
    braking=between(3, 7, "m/s^2"),
    length=between(3.8, 4.8, "m"),
    stretch=between(35, 100, "m"),
    wheel_radius=between(28, 34, "cm"),
    bend_radius=between(40, 220, "m"),
    grip=between(0.35, 0.85),
    track=between(1.4, 1.6, "m"),
    rival="police motorcycle|patrol motorbike",
)
Vehicle(
    "delivery lorry",
    vehicle="lorry|truck|coach",
    way="road|highway",
    place="across a plain|near a container port|through a forest",
    driver="driver",
    markers="marker posts|road signs|lamp standards",
    hazard="rockfall|spilt load|stalled van",
    slowcoach="road sweeper|mobile crane",
    mass=between(7000, 18000, "kg"),
    speed=between(10, 24, "m/s", "km/h"),
    acceleration=between(0.5, 1.3, "m/s^2"),
    braking=between(2, 5, "m/s^2"),
    length=between(8, 12, "m"),
    stretch=between(25, 80, "m"),
    wheel_radius=between(45, 54, "cm"),
    bend_radius=between(40, 250, "m"),
    grip=between(0.3, 0.7),
    track=between(1.8, 2.1, "m"),
    rival="police car|patrol car",
)
Vehicle(
    "city tram",
    vehicle="tram|streetcar|railcar",
    way="track|stretch of line",
    place="in a city centre|through the suburbs|near a harbour",
    driver="driver",
    markers="poles|masts|lineside posts",
    hazard="stalled van|fallen branch|toppled pole",
    slowcoach="maintenance trolley|works wagon",
    mass=between(20000, 45000, "kg"),
    speed=between(8, 19, "m/s", "km/h"),
    acceleration=between(0.6, 1.4, "m/s^2"),
    braking=between(1, 2.8, "m/s^2"),
    length=between(18, 32, "m"),
    stretch=between(25, 70, "m"),
    wheel_radius=between(28, 35, "cm"),
    bend_radius=between(80, 400, "m"),
)
Vehicle(
    "passenger train",
    vehicle="train|commuter train|regional train",
    way="track|railway line",
    place="across a marsh|between two market towns|on a valley floor",
    driver="driver",
    markers="signal posts|masts|gantries",
    hazard="landslip|fallen tree|stranded wagon",
    slowcoach="ballast tamper|track inspection unit",
    mass=between(90000, 300000, "kg"),
    speed=between(18, 42, "m/s", "km/h"),
    acceleration=between(0.3, 0.9, "m/s^2"),
    braking=between(0.6, 1.3, "m/s^2"),
    length=between(60, 160, "m"),
    stretch=between(70, 200, "m"),
    wheel_radius=between(40, 46, "cm"),
    bend_radius=between(500, 2000, "m"),
)
Vehicle(
    "motorcycle",
    vehicle="motorcycle|motorbike|motor scooter",
    way="road|lane",
    place="near the coast|across a moor|outside a village",
    driver="rider",
    markers="fence posts|telegraph poles|bollards",
    hazard="closed gate|farm trailer|fallen branch",
    slowcoach="tractor|horsebox",
    mass=between(180, 320, "kg"),
    speed=between(10, 26, "m/s", "km/h"),
    acceleration=between(1.5, 3.5, "m/s^2"),
    braking=between(3, 6.5, "m/s^2"),
    length=between(1.8, 2.2, "m"),
    stretch=between(35, 100, "m"),
    wheel_radius=between(24, 32, "cm"),
    bend_radius=between(30, 180, "m"),
    grip=between(0.4, 0.85),
    rival="police car|patrol car",
)
Vehicle(
    "racing kart",
    vehicle="go-kart|kart|racing kart",
    way="track|stretch of tarmac",
    place="at a karting circuit|on a disused airfield|at a holiday park",
    driver="driver",
    markers="cones|flags|timing posts",
    hazard="stack of tyres|straw bale|barrier",
    slowcoach="track sweeper|tow buggy",
    mass=between(130, 210, "kg"),
    speed=between(8, 18, "m/s", "km/h"),
    acceleration=between(1.5, 3.5, "m/s^2"),
    braking=between(3, 7, "m/s^2"),
    length=between(1.7, 2, "m"),
    stretch=between(25, 70, "m"),
    wheel_radius=between(12, 14, "cm"),
    bend_radius=between(12, 60, "m"),
    grip=between(0.55, 0.95),
    rival="marshal's quad bike|safety buggy",
)
Vehicle(
    "touring bicycle",
    vehicle="bicycle|electric bicycle|touring bike",
    way="cycle path|lane",
    place="through a park|behind a sea wall|between two fields",
    driver="cyclist|rider",
    markers="lamp posts|bollards|trees",
    hazard="closed gate|fallen branch|barrier",
    slowcoach="jogger|mobility scooter",
    mass=between(70, 110, "kg"),
    speed=between(4.5, 10, "m/s", "km/h"),
    acceleration=between(0.4, 1.2, "m/s^2"),
    braking=between(1.5, 4, "m/s^2"),
    length=between(1.7, 1.9, "m"),
    stretch=between(12, 35, "m"),
    wheel_radius=between(32, 36, "cm"),
    bend_radius=between(6, 35, "m"),
    grip=between(0.3, 0.7),
    rival="moped|warden's scooter",
)


@dataclass(frozen=True)
class Driving(Port):
    """The vehicle is moving along its straight, level way, and keeps this speed until told not to.

    The supplier has brought in `Vehicle.vehicle` and `Vehicle.way`, and has called `vehicle_mass`.
    """

    mass: Mass
    speed: Speed

    state = ("speed",)


def vehicle_mass(scene: Scene, where: Vehicle) -> Mass:
    """For the stage that brings the vehicle in."""
    scene.distractor(
        Length, f"distance that the {where.vehicle} covered the day before", between(15, 90, "km")
    )
    return scene.cause(
        Mass,
        "m",
        f"total mass of the {where.vehicle}",
        where.mass,
        told=(
            f"With its {where.driver}, the {where.vehicle} has a mass of {{}}.",
            f"The <total|all-up> mass of the {where.vehicle} is {{}}.",
        ),
    )


def driving_on(scene: Scene, where: Vehicle, mass: Mass, when: str, symbol: str = "v") -> Driving:
    """The vehicle's state at the end of a stage, whose equations fix its speed."""
    speed = scene.effect(
        Speed,
        symbol,
        f"speed of the {where.vehicle} {when}",
        where.speed.times(0.6, 1.15),
        asked=f"How fast is the {where.vehicle} <moving|travelling|going> {when}?",
    )
    return Driving(mass, speed)


@stage
def cruising_vehicle(scene: Scene, where: Vehicle) -> Driving:
    """The vehicle is simply moving."""
    mass = vehicle_mass(scene, where)
    speed = scene.cause(
        Speed,
        "u",
        f"initial speed of the {where.vehicle}",
        where.speed,
        asked=f"How fast was the {where.vehicle} <going|travelling> <at first|to begin with>?",
    )
    scene.tells(
        f"A {where.vehicle}[ of total mass {mass}] <is travelling|is moving|runs> [at a steady "
        f"{speed}|at a steady speed] along a straight, level {where.way}< {where.place}|>.",
        f"On a <level|flat>, straight {where.way} {where.place}, a {where.vehicle} <holds|keeps "
        f"up|maintains> a constant speed[ of {speed}].",
        f"The {where.driver} of a {where.vehicle} <keeps|holds> it at a steady speed[ of "
        f"{speed}] on a straight and level {where.way} {where.place}.",
    )
    return Driving(mass, speed)
