"""For tests of what Windows does not have."""

import re
import shutil
import sys

import pytest

posix_only = pytest.mark.skipif(
    sys.platform == "win32", reason="needs POSIX's names, modes, links, pipes, signals or shell"
)
needs_git = pytest.mark.skipif(not shutil.which("git"), reason="needs git")


def with_this_systems_echo(store):
    """A frozen store's `key_command` is echo, which on Windows is a part of cmd."""
    config = store / "config.toml"
    if sys.platform == "win32" and config.exists():
        line = r'["cmd", "/c", "echo \1"]'
        config.write_text(re.sub(r'\["echo", "(.*)"\]', line, config.read_text()))
    return store
