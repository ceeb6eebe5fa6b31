"""Where the store is."""

import os

from strata.system import paths


def store_path(path: str | os.PathLike[str] | None = None) -> str:
    """Return `path`, else $STRATA_HOME, else ~/.strata, made absolute."""
    return paths.abspath(paths.expanduser(path or os.environ.get("STRATA_HOME") or "~/.strata"))
