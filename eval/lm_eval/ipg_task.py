"""The frozen test set as a task of lm-evaluation-harness."""

from typing import Any

import datasets

from ipg_env import grade
from ipg_env.evaluation import load_benchmark


def load(**_: Any) -> datasets.DatasetDict:
    rows = [
        {"prompt": item.prompt, "key": item.key, "unit": item.unit}
        for item in load_benchmark("ipg").items
    ]
    return datasets.DatasetDict(test=datasets.Dataset.from_list(rows))


def process_results(doc: dict[str, str], results: list[str]) -> dict[str, float]:
    return {"acc": float(grade(results[0], float(doc["key"]), doc["unit"]).correct)}
