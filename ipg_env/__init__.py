"""An endless supply of verified physics problems, for training and testing language models."""

from .composer.sampler import sample
from .problem import Given, Problem
from .version import __version__

__all__ = ["Given", "Problem", "__version__", "sample"]
