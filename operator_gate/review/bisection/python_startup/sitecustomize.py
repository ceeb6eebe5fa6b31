"""Point the editable installs of a project at its rebuilt copy.

Strata never imports this. A bisection puts its folder on PYTHONPATH, so that the project's own
Python runs it at start-up. That may be any Python 3, without Strata, so it uses only the
standard library.
"""

import importlib
import os
import sys


def _redirected(path: str) -> str:
    original, copy = os.environ["STRATA_ORIGINAL"], os.environ["STRATA_COPY"]
    real = os.path.realpath(path)
    is_source = (real + os.sep).startswith(os.path.realpath(original) + os.sep)
    is_installed = (real + os.sep).startswith(os.path.realpath(sys.prefix) + os.sep)
    if is_source and not is_installed:
        return os.path.normpath(os.path.join(copy, os.path.relpath(real, original)))
    return path


# Most tools add the source folder to sys.path. setuptools may install a finder with a table.
sys.path[:] = [_redirected(path) for path in sys.path]
for name, module in list(sys.modules.items()):
    if name.startswith("__editable__"):
        table = getattr(module, "MAPPING", {})
        table.update({package: _redirected(path) for package, path in table.items()})

# The environment may have a file of this name too, which this one has hidden.
sys.path[:] = [path for path in sys.path if path != os.path.dirname(__file__)]
_this = sys.modules.pop(__name__)
try:
    importlib.import_module(__name__)
except ImportError:
    sys.modules[__name__] = _this
