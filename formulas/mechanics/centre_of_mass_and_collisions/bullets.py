"""Bullets: how they are fired, and what they hit."""

from dataclasses import dataclass

from ipg_env.physics import Port, Range, Scene, Setting, between, cos, near, stage

from ...assumptions import LIGHT_STRINGS
from ...constants import GRAVITY
from ...quantities import Acceleration, Angle, Energy, Force, Length, Mass, Speed
from ..kinematics.laws import speed_after_displacement
from ..newtons_laws.laws import newtons_second_law
from ..work_energy_power.laws import (
    gravitational_potential_energy,
    kinetic_energy,
    work_of_constant_force,
)
from ..work_energy_power.sliding import Slider, Sliding, sliding_on
from .impact_laws import energy_lost_in_collision
from .laws import linear_momentum


@dataclass(frozen=True)
class Firearm(Setting):
    shot: str
    gun: str
    mass: Range
    speed: Range
    gun_mass: Range
    barrel: Range


Firearm(
    "rifle range",
    "bullet|rifle bullet",
    "rifle|test rifle",
    between(7, 14, "g"),
    between(380, 800, "m/s"),
    between(3, 5.5, "kg"),
    between(50, 70, "cm"),
)
Firearm(
    "forensic laboratory",
    "bullet|lead slug",
    "pistol|revolver",
    between(6, 15, "g"),
    between(240, 430, "m/s"),
    between(0.8, 1.4, "kg"),
    between(10, 18, "cm"),
)
Firearm(
    "museum musket",
    "musket ball|lead ball",
    "musket|replica musket",
    between(18, 32, "g"),
    between(200, 400, "m/s"),
    between(4, 5.5, "kg"),
    between(90, 115, "cm"),
)


@dataclass(frozen=True)
class Shot(Port):
    """The shot has been introduced, and is flying horizontally at a steady speed."""

    mass: Mass
    speed: Speed
    energy: Energy

    state = ("speed", "energy")

    def relate(self, scene: Scene) -> None:
        scene.holds(self.energy, kinetic_energy(self.mass, self.speed))


def _loaded(scene: Scene, gun: Firearm) -> Shot:
    scene.assumes(
        f"Neglect the effects of gravity and the air on the {gun.shot} in flight.",
        f"In free flight the {gun.shot} neither slows nor drops <noticeably|appreciably>.",
    )
    mass = scene.cause(Mass, "m_b", f"mass of the {gun.shot}", gun.mass)
    speed = scene.cause(
        Speed,
        "u",
        f"speed at which the {gun.shot} is fired",
        gun.speed,
        asked=f"How fast was the {gun.shot} <fired|travelling at first>?",
    )
    return Shot(
        mass, speed, scene.effect(Energy, "K_b", f"kinetic energy of the {gun.shot} as fired")
    )


@stage
def shot_in_flight(scene: Scene, gun: Firearm) -> Shot:
    """The shot is simply flying."""
    shot = _loaded(scene, gun)
    scene.tells(
        f"A {gun.shot}[ of mass {shot.mass}] is fired horizontally[ at {shot.speed}].",
        f"A clamped {gun.gun} <sends|fires> a[ {shot.mass}] {gun.shot} along a level line"
        f"[ with a speed of {shot.speed}].",
        f"In a ballistics <test|trial>, a[ {shot.mass}] {gun.shot} <flies|travels> horizontally"
        f"[ at {shot.speed}].",
    )
    return shot


@stage
def recoiling_gun(scene: Scene, gun: Firearm) -> Shot:
    """A free gun recoils with the momentum that it gives the shot."""
    shot = _loaded(scene, gun)
    mass = scene.cause(Mass, "M_g", f"mass of the empty {gun.gun}", gun.gun_mass)
    recoil = scene.effect(
        Speed,
        "V_g",
        f"recoil speed of the {gun.gun}",
        told=f"The {gun.gun} <recoils|kicks back> at {{}}.",
        asked=f"How fast does the {gun.gun} recoil?",
    )
    energy = scene.effect(Energy, "K_g", f"kinetic energy of the recoiling {gun.gun}")
    scene.distractor(Length, "length of the barrel", gun.barrel)
    scene.holds(
        0,
        linear_momentum([shot.mass, mass], [shot.speed, -recoil]),
        "The total momentum is zero before the shot, and so after it.",
    )
    scene.holds(energy, kinetic_energy(mass, recoil))
    scene.assumes(
        "Ignore the mass of the powder and its gases.", "The propellant's mass is negligible."
    )
    scene.tells(
        f"A {gun.gun}[ of mass {mass}], at rest and free to recoil, fires a {gun.shot}"
        f"[ of mass {shot.mass}] horizontally[ at {shot.speed} over the ground].",
        f"A[ {shot.mass}] {gun.shot} is fired on the level[, with a ground speed of {shot.speed},] "
        f"from a stationary[ {mass}] {gun.gun} that can slide back without friction.",
        f"To study recoil, a[ {mass}] {gun.gun} is laid at rest on smooth, level rails and set "
        f"off remotely. The[ {shot.mass}] {gun.shot} flies out parallel to the rails"
        f"[, passing them at {shot.speed}].",
    )
    return shot


@stage
def through_a_board(scene: Scene, shot: Shot, gun: Firearm) -> Shot:
    """A fixed board takes part of the shot's energy."""
    scene.introduces("board")
    depth = scene.cause(
        Length, "d", "thickness of the board", between(2, 8, "cm"), asked="How thick is the board?"
    )
    force = scene.cause(
        Force, "F", "resisting force in the board", near(shot.energy / depth, 0.25, 0.6, "kN")
    )
    speed = scene.effect(
        Speed,
        "v_b",
        f"speed of the {gun.shot} as it leaves the board",
        told=f"The {gun.shot} <emerges from|comes out of> the board at {{}}.",
    )
    energy = scene.effect(Energy, "K_e", f"kinetic energy of the {gun.shot} as it leaves the board")
    slowing = scene.effect(
        Acceleration, "a", "magnitude of the deceleration in the board", measurable=False
    )
    scene.distractor(Length, "width of the board", between(15, 60, "cm"))
    scene.holds(
        shot.energy - energy,
        work_of_constant_force(force, depth, 0),
        "The kinetic energy lost is the work done against the board.",
    )
    scene.holds(force, newtons_second_law(shot.mass, slowing))
    scene.shortcut(speed, speed_after_displacement(shot.speed, -slowing, depth))
    scene.tells(
        f"The {gun.shot} <goes|passes> squarely through a fixed board[ {depth} thick], which "
        f"resists it with a constant force[ of {force}].",
        f"A <clamped|firmly held> wooden board[ of thickness {depth}] stands at right angles to "
        f"the line of fire. The {gun.shot} <pierces|bores through> it against a steady resistance"
        f"[ of {force}].",
        f"On its way the {gun.shot} is slowed, but not stopped or turned, by a uniform force"
        f"[ of {force}] as it crosses[ {depth} of| the thickness of] a rigidly mounted board.",
    )
    return Shot(shot.mass, speed, energy)


@stage
def shot_through_slider(scene: Scene, shot: Shot, gun: Firearm, where: Slider) -> Sliding:
    """The shot passes through a body at rest, and leaves it some momentum."""
    scene.assumes(
        f"Treat the {where.body} as a particle, and ignore any friction or drag not mentioned."
    )
    mass = scene.cause(Mass, "m", f"mass of the {where.body}", where.mass, between(0.4, 3.4, "kg"))
    out = scene.cause(
        Speed,
        "w",
        f"speed of the {gun.shot} as it comes out of the {where.body}",
        near(shot.speed, 0.2, 0.7),
        asked=f"How fast does the {gun.shot} come out of the {where.body}?",
    )
    body = sliding_on(scene, where, mass, f"just after the {gun.shot} has passed through")
    lost = scene.effect(
        Energy,
        "Q",
        f"total kinetic energy lost as the {gun.shot} passes through the {where.body}",
        measurable=False,
    )
    scene.distractor(Length, f"height of the {where.body} itself", where.size)
    total = scene.step(
        "p", f"momentum of the arriving {gun.shot}", linear_momentum([shot.mass], [shot.speed])
    )
    scene.holds(
        total,
        linear_momentum([shot.mass, mass], [out, body.speed]),
        "Momentum is conserved during the brief passage.",
    )
    kept = scene.step(
        "K_w", f"kinetic energy of the departing {gun.shot}", kinetic_energy(shot.mass, out)
    )
    scene.holds(lost, shot.energy - kept - body.energy, "Compare the energies before and after.")
    scene.requires(body.speed < out)
    scene.tells(
        f"The {gun.shot} <tears|passes> straight through a {where.body}[ of mass {mass}] at rest "
        f"on a smooth, level {where.surface}[, coming out at {out}]. The passage takes a "
        "negligible time and removes no material.",
        f"A[ {mass}] {where.body} stands still on a frictionless horizontal {where.surface}, in "
        f"the line of fire. In an instant the {gun.shot} is through it and flying on along the "
        f"same line[ at {out}]; neither loses any mass.",
        f"Resting on a smooth, flat {where.surface}, a[ {mass}] {where.body} is set sliding when "
        f"the {gun.shot} drills through it, undeflected and almost instantly[, to emerge "
        f"at {out}]. "
        "Both masses are unchanged.",
    )
    return body


@stage
def shot_lodges_in_slider(scene: Scene, shot: Shot, gun: Firearm, where: Slider) -> Sliding:
    """The shot stays in a body at rest, and the two move off together."""
    scene.assumes(
        f"Treat the {where.body} as a particle, and ignore any friction or drag not mentioned."
    )
    own = scene.cause(
        Mass, "M", f"mass of the {where.body} before it is hit", where.mass, between(0.6, 3.4, "kg")
    )
    mass = scene.effect(
        Mass,
        "m",
        f"mass of the {where.body} with the {gun.shot} in it",
        askable=False,
        measurable=False,
    )
    body = sliding_on(scene, where, mass, f"just after the {gun.shot} has lodged in it")
    lost = scene.effect(
        Energy, "Q", f"total kinetic energy lost as the {gun.shot} lodges", measurable=False
    )
    scene.distractor(Length, f"height of the {where.body} itself", where.size)
    scene.holds(mass, own + shot.mass, "The two now move as one.")
    total = scene.step(
        "p", f"momentum of the arriving {gun.shot}", linear_momentum([shot.mass], [shot.speed])
    )
    scene.holds(
        total, linear_momentum([mass], [body.speed]), "Momentum is conserved in the brief impact."
    )
    scene.holds(lost, shot.energy - body.energy, "Compare the energies before and after.")
    scene.shortcut(lost, energy_lost_in_collision(shot.mass, own, shot.speed, 0))
    scene.tells(
        f"The {gun.shot} <lodges|buries itself> almost instantly in a {where.body}[ of mass {own}] "
        f"at rest on a smooth, level {where.surface}. From then on the two count as one body.",
        f"A[ {own}] {where.body}, lying still on a frictionless horizontal {where.surface}, stops "
        f"the {gun.shot} within itself in an instant. Its later motion and energy include the "
        f"{gun.shot}'s.",
        f"Struck by the {gun.shot}, which at once <embeds itself|sticks fast> and is thereafter "
        f"reckoned part of it, a stationary[ {own}] {where.body} slides off along a smooth, flat "
        f"{where.surface}.",
    )
    return body


@stage
def ballistic_pendulum(scene: Scene, shot: Shot, gun: Firearm) -> None:
    """Momentum is conserved in the impact, and energy in the swing."""
    reading = scene.choose("reading", "height", "angle")
    g = scene.constant(GRAVITY)
    mass = scene.cause(Mass, "M", "mass of the hanging block", between(1.5, 6, "kg"))
    speed = scene.effect(Speed, "V", "speed of the hanging block just after the impact")
    scene.distractor(Length, "width of the hanging block", between(12, 20, "cm"))
    total = scene.step(
        "p", f"momentum of the arriving {gun.shot}", linear_momentum([shot.mass], [shot.speed])
    )
    scene.holds(
        total,
        linear_momentum([shot.mass + mass], [speed]),
        "The impact is over before the block has moved far, so momentum is conserved.",
    )
    energy = scene.step(
        "K", "kinetic energy at the start of the swing", kinetic_energy(shot.mass + mass, speed)
    )
    if reading == "height":
        rise = scene.effect(
            Length,
            "h",
            "height through which the block rises",
            between(2, 60, "cm"),
            told="The block <swings up|rises> through a vertical height of {}.",
            asked="Through what vertical height does the block <rise|swing>?",
        )
        cords = "long vertical cords"
        gained = gravitational_potential_energy(shot.mass + mass, g, rise)
    else:
        length = scene.cause(Length, "L", "length of the cords", between(0.8, 2.5, "m"))
        angle = scene.effect(
            Angle,
            r"\theta",
            "greatest angle of the cords to the vertical",
            between(10, 65, "deg"),
            told="The cords swing out to {} from the vertical.",
        )
        cords = f"equal vertical cords[, each {length} long]"
        gained = gravitational_potential_energy(shot.mass + mass, g, length * (1 - cos(angle)))
    scene.holds(energy, gained, "In the swing, the kinetic energy becomes potential energy.")
    scene.assumes(*LIGHT_STRINGS)
    scene.tells(
        f"The {gun.shot} <lodges|embeds itself> almost instantly in a wooden block[ of "
        f"mass {mass}] "
        f"that hangs at rest from {cords}. The block swings up without turning.",
        f"A ballistic pendulum <catches|stops> the {gun.shot}. Its[ {mass}] block, which was at "
        f"rest on {cords}, keeps the {gun.shot} and swings away, staying level.",
        f"In the line of fire, a[ {mass}] block is suspended at rest by {cords}. The {gun.shot} "
        "lodges before the block has moved appreciably, and the two then swing without rotating.",
    )


@stage
def fixed_and_free_targets(scene: Scene, shot: Shot, gun: Firearm) -> None:
    """Two trials: a shot goes less deep into a block that is free to move."""
    mass = scene.cause(Mass, "M", "mass of each sample", near(shot.mass, 4, 12, "g"))
    fixed = scene.cause(
        Length,
        "d_1",
        "depth of penetration in the clamped sample",
        between(2, 6, "cm"),
        told=f"The {gun.shot} goes {{}} into the clamped sample.",
        asked=f"How deep does the {gun.shot} go into the clamped sample?",
    )
    free = scene.effect(
        Length,
        "d_2",
        "depth of penetration in the free sample",
        told="The free sample is penetrated to a depth of {}.",
        asked="How deeply is the free sample penetrated?",
    )
    force = scene.effect(Force, "F", "resisting force in the samples")
    scene.distractor(Length, "length of each sample", between(7, 10, "cm"))
    scene.holds(
        shot.energy,
        work_of_constant_force(force, fixed, 0),
        "In the clamped sample, the resistance takes all the kinetic energy.",
    )
    lost = scene.step(
        "Q",
        "kinetic energy lost in the free sample",
        energy_lost_in_collision(shot.mass, mass, shot.speed, 0),
        "The free sample moves off, so only the energy of the relative motion is lost.",
    )
    scene.holds(
        lost, work_of_constant_force(force, free, 0), "That loss is the force times the depth."
    )
    scene.tells(
        f"The {gun.shot} is stopped inside a clamped sample of armour composite[ of mass {mass}]. "
        "An identical shot, arriving at the same speed, lodges in an identical sample that is at "
        "rest but free to move. The resisting force is constant, and the same in both.",
        f"Two like samples[, each of mass {mass},] resist penetration with the same constant "
        f"force. The {gun.shot} lodges in one, which is clamped. An identical {gun.shot}, "
        "moving just as fast, lodges in the other, which stands free on a smooth table.",
        f"The {gun.shot} buries itself in a[ {mass}] sample held in a clamp. The test is repeated "
        "exactly, except that the fresh sample is left free to fly off from rest. Take the "
        "resistance as one constant force throughout.",
    )
