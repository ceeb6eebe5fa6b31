"""Windows' own programs, and what its two shells have in common."""
