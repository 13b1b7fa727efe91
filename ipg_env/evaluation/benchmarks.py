"""Loading benchmarks from their definitions in `eval/benchmarks`."""

import os
import re
from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from ..errors import DataError, IPGError, RequestError
from ..extras import require
from ..grader.written_units import pint_unit
from ..problem import Problem
from ..prompt import PROMPT, prompt_for
from ..records import problem_in
from ..sandbox import ScriptError, key_of
from ..shipped import shipped
from ..tables import Row, read_rows, read_yaml
from ..units import look_up
from ..verifier import verify
from .items import Baseline, Benchmark, Item, Rule
from .test_set import draw_test_set

SCIBENCH_SETS = ("fund", "class", "thermo")
# The faults that put a key in doubt. A formula that is never called does not.
KEY_FAULTS = {"script_error", "not_finite", "answer_mismatch", "unphysical"}

_ASKS: dict[str, str] = {
    "MCQ": "Exactly one option is correct. Reason step by step, then give its letter in \\boxed{}.",
    "MCQ(multiple)": (
        "One or more options are correct. Reason step by step, then give all their letters in one "
        "\\boxed{}."
    ),
    "Integer": (
        "The answer is a non-negative integer. Reason step by step, then give it in \\boxed{}."
    ),
    "Numeric": "Reason step by step, then give the answer, to two decimal places, in \\boxed{}.",
}
_SUBJECTS = {"physics": "phy", "chemistry": "chem", "maths": "math", "mathematics": "math"}


class _Definition(msgspec.Struct, forbid_unknown_fields=True):
    reader: str
    file: str = ""
    hub: str = ""
    hub_split: str = ""
    tolerance: float = 0.01
    baselines: tuple[Baseline, ...] = ()


class _Jee(msgspec.Struct):
    description: str
    index: int | str
    subject: str
    type: Rule
    question: str
    gold: str | int | float


class _Sci(msgspec.Struct):
    problem_text: str
    answer_number: str | float
    unit: str | None
    source: str
    problemid: str | int | float


def load_benchmark(
    name: str,
    *,
    data: str | os.PathLike[str] | None = None,
    subset: str = "",
    fresh: int | None = None,
    limit: int | None = None,
    prompt: str = PROMPT,
    diagrams: bool | str | None = None,
) -> Benchmark:
    """`subset` is a tier, a subject, a set, a split or `verified`. `limit` takes an even sample.

    Records that have figures are sent with them. `diagrams` gives figures to a fresh draw.
    """
    if data is None and Path(name).suffix.lower() in (".jsonl", ".parquet", ".json"):
        name, data = "ipg", name
    known = {path.stem: path for path in sorted(shipped("eval").glob("benchmarks/*.yaml"))}
    name = name.lower().replace("_", "-")
    if name not in known:
        raise RequestError(f"there is no benchmark {name!r}; choose from {', '.join(known)}")
    definition = msgspec.convert(read_yaml(known[name]), _Definition)
    if fresh is not None and (definition.reader != "records" or data):
        raise RequestError("--fresh draws new problems for the ipg benchmark, and takes no --data")
    if diagrams and fresh is None and not data:
        raise RequestError("figures come with --fresh, or with --data from ipg generate --diagrams")
    if fresh is not None:
        every = [
            item_of(problem, prompt, tier=tier) for tier, problem in draw_test_set(fresh, diagrams)
        ]
    else:
        every = list(_READERS[definition.reader](_rows(definition, data), prompt))
    if not every:
        raise DataError(f"{data or name} has no problems")
    if repeated := [key for key, n in Counter(item.id for item in every).items() if n > 1]:
        raise DataError(f"{data or name} has two problems with the id {repeated[0]}")
    subset = _SUBJECTS.get(subset.lower(), subset.lower())
    items = [item for item in every if not subset or subset in map(str.lower, item.groups.values())]
    if not items:
        offered = sorted({value for item in every for value in item.groups.values()})
        raise RequestError(f"{name} has no subset {subset!r}; choose from {', '.join(offered)}")
    if limit is not None:
        if limit < 1:
            raise RequestError("the limit must be at least 1")
        items = [
            items[n] for n in sorted(Random(0).sample(range(len(items)), min(limit, len(items))))
        ]
    version = Path(definition.file).name.partition(".")[0]
    label = (
        f"ipg, fresh {fresh}"
        if fresh is not None
        else f"ipg, {Path(data).name}"
        if version and data
        else version or name
    )
    return Benchmark(
        name=f"{label} ({subset})" if subset else label,
        items=tuple(items),
        tolerance=definition.tolerance,
        baselines=tuple(each for each in definition.baselines if each.subset == subset),
        left_out=tuple(sorted({item.id for item in every} - {item.id for item in items})),
    )


def _rows(definition: _Definition, data: str | os.PathLike[str] | None) -> Iterable[Row]:
    if data is not None:
        path = Path(data)
        sets = definition.reader == "scibench" and path.is_dir()
        files = [path / f"{name}.json" for name in SCIBENCH_SETS] if sets else [path]
        return (row for file in files for row in read_rows(file, ["question"]))
    if definition.file:
        return read_rows(shipped("eval") / definition.file)
    datasets = require("datasets", "hub")
    try:
        splits = datasets.load_dataset(definition.hub)
    except Exception as error:  # the client raises its own, its transport's and built-in types
        raise IPGError(
            f"{definition.hub} did not load from the Hub ({str(error)[:200]}); pass a copy with "
            "--data"
        ) from error
    rows = splits.get(definition.hub_split) or next(iter(splits.values()))
    return (Row(f"{definition.hub}, row {n}", row) for n, row in enumerate(rows, start=1))


def item_of(problem: Problem, prompt: str = PROMPT, **groups: str) -> Item:
    groups |= {"domain": problem.domain, "chapter": problem.chapter, "kind": problem.kind}
    return Item(
        id=problem.id,
        prompt=prompt_for(problem.question, prompt),
        key=repr(problem.answer),
        unit=problem.unit,
        groups={name: value for name, value in groups.items() if value not in ("", "unknown")},
        formula_count=problem.formula_count,
        laws=problem.formula_ids,
        intermediates=tuple((step.value, step.unit) for step in problem.intermediates),
        split=problem.split,
        image=b64encode(problem.png() or b"").decode(),
    )


def _records(rows: Iterable[Row], prompt: str) -> Iterator[Item]:
    for row in rows:
        problem = problem_in(row)
        if look_up(problem.unit) is None:
            raise DataError(f"{row.place}: {problem.unit!r} is not a unit that pint reads")
        try:
            problem = msgspec.structs.replace(problem, answer=key_of(problem.script))
        except ScriptError as error:
            raise DataError(f"{row.place}: its script fails with {error}") from None
        yield item_of(problem, prompt, tier=str(row.fields.get("tier", "")), split=problem.split)


def _paper(rows: Iterable[Row], prompt: str) -> Iterator[Item]:
    for number, row in enumerate(rows):
        problem = problem_in(row)
        key = "unverified" if KEY_FAULTS.intersection(verify(problem)) else "verified"
        # Many of its questions name no unit, though the key is in one.
        unit = f" Give the answer in {problem.unit}." if problem.unit else ""
        yield item_of(
            msgspec.structs.replace(problem, id=str(number), question=problem.question + unit),
            prompt,
            key=key,
        )


def _jeebench(rows: Iterable[Row], prompt: str) -> Iterator[Item]:
    for row in rows:
        each = _read(row, _Jee)
        template = f"{{question}}\n\n{_ASKS.get(each.type, '')}" if prompt == PROMPT else prompt
        yield Item(
            id=f"{each.description}/{each.index}",
            prompt=prompt_for(each.question, template),
            key=str(each.gold),
            rule=each.type,
            groups={"subject": each.subject, "type": each.type},
        )


def _scibench(rows: Iterable[Row], prompt: str) -> Iterator[Item]:
    for row in rows:
        each = _read(row, _Sci)
        if each.source.strip() not in SCIBENCH_SETS:
            continue
        # The power of ten in a unit belongs to the answer, so the model is not told it.
        power = re.search(r"10\^\{?(-?\d+)\}?", each.unit or "")
        written = (
            (each.unit or "").replace(power[0] if power else "", "", 1).replace("$", "").strip()
        )
        unit = pint_unit(written)
        number = float(str(each.answer_number).replace(",", "").replace("−", "-"))
        shown = written if written == "%" else f"${written}$"
        yield Item(
            id=f"{each.source.strip()}/{str(each.problemid).strip()}",
            prompt=prompt_for(
                each.problem_text.strip() + f" Give the answer in {shown}." * bool(written), prompt
            ),
            key=repr(number * 10.0 ** int(power[1] if power else 0)),
            rule="number" if written and not unit else "quantity",
            unit=unit,
            groups={"set": each.source.strip()},
        )


def _read(row: Row, shape: Any) -> Any:
    try:
        return msgspec.convert(row.whole(), shape)
    except msgspec.ValidationError as error:
        raise DataError(f"{row.place} is not of this benchmark: {error}") from None


_READERS: dict[str, Callable[[Iterable[Row], str], Iterator[Item]]] = {
    "records": _records,
    "paper": _paper,
    "jeebench": _jeebench,
    "scibench": _scibench,
}
