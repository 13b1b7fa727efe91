"""The paper's agent: a model expands seed problems, and the verifier keeps the sound ones."""

from ..client import Sampling, Server
from .expanding import expand
from .ledger import Summary
from .retelling import retell

__all__ = ["Sampling", "Server", "Summary", "expand", "retell"]
