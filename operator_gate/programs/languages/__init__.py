"""One module per language that `Follow` can name, each with `read(follow, invocation)`."""
