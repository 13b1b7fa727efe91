"""The library's laws as functions that a model's script may call."""

from functools import cache

from ..cards.packs import BUILT_IN, Pack
from ..physics.laws import Law


@cache
def laws_of(packs: tuple[Pack, ...]) -> dict[str, Law[...]]:
    modules = [pack.import_file(name) for pack in (BUILT_IN, *packs) for name in pack.files()]
    return {
        each.id: each
        for module in modules
        for each in vars(module).values()
        if isinstance(each, Law)
    }
