"""The Windows registry, as `reg` and PowerShell's drives both change it."""

import re
from collections.abc import Iterator

from operator_gate.effects.outside import Act, ActKind
from operator_gate.values import is_known

_HIVE = r"(?i)(?:registry::)?(hk(?:lm|cu|cr|u|cc)|hkey_\w+):?(?:\\|$)"
_SHARED = (
    r"(?i)|environment|software(?:\\(?:classes|policies|wow6432node|microsoft(?:\\windows.*)?))?"
)
_STARTS_PROGRAMS = r"(?i)\\CurrentVersion\\(?:Run|RunOnce|Winlogon)\b|\\Command Processor\b"


def _split(key: str) -> tuple[str, str] | None:
    key = key.replace("/", "\\")
    hive = re.match(_HIVE, key)
    return hive and (hive[1].lower(), key[hive.end() :].rstrip("\\*"))


def key_deletion(key: str) -> Iterator[Act]:
    """One application's key of the user's own may go. No other can be made again."""
    if parts := _split(key):
        is_own = parts[0] in ("hkcu", "hkey_current_user") and not re.fullmatch(_SHARED, parts[1])
        kind: ActKind = "unknown-delete" if is_own else "machine"
        yield Act(kind, f"deletes the registry key {key}, with all that is below it", key)


def value_write(key: str, name: str, value: str) -> Iterator[Act]:
    """An empty value also stands for one that is deleted."""
    if not (parts := _split(key)):
        return
    if re.search(_STARTS_PROGRAMS, parts[1]) and value:
        yield Act("persistence", f"writes {key}, which starts programs by itself", key)
    elif parts[1].lower().endswith("environment"):
        yield from lasting_variable(name, value)


def lasting_variable(name: str, value: str) -> Iterator[Act]:
    """The gate never knows the stored PATH, so a value that it knows in full leaves that out."""
    if name.upper() == "PATH" and is_known(value) and "%path%" not in value.lower():
        yield Act("machine", "replaces the stored PATH, and keeps none of its entries", "PATH")
