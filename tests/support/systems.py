"""Marks for tests of what Windows does not have."""

import sys

import pytest

posix_only = pytest.mark.skipif(
    sys.platform == "win32", reason="needs POSIX's modes, links, pipes, signals or shell"
)
