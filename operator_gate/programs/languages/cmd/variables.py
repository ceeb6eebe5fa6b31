"""cmd's variables, a batch file's arguments and a loop's letters, and how each is filled in."""

import os
import re
from collections.abc import Sequence
from functools import partial

from operator_gate.programs.invocation import Follow, Invocation
from operator_gate.programs.windows.shell import WindowsShell
from operator_gate.values import MAYBE_EMPTY, UNKNOWN, is_known
from operator_gate.world.drives import drive_of
from operator_gate.world.paths import child, name_of, parent_of

_PERCENT = r"%%|%(?:~([a-z]*))?(\d)|%\*|%(\w+(?:\(x86\))?(?::[^%\n]*)?)%"


def _changed(value: str, change: str) -> str:
    """Apply what follows the colon in `%NAME:old=new%` or `%NAME:~start,length%`."""
    if (part := re.fullmatch(r"~(-?\d{1,4})(?:,(-?\d{1,4}))?", change)) and is_known(value):
        return value[int(part[1]) :][: int(part[2]) if part[2] else None]
    old, equals, new = change.partition("=")
    return value.replace(old, new) if equals and old else UNKNOWN


class Variables(WindowsShell):
    def __init__(self, follow: Follow, call: Invocation) -> None:
        super().__init__(follow, call)
        self.args: Sequence[str] = ()  # from %0
        self.loops: dict[str, str] = {}  # the value of each loop's letter

    def _variable(self, written: str) -> str:
        name, _, change = written.partition(":")
        dynamic = {"cd": self.cwd, "random": UNKNOWN, "date": UNKNOWN, "time": UNKNOWN}
        value = self.environment(name)
        self.count_step(len(value or "") // 10)
        value = dynamic.get(name.lower()) if value is None else value
        if value is None:  # a batch file reads an unset variable as empty
            return UNKNOWN if name.lower() == "errorlevel" else MAYBE_EMPTY
        return _changed(value, change) if change else value

    def expanded(self, line: str) -> str:
        """Fill in `%NAME%` and `%1`, which cmd does before it parses a statement."""
        # Outside a batch file an unset variable stays as written, for `call` to fill in later.
        is_deferred = not self.file and re.search(r"(?i)\bcall\s", line)
        deferred = re.findall(r'\bSET\s+"?(\w+)=', line.upper()) if is_deferred else ()

        def value(found: re.Match[str]) -> str:
            if found[2]:
                given = self.args[int(found[2]) :][:1]
                return self._modified(given[0], found[1] or "") if given else ""
            if found[0] == "%*":
                return " ".join(self.args[1:])
            name = (found[3] or "").partition(":")[0].upper()
            if name in deferred and self.environment(name) is None:
                return found[0]
            return self._variable(found[3]) if found[3] else "%"

        expanded = re.sub(_PERCENT, value, line, flags=re.IGNORECASE)
        self.count_step(len(expanded) // 10)
        return expanded

    def _modified(self, value: str, letters: str) -> str:
        """Apply the modifiers of `%~dp0` or `%%~nxf`."""
        path, letters = self.path(value), letters.lower()
        if not letters or "f" in letters:
            return path if letters else value
        stem, ending = os.path.splitext(name_of(path))
        drive = drive_of(path)
        parts = {"d": drive, "p": child(parent_of(path), "")[len(drive) :], "n": stem, "x": ending}
        is_path = set(letters) <= set(parts)
        return (
            "".join(part for key, part in parts.items() if key in letters) if is_path else UNKNOWN
        )

    def _modified_match(self, value: str, found: re.Match[str]) -> str:
        return self._modified(value, found[1] or "")

    def filled_late(self, text: str) -> str:
        """Fill in loops' letters and `!NAME!`, which cmd does as each command runs."""
        for letter, value in self.loops.items():
            pattern = rf"%(?:~([fdpnxsatz]*))?{re.escape(letter)}"
            text = re.sub(pattern, partial(self._modified_match, value), text)
        return re.sub(r"!(\w+(?::[^!]*)?)!", lambda found: self._variable(found[1]), text)
