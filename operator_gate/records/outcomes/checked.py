"""Decide whether a call's checks passed, and reduce a failure to its signature."""

import os

from operator_gate.records.outcomes.activity import Activity
from strata.causes.signature import Signature
from strata.record import Json
from strata.secrets import mask
from strata.system import paths
from strata.text import shorten

_MAX_PROGRAMS = 5  # of one call, that count as checks which passed


def judge_checks(
    activity: Activity, command: str, output: str, exit_ok: bool | None
) -> Json | None:
    """Return the `passed` checks, or the `failure`. None means that nothing shows which."""
    signature = Signature(output, lambda path: _locate(path, activity))
    trusted = exit_ok and not _hides_exit_code(command, activity)
    # A test may print another's failure, so its own runner's exit code has the last word. A script
    # around the runner may have swallowed that code.
    is_direct = activity.check_step is not None and activity.check_step.source in command
    if trusted and activity.checks and (is_direct or not signature.says_failed):
        return {"passed": activity.checks}
    if signature.says_failed or (exit_ok is False and not signature.says_passed):
        failure = {
            "check": activity.main_check,
            "tests": [shorten(mask(_from_root(test, activity)), 200) for test in signature.tests],
            "frames": [[mask(path), line] for path, line in signature.frames],
            "packages": [mask(package) for package in signature.packages],
        }
        return {"failure": failure}
    if signature.says_passed:
        return {"passed": [activity.main_check]}
    return {"passed": activity.programs[-_MAX_PROGRAMS:]} if trusted else None


def _hides_exit_code(command: str, activity: Activity) -> bool:
    """Tell whether anything but `&&` follows the check: a pipe, `;`, `||` or `&`."""
    source = activity.check_step.source if activity.check_step else ""
    rest = command.rpartition(source)[2] if source else command
    for harmless in ("&&", ">&", "&>"):
        rest = rest.replace(harmless, "")
    return any(mark in rest.strip() for mark in "|;&\n")


def _from_root(test: str, activity: Activity) -> str:
    """Give a test one id, from whichever folder it was run."""
    path, colons, name = test.partition("::")
    file = paths.join(activity.check_folder, path)
    inside = _inside(file, activity.root) if colons and os.path.isfile(file) else None
    return f"{inside}::{name}" if inside else test


def _locate(printed: str, activity: Activity) -> str | None:
    """Spell a frame's path from the checkout's root, or return None if it lies outside."""
    for folder in (activity.check_folder, activity.root):
        if os.path.isfile(path := paths.join(folder, printed)):
            return _inside(path, activity.root)
    # go test prints bare file names, which the walk matches by their ending.
    return _inside(printed, activity.root) if paths.isabs(printed) else paths.normpath(printed)


def _inside(path: str, root: str) -> str | None:
    if "\0" in path:
        return None
    relative = paths.relpath(paths.realpath(path), root)
    return None if relative.startswith("../") else relative
