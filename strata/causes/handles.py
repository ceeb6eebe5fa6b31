"""The exact handles by which outcomes, commits and issues are written and found again."""

from strata.record import Json


def changed(root: str) -> str:
    return f"changed:{root}"


def passed(root: str, runner: str) -> str:
    return f"passed:{runner}:{root}"


def failed(root: str) -> str:
    return f"failed:{root}"


def file(path: str) -> str:
    """A change to the file, or a memory about it."""
    return f"file:{path}"


def frame(path: str, line: int) -> str:
    return f"frame:{path}:{line}"


def test(name: str) -> str:
    return f"test:{name}"


def commit(sha: str) -> str:
    return f"commit:{sha}"


def history(scope: str) -> str:
    return f"history:{scope}"


def issue(url: str) -> str:
    return f"issue:{url}"


def of_outcome(data: Json) -> list[str]:
    root = data["root"]
    found = [passed(root, check["runner"]) for check in data.get("passed", ())]
    if "change" in data:
        found += [changed(root), *map(file, data["files"])]
    if failure := data.get("failure"):
        found += [failed(root), *(frame(*place) for place in failure["frames"])]
        found += [test(name) for full in failure["tests"] for name in _test_names(full)]
    return list(dict.fromkeys(found))


def _test_names(full: str) -> tuple[str, ...]:
    """A test also answers to its id without parameters, and to its own last name."""
    plain = last = full.partition("[")[0] if "::" in full else full
    for separator in ("::", " > ", " \u203a "):
        last = last.rpartition(separator)[2]
    return full, plain, last
