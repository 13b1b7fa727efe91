"""Datasets for TRL's trainers."""

import itertools
import logging
from collections.abc import Iterator
from typing import Any
from weakref import WeakSet

from ..curricula import Curriculum
from ..curricula.syllabus import Fixed
from ..datasets.formats import Layout
from ..datasets.huggingface import features
from ..errors import IPGError, RequestError
from ..extras import require
from ..prompt import PROMPT

# A trainer's constructor looks at the first rows, before it can have been connected.
PEEKED_ROWS = 4

CONNECTED: WeakSet[Curriculum] = WeakSet()

_log = logging.getLogger("ipg_env")


def training_dataset(curriculum: Curriculum, *, prompt: str = PROMPT) -> Any:
    """Endless GRPO rows that follow the curriculum. Call `connect` before training."""
    layout = _layout(curriculum, prompt)

    def rows() -> Iterator[dict[str, Any]]:
        for number in itertools.count():
            if number == PEEKED_ROWS:
                _require_connection(curriculum)
            yield layout.row(curriculum.draw())

    return require("datasets", "train").IterableDataset.from_generator(
        rows, features=features(layout)
    )


def _layout(curriculum: Curriculum, prompt: str) -> Layout:
    return Layout("grpo", prompt, figures=bool(curriculum.syllabus.filters.diagrams))


def _require_connection(curriculum: Curriculum) -> None:
    if curriculum not in CONNECTED and not isinstance(curriculum.syllabus, Fixed):
        raise IPGError(
            "this curriculum is not connected to a trainer, so it would lag or never move: call "
            "ipg_env.trl.connect(trainer, curriculum) before training, or use curriculum.draw()"
        )


def validation_dataset(curriculum: Curriculum, size: int = 100, *, prompt: str = PROMPT) -> Any:
    """The same problems every time, from the validation split, spread evenly over the counts."""
    layout, source = _layout(curriculum, prompt), curriculum.source_for("validation")
    counts = []
    for count in curriculum.counts:
        try:
            source.problem(0, 0, count)
            counts.append(count)
        except RequestError as error:  # a tenth of a narrow library may lack a count
            refusal = error
    if not counts:
        raise refusal
    rows = [
        layout.row(source.problem(0, n, k)) for n, k in zip(range(size), itertools.cycle(counts))
    ]
    return require("datasets", "train").Dataset.from_list(rows, features=features(layout))


def thinks(tokenizer: Any) -> bool:
    """Whether the model's chat template has a place for thinking."""
    return "<think>" in str(tokenizer.chat_template)


def fitting(dataset: Any, tokenizer: Any, max_length: int | None) -> Any:
    """The SFT rows that fit. TRL would cut the others short, and the answer comes last."""
    if max_length is None:
        return dataset

    def fits(row: dict[str, Any]) -> bool:
        tokens = tokenizer.apply_chat_template(row["prompt"] + row["completion"], return_dict=False)
        return len(tokens) <= max_length

    kept = dataset.filter(fits)
    if not len(kept):
        raise IPGError(
            f"no example fits in max_length={max_length} tokens; raise it, or set it to null"
        )
    if len(kept) < len(dataset):
        _log.warning(
            "Left out %d examples longer than %d tokens.", len(dataset) - len(kept), max_length
        )
    return kept
