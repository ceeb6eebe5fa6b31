"""Prove which change broke a check, by running it again on recorded states of the project."""

from operator_gate.review.bisection.proving import Bisection, Dialogue, Plan, bisect

__all__ = ["Bisection", "Dialogue", "Plan", "bisect"]
