"""Derives cards from a pack: rearrangements, routes through each stage, code and prose.

It runs ahead of time for the built-in pack, and on first use for a user's.
"""
