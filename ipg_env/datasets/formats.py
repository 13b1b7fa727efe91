"""The four shapes of a row, and the Arrow schema of each."""

from __future__ import annotations

import json
from base64 import b64encode
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import msgspec

from ..credit import working_of
from ..errors import RequestError
from ..problem import SCHEMA_VERSION, Problem
from ..prompt import PROMPT, check_prompt, data_url, prompt_for

if TYPE_CHECKING:
    import pyarrow as pa

FORMATS = ("records", "sft", "grpo", "verl")
SFT_TARGETS = ("solution", "script")


@dataclass(frozen=True)
class Layout:
    """How problems become rows. `target` and `think` shape an SFT row's reply.

    With `figures`, a row has `images`: a list of its one figure as a PNG, or an empty list.
    """

    format: str = "records"
    prompt: str = PROMPT
    target: str = "solution"
    think: bool = True
    figures: bool = False

    def __post_init__(self) -> None:
        check_prompt(self.prompt)
        for name, value, offered in (
            ("format", self.format, FORMATS),
            ("target", self.target, SFT_TARGETS),
        ):
            if value not in offered:
                raise RequestError(
                    f"there is no {name} {value!r}; choose from {', '.join(offered)}"
                )

    def row(self, problem: Problem) -> dict[str, Any]:
        row = self._columns(problem)
        if self.figures:
            row["images"] = [{"bytes": png, "path": None} for png in [problem.png()] if png]
        return row

    def _columns(self, problem: Problem) -> dict[str, Any]:
        if self.format == "records":
            record: dict[str, Any] = msgspec.to_builtins(problem)
            return record
        if problem.needs_figure and not self.figures:
            raise RequestError("some givens are in the figures alone, so these rows need diagrams")
        # verl wants to be told where in the text an image goes.
        place = "<image>" if self.figures and problem.svg and self.format == "verl" else ""
        prompt = [{"role": "user", "content": place + prompt_for(problem.question, self.prompt)}]
        facts = {
            "id": problem.id,
            "formula_count": problem.formula_count,
            "domain": problem.domain,
            "chapter": problem.chapter,
            "kind": problem.kind,
            "split": problem.split,
            "schema_version": SCHEMA_VERSION,
        }
        if self.format == "sft":
            return {
                "prompt": prompt,
                "completion": [{"role": "assistant", "content": self.reply(problem)}],
                **facts,
            }
        if self.format == "verl":
            return {
                "data_source": "ipg",
                "prompt": prompt,
                "ability": "physics",
                "reward_model": {
                    "style": "rule",
                    "ground_truth": f"{problem.answer!r} {problem.unit}".strip(),
                },
                "extra_info": {**facts, "script": problem.script},
            }
        # The prefix keeps these apart from other tasks' columns, such as `answer` and `solution`.
        facts |= {
            "script": problem.script,
            "answer": problem.answer,
            "unit": problem.unit,
            "working": working_of(problem),
        }
        return {"prompt": prompt, **{f"ipg_{name}": value for name, value in facts.items()}}

    def reply(self, problem: Problem) -> str:
        """The working goes inside <think>, or a thinking model would learn to leave that empty."""
        working, _, conclusion = problem.solution.rpartition("\n\n")
        script = f"```python\n{problem.script}```"
        if not self.think:
            return problem.solution if self.target == "solution" else f"{script}\n\n{conclusion}"
        shown = conclusion if self.target == "solution" else f"{script}\n\n{conclusion}"
        return f"<think>\n{working}\n</think>\n\n{shown}"

    def schema(self) -> pa.Schema:
        import pyarrow as pa

        text, number, whole = pa.string(), pa.float64(), pa.int64()
        texts = pa.list_(text)
        messages = pa.list_(pa.struct({"role": text, "content": text}))
        measure: dict[str, Any] = {"name": text, "value": number, "unit": text}
        facts: dict[str, Any] = {"id": text, "formula_count": whole}
        facts |= dict.fromkeys(("domain", "chapter", "kind", "split"), text) | {
            "schema_version": whole
        }
        columns: dict[str, Any]
        if self.format == "records":
            columns = dict.fromkeys(Problem.__struct_fields__, text)
            columns |= dict.fromkeys(("formula_ids", "chapters", "stages", "settings"), texts)
            columns |= {"answer": number, "formula_count": whole, "schema_version": whole}
            columns["needs_figure"] = pa.bool_()
            columns["givens"] = pa.list_(pa.struct(measure | {"role": text}))
            columns["intermediates"] = pa.list_(pa.struct(measure))
        elif self.format == "sft":
            columns = {"prompt": messages, "completion": messages, **facts}
        elif self.format == "verl":
            columns = {"data_source": text, "prompt": messages, "ability": text}
            columns["reward_model"] = pa.struct({"style": text, "ground_truth": text})
            columns["extra_info"] = pa.struct(facts | {"script": text})
        else:
            facts |= {"script": text, "answer": number, "unit": text, "working": text}
            columns = {"prompt": messages, **{f"ipg_{name}": kind for name, kind in facts.items()}}
        if not self.figures:
            return pa.schema(columns)
        columns["images"] = pa.list_(pa.struct({"bytes": pa.binary(), "path": text}))
        # This is how `datasets`, and so the Hub's viewer, knows the bytes for pictures.
        features = {"images": {"_type": "List", "feature": {"_type": "Image"}}}
        return pa.schema(columns, {"huggingface": json.dumps({"info": {"features": features}})})

    def batch(self, problems: list[Problem]) -> pa.RecordBatch:
        import pyarrow as pa

        return pa.RecordBatch.from_pylist(
            [self.row(each) for each in problems], schema=self.schema()
        )

    def lines(self, problems: list[Problem]) -> list[bytes]:
        """A record in JSON has its figure as SVG alone. Other rows have each PNG as a data URL."""
        rows = problems if self.format == "records" else map(self._json_row, problems)
        return [msgspec.json.encode(row) + b"\n" for row in rows]

    def _json_row(self, problem: Problem) -> dict[str, Any]:
        row = self.row(problem)
        if self.figures:
            row["images"] = [data_url(b64encode(each["bytes"]).decode()) for each in row["images"]]
        return row
