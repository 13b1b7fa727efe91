"""Checking a pack: that it compiles, reads well, and that all of it really comes up."""

from __future__ import annotations

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random

from .cards.format import WORD, FileCard, PlanKind
from .cards.packs import BUILT_IN, Pack, write
from .compiler.files import compile_file
from .composer.assembly import pose
from .composer.filing import filing_of
from .composer.illustration import drawings_in, part_of, port_names, slots_by_name
from .composer.joining import join
from .composer.library import Library, Piece, Variant, card_of
from .composer.options import Options
from .composer.plan import Plan
from .composer.pools import MOST_FORMULAS, Focus, Pools
from .composer.wording import tell, with_articles
from .errors import PackError
from .figures.parts import SETTING_WORD
from .problem import Problem
from .sandbox import ScriptError, key_of

JOINS_PER_STAGE = 500
MOST_IN_TURN = 4

_SLIPS = {
    "a doubled space": r"  ",
    "a space before punctuation": r" [,.;:?)]|\( ",
    "doubled punctuation": r"[,;:][,.;:]|\.[,;.]|\(\)",
    "a doubled word": r"\b(?P<word>[a-z]+) (?P=word)\b",
    "a sentence without its capital": r"(?:^|[.?] )(?!g =)[a-z]",
    "a wrong article": (
        r"\ba (?!one|eu|u[ns])[aeio][a-z]|\ban (?!hour|rms)[b-df-hj-np-tv-z][a-z]{2}|\w An of|(?:^|"
        r"\. )A (?!(?:is|and|a[st]|in|o[nrf])\b)[aeio]"
    ),
    "a missing space": r"[a-z]{2}[,.;][A-Za-z]{2}",
    "code in the text": r"[_{}\\]",
    "no full stop": r"[^.?)]$",
}
_ANY_SLIP = re.compile("|".join(f"(?P<s{n}>{p})" for n, p in enumerate(_SLIPS.values())))


@dataclass
class Report:
    faults: list[str] = field(default_factory=list)
    problems: dict[str, list[Problem]] = field(default_factory=dict)
    values: dict[str, dict[str, list[float]]] = field(default_factory=dict)  # by stage and name
    laws: list[str] = field(default_factory=list)
    settings: list[str] = field(default_factory=list)


def slip_in(text: str) -> str | None:
    """A mechanical slip of wording, with the words around it."""
    if match := _ANY_SLIP.search(text):
        name = next(name for n, name in enumerate(_SLIPS) if match[f"s{n}"] is not None)
        return f"{name}: …{text[max(0, match.start() - 40) : match.end() + 25]}…"
    return None


def locate(paths: Sequence[Path]) -> tuple[Pack, list[str]]:
    """The pack and its files that `paths` mean: one pack's folder, or parts of the built-in one."""
    resolved = [path.resolve() for path in paths] or [BUILT_IN.folder]
    if all(path.is_relative_to(BUILT_IN.folder) for path in resolved):
        names = [
            name
            for name in BUILT_IN.files()
            if any((BUILT_IN.folder / name).is_relative_to(path) for path in resolved)
        ]
        if not names:
            raise PackError(f"{paths[0]} holds no physics")
        return BUILT_IN, names
    if len(paths) > 1:
        raise PackError("check one pack at a time, by its folder")
    pack = Pack.at(paths[0])
    return pack, pack.files()


def compile_pack(pack: Pack, names: Sequence[str], *, again: bool = False) -> dict[str, FileCard]:
    """Bring the stored cards of these files up to date."""
    stale = [name for name in names if again or not pack.read(pack.stored(name))]
    with ProcessPoolExecutor() if len(stale) > MOST_IN_TURN else nullcontext() as pool:
        list((pool.map if pool else map)(partial(_store, pack), stale))
    cards = {name: card_of(pack, name) for name in names}
    stored = {pack.stored(name) for name in pack.files()}
    for orphan in set(pack.stored("any").parent.glob("*.json.gz")) - stored:
        orphan.unlink()
    return cards


def _store(pack: Pack, name: str) -> None:
    write(compile_file(pack, name), pack.stored(name))


def check(
    pack: Pack, cards: dict[str, FileCard], seed: int = 0, *, figures: bool = False
) -> Report:
    """With `figures`, the report's problems have theirs."""
    every = dict.fromkeys((BUILT_IN, pack))
    library = Library((p, name, card_of(p, name)) for p in every for name in p.files())
    report = Report()
    homes = {stage: name for name, card in cards.items() for stage in card.stages}
    random = Random(seed).random
    posed: set[Variant] = set()
    for stage, name in homes.items():
        variants = [variant for variant in library.variants if variant.card.stage == stage]
        found = _problems_with(stage, variants, library, Random(f"{seed}{stage}"), draws=figures)
        for problem, plan in found:
            report.problems.setdefault(stage, []).append(problem)
            node = next(node for node in plan.nodes if node.variant in variants)
            posed.add(node.variant)
            values = report.values.setdefault(stage, defaultdict(list))
            for own, slot in (*node.body.having("cause"), *node.body.having("effect")):
                unit = slot.kind.working
                value = plan.working.values[node.slots[own]] / unit.factor
                values[f"{slot.quantity.name} ({unit.text})"].append(value)
        faults = [slip for variant in variants for slip in _slips(variant, random)][:2]
        faults += [
            fault for problem in report.problems.get(stage, [])[:25] for fault in _faults(problem)
        ][:2]
        faults += [f"no problem uses it with {v.card.choices}" for v in variants if v not in posed][
            :3
        ]
        faults += _figure_faults(variants)
        if not variants[0].plain and not all(variant.card.has_distractor for variant in variants):
            faults.append("it has no scene.distractor")
        report.faults += [
            f"{pack.folder / name}: stage {stage}: {f}" for f in dict.fromkeys(faults)
        ]

    problems = [problem for found in report.problems.values() for problem in found]
    laws = Counter(law for problem in problems for law in problem.formula_ids)
    settings = Counter(setting for problem in problems for setting in problem.settings)
    for name, card in cards.items():
        report.laws += [law.id for law in card.laws]
        report.settings += [setting.name for setting in card.settings]
        unused = [f"law {law.id}" for law in card.laws if not laws[law.id]]
        unused += [f"setting {s.name!r}" for s in card.settings if not settings[s.name]]
        report.faults += [f"{pack.folder / name}: no problem uses {thing}" for thing in unused]
    for home in sorted({library.stages[stage][:2] for stage in homes}):
        report.faults += [
            f"{pack.folder.joinpath(*home)}: a figure is named {stage}, but no stage here is"
            for stage in drawings_in(pack, *home)
            if library.stages.get(stage, ())[:2] != home
        ]
    return report


def _problems_with(
    stage: str, variants: list[Variant], library: Library, random: Random, *, draws: bool
) -> Iterator[tuple[Problem, Plan]]:
    """Problems that end with the stage, and problems in which it supplies another."""
    outputs = {variant.card.output.name for variant in variants if variant.card.output}
    consumers = {v.card.stage for v in library.variants if not outputs.isdisjoint(v.ports)}
    pools = [Pools(library, None, (), Focus({stage}, ()))]
    pools += [Pools(library, None, (), Focus(consumers, {stage}))] if consumers else []
    for _ in range(JOINS_PER_STAGE + 30 * len(variants)):
        count = random.randint(1, MOST_FORMULAS)
        kind = random.choice([None, None, *PlanKind])
        outline = join(random.choice(pools), count, kind, random.random)
        if outline and any(piece.variant in variants for piece in outline.pieces):
            plan, filing = Plan(outline), filing_of(outline, library)
            options = Options(distractors=random.random() < 0.15, diagrams="illustrate" * draws)
            if filing and (problem := pose(plan, filing, library, 4, options, random.random)):
                yield problem, plan


def _slips(variant: Variant, random: Callable[[], float]) -> Iterator[str]:
    """Tell every passage with every set of givens that a plan can have."""
    body = variant.open().card
    choices = {
        route.givens
        for piece in variant.card.pieces
        for routes in Piece(piece, variant).route_cards().values()
        for route in routes
    }
    for givens in sorted({(), *choices, *((slot,) for each in choices for slot in each)}):
        for prose in (prose for passage in body.tellings for prose in passage):
            parts: list[str] = []
            tell(prose, parts, dict.fromkeys(givens, "2.5 m"), set(givens), random)
            text = re.sub(f"{WORD}.*?{WORD}", lambda word: f"word{word.start()}", "".join(parts))
            if text and (slip := slip_in(with_articles(text).strip())):
                yield slip


def _figure_faults(variants: list[Variant]) -> list[str]:
    known = {name for variant in variants for name in slots_by_name(variant)}
    faults = []
    for variant in variants:
        for offered in ((), tuple(port_names(variant))):
            if part := part_of(variant, offered):
                named = {anchor.quantity for anchor in part.anchors} - {""}
                faults += [
                    f"its figure labels {name}, which is none of {', '.join(sorted(known))}"
                    for name in sorted(named - known)
                ]
                faults += [f"its figure marks {q} with no label" for q in part.marks.keys() - named]
                faults += [
                    f"its figure names {key}, which the stage does not read"
                    for anchor in part.anchors
                    for key in SETTING_WORD.findall(anchor.words)
                    if key not in variant.card.reads
                ]
    return faults


def _faults(problem: Problem) -> Iterator[str]:
    if slip := slip_in(problem.question):
        yield slip
    try:
        if not math.isclose(key_of(problem.script), problem.answer, rel_tol=1e-9):
            yield f"its script misses the answer in: {problem.question}"
    except ScriptError as error:
        yield f"its script fails with {error} in: {problem.question}"
