"""Curricula: which problem to pose next, given how the policy has done so far."""

from .curriculum import Curriculum, load_curriculum
from .syllabus import Syllabus

__all__ = ["Curriculum", "Syllabus", "load_curriculum"]
