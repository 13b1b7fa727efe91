"""Evaluating a model behind an OpenAI-compatible server, on our problems and on others."""

from ..client import Sampling, Server
from .benchmarks import load_benchmark
from .runs import evaluate, grade_replies, regrade

__all__ = ["Sampling", "Server", "evaluate", "grade_replies", "load_benchmark", "regrade"]
