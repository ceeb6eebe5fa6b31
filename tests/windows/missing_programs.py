"""A pytest plugin for Wine, which has no git or POSIX shell: `-p tests.windows.missing_programs`.

A test that fails because it could not start one of them is reported as skipped.
"""

import subprocess
import traceback
from pathlib import PurePath

import pytest

MISSING = ("git", "sh", "bash")


def _program_not_found(error):
    if isinstance(error, FileNotFoundError):
        for frame, _ in traceback.walk_tb(error.__traceback__):
            if frame.f_code is subprocess.Popen.__init__.__code__:
                return PurePath(frame.f_locals["args"][0]).name
    return None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    program = call.excinfo and _program_not_found(call.excinfo.value)
    if program in MISSING:
        # Replaced before the report is made, since formatting each traceback is slow.
        call.excinfo = pytest.CallInfo.from_call(
            lambda: pytest.skip(f"needs {program}"), call.when
        ).excinfo
    return (yield)
