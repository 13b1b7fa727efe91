"""Writing a plan as a self-contained Python script."""

from collections.abc import Mapping

from ..cards.code import FIND_ROOT
from ..cards.format import KindCard, UnitCard
from ..cards.numbers import Printed
from .plan import Plan


def functions_of(plan: Plan) -> dict[str, str]:
    functions = {}
    for node in plan.nodes:
        sources = node.variant.card.functions
        for step in (*node.route.early, *node.route.late):
            for name in step.card.functions:
                functions[name] = sources[name]
            if step.card.guesses:
                functions["find_root"] = FIND_ROOT
    return functions


def write_script(
    plan: Plan,
    functions: Mapping[str, str],
    names: Mapping[int, str],
    stated: Mapping[int, Printed],
    unstated: Mapping[int, Printed],
    unit: UnitCard,
    phrase: str,
) -> str:
    head, body = ["def solve("], []
    for slot, given in stated.items():
        name, own = names[slot], given.unit
        head.append(
            f"    {name}={given.value!r},  # {own.text}"
            if own.text
            else f"    {name}={given.value!r},"
        )
        if own.factor != 1:
            body.append(f"    {name} *= {own.factor_code}  # to SI")
    for slot, given in unstated.items():
        body.append(
            f"    {names[slot]} = {given.si!r}  # not given: it cancels, so any value will do"
        )
    for step, (_, _, arguments) in zip(plan.steps, plan.working.lines, strict=True):
        body.append(step.card.script.format(*arguments(names)))  # type: ignore[arg-type]
    target = names[plan.target]
    body += _guard(plan, target, plan.slot(plan.target).kind)
    divisor = f"({unit.factor_code})" if " " in unit.factor_code else unit.factor_code
    body.append(f"    return {target}" if unit.factor == 1 else f"    return {target} / {divisor}")
    head += ["):", f'    """Return the {phrase}{unit.text and f", in {unit.text}"}."""']
    script = "\n\n\n".join([*functions.values(), "\n".join(head + body)]) + "\n"
    return "import math\n\n\n" + script if "math." in script else script


def _guard(plan: Plan, target: str, kind: KindCard) -> list[str]:
    """Refuse an unphysical answer, where other givens could lead to one."""
    if kind.high is None and (
        kind.low is None or (kind.low == 0 and not any([s.signed for s in plan.steps]))
    ):
        return []
    low = "" if kind.low is None else f"{kind.low:g} < "
    high = "" if kind.high is None else f" < {kind.high:.6g}"
    return [
        f"    if not {low}{target}{high}:",
        '        raise ValueError("these values give no physical answer")',
    ]
