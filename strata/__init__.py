"""The ledger, its index, and memory."""

__version__ = "0.1.0"
