"""What each call did to the files, and the way back. docs/undo.md describes it for users.

From the bottom up:

    objects      the compressed, content-addressed store
    versions     one path at one moment, and `copying` makes one
    journal      the record of each call that was watched
    commits      a repository's refs, index and unpushed commits
    state        a whole project at one moment, and `listing` its paths
    comparing    the changes between two moments
    released     the trash of Strata 0.1, read as records of the journal
    quota        what expires and when, and `shares` how the room is divided
    doomed       what a call is foreseen to destroy, and `targets` where it can write
    ending       the look after a call
    ownership    whose work a file is, and `noticing` a loss that was not foreseen
    closing      the calls that never reported their end
    watching     the look before a call, and `outlook` whether undo will be possible
    contents     the bytes of a version, and `merging` three of them
    reversal     what taking calls back would write; `restoring` and `git_undo` write it
    choosing     the calls that a command means; `recorded` answers the rules with them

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
