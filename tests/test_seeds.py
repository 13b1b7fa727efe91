"""The composer poses the physics of each problem in examples/seeds.csv."""

from random import Random

import pytest

from ipg_env.composer.assembly import pose
from ipg_env.composer.filing import filing_of
from ipg_env.composer.joining import join
from ipg_env.composer.library import load_library
from ipg_env.composer.options import Options
from ipg_env.composer.plan import Plan
from ipg_env.composer.pools import Focus, Pools

# For each seed in turn, the stages of its scene.
SCENES = """
rocket_burnout
passing_three_markers
crossing_with_least_drift
cord_goes_slack
accelerating_lift atwood_in_lift
pulled_until_lift_off
dropping_ballast
easiest_pull
spring_launch rough_patch up_and_back
collar_and_counterweight
buffer_on_incline
turning_steadily whirled_on_two_strings
leaving_a_dome
shot_through_slider rough_patch off_the_edge
up_a_free_ramp
shaped_roller rolling_off_roof
heavy_pulley
rolls_or_slips
bowled_at_a_target
mounting_a_step
hanging_charged_balls
closest_approach
dielectric_slid_in capacitors_share_charge
two_batteries
rheostat_across_resistor
bar_on_sloping_rails
two_lenses_apart
mirror_at_two_distances
least_incidence_on_prism
unequal_slits
"""


@pytest.mark.parametrize("scene", SCENES.strip().splitlines())
def test_a_seeds_scene_is_posed(scene):
    library, random, stages = load_library(), Random(0), scene.split()
    pools = Pools(library, None, (), Focus({stages[-1]}, stages))
    for _ in range(5000):
        outline = join(pools, random.randint(2, 10), None, random.random)
        if outline and (filing := filing_of(outline, library)):
            problem = pose(Plan(outline), filing, library, 4, Options(), random.random)
            if problem and set(stages) <= set(problem.stages):
                return
    pytest.fail("it was never posed")
