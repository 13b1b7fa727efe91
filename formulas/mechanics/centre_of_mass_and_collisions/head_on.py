"""Collisions along one line."""

from ipg_env.physics import Scene, near, stage

from ...quantities import Length, Mass, Speed
from ..work_energy_power.laws import kinetic_energy
from ..work_energy_power.sliding import Slider, Sliding, sliding_on
from .laws import law_of_restitution, linear_momentum


@stage
def elastic_collision(scene: Scene, body: Sliding, where: Slider) -> Sliding:
    """The body hits a lighter one elastically, and carries on more slowly."""
    scene.introduces("cart")
    other = scene.cause(Mass, "M", "mass of the cart", near(body.mass, 0.2, 0.6))
    after = sliding_on(scene, where, body.mass, "just after it hits the cart")
    struck = scene.effect(Speed, "V", "speed of the cart just after the collision")
    scene.distractor(Length, "length of the cart", where.size)

    total = scene.step(
        "p", "momentum before the collision", linear_momentum([body.mass], [body.speed])
    )
    scene.holds(
        total,
        linear_momentum([body.mass, other], [after.speed, struck]),
        "No outside force acts along the line of motion, so momentum is conserved.",
    )
    scene.holds(
        struck - after.speed,
        law_of_restitution(1, body.speed),
        "In an elastic collision the bodies separate as fast as they approached.",
    )
    gained = scene.step("K_c", "kinetic energy of the cart", kinetic_energy(other, struck))
    scene.shortcut(body.energy, after.energy + gained, "An elastic collision keeps kinetic energy.")
    scene.tells(
        f"The {where.body} then <runs|crashes> head-on into a lighter cart[ of mass {other}] that "
        "stands at rest, free to roll. The collision is perfectly elastic.",
        f"Further on, the {where.body} makes a perfectly elastic, head-on collision with a "
        f"stationary[ {other}] cart, which is lighter and free to move.",
    )
    return after
