"""The ledger, its index, and memory."""
