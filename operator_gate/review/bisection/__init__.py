"""Prove which change broke a check, by running it again on recorded states of the project."""

from operator_gate.review.bisection.plan import Plan
from operator_gate.review.bisection.proving import Bisection, bisect
from operator_gate.review.bisection.search import Dialogue

__all__ = ["Bisection", "Dialogue", "Plan", "bisect"]
