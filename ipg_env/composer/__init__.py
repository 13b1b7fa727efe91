"""Joins compiled stages into scenes and writes problems about them, with no model in the loop."""
