"""The built-in pack: its laws, its cards, and its breadth."""

import math
from collections import Counter
from random import Random

import pint
import pytest

import ipg_env
from ipg_env import checking
from ipg_env.agent.laws import laws_of
from ipg_env.cards.format import PlanKind
from ipg_env.cards.packs import BUILT_IN
from ipg_env.compiler.dimensions import check_law
from ipg_env.compiler.files import compile_file
from ipg_env.compiler.functions import law_source, rearrangements
from ipg_env.composer.assembly import pose
from ipg_env.composer.filing import filing_of
from ipg_env.composer.joining import join
from ipg_env.composer.library import load_library
from ipg_env.composer.options import Options
from ipg_env.composer.plan import Plan
from ipg_env.composer.pools import Pools
from ipg_env.datasets.statistics import four_grams

LAWS = laws_of(())


@pytest.mark.parametrize("law", LAWS.values(), ids=LAWS)
def test_a_law_is_consistent_and_its_rearrangements_undo_it(law):
    check_law(law)
    if any(many for _, many in law.parameters.values()):
        return
    random = Random(law.id)
    for position in range(len(law.parameters)):
        names = {"math": math}
        roots = rearrangements(law, law.usual_shape, position)
        exec("\n".join([law_source(law), *(root.source for root in roots)]), names)
        for _ in range(30):
            values = [random.uniform(0.2, 1.3) for _ in law.parameters]
            for root in roots:
                try:
                    result = names[law.id](*values)
                    found = names[root.name](result, *values[:position], *values[position + 1 :])
                except (ValueError, TypeError, OverflowError):
                    continue
                if isinstance(found, float) and math.isclose(found, values[position], rel_tol=1e-6):
                    roots = []
        assert not roots, f"no root for parameter {position} ever undoes the law"


def test_the_shipped_cards_are_current():
    """If this fails, run `ipg check --again` and commit formulas/_compiled."""
    for name in BUILT_IN.files():
        stored = BUILT_IN.read(BUILT_IN.stored(name))
        assert stored is not None, name
        assert stored == compile_file(BUILT_IN, name), name


def test_every_law_stage_and_setting_comes_up_and_reads_cleanly():
    cards = {name: BUILT_IN.read(BUILT_IN.stored(name)) for name in BUILT_IN.files()}
    assert checking.check(BUILT_IN, cards).faults == []


def test_breadth():
    problems = [ipg_env.sample((1, 8), index=n) for n in range(20_000)]
    units = pint.UnitRegistry()
    dimensions = {
        unit: units.Quantity(1, unit).dimensionality for unit in {p.unit for p in problems}
    }
    assert len({law for p in problems for law in p.formula_ids}) >= 220
    assert len({stage for p in problems for stage in p.stages}) >= 100
    assert len({setting for p in problems for setting in p.settings}) >= 150
    assert len({(p.formula_ids, dimensions[p.unit]) for p in problems}) >= 8000
    assert len(set().union(*(four_grams(p.question) for p in problems[:1335]))) >= 25_000
    library = load_library()
    assert (
        sum(len({library.formulas[law].domain for law in p.formula_ids}) > 1 for p in problems)
        > 200
    )
    roles = Counter(given.role for p in problems for given in p.givens)
    assert roles.keys() == {"needed", "constant", "cancels", "regime"}
    assert any("not given: it cancels" in p.script for p in problems)


def test_a_regime_goes_every_way():
    library, random = load_library(), Random(0).random
    pools, seen = Pools(library, None, ()), Counter()
    for _ in range(40_000):
        outline = join(pools, 1 + int(random() * 7), PlanKind.regime, random)
        filing = outline and filing_of(outline, library)
        if filing and pose(Plan(outline), filing, library, 4, Options(), random):
            seen.update(piece.variant for piece in outline.pieces)
    cases = [variant for variant in library.variants if variant.open().card.rivals]
    assert len(cases) >= 30
    assert [(v.card.stage, v.card.choices) for v in cases if not seen[v]] == []
