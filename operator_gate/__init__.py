"""The gate: from a tool call to its effects, a verdict and a receipt."""
