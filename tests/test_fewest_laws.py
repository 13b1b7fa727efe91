"""The count is the fewest laws, by linear algebra on the whole scene, with no route search."""

import itertools
from random import Random

import numpy as np
import pytest

from ipg_env.cards.packs import BUILT_IN
from ipg_env.compiler.search import slopes
from ipg_env.compiler.tracing import trace_variants
from ipg_env.composer.joining import join
from ipg_env.composer.library import load_library
from ipg_env.composer.plan import Plan
from ipg_env.composer.pools import Pools
from ipg_env.composer.world import draw_world, roles_in, solve_world
from ipg_env.physics.laws import Call
from ipg_env.physics.scene import Stage

STAGES = {
    stage.id: stage
    for name in BUILT_IN.files()
    for stage in vars(BUILT_IN.import_file(name)).values()
    if isinstance(stage, Stage)
}


def posed(count, number):
    library, random = load_library(), Random(count).random
    pools = Pools(library, None, ())
    while number:
        outline = join(pools, count, None, random)
        # A regime's count takes in the laws of its test, which the target does not need.
        if outline and outline.kind.name != "regime":
            plan = Plan(outline)
            world = draw_world(plan, library, random)
            if world and (answer := solve_world(plan, world)) and roles_in(plan, world, answer):
                number -= 1
                yield plan, world


def equations(plan, world):
    """For every relation of the scene, its law and its gradient over the plan's slots."""
    constants = {}
    for node in plan.nodes:
        card = node.variant.card
        [trace] = [t for t in trace_variants(STAGES[card.stage]) if t.scene.choices == card.choices]
        declared = trace.scene.declared
        slots = [
            constants.setdefault(d.phrase, s) if d.constant else s
            for d, s in zip(declared, node.slots, strict=False)
        ]
        for relation in trace.scene.relations:
            row = np.zeros(len(world.truth))
            np.add.at(row, slots, slopes(relation, [world.truth[slot] for slot in slots]))
            row[
                [
                    constants[plan.slot(s).quantity.phrase]
                    for s in world.givens
                    if plan.slot(s).quantity.phrase in constants
                ]
            ] = 0
            row[list(world.givens)] = 0
            yield relation.right.law.id if isinstance(relation.right, Call) else None, row


def determines(rows, target):
    """Whether the target can't change while all these equations go on holding."""
    if not rows:
        return False
    _, values, directions = np.linalg.svd(np.array(rows), full_matrices=False)
    return np.linalg.norm(directions[values > 1e-7, target]) > 1 - 1e-9


@pytest.mark.parametrize("count", [2, 3, 4, 5, 6])
def test_no_smaller_set_of_laws_fixes_the_target(count):
    for plan, world in posed(count, 150):
        rows = list(equations(plan, world))
        stages = [node.variant.card.stage for node in plan.nodes]
        assert determines([row for _, row in rows], plan.target), stages
        laws = sorted({law for law, _ in rows if law})
        for fewer in itertools.combinations(laws, count - 1):
            assert not determines(
                [row for law, row in rows if law in (None, *fewer)], plan.target
            ), (stages, fewer)
