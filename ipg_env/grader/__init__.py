"""Grading a reply against a value with a unit. See docs/grading.md for the policy."""

from .grading import Grade, Reason, grade

__all__ = ["Grade", "Reason", "grade"]
