"""A spring made from part of a longer coil."""

from ipg_env.physics import Scene, between, near, stage

from ...assumptions import IDEAL_SPRINGS
from ...quantities import Length, Stiffness
from ..work_energy_power.sliding import Slider
from .force_laws import stiffness_of_cut_spring
from .laws import springs_in_parallel
from .springs import Spring, natural_length


@stage
def cut_spring(scene: Scene, where: Slider) -> Spring:
    """A coil is cut in two. One piece serves as the spring, or both do, side by side."""
    scene.introduces("spring")
    both = scene.choose("kept", "one piece", "both pieces") == "both pieces"
    part = "shorter piece" if both else "piece that is kept"
    original = scene.cause(
        Stiffness, "k_0", "stiffness of the uncut coil", where.stiffness.times(0.6, 0.4)
    )
    piece = natural_length(scene, where, "l", f"natural length of the {part}")
    uncut = near(piece, 2.2, 3.2) if both else near(piece, 1.4, 2.8)
    whole = scene.cause(Length, "L", "natural length of the uncut coil", uncut)
    # A softer spring could swing through most of its length before a rider slipped.
    stiffness = scene.effect(
        Stiffness, "k", "stiffness of the finished spring", where.stiffness.times(2, 1.3)
    )
    scene.distractor(Length, "diameter of the coil", between(2, 4, "cm"))
    scene.requires(piece < whole)
    if both:
        first = scene.step(
            "k_1", "stiffness of the shorter piece", stiffness_of_cut_spring(original, whole, piece)
        )
        second = scene.step(
            "k_2",
            "stiffness of the longer piece",
            stiffness_of_cut_spring(original, whole, whole - piece),
        )
        scene.holds(stiffness, springs_in_parallel([first, second]))
        # Equal pieces give the least stiffness, so a stiffness fixes the cut only on one side.
        scene.requires(2 * piece < whole)
        use = (
            "The two pieces are mounted side by side, so that both are relaxed together and always "
            "change length equally, to form one spring."
        )
    else:
        scene.holds(stiffness, stiffness_of_cut_spring(original, whole, piece))
        use = "Only one piece is kept, to <serve|be used> as a spring."
    scene.assumes(*IDEAL_SPRINGS)
    scene.tells(
        f"A uniform coil[ of stiffness {original}][, {whole} long when relaxed,] is cut in two. "
        f"{use}[ The {part} is {piece} long when relaxed.]",
        f"A <technician|mechanic> <snips|saws> through a uniform coil[ (force constant {original})]"
        f"[ of natural length {whole}]. {use}[ The relaxed length of the {part} is {piece}.]",
        f"A uniform coil[ with a stiffness of {original}] is too soft, so it is divided into two."
        f"[ Unstretched, the whole coil measured {whole}.] {use}"
        f"[ Relaxed, the {part} measures {piece}.]",
    )
    return Spring(stiffness)
