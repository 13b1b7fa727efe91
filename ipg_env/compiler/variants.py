"""Compiling a stage into a card for each of its variants."""

from collections import Counter

import msgspec
from msgspec import Raw
from msgspec.json import encode

from ..cards.format import PieceBody, PieceCard, PortCard, VariantBody, VariantCard
from ..errors import PackError
from ..physics.scene import Stage
from .measures import kind_card
from .pieces import Piece, PieceFinder
from .prose import mentioned, parse, plain
from .tracing import Trace, TracedPort, trace_variants
from .worlds import model_of

# A stage keeps about this many pieces of each sort, shared among its variants.
PIECES_PER_STAGE = 90


def stage_cards(stage: Stage) -> list[VariantCard]:
    traces = trace_variants(stage)
    most = max(4, min(36, PIECES_PER_STAGE // len(traces)))
    finders, pieces = {}, {}
    for trace in traces:
        try:
            finders[trace] = PieceFinder(model_of(trace), _rivals(trace, traces))
            pieces[trace] = finders[trace].find(99 if trace.scene.cases else most)
        except PackError as error:
            choices = ", ".join(f"{k}: {v}" for k, v in trace.scene.choices.items())
            raise PackError(f"with {choices}: {error}" if choices else str(error)) from None
    kept = {trace: _in_every_case(trace, traces, pieces) for trace in traces}
    if barren := [trace.title for trace in traces if not kept[trace]]:
        raise PackError(
            f"{barren[0]} poses no sound problem: each has a given or a law that barely matters, "
            "is ill-conditioned or has two answers, or, in a regime, has one answer for both cases"
        )
    # Each distinct problem of a stage is about as likely as the next, but a stage with a hundred
    # of them comes up only ten times as often as a stage with one.
    alike = Counter(_likeness(trace, piece) for trace in traces for piece in kept[trace])
    sorts = Counter(likeness[0] for likeness in alike)
    return [
        _card(
            trace,
            finders[trace],
            {
                n: _coverage(trace, piece) / alike[likeness] / sorts[likeness[0]] ** 0.5
                for n, piece in enumerate(kept[trace])
                for likeness in [_likeness(trace, piece)]
            },
            kept[trace],
            _rivals(trace, traces),
        )
        for trace in traces
    ]


def _coverage(trace: Trace, piece: Piece) -> float:
    """A long story for the sake of one small corner of it should be rare."""
    return min(1.0, 1.5 * max(1, len(piece.usual.laws)) / max(1, len(trace.laws))) ** 2


def _likeness(trace: Trace, piece: Piece) -> tuple[object, ...]:
    part = piece.part
    dimension = part.target and kind_card(part.target.kind).dimension
    laws = tuple(trace.laws[n] for n in piece.usual.laws)
    sort = part.last, part.backward, part.back_port, bool(part.hidden) and not part.target
    return sort, laws, dimension


def _siblings(trace: Trace, traces: list[Trace]) -> list[Trace]:
    """The other cases of the same regime."""
    return [other for other in traces if other is not trace and other.chosen == trace.chosen]


def _in_every_case(
    trace: Trace, traces: list[Trace], pieces: dict[Trace, list[Piece]]
) -> list[Piece]:
    """So that nothing gives the case away, ask only what every case can be asked, and give the
    causes that any of them needs."""

    def asks(piece: Piece) -> str | None:
        return piece.part.target.name if piece.part.target else None

    others = [{asks(piece): piece for piece in pieces[other]} for other in _siblings(trace, traces)]
    if not others:
        return pieces[trace]
    kept = []
    for piece in pieces[trace]:
        if all(asks(piece) in asked for asked in others):
            needed = {slot for asked in others for slot in asked[asks(piece)].usual.givens}
            routes = {
                demand: tuple(
                    msgspec.structs.replace(route, givens=tuple(sorted({*route.givens, *needed})))
                    for route in found
                )
                for demand, found in piece.routes.items()
            }
            kept.append(Piece(piece.part, routes, piece.usual))
    return kept


def _rivals(trace: Trace, traces: list[Trace]) -> list[str]:
    sources = []
    for other in _siblings(trace, traces):
        if (other.scene.tellings, other.scene.assumptions) != (
            trace.scene.tellings,
            trace.scene.assumptions,
        ):
            raise PackError("its text differs between the cases of a regime, and so gives it away")
        slots = {q.name: f"q{q.index}" for q in other.having("port", "cause", "effect", "step")}
        values = (slots.get(each.quantity.name, "nan") for each in trace.scene.declared)
        sources.append(model_of(other).function([f"return [{', '.join(values)}]"]))
    return sources


def _card(
    trace: Trace,
    finder: PieceFinder,
    weights: dict[int, float],
    pieces: list[Piece],
    rivals: list[str],
) -> VariantCard:
    model, scene = finder.model, trace.scene
    printable = {quantity.index for quantity in trace.having("cause", "effect")}
    used = {
        n for p in pieces for routes in p.routes.values() for r in routes for n in r.early + r.late
    }
    steps = [card if n in used else None for n, card in enumerate(finder.steps.cards)]
    functions = {name for card in steps if card for name in card.functions}
    body = VariantBody(
        quantities=model.quantities,
        kinds=model.kinds,
        size=finder.steps.size,
        simulate=model.source,
        rivals=tuple(rivals),
        steps=tuple(Raw(encode(card)) for card in steps),
        tellings=tuple(
            tuple(parse(text, printable=printable) for text in passage)
            for passage in scene.tellings
        ),
        assumptions=tuple(
            (wordings[0], tuple(parse(text, printable=set()) for text in wordings))
            for wordings in scene.assumptions
        ),
        mentions=mentioned(
            text
            for texts in (*scene.tellings, *(each.told for each in scene.declared))
            for text in texts
        ),
    )
    phrases = [plain(trace.declared(q).phrase) for q in trace.having("cause", "effect")]
    return VariantCard(
        stage=trace.stage.id,
        choices=scene.choices,
        plain=trace.plain,
        has_distractor=bool(trace.having("distractor")),
        inputs=tuple(map(_port, trace.inputs)),
        output=_port(trace.output) if trace.output else None,
        reads=trace.reads,
        unsuited=model.unsuited,
        things=(*scene.things, *phrases),
        laws=tuple(trace.laws),
        functions={name: finder.steps.functions[name] for name in sorted(functions)},
        pieces=tuple(_piece(piece, weights[n]) for n, piece in enumerate(pieces)),
        body=Raw(encode(body)),
    )


def _port(port: TracedPort) -> PortCard:
    return PortCard(port.type.__name__, tuple(q.index for q in port.quantities), port.state)


def _piece(piece: Piece, weight: float) -> PieceCard:
    part = piece.part
    return PieceCard(
        last=part.last,
        backward=part.backward,
        target=part.target.index if part.target else -1,
        dimension=kind_card(part.target.kind).dimension if part.target else "",
        size=len(piece.usual.laws),
        kind=max(piece.usual.kind, piece.usual.kind.inverse) if part.measured else piece.usual.kind,
        laws=piece.usual.laws,
        needs=piece.usual.needs,
        weight=round(weight, 5),
        body=Raw(encode(PieceBody(tuple(q.index for q in part.hidden), piece.routes))),
    )
