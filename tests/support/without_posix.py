"""On Windows, skip each test that turns out to need what the machine lacks, and say what that is.

That is a POSIX function which the test itself calls and, under Wine, git, a shell or a symlink.
A POSIX function that the product calls still fails the test.
"""

import os
import re
import subprocess
import traceback
from pathlib import Path

import pytest

TESTS = Path(__file__).parents[1]
PROGRAMS = ("git", "sh", "bash")
MODULES = ("fcntl", "pty", "pwd", "resource", "termios")
IN_PRODUCT = r"(?m)^(?:.*site-packages.|hooks.|cli.)?(?:strata|operator_gate)\S*\.py:\d+: in"
WITH_POSIX_PARTS = ("os", "signal", "socket", "time")


def _lacked(error):
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, OSError):
        starts = (f for f in frames if f.f_code is subprocess.Popen.__init__.__code__)
        names = (Path(frame.f_locals["args"][0]).name for frame in starts)
        return next((name for name in names if name in PROGRAMS), None)
    if not Path(frames[-1].f_code.co_filename).is_relative_to(TESTS):
        return None
    if isinstance(error, AttributeError) and getattr(error.obj, "__name__", "") in WITH_POSIX_PARTS:
        return f"{error.obj.__name__}.{error.name}"
    return error.name if isinstance(error, ModuleNotFoundError) and error.name in MODULES else None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(call):
    if lacked := call.excinfo and _lacked(call.excinfo.value):
        skipped = pytest.CallInfo.from_call(lambda: pytest.skip(f"needs {lacked}"), call.when)
        call.excinfo = skipped.excinfo
    return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    """A file is skipped if it, or another file of the tests, imports a POSIX module."""
    report = yield
    error = str(report.longrepr)
    lacked = re.search(rf"No module named '({'|'.join(MODULES)})'", error)
    if report.failed and lacked and not re.search(IN_PRODUCT, error):
        report.outcome, report.longrepr = "skipped", (str(collector.path), 0, f"needs {lacked[1]}")
    return report


@pytest.fixture(autouse=True)
def real_symlinks(monkeypatch):
    """Wine reports that it has made a symlink, and makes none."""
    make = os.symlink

    def symlink(target, path, *args, **options):
        make(target, path, *args, **options)
        if not os.path.islink(path) and not os.fspath(path).endswith("current"):  # pytest's own
            pytest.skip("needs symlinks")

    monkeypatch.setattr(os, "symlink", symlink)
