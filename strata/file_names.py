"""File names are UTF-8 in every one of Strata's processes, whatever the locale says.

Hosts send paths as text, and mean their UTF-8 bytes. Python would encode them as the locale does,
and so look at another folder than the one that the call will act on.
"""

import os
import sys


def restart_in_utf8() -> None:
    """Start this process again if need be. Call it before any input is read."""
    if sys.getfilesystemencoding() != "utf-8":
        os.environ.setdefault("PYTHONIOENCODING", sys.getfilesystemencoding())  # the terminal's
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
