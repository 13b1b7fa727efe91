"""Planets, moons and asteroids to visit."""

from dataclasses import dataclass

from ipg_env.physics import Range, Setting, between


@dataclass(frozen=True)
class World(Setting):
    """An airless sphere. Its ranges are narrow, so that any mass and radius suit each other."""

    body: str
    sort: str  # goes before the body: "a rocky planet"
    place: str
    craft: str  # what is put in orbit
    radius: Range
    mass: Range
    gravity: Range
    density: Range
    day: Range = Setting.NO_RANGE
    moon: str = Setting.NO_WORD


World(
    "red planet",
    body="planet",
    sort="dusty red|cold desert|small rocky",
    place="in a nearby star system|that has been chosen for a colony",
    craft="satellite|mapping satellite|orbiter",
    radius=between(3100, 3700, "km"),
    mass=between(5.2e23, 7.5e23, "kg"),
    gravity=between(3.2, 4.2, "m/s^2"),
    density=between(3300, 4600, "kg/m^3"),
    day=between(15, 36, "hour"),
    moon="moon",
)
World(
    "Earth's twin",
    body="planet|exoplanet",
    sort="newly found|barren|volcanic",
    place="of a Sun-like star|many light years away",
    craft="satellite|relay satellite|spacecraft",
    radius=between(5800, 6900, "km"),
    mass=between(4.6e24, 6.8e24, "kg"),
    gravity=between(8, 10.5, "m/s^2"),
    density=between(4800, 5900, "kg/m^3"),
    day=between(14, 40, "hour"),
    moon="moon",
)
World(
    "super-Earth",
    body="planet|exoplanet",
    sort="massive rocky|large, bare|dense",
    place="of a red dwarf star|in a distant star cluster",
    craft="survey craft|space probe",
    radius=between(8500, 10000, "km"),
    mass=between(1.6e25, 2.5e25, "kg"),
    gravity=between(13, 18, "m/s^2"),
    density=between(5800, 7200, "kg/m^3"),
    day=between(12, 45, "hour"),
    moon="moon",
)
World(
    "iron planet",
    body="planet",
    sort="scorched|metal-rich|heavily cratered",
    place="in a science-fiction novel|in a space-flight simulator",
    craft="orbiter|prospecting satellite",
    radius=between(2200, 2600, "km"),
    mass=between(2.4e23, 3.6e23, "kg"),
    gravity=between(3, 4, "m/s^2"),
    density=between(4600, 5600, "kg/m^3"),
    day=between(16, 48, "hour"),
)
World(
    "dwarf planet",
    body="dwarf planet",
    sort="frozen|dim|frost-covered",
    place="far beyond Neptune|at the edge of the Solar System",
    craft="space probe|robotic orbiter",
    radius=between(1000, 1250, "km"),
    mass=between(9e21, 1.6e22, "kg"),
    gravity=between(0.5, 0.8, "m/s^2"),
    density=between(1700, 2500, "kg/m^3"),
    day=between(12, 60, "hour"),
    moon="moon|companion",
)
World(
    "rocky moon",
    body="moon",
    sort="large|grey, cratered|rocky",
    place="of a distant giant planet|that is being surveyed for a base",
    craft="navigation satellite|survey satellite",
    radius=between(1600, 1900, "km"),
    mass=between(6e22, 9e22, "kg"),
    gravity=between(1.3, 1.9, "m/s^2"),
    density=between(3000, 3600, "kg/m^3"),
)
World(
    "icy moon",
    body="moon",
    sort="icy|bright, frozen",
    place="of a ringed planet|in the outer reaches of a star system",
    craft="radar satellite|science orbiter",
    radius=between(680, 820, "km"),
    mass=between(1.8e21, 3.2e21, "kg"),
    gravity=between(0.22, 0.36, "m/s^2"),
    density=between(1200, 1700, "kg/m^3"),
)
World(
    "asteroid",
    body="asteroid|minor planet",
    sort="large, round|stony|ore-bearing",
    place="in a belt of debris|claimed by a mining company",
    craft="mining scout|cargo tug",
    radius=between(230, 280, "km"),
    mass=between(1.7e20, 2.9e20, "kg"),
    gravity=between(0.18, 0.28, "m/s^2"),
    density=between(2700, 3600, "kg/m^3"),
    day=between(5, 14, "hour"),
)
