"""Impacts as contact forces, streams as many small lumps, and centroids as sums over a mesh."""

import numpy as np
from scipy.integrate import quad
from scipy.optimize import brentq

from . import oracle
from .numerics import run_for, run_until
from .work_energy_power import drive, stopped

MESH = (np.arange(4000) + 0.5) / 4000


def impact(first, second, u, other_u, restitution):
    """Velocities after contact through a spring that unloads more stiffly than it loads."""
    reduced = 1 / (1 / first + 1 / second)

    def rates(force):
        return lambda t, y: [y[1] - y[2], -force(y[0]) / first, force(y[0]) / second]

    _, state = run_until(rates(lambda x: reduced * x), [0, u, other_u], lambda t, y: y[1] - y[2], 3)
    if restitution:
        peak = state[0]

        def unloading(x):
            return reduced * (peak + (x - peak) / restitution**2)

        _, state = run_until(rates(unloading), state, lambda t, y: unloading(y[0]), 3)
    return state[1], state[2]


def energy(*bodies):
    return sum(mass * np.dot(velocity, velocity) / 2 for mass, velocity in bodies)


@oracle
def partly_elastic_collision(w):
    m, u, ahead = w.body.mass, w.body.speed, getattr(w, "U", 0)
    v, struck = impact(m, w.M, u, ahead, w.e)
    return {"v": v, "V": struck, "Q": energy((m, u), (w.M, ahead)) - energy((m, v), (w.M, struck))}


@oracle
def sticking_collision(w):
    m, u, other = w.body.mass, w.body.speed, -getattr(w, "U", 0)
    v, _ = impact(m, w.M, u, other, 0)
    return {"V": v, "Q": energy((m, u), (w.M, other)) - energy((m + w.M, v)), "J": m * (u - v)}


@oracle
def ballast_dropped_aboard(w):
    return {"m_t": w.body.mass + w.M, "v": impact(w.body.mass, w.M, w.body.speed, 0, 0)[0]}


def _through_spring(k, first, second, start, event):
    """Compression and both velocities, for two bodies with a spring between them."""
    return run_until(
        lambda t, y: [y[1] - y[2], -k * y[0] / first, k * y[0] / second],
        start,
        lambda t, y: event(y),
        4 * np.sqrt(first / k),
    )[1]


@oracle
def collision_through_spring(w):
    k = w.spring.stiffness
    x, _, v = _through_spring(k, w.body.mass, w.M, [0, w.body.speed, 0], lambda y: y[1] - y[2])
    return {"x": x, "V": v, "U": quad(lambda s: k * s, 0, x)[0]}


@oracle
def pushed_apart_by_spring(w):
    _, back, v = _through_spring(w.spring.stiffness, w.M, w.m, [w.x, 0, 0], lambda y: y[0])
    return {"v": v, "V": -back}


@oracle
def glancing_off_a_wall(w):
    along, towards = w.body.speed * np.cos(w.theta), w.body.speed * np.sin(w.theta)
    away = -impact(w.body.mass, 1e12, towards, 0, w.e)[0]
    return {
        "v": np.hypot(along, away),
        "varphi": np.arctan2(away, along),
        "J": w.body.mass * (towards + away),
    }


@oracle
def off_centre_collision(w):
    # Find the impulse, along the marker's path, that deflects the body by the stated angle.
    m, u = w.body.mass, np.array([w.body.speed, 0])
    line = np.array([np.cos(w.varphi), -np.sin(w.varphi)])
    kick = brentq(lambda j: np.arctan2(*(u - j * line)[::-1]) - w.theta, 0, 3 * u[0])
    v, struck = u - kick * line, kick * m / w.M
    return {"v": np.hypot(*v), "V": struck, "Q": energy((m, u)) - energy((m, v), (w.M, struck))}


@oracle
def bursting_in_two(w):
    # In the frame of the unbroken body, the pieces get equal and opposite impulses.
    u, rest = np.array([w.body.speed, 0]), w.body.mass - w.m_A
    kick = np.array([w.v_A, 0] if w.choices["way"] == "forwards" else [0, w.v_A]) - u
    other = -kick * w.m_A / rest
    return {"v_B": np.hypot(*(u + other)), "Q": energy((w.m_A, kick), (rest, other))}


@oracle
def sharp_blow(w):
    shape = {
        "steady": np.ones_like(MESH),
        "triangle": 1 - abs(2 * MESH - 1),
        "sine": np.sin(np.pi * MESH),
    }[w.choices["pulse"]]
    return {"F": w.m * w.v / (shape.mean() * w.t), "J": w.m * w.v}


def _on_free_curve(w, mass, start, event, steepness):
    """A particle on the face z = c s² / 2 of a free body; y is s, ds/dt and the body's velocity."""

    def rates(t, y):
        slope = steepness * y[0]
        # The vertical part of the normal force, from the constraint that the two stay in contact.
        lift = (w.g + steepness * y[1] ** 2) / ((1 + slope**2) / mass + slope**2 / w.M)
        return [y[1], -lift * slope * (1 / mass + 1 / w.M), lift * slope / w.M]

    return run_until(rates, start, lambda t, y: event(y), 10)[1]


@oracle
def down_a_free_wedge(w):
    _, relative, wedge = _on_free_curve(w, w.m, [np.sqrt(2 * w.h), 0, 0], lambda y: y[0], 1)
    return {"v": -(relative + wedge), "V": wedge}


@oracle
def up_a_free_ramp(w):
    s, _, ramp = _on_free_curve(w, w.body.mass, [0, w.body.speed, 0], lambda y: y[1], 1)
    return {"H": s**2 / 2, "V": ramp}


@oracle
def on_to_a_free_plank(w):
    m, rub = w.body.mass, w.mu * w.g
    _, (_, v, plank) = run_until(
        lambda t, y: [y[1] - y[2], -rub, rub * m / w.M],
        [0, w.body.speed, 0],
        lambda t, y: min(w.L - y[0], y[1] - y[2]),
        w.body.speed / rub,
    )
    return {"V": plank, "E": energy((m, w.body.speed)) - energy((m, v), (w.M, plank))}


@oracle
def shot_in_flight(w):
    return {"K_b": quad(lambda v: w.m_b * v, 0, w.u)[0]}


@oracle
def recoiling_gun(w):
    _, (_, v) = run_until(lambda t, y: [1 / w.m_b, 1 / w.M_g], [0, 0], lambda t, y: y[0] - w.u, 50)
    return {"V_g": v, "K_g": energy((w.M_g, v))}


@oracle
def through_a_board(w):
    u = w.shot.speed
    time, _, v = drive(lambda x, v: -w.F / w.shot.mass, u, lambda x, v: x - w.d, 2 * w.d / u)
    return {"v_b": v, "a": (u - v) / time}


@oracle
def shot_through_slider(w):
    # A unit force acts between the two until the shot has slowed; the last entry is the heat.
    _, (_, v, heat) = run_until(
        lambda t, y: [-1 / w.shot.mass, 1 / w.m, y[0] - y[1]],
        [w.shot.speed, 0, 0],
        lambda t, y: y[0] - w.w,
        50,
    )
    return {"v": v, "Q": heat}


@oracle
def shot_lodges_in_slider(w):
    v, _ = impact(w.shot.mass, w.M, w.shot.speed, 0, 0)
    mass = w.M + w.shot.mass
    return {"m": mass, "v": v, "Q": w.shot.energy - energy((mass, v))}


@oracle
def ballistic_pendulum(w):
    v, _ = impact(w.shot.mass, w.M, w.shot.speed, 0, 0)
    length = getattr(w, "L", 2)
    angle = drive(lambda x, v: -w.g * np.sin(x / length), v, stopped, 3)[1] / length
    return {"V": v, "theta": angle, "h": length * (1 - np.cos(angle))}


@oracle
def fixed_and_free_targets(w):
    def depth(force, target):
        slowing = force * (1 / w.shot.mass + 1 / target)
        return drive(lambda x, v: -slowing, w.shot.speed, stopped, 2 * w.shot.speed / slowing)[1]

    force = depth(1, np.inf) / w.d_1
    return {"F": force, "d_2": depth(force, w.M)}


@oracle
def one_bounce(w):
    _, _, down = drive(lambda x, v: w.g, 0, lambda x, v: x - w.h, 3)
    up = -impact(w.m, 1e12, down, 0, w.e)[0]
    return {
        "h_1": drive(lambda x, v: -w.g, up, stopped, 3)[1],
        "J": w.m * (down + up),
        "F": w.m * ((down + up) / w.t + w.g),
        "Q": energy((w.m, down)) - energy((w.m, up)),
    }


@oracle
def bouncing_to_rest(w):
    time, _, down = drive(lambda x, v: w.g, 0, lambda x, v: x - w.h, 3)
    speeds = down * np.cumprod(np.full(300, w.e))
    peaks = speeds**2 / (2 * w.g)
    return {
        "h_n": peaks[round(w.n) - 1],
        "s": w.h + 2 * peaks.sum(),
        "T": time + 2 * speeds.sum() / w.g,
    }


@oracle
def static_firing(w):
    return {"m_s": w.mu * w.t_s, "F_s": w.mu * w.t_s * w.u / w.t_s}


def _burn(w, g):
    rate, exhaust = w.engine.rate, w.engine.exhaust
    mass, v = run_for(lambda t, y: [-rate, rate * exhaust / y[0] - g], [w.M_0, 0], w.t)
    return {"M_1": mass, "v": v, "a_0": rate * exhaust / w.M_0 - g, "a": rate * exhaust / mass}


@oracle
def vertical_lift_off(w):
    return _burn(w, w.g)


@oracle
def burn_in_free_space(w):
    return _burn(w, 0)


@oracle
def loading_a_belt(w):
    # Friction of one newton drags a kilogram up to speed, while the belt moves on beneath it.
    time, x, _ = drive(lambda x, v: 1, 0, lambda x, v: v - w.v, 10)
    rate = w.motor.power / (w.v * time)
    return {"mu": rate, "F": rate * time, "P_k": rate * x, "m": rate * w.t}


@oracle
def walking_on_a_boat(w):
    # One unit force acts between walker and craft.
    about = w.choices["about"]
    _, (_, _, drift, back) = run_until(
        lambda t, y: [y[1], 1 / w.m, y[3], 1 / w.M],
        [0, 0, 0, 0],
        lambda t, y: y[0] + y[2] - w.L if about == "distance" else y[1] + y[3] - w.u,
        300,
    )
    return {"d": drift, "V": back}


@oracle
def loaded_rod_balance(w):
    def torque(x):
        return -w.m_A * x + w.m_B * (w.b - x) + w.M * np.mean(w.L * MESH - x)

    return {"x": brentq(torque, 0, w.L)}


@oracle
def disc_with_a_hole(w):
    x, power = w.R * (2 * MESH - 1), 0.5 if w.choices["form"] == "disc" else 1
    slices = (w.R**2 - x**2) ** power - np.clip(w.r**2 - (x - w.d) ** 2, 0, None) ** power
    return {"x": -np.average(x, weights=slices)}


@oracle
def hanging_half_circle(w):
    if w.choices["form"] == "plate":
        y = w.R * np.average(MESH, weights=np.sqrt(1 - MESH**2))
    else:
        y = w.R * np.sin(np.pi * MESH).mean()
    return {"y": y, "d": np.max(w.R * np.cos(np.pi * MESH) + y * np.sin(np.pi * MESH))}


@oracle
def capped_rectangle(w):
    size, widths = (
        (w.b, 1 - MESH) if w.choices["cap"] == "triangle" else (w.R, np.sqrt(1 - MESH**2))
    )
    heights = np.concatenate([w.h * MESH, w.h + size * MESH])
    masses = np.concatenate([np.full(MESH.size, w.m_1 / MESH.size), w.m_2 * widths / widths.sum()])
    return {"y": np.average(heights, weights=masses)}


@oracle
def ornament_of_standard_shape(w):
    shape = w.choices["shape"]
    if shape == "cone":
        return {"y": w.h * np.average(MESH, weights=(1 - MESH) ** 2)}
    if shape == "hemisphere":
        return {"y": w.R * np.average(MESH, weights=1 - MESH**2)}
    latitude = MESH * np.pi / 2
    return {"y": w.R * np.average(np.sin(latitude), weights=np.cos(latitude))}


def _tilted_heights(radius, centre):
    """The height of the centre of mass as a body turns through a right angle on its rim."""
    return radius * np.sin(MESH * np.pi / 2) + centre * np.cos(MESH * np.pi / 2)


@oracle
def ornament_on_a_plinth(w):
    top = w.H + w.ornament.centre
    centre = brentq(lambda y: w.M * np.mean(w.H * MESH - y) + w.ornament.mass * (top - y), 0, top)
    highest = MESH[np.argmax(_tilted_heights(w.ornament.radius, centre))]
    return {"Y": centre, "theta": highest * np.pi / 2}


@oracle
def tipping_an_ornament(w):
    rise = _tilted_heights(w.ornament.radius, w.ornament.centre).max() - w.ornament.centre
    return {"W": w.ornament.mass * w.g * rise}
