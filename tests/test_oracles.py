"""Every stage, in every variant, agrees with an oracle that shares no code with the laws."""

import importlib
import pkgutil
import re
from types import SimpleNamespace

import pytest

from ipg_env.cards.packs import BUILT_IN
from ipg_env.compiler.tracing import trace_variants
from ipg_env.compiler.worlds import model_of
from ipg_env.physics.scene import Stage

from . import oracles

for module in pkgutil.iter_modules(oracles.__path__):
    importlib.import_module(f"{oracles.__name__}.{module.name}")

STAGES = [
    pytest.param(stage, id=f"{name.removesuffix('.py')}/{stage.id}")
    for name in BUILT_IN.files()
    for module in [BUILT_IN.import_file(name)]
    for stage in vars(module).values()
    if isinstance(stage, Stage) and stage.function.__module__ == module.__name__
]


def spelling(symbol):
    return re.sub(r"\W", "", symbol.replace("'", "p")).replace("lambda", "lam")


def causes_of(trace, world):
    regimes = [regime for _, regime in trace.scene.forks]
    choices = zip(trace.scene.choices.items(), regimes, strict=True)
    w = SimpleNamespace(choices=dict(choice for choice, regime in choices if not regime))
    for each in trace.scene.declared:
        value = world[each.quantity.index]
        if each.role == "port":
            port, field = each.phrase.split()
            setattr(vars(w).setdefault(port, SimpleNamespace()), field, value)
        elif each.role in ("cause", "constant"):
            setattr(w, spelling(each.symbol), value)
    return w


@pytest.mark.parametrize("stage", STAGES)
def test_stage_agrees_with_its_oracle(stage):
    for trace in trace_variants(stage):
        effects = {spelling(trace.declared(q).symbol): q for q in trace.having("effect")}
        if not effects:
            assert trace.plain
            continue
        output = trace.output
        forms = [output.quantities[n] for n in output.state[1:]] if output else []
        for world in model_of(trace).worlds[:3]:
            expected = oracles.ORACLES[stage.id](causes_of(trace, world))
            for symbol, quantity in effects.items():
                if symbol in expected or quantity not in forms:
                    assert world[quantity.index] == pytest.approx(
                        expected[symbol], rel=2e-3, abs=0
                    ), f"{quantity.name} in {trace.title}"
