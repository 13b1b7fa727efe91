"""What the agent says to the model."""

import json
from collections.abc import Iterable
from typing import Any

from ..composer.library import Library
from .replies import Analysis
from .seeds import Seed

_ANALYSE = """\
You are preparing to write new physics problems in the spirit of this seed problem.

Seed{chapter}: {question}

Its solution: {solution}

New problems may use only the laws of this library, listed by chapter:
{chapters}

Reply with one JSON object:
- "principles": the physical ideas that the seed rests on.
- "scenarios": eight varied real-world situations, each in one sentence, in which those ideas \
apply. None should be the seed's own.
- "chapters": two to four chapter names from the list. Include the chapters of all the basic laws \
that such problems need, and one that would combine well with them.
- "variables": the quantities likely to occur, each as {{"name", "unit", "low", "high"}}, with the \
range that is realistic in these scenarios. Write units like "m/s^2", and "" for a pure number.
- "skip_reason": "". A conceptual or many-part seed is usable if its ideas can yield problems with \
one numerical answer. Only if they can't, or the library lacks the physics, give the reason here."""

_WRITE = """\
Write one original physics problem that needs exactly {count} different laws from this list.

{laws}

Ideas to test: {principles}
Scenario: {scenario}
Realistic values: {variables}
{avoid}
Reply with one JSON object, like this one for two laws:
{example}

The question:
- asks for one number, and states every assumption, direction and constant that a solver needs;
- has {{name}} wherever a given stands. That becomes the value with its unit. Write no other \
numerals;
- must stay true and sensible for any values within the givens' ranges, since they will be redrawn;
- does not name the answer's unit, which is added for you.

The givens are round numbers, and each must move the answer noticeably. Mark constants of nature \
with "constant": true. The target's "low" and "high" bound a realistic answer.

The script:
- is one function, solve, whose parameters are the givens' names. They arrive in SI, angles in \
radians, and it returns the target in SI. Convert nothing;
- calls the laws, which are already defined. To solve a law for one of its parameters, call \
law__for_parameter(the law's result, the other parameters in order). Parameters in [brackets] \
take lists, and those laws have no such form;
- uses plain arithmetic only for sums, geometry and ratios of like quantities. Any other product, \
such as mass times gravity, must be a call of a law;
- is made of assignments, each with a short comment that gives the idea of the step. It may use \
math.sqrt, sin, cos, tan, asin, acos, atan, exp, log and pi, but no imports, loops or other \
functions;
- states each condition on which the physics rests as: if a >= b: raise ValueError("why");
- solves simultaneous equations as: def mismatch(x: "m/s^2"): ...; return left - right, and then \
x = find_root(mismatch, 1.0), with the unknown's SI unit and a rough guess."""

_EXAMPLE = {
    "formula_ids": ["elastic_potential_energy", "kinetic_energy"],
    "givens": [
        {"name": "stiffness", "unit": "N/m", "low": 200, "high": 600, "value": 350},
        {"name": "compression", "unit": "cm", "low": 3, "high": 8, "value": 4.5},
        {"name": "mass", "unit": "g", "low": 60, "high": 90, "value": 80},
    ],
    "target": {"name": "speed", "unit": "m/s", "low": 1, "high": 9},
    "script": "def solve(stiffness, compression, mass):\n"
    "    energy = elastic_potential_energy(stiffness, compression)  # The spring stores energy.\n"
    "    speed = kinetic_energy__for_speed(energy, mass)  # All of it becomes kinetic energy.\n"
    "    return speed",
    "question": "The light spring of a pinball plunger, of stiffness {stiffness}, is pulled back "
    "by {compression} and released. It pushes a {mass} slug from rest along a smooth, level lane. "
    "How fast is the slug moving when it leaves the spring?",
}

_REPAIR = """\
The problem was not accepted:
{trace}
Send the whole JSON object again, corrected."""

_RETELL = """\
Rewrite this physics problem in fresh words, as a good textbook would put it. Change the voice and \
the order of the facts freely, and the objects too if the physics stays exactly the same. Keep \
every number with its unit exactly as it is written, and add no numeral. Keep every assumption, \
and ask for the same quantity in the same unit. Give no hint.

{question}

Reply with one JSON object: {{"question": "..."}}"""


def analyse(seed: Seed, library: Library) -> str:
    listing = (
        f"- {chapter}: "
        f"{', '.join(law for law, f in library.formulas.items() if f.chapter == chapter)}"
        for chapter in library.chapters
    )
    return _ANALYSE.format(
        chapter=f" ({seed.chapter})" if seed.chapter else "",
        question=seed.question,
        solution=seed.solution or "(not given)",
        chapters="\n".join(listing),
    )


def write(
    analysis: Analysis,
    scenario: str,
    count: int,
    laws: Iterable[str],
    taken: list[str],
    library: Library,
) -> str:
    def entry(law: str) -> str:
        card = library.formulas[law].card
        parameters = ", ".join(
            f"[{name}]" if "[" in unit else name for name, unit in card.parameters.items()
        )
        body = "; ".join(line.strip() for line in card.source.splitlines()[2:]).replace(
            "return ", ""
        )
        return f"{law}({parameters}) = {body.replace('math.', '')}  # {card.statement}"

    return _WRITE.format(
        count=count,
        laws="\n".join(map(entry, laws)),
        principles="; ".join(analysis.principles),
        scenario=scenario,
        variables="; ".join(
            f"{v.name} {v.low:g} to {v.high:g} {v.unit}".strip() for v in analysis.variables
        ),
        avoid=f"Already written, so choose other laws or another target: {'; '.join(taken)}\n"
        * bool(taken),
        example=json.dumps(_EXAMPLE),
    )


def repair(trace: dict[str, Any]) -> str:
    return _REPAIR.format(trace=json.dumps(trace, ensure_ascii=False))


def retell(question: str) -> str:
    return _RETELL.format(question=question)
