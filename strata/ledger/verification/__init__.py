"""Checking a log: the verifier, checkpoints, proofs and the succession of keys."""
