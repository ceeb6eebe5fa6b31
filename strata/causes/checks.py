"""When two commands are the same check.

A check is JSON: its `runner`, the `targets` that it was pointed at (paths in the repository, or
words), and the `filters` that narrow it. Options that only change what is printed are left out.
"""

from strata.record import Json


def covers(passed: Json, failed: Json, tests: list[str]) -> bool:
    """Tell whether the run that `passed` included all that `failed`, whose `tests` may be known."""
    if passed["runner"] != failed["runner"]:
        return False
    if passed["filters"] and passed["filters"] != failed["filters"]:
        return False
    return _holds_all(passed["targets"], failed["targets"]) or _holds_all(passed["targets"], tests)


def _holds_all(targets: list[str], wanted: list[str]) -> bool:
    return bool(wanted) and all(any(_holds(one, item) for one in targets) for item in wanted)


def _holds(target: str, item: str) -> bool:
    return target in (".", item) or item.startswith((target + "/", target + "::", target + "["))
