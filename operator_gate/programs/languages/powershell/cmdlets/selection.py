"""Which files a cmdlet is pointed at, by its paths, its wildcards and what is piped in."""

import re
from collections.abc import Iterator

from operator_gate.programs.languages.powershell.cmdlets.call import Call
from operator_gate.programs.languages.powershell.values import (
    Instance,
    Item,
    Value,
    each,
    is_certain,
    text,
)
from operator_gate.programs.windows.wildcards import is_like, is_pattern, matches, search
from operator_gate.values import UNKNOWN, Matched, is_known
from operator_gate.world.paths import child, name_of, parent_of

_OTHER_DRIVE = r"(?i)(?:env|function|alias|variable|cert|wsman|hk[a-z]{1,2}|registry:):"
_PROVIDER = r"(?i)^(?:microsoft\.powershell\.core\\)?filesystem::"
_PATHS = ("path", "literalpath", "filepath")


def is_on_disk(value: Value) -> bool:
    """PowerShell has drives for the environment, the registry and more."""
    return not re.match(_OTHER_DRIVE, text(value))


def given_paths(call: Call, default: Value = None) -> list[Value]:
    """Return the paths as given. PowerShell refuses a second position, but `rm a b` means both."""
    if call.has(*_PATHS):
        more = call.extra if call.name in ("remove-item", "new-item") else []
        return [*each([call.value(*_PATHS), more])]
    return list(map(_path_of, each(default if call.piped is None else call.piped)))


def _path_of(item: Value) -> Value:
    properties = item.properties if isinstance(item, Instance) else item
    return properties.get("path", UNKNOWN) if isinstance(properties, dict) else item


def found_paths(call: Call, default: Value = None) -> list[str]:
    """Return the files that the cmdlet is pointed at, with wildcards expanded."""
    found: list[str] = []
    for value in filter(is_on_disk, given_paths(call, default)):
        path = call.path(re.sub(_PROVIDER, "", text(value)) if "::" in text(value) else value)
        is_literal = call.has("literalpath") or isinstance(value, Item)
        found += [path] if is_literal else matches(path, call.session.world, brackets=True)
    return [path for path in found if path and not _is_hidden_from(call, path)]


def _is_hidden_from(call: Call, path: str) -> bool:
    """git hides its folder from searches. A leading dot alone hides nothing on Windows."""
    is_hidden = isinstance(path, Matched) and path.endswith("/.git")
    return is_hidden and not (call.may_have("force") or call.may_have("hidden"))


class Selection:
    """What `-Filter`, `-Include` and `-Exclude` let through.

    With `-LiteralPath`, Windows PowerShell ignores the last two and takes everything.
    """

    def __init__(self, call: Call) -> None:
        is_literal, included = call.has("literalpath"), call.texts("include")
        self.filter = call.text("filter") if is_known(call.text("filter")) else ""
        self.included = [] if is_literal or not is_certain(included) else included
        self.excluded = [] if is_literal else call.texts("exclude")

    def narrows(self) -> bool:
        return bool(self.filter or self.included)

    def excludes(self, path: str) -> bool:
        return any(is_like(name_of(path), one, brackets=True) for one in self.excluded)

    def among(self, paths: list[str]) -> Iterator[str]:
        for path in paths:
            name = name_of(path)
            if name == "*" and self.narrows():
                patterns = self.included or [self.filter]
                yield from (Matched(child(parent_of(path), one)) for one in patterns)
            elif is_pattern(path) or self._takes(path):
                yield path

    def _takes(self, path: str) -> bool:
        name = name_of(path)
        is_included = any(is_like(name, one, brackets=True) for one in self.included or ["*"])
        return is_included and is_like(name, self.filter or "*") and not self.excludes(path)


def below(call: Call, folder: str, depth: int | None, pattern: str = "*") -> list[str]:
    def skips(path: str) -> bool:
        return _is_hidden_from(call, Matched(path))

    found = search(folder, call.session.world, depth=depth, pattern=pattern, skips=skips)
    call.session.count_step(len(found) // 10)
    return found
