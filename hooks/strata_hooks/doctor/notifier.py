"""A notifier that cannot start fails in silence, so that it never troubles a call."""

import os
import shutil
from collections.abc import Iterator

from strata.config import ConfigError, settings
from strata.index import Index
from strata.system import paths
from strata_hooks.doctor.check import Check, good, problem


def notifier(index: Index, project: str) -> Iterator[Check]:
    store = index.ledger.path
    try:
        argv = settings(store)["notify.command"]
    except ConfigError:
        return  # the config has a check of its own
    if not argv:
        return
    program = paths.expanduser(argv[0])
    # It starts in the store, so a relative path does too.
    if shutil.which(paths.join(store, program) if os.path.dirname(program) else program):
        yield good("notifier", f"{argv[0]} is there. It was not run.")
    else:
        wrong = f"notify.command names {argv[0]!r}, which cannot be run, so you are told nothing."
        yield problem("notifier", wrong, "Give its full path in config.toml, as the first word.")
