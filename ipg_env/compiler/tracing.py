"""Running a stage on symbols, once for each of its variants."""

from __future__ import annotations

import inspect
from dataclasses import dataclass, fields, replace
from functools import cache, cached_property
from typing import get_type_hints

from ..errors import PackError
from ..physics.laws import Call
from ..physics.scene import Declared, Port, Relation, Scene, Stage
from ..physics.settings import AnySetting, Setting
from ..physics.terms import Quantity, Term
from .dimensions import check_lawless, require_alike
from .steps import quantities_in, unknowns_of

MOST_VARIANTS = 96
MOST_FIELDS = 5


@dataclass(frozen=True, eq=False)
class TracedPort:
    type: type[Port]
    quantities: tuple[Quantity, ...]
    state: tuple[int, ...]
    relations: tuple[Relation, ...]


@dataclass(frozen=True, eq=False)
class Trace:
    stage: Stage
    scene: Scene
    inputs: tuple[TracedPort, ...]
    output: TracedPort | None
    families: tuple[type[Setting], ...]
    reads: tuple[str, ...]

    @property
    def title(self) -> str:
        choices = ", ".join(f"{name}: {option}" for name, option in self.scene.choices.items())
        return f"stage {self.stage.id}" + (f" ({choices})" if choices else "")

    def having(self, *roles: str) -> list[Quantity]:
        return [each.quantity for each in self.scene.declared if each.role in roles]

    def declared(self, quantity: Quantity) -> Declared:
        return self.scene.declared[quantity.index]

    @cached_property
    def own_laws(self) -> list[Relation]:
        """The stage's equations with laws in them, less those that come with its ports."""
        ports = [*self.inputs, *([self.output] if self.output else [])]
        return [
            relation
            for relation in self.scene.relations
            if isinstance(relation.right, Call) and not any(relation in p.relations for p in ports)
        ]

    @property
    def plain(self) -> bool:
        return self.output is not None and not self.inputs and not self.own_laws

    @cached_property
    def laws(self) -> list[str]:
        calls = (relation.right for relation in self.scene.relations)
        return sorted({call.law.id for call in calls if isinstance(call, Call)})

    @property
    def chosen(self) -> tuple[int, ...]:
        """The picks that the cases of one regime have in common."""
        picks = [*self.scene.picks, *[0] * len(self.scene.forks)]
        return tuple(
            p for p, (_, regime) in zip(picks, self.scene.forks, strict=False) if not regime
        )


@cache
def trace_variants(stage: Stage) -> list[Trace]:
    traces: list[Trace] = []
    picks: list[int] = []
    while len(traces) < MOST_VARIANTS:
        traces.append(_trace(stage, tuple(picks)))
        forks = traces[-1].scene.forks
        picks += [0] * (len(forks) - len(picks))
        while picks and picks[-1] + 1 == forks[len(picks) - 1][0]:
            picks.pop()
        if not picks:
            return traces
        picks[-1] += 1
    raise PackError(f"it has more than {MOST_VARIANTS} variants; split it in two")


def _trace(stage: Stage, picks: tuple[int, ...]) -> Trace:
    scene = Scene(picks)
    reads: list[str] = []
    arguments: list[object] = []
    inputs, families = [], []
    hints = get_type_hints(stage.function)
    for name in list(inspect.signature(stage.function).parameters)[1:]:
        hint = hints.get(name)
        if isinstance(hint, type) and issubclass(hint, Port):
            kinds = get_type_hints(hint, include_extras=True)
            values = [scene.port_field(kinds[f.name], f"{name} {f.name}") for f in fields(hint)]
            arguments.append(port := hint(*values))
            inputs.append(_relate(scene, port, incoming=True))
        elif isinstance(hint, type) and issubclass(hint, Setting):
            arguments.append(AnySetting(hint, reads))
            families.append(hint)
            reads.append(f"{hint.__name__}.name")
        else:
            raise PackError(f"its parameter {name} must be annotated as a Port or a Setting")
    result = stage.function(scene, *arguments)
    output = None if result is None else _relate(scene, result, incoming=False)
    trace = Trace(stage, scene, tuple(inputs), output, tuple(families), tuple(reads))
    _check(trace)
    return trace


def _relate(scene: Scene, port: Port, *, incoming: bool) -> TracedPort:
    if not isinstance(port, Port):
        raise PackError("it must return a port or nothing")
    names = [field.name for field in fields(port)]
    values = [getattr(port, name) for name in names]
    title = type(port).__name__
    if not all(isinstance(value, Quantity) for value in values) or len(names) > MOST_FIELDS:
        raise PackError(f"port {title} must hold up to {MOST_FIELDS} quantities and nothing else")
    kinds = get_type_hints(type(port), include_extras=True)
    for name, value in zip(names, values, strict=True):
        require_alike(Scene().port_field(kinds[name], name), value, f"port {title}")
    start = len(scene.relations)
    port.relate(scene)
    if incoming:
        # The stage before has already made these hold.
        scene.relations[start:] = [replace(r, role="shortcut") for r in scene.relations[start:]]
    state = tuple(names.index(name) for name in port.state)
    return TracedPort(type(port), tuple(values), state, tuple(scene.relations[start:]))


def _check(trace: Trace) -> None:
    scene = trace.scene
    for relation in scene.relations:
        require_alike(relation.left, relation.right, f"the equation for {relation.why!r}")
        right = relation.right
        parts: tuple[Term, ...] = right.args if isinstance(right, Call) else (right,)
        for part in (relation.left, *parts):
            check_lawless(part)
    for test in (*scene.required, *scene.preferred, *(case.test for case in scene.cases)):
        require_alike(test.smaller, test.larger, "a condition")
    used = {q for relation in scene.relations for q in unknowns_of(relation)}
    used |= {q for case in scene.cases for q in quantities_in(case.test)}
    used |= set(trace.output.quantities if trace.output else ())
    if idle := [q.name for q in trace.having("cause", "effect", "step") if q not in used]:
        raise PackError(f"no equation uses {', '.join(idle)}")
    if not scene.tellings:
        raise PackError("it has no telling; call scene.tells")
    if not trace.plain and not trace.own_laws:
        raise PackError("it uses no law")
