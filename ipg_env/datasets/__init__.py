"""Datasets of composed problems: in memory, on disk, and on the Hugging Face Hub."""

from ..records import read_problems
from .huggingface import dataset, dataset_dict, iterable_dataset
from .writing import generate

__all__ = ["dataset", "dataset_dict", "generate", "iterable_dataset", "read_problems"]
