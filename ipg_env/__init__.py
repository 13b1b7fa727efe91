"""An endless supply of verified physics problems, for training and testing language models."""

import gymnasium

from .composer.sampler import sample
from .errors import IPGError
from .grader import Grade, grade
from .problem import Given, Problem
from .prompt import PROMPT
from .version import __version__

gymnasium.register("IPG-v0", entry_point="ipg_env.env:PhysicsEnv")

__all__ = ["PROMPT", "Given", "Grade", "IPGError", "Problem", "__version__", "grade", "sample"]
