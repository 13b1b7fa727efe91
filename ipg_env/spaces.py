"""A Gymnasium space for text in any script, which works in async vector environments too."""

import multiprocessing
from collections.abc import Sequence
from typing import Any, overload

from gymnasium.spaces import Text
from gymnasium.vector.utils import (
    create_shared_memory,
    read_from_shared_memory,
    write_to_shared_memory,
)

_LENGTH_BYTES = 4


class AnyText(Text):
    """Any string up to `max_length`. Samples are short, and of letters and digits."""

    def __init__(self, max_length: int) -> None:
        super().__init__(max_length, min_length=0)

    def contains(self, x: Any) -> bool:
        return isinstance(x, str) and len(x) <= self.max_length

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        if mask is None and probability is None:
            mask = int(self.np_random.integers(0, 33)), None
        return super().sample(mask, probability)

    @property
    def stride(self) -> int:
        """Bytes of shared memory for one text: its length, then its UTF-8."""
        return _LENGTH_BYTES + 4 * self.max_length


class _SharedTexts(Sequence[str]):
    """Gymnasium reads shared memory once, and expects a live view, which a string can't be."""

    def __init__(self, memory: Any, stride: int, count: int) -> None:
        self._memory = memoryview(memory).cast("B")
        self._starts = range(0, stride * count, stride)

    def __len__(self) -> int:
        return len(self._starts)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[str]: ...
    def __getitem__(self, index: int | slice) -> str | Sequence[str]:
        if isinstance(index, slice):
            return tuple(self)[index]
        start = self._starts[index] + _LENGTH_BYTES
        length = int.from_bytes(self._memory[start - _LENGTH_BYTES : start])
        return str(self._memory[start : start + length], "utf-8", "surrogatepass")

    def __deepcopy__(self, memo: object) -> tuple[str, ...]:
        return tuple(self)


@create_shared_memory.register(AnyText)
def _create(space: AnyText, n: int = 1, ctx: Any = multiprocessing) -> Any:
    return ctx.RawArray("B", n * space.stride)


@read_from_shared_memory.register(AnyText)
def _read(space: AnyText, shared_memory: Any, n: int = 1) -> Any:
    return _SharedTexts(shared_memory, space.stride, n)


@write_to_shared_memory.register(AnyText)
def _write(space: AnyText, index: int, value: str, shared_memory: Any) -> None:
    data = value[: space.max_length].encode("utf-8", "surrogatepass")
    data = len(data).to_bytes(_LENGTH_BYTES) + data
    memoryview(shared_memory).cast("B")[index * space.stride :][: len(data)] = data
