"""Re-checking stored problems, by running their scripts in the sandbox."""

from .files import Verdict, verify_file
from .problems import FAULTS, verify
from .tally import Tally

__all__ = ["FAULTS", "Tally", "Verdict", "verify", "verify_file"]
