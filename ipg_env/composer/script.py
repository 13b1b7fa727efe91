"""Writing a plan as a self-contained Python script."""

from collections.abc import Iterable, Mapping, Sequence

from ..cards.format import KindCard, UnitCard
from ..cards.numbers import Printed
from .plan import Plan

_NO_SOLUTION = """\
    except ArithmeticError:
        raise ValueError("these values have no solution")"""


def functions_of(plan: Plan) -> dict[str, str]:
    functions: dict[str, str] = {}
    for node in plan.nodes:
        functions |= node.route.functions
    return functions


def write_script(
    plan: Plan,
    functions: Mapping[str, str],
    names: Sequence[str],
    stated: Mapping[int, Printed],
    unstated: Mapping[int, Printed],
    unit: UnitCard,
    phrase: str,
) -> str:
    body = []
    for slot, given in unstated.items():
        body.append(
            f"    {names[slot]} = {given.si!r}  # not given: it cancels, so any value will do"
        )
    for (step, _), (_, _, arguments) in zip(plan.working.steps, plan.working.lines, strict=True):
        body.append(step.card.script.format(*arguments(names)))
    signed = divides = False
    for node in plan.nodes:
        signed |= node.route.signed
        divides |= node.route.divides
    # Only a difference can vanish, for givens that are not zero themselves.
    if signed and divides:
        inner = "\n".join(body).replace("\n    ", "\n        ")
        body = ["    try:", "    " + inner if inner[0] == " " else inner[1:], _NO_SOLUTION]
    target = names[plan.target]
    body += _guard(target, plan.asked.kind, signed=signed)
    givens = [(names[slot], given.value, given.unit) for slot, given in stated.items()]
    return assemble_script(functions.values(), givens, body, target, unit, phrase)


def assemble_script(
    functions: Iterable[str],
    givens: Iterable[tuple[str, float, UnitCard]],
    body: list[str],
    result: str,
    unit: UnitCard,
    phrase: str,
) -> str:
    """`solve()` takes the givens as printed. `body` works in SI, and leaves `result` in SI."""
    head, converting = ["def solve("], []
    for name, value, own in givens:
        head.append(
            f"    {name}={value!r},  # {own.text}" if own.text else f"    {name}={value!r},"
        )
        if own.factor != 1:
            converting.append(f"    {name} *= {own.factor_code}  # to SI")
    head.append(f'):\n    """Return the {phrase}{unit.text and ", in "}{unit.text}."""')
    if unit.factor != 1:
        result += (
            f" / ({unit.factor_code})" if " " in unit.factor_code else f" / {unit.factor_code}"
        )
    solve = "\n".join([*head, *converting, *body, f"    return {result}\n"])
    script = "\n\n\n".join([*functions, solve])
    return "import math\n\n\n" + script if "math." in script else script


def _guard(target: str, kind: KindCard, *, signed: bool) -> list[str]:
    """Refuse an unphysical answer, where other givens could lead to one."""
    if kind.high is None and (kind.low is None or (kind.low == 0 and not signed)):
        return []
    low = "" if kind.low is None else f"{kind.low:g} < "
    high = "" if kind.high is None else f" < {kind.high:.6g}"
    return [
        f"    if not {low}{target}{high}:",
        '        raise ValueError("these values give no physical answer")',
    ]
