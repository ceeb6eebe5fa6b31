"""Where the store is."""

import os


def store_path(path: str | os.PathLike[str] | None = None) -> str:
    """Return `path`, else $STRATA_HOME, else ~/.strata, made absolute."""
    return os.path.abspath(os.path.expanduser(path or os.environ.get("STRATA_HOME") or "~/.strata"))
