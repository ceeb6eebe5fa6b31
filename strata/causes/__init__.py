"""From a failure to its cause: signatures, commits, issues, and the walk over them."""
