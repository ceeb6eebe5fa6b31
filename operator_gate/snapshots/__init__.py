"""What each call did to the files, and the way back. docs/undo.md describes it for users.

From the bottom up:

    objects      the compressed, content-addressed store
    versions     one path at one moment, and `copying` makes one
    commits      a repository's refs, index and unpushed commits
    state        a whole project at one moment, and `listing` its paths
    comparing    the changes between two moments
    journal      the record of each call that was watched
    released     the trash of Strata 0.1, read as such records
    quota        what expires, and when
    doomed       what a call is foreseen to destroy
    watching     the look before a call, and `ending` the look after it
    closing      the calls that never reported their end
    ownership    whose work a file is, and `noticing` a loss that was not foreseen
    contents     the bytes of a version, and `merging` three of them
    reversal     what taking calls back would write, and `restoring` writes it

`undoing`, `trash`, `patches`, `rebuilding` and `coverage` are the commands on top.
"""

from strata.config import ConfigError, settings
from strata.record import Json
from strata.settings import SETTINGS


def limits(store: str) -> Json:
    """Return the settings, or the defaults where the config is broken: undo must still work."""
    try:
        return settings(store)
    except ConfigError:
        return {key: default for key, (default, _) in SETTINGS.items()}
