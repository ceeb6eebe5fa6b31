"""How an agent can start `strata`, which the README's install leaves off the PATH."""

import os
import sys
from collections.abc import Mapping
from shlex import quote

from strata.system import IS_WINDOWS, paths

_FILE = "strata.exe" if IS_WINDOWS else "strata"


def strata_command(variables: Mapping[str, str]) -> str:
    """Return the bare name if the caller's PATH finds it, and else the full path."""
    folders = variables.get("PATH", "").split(os.pathsep)
    if not variables or any(
        os.access(f"{folder}/{_FILE}", os.X_OK) for folder in folders if folder
    ):
        return "strata"
    installed = (paths.join(sys.prefix, name, _FILE) for name in ("bin", "Scripts"))
    return quote(next(filter(os.path.isfile, installed), "strata"))
