"""The exact handles by which outcomes, commits and issues are written and found again."""

import re

from strata.record import Json

_TEST_SEPARATOR = r"[/\\](?=.*::)|::| > | \u203a "
_MAX_ENDINGS = 5


def changed(root: str) -> str:
    return f"changed:{root}"


def passed(root: str, runner: str) -> str:
    return f"passed:{runner}:{root}"


def failed(root: str) -> str:
    return f"failed:{root}"


def proof(root: str) -> str:
    return f"proof:{root}"


def outside(root: str) -> str:
    """A change that was made between two calls, and so by no agent."""
    return f"outside:{root}"


def file(path: str) -> str:
    """A change to the file, or a memory about it."""
    return f"file:{path}"


def frame(path: str, line: int) -> str:
    return f"frame:{path}:{line}"


def test(name: str) -> str:
    return f"test:{name}"


def test_ending(name: str) -> str:
    """A test's id, cut short. Several tests may share it."""
    return f"test-ending:{name}"


def commit(sha: str) -> str:
    return f"commit:{sha}"


def history(scope: str) -> str:
    return f"history:{scope}"


def issue(url: str) -> str:
    return f"issue:{url}"


def of_outcome(data: Json) -> list[str]:
    root = data["root"]
    found = [passed(root, check["runner"]) for check in data.get("passed", ())]
    if data.get("outside"):
        found.append(outside(root))
    elif data.get("session"):
        found.append(f"session:{data['session']}")
    if "change" in data:
        found += [changed(root), *map(file, data["files"])]
    if failure := data.get("failure"):
        found += [failed(root), *(frame(*place) for place in failure["frames"])]
        found += [handle for name in failure["tests"] for handle in _of_test(name)]
    return list(dict.fromkeys(found))


def _of_test(full: str) -> list[str]:
    """A test also answers to its id without parameters, and without its first folders or groups."""
    plain = without_parameters(full)
    is_dotted = plain.replace(".", "_").isidentifier()  # as unittest, JUnit or .NET names a test
    separator = r"\." if is_dotted else _TEST_SEPARATOR
    starts = [match.end() for match in re.finditer(separator, plain)][-_MAX_ENDINGS:]
    return [test(full), test(plain), *(test_ending(plain[start:]) for start in starts)]


def without_parameters(test_id: str) -> str:
    return test_id.partition("[")[0] if "::" in test_id else test_id
