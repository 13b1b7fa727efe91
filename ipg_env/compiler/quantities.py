"""Cards for the quantities of a stage, with the sentences that give them and ask for them."""

import builtins
import keyword

from ..cards.format import KindCard, Prose, QuantityCard, Span
from ..errors import PackError
from ..physics.ranges import Near, one_of
from ..physics.scene import Declared
from .measures import kind_card, span_card
from .prose import parse, plain
from .steps import quantities_in
from .tracing import Trace

_TOLD = {
    "cause": ("The {phrase} is {}.", "The {phrase} <is|is|equals> {}."),
    "distractor": ("The {phrase} is {}.",),
    "effect": (
        "The {phrase} is <found|measured|observed> to be {}.",
        "The {phrase} <is|turns out to be> {}.",
        "<A measurement shows|It is found|It is known> that the {phrase} is {}.",
    ),
}
_RESERVED = {*keyword.kwlist, *dir(builtins), "math", "mismatch", "find_root", "solve"}


def quantity_cards(trace: Trace) -> tuple[tuple[QuantityCard, ...], tuple[KindCard, ...]]:
    kinds = list(dict.fromkeys(each.quantity.kind for each in trace.scene.declared))
    cards = []
    for each in trace.scene.declared:
        quantity = each.quantity
        try:
            told = tuple(_told(each))
            asked = tuple(parse(text, printable=set()) for text in each.asked)
            if not all(text.endswith(("?", "?>")) for text in each.asked):
                raise PackError("each of its `asked` must be a question, ending in ?")
            cards.append(
                QuantityCard(
                    name=quantity.name + "_" * (quantity.name in _RESERVED),
                    symbol=each.symbol,
                    phrase=plain(each.phrase),
                    role=each.role,
                    kind=kinds.index(quantity.kind),
                    span=_span(trace, each),
                    within=span_card(each.within, quantity.kind) if each.within else None,
                    told=told,
                    asked=asked,
                )
            )
        except PackError as error:
            raise PackError(f"{quantity.name}: {error}") from None
    return tuple(cards), tuple(map(kind_card, kinds))


def _span(trace: Trace, each: Declared) -> Span | None:
    kind = each.quantity.kind
    if each.constant:
        return span_card(one_of(*each.constant.values, unit=kind.unit), kind)
    draw = each.draw
    drawn = trace.having("port", "constant", "cause")
    if isinstance(draw, Near) and not all(q in drawn for q in quantities_in(draw.scale)):
        raise PackError("near(...) may use only ports, constants and earlier causes")
    return None if draw is None else span_card(draw, kind)


def _told(each: Declared) -> list[Prose]:
    if any(mark in each.phrase for mark in '<>[]|"\\\n'):
        raise PackError('a phrase is fixed, plain text: it can hold none of < [ | " \\')
    own = each.constant.statements if each.constant else each.told
    if not all("{}" in text for text in own):
        raise PackError("each of its `told` needs {} (in an f-string, {{}}) where the value goes")
    usual = [text.replace("{phrase}", each.phrase) for text in _TOLD.get(each.role, ())]
    slot = each.quantity.index
    return [
        parse(text.replace("{}", f"{each.quantity}"), printable={slot}, bare=True)
        for text in own or usual
    ]
