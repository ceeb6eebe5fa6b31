"""A local, read-only page. It needs the `dashboard` extra."""
