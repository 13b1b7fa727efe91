"""A model's right replies as SFT rows."""

import json
from pathlib import Path

from ..errors import DataError
from ..files import whole_file
from ..prompt import data_url
from .runs import read_graded


def export_sft(run: Path, out: Path, *, overwrite: bool = False) -> int:
    """Only replies to the train split are written, so that no test problem is trained on."""
    marks = [m for m in read_graded(run).marks if m.score == 1 and m.item.split == "train"]
    if not marks:
        raise DataError(
            f"{run} has no right reply on the train split; evaluate a file of train problems, with "
            "--data"
        )
    pictured = any(each.item.image for each in marks)
    with whole_file(out, overwrite=overwrite) as stream:
        for each in marks:
            reply, reasoning = each.answer.completion.strip(), each.answer.reasoning.strip()
            if reasoning:
                reply = f"<think>\n{reasoning}\n</think>\n\n{reply}"
            elif "</think>" in reply and not reply.startswith("<think>"):
                reply = f"<think>\n{reply}"
            row = {
                "prompt": [{"role": "user", "content": each.item.prompt}],
                "completion": [{"role": "assistant", "content": reply}],
                "id": each.item.id,
                "formula_count": each.item.formula_count,
            }
            if pictured:
                row["images"] = [data_url(each.item.image)] if each.item.image else []
            stream.write(json.dumps(row).encode() + b"\n")
    return len(marks)
