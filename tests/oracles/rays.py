"""Ray tracing and wave summing, for the oracles of optics."""

import numpy as np
from scipy.optimize import brentq, minimize_scalar


def root(function, low, high):
    return brentq(function, low, high, xtol=1e-30, rtol=1e-12)


def least(function, low, high):
    """Where a function with one dip in the interval is smallest."""
    options = {"xatol": 1e-9 * (high - low)}
    return minimize_scalar(function, bounds=(low, high), method="bounded", options=options).x


def first_dip(function, start, step, skip=0):
    """The first local minimum beyond `start`, after `skip` others."""
    values = [function(start), function(start + step)]
    for n in range(2, 5000):
        values.append(function(start + n * step))
        if values[-3] > values[-2] <= values[-1]:
            if not skip:
                return least(function, start + (n - 2) * step, start + n * step)
            skip -= 1
    raise AssertionError("no minimum")


def threshold(test, good, bad):
    """The edge between a value that passes the test and one that fails it."""
    assert test(good) and not test(bad)
    for _ in range(40):
        middle = (good + bad) / 2
        good, bad = (middle, bad) if test(middle) else (good, middle)
    return good


def heading(angle):
    return np.array([np.cos(angle), np.sin(angle)])


def angle_of(ray):
    return np.arctan2(ray[1], ray[0])


def refract(ray, normal, before, after):
    """Keep the wave vector's part along the surface. None if no wave can go on."""
    along = before * (ray - (ray @ normal) * normal)
    rest = after**2 - along @ along
    return None if rest < 0 else (along + np.sqrt(rest) * normal) / after


def bent(incidence, before, after):
    """The angle of refraction at a flat face, by Fermat's least time, for light entering."""

    # The crossing point is at the origin; find the far end for which that path is the quickest.
    def slope(angle):
        start, end = -heading(incidence), heading(angle)

        def time(y):
            point = np.array([0, y])
            return before * np.hypot(*(point - start)) + after * np.hypot(*(end - point))

        return time(1e-5) - time(-1e-5)

    return root(slope, 0, np.pi / 2)


def critical(dense, rare):
    return threshold(lambda a: refract(heading(a), heading(0), dense, rare) is not None, 0, 1.57)


def through_prism(index, apex, incidence):
    """Directions inside and beyond a prism whose faces' normals head at 0 and at `apex`."""
    inside = refract(heading(incidence), heading(0), 1, index)
    return inside, refract(inside, heading(apex), index, 1)


def thin_prism_turn(index, apex):
    """The deviation by a prism a thousand times thinner, scaled back up."""
    return -1000 * angle_of(through_prism(index, apex / 1000, 0)[1])


def reflectances(incidence, index):
    """Across and in the plane of incidence, by matching the fields at a boundary with air."""
    inside = refract(heading(incidence), heading(0), 1, index)[0]
    outside = np.cos(incidence)
    return [
        np.linalg.solve([[-1, 1], [outside, admittance]], [1, outside])[0] ** 2
        for admittance in (index * inside, inside / index)
    ]


def polarising_angle(index):
    return least(lambda angle: reflectances(angle, index)[1], 0.6, 1.3)


def cross_sphere(point, ray, vertex, curvature, before, after):
    """An exact ray meets a spherical face, whose curvature is positive if it bulges to the left."""

    def beyond(step):
        x, y = point + step * ray
        return x - vertex - curvature * y**2 / (1 + np.sqrt(1 - (curvature * y) ** 2))

    step = (vertex - point[0]) / ray[0]
    for _ in range(3):
        step -= beyond(step) / ray[0]
    point = point + step * ray
    return point, refract(ray, heading(-np.arcsin(curvature * point[1])), before, after)


def axis_crossing(point, ray):
    return point[0] - point[1] * ray[0] / ray[1]


def focus_of_faces(index, outside, front, back):
    """The focal length of a thin lens with these signed curvatures, from one exact ray."""
    point, ray = np.array([-1.0, 1e-4 / max(abs(front), abs(back))]), heading(0)
    point, ray = cross_sphere(point, ray, 0, front, outside, index)
    return axis_crossing(*cross_sphere(point, ray, 0, back, index, outside))


def focus_of_sphere(radius):
    """Where a spherical mirror sends a ray that is parallel to its axis and close to it."""
    normal = heading(1e-4)
    ray = heading(0) - 2 * normal[0] * normal
    return radius - axis_crossing(radius * normal, ray)


def system(*elements):
    """The ray matrix of (gap, focal length) pairs. A mirror is unfolded into a lens."""
    matrix = np.eye(2)
    for gap, focal in elements:
        matrix = np.array([[1, 0], [-1 / focal, 1]]) @ np.array([[1, gap], [0, 1]]) @ matrix
    return matrix


def image(*elements):
    """Where two rays from the tip of a unit object cross again: the distance and the height."""
    (y1, s1), (y2, s2) = (system(*elements) @ [1, slope] for slope in (0, 1))
    distance = (y2 - y1) / (s1 - s2)
    return distance, y1 + s1 * distance


def focus(*elements):
    height, slope = system(*elements) @ [1, 0]
    return -height / slope


def image_speed(gap, focal, speed):
    step = 1e-5 * gap
    return speed * abs(image((gap + step, focal))[0] - image((gap - step, focal))[0]) / (2 * step)


def far_field(places, wavelength, sine, weights=1):
    """The intensity from coherent points along a line, in a direction."""
    return abs(np.sum(weights * np.exp(2j * np.pi * places * sine / wavelength))) ** 2


def two_slits(wavelength, apart, distance, y, first=1, second=1):
    paths = np.hypot(distance, [y - apart / 2, y + apart / 2])
    waves = np.sqrt([first, second]) * np.exp(2j * np.pi * (paths - distance) / wavelength)
    return abs(waves.sum()) ** 2


def dark_fringe(wavelength, apart, distance, number):
    def brightness(y):
        return two_slits(wavelength, apart, distance, y)

    return first_dip(brightness, 0, wavelength * distance / apart / 7.3, number - 1)


def film_reflectance(wavelength, thickness, indices, incidence=0):
    """For one layer, by its characteristic matrix."""
    top, layer, bottom = np.sqrt(np.array(indices) ** 2 - (indices[0] * np.sin(incidence)) ** 2)
    phase = 2 * np.pi * layer * thickness / wavelength
    cos, sin = np.cos(phase), np.sin(phase)
    e, h = np.array([[cos, 1j * sin / layer], [1j * sin * layer, cos]]) @ [1, bottom]
    return abs((top * e - h) / (top * e + h)) ** 2


def dark_ring(wavelength, index, curve, order):
    """The radius of a dark Newton's ring, from the reflectance of the gap."""

    def brightness(gap):
        return film_reflectance(wavelength, gap, (1.7, index, 1.7))

    gap = first_dip(brightness, 0, wavelength / 17, int(order) - 1)
    return np.sqrt(gap * (2 * curve - gap))
