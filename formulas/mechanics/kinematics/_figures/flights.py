"""Where a launched projectile goes."""

from ipg_env.figures import Point, Sketch, figure, heading, polar, xy

from .launched import RADIUS, arc_of_flight, cliff, direction_at_end, launch, projectile, summit

_START = xy(0, 0)


def _launched(fig: Sketch, at: Point, elevation: float) -> None:
    launch(fig, at, elevation, "Launched.speed", "Launched.angle")
    projectile(fig, at, "Launched.mass")


def _over_level_ground(fig: Sketch, elevation: float, reach: float) -> None:
    landing = xy(reach, 0)
    fig.surface(xy(-1.5, 0), landing + 1)
    top = summit(arc_of_flight(fig, _START, elevation, landing))
    fig.length("H", top, xy(top.real, 0))
    fig.length("R", _START, landing, -0.55)


def landing_velocity(fig: Sketch, path: list[Point]) -> None:
    """The speed and the steepness with which a path meets level ground."""
    end, direction = path[-1], direction_at_end(path)
    with fig.only_if("v"):
        fig.arrow(end - direction, end)
    fig.label("v", end - 0.6 * direction, "e")
    fig.angle(r"\phi", end, heading(end, end - direction), 180, 0.55)


@figure()
def level_flight(fig: Sketch) -> None:
    _over_level_ground(fig, 50, 7.5)
    _launched(fig, _START, 50)


@figure()
def flight_from_a_height(fig: Sketch) -> None:
    edge, landing = xy(0, 2.8), xy(6.2, 0)
    cliff(fig, edge, -3.4)
    fig.surface(xy(-3.8, 0), landing + 1.2)
    landing_velocity(fig, arc_of_flight(fig, edge, 48, landing))
    with fig.only_if("Launched.angle"):
        fig.line(edge, edge + 1.6, pen="dashed")
    _launched(fig, edge, 48)
    fig.length("h", _START, edge, -0.35)
    fig.length("X", _START, landing, -0.55)


@figure()
def clearing_an_obstacle(fig: Sketch) -> None:
    fig.surface(xy(-1.5, 0), xy(10, 0))
    path = arc_of_flight(fig, _START, 54, xy(9.4, 0))
    over = path[30]
    foot, top = xy(over.real, 0), xy(over.real, 1.5)
    fig.rod(foot, top, 0.1, "metal")
    fig.name("{Projectile.obstacle}", foot + xy(0.05, 0.45), "e")
    fig.length("h", foot, top, 0.35)
    fig.length("c", top, over)
    fig.length("x", _START, foot, -0.55)
    ahead = direction_at_end(path[:32])
    fig.vector("v", over, over + ahead, side="ne")
    fig.circle(over, RADIUS, "white", "thin")
    _launched(fig, _START, 54)


@figure()
def flight_over_a_slope(fig: Sketch) -> None:
    climbs = fig.choice("direction") == "up"
    tilt, elevation = (17, 64) if climbs else (-22, 46)
    slope = polar(1, tilt)
    landing = 6.5 * slope
    fig.surface((-3.6 if climbs else -1.2) * slope, landing + (0.8 if climbs else 3) * slope)
    path = arc_of_flight(fig, _START, elevation, landing)
    with fig.only_if("Launched.angle"):
        fig.line(_START, xy(1.5, 0), pen="dashed")
    if climbs:
        vertex = -1.5 * slope
        with fig.only_if(r"\beta"):
            fig.line(vertex, vertex - 2.2, pen="dashed")
        fig.angle(r"\beta", vertex, 180, 180 + tilt, 1.7)
    else:
        vertex = landing + 0.8 * slope
        with fig.only_if(r"\beta"):
            fig.line(vertex, vertex + 2.2, pen="dashed")
        fig.angle(r"\beta", vertex, tilt, 0, 1.5)
    fig.vector("v", landing - direction_at_end(path), landing, side="ne")
    fig.length("R", _START, landing, -0.8 if climbs else -0.55)
    _launched(fig, _START, elevation)


@figure()
def aiming_at_a_target(fig: Sketch) -> None:
    elevation, reach = (36, 9) if fig.choice("arc") == "lower" else (63, 6.5)
    _over_level_ground(fig, elevation, reach)
    launch(fig, _START, elevation, "u", r"\theta")
    projectile(fig, _START)
    fig.box(xy(reach - 0.25, 0), xy(reach + 0.25, 0.06), "black")
    fig.name("target", xy(reach + 0.1, 0.1), "ne")


@figure()
def gentlest_throw(fig: Sketch) -> None:
    foot, target = xy(5.2, 0), xy(5.2, 2.4)
    elevation = 45 + heading(_START, target) / 2
    cliff(fig, target, 3.4)
    fig.surface(xy(-1.5, 0), foot + 3.8)
    path = arc_of_flight(fig, _START, elevation, target)
    fig.vector("v", target - direction_at_end(path), target, side="n")
    launch(fig, _START, elevation, "u")
    projectile(fig, _START, "m")
    fig.dot(target)
    fig.name("target", target + 0.1, "ne")
    fig.length("h", foot, target, 0.35)
    fig.length("d", _START, foot, -0.55)
