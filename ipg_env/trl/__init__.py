"""Training with TRL. See docs/training.md."""

from .data import fitting, thinks, training_dataset, validation_dataset
from .feedback import connect
from .tools import environment

__all__ = ["connect", "environment", "fitting", "thinks", "training_dataset", "validation_dataset"]
