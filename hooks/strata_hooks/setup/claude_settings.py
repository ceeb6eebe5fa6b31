"""The common mistakes for which Claude Code ignores a whole settings file, our entries included.

`claude doctor` knows them all, but it also calls Anthropic's servers, so Strata does not run it.
"""

from collections.abc import Iterator

from strata.record import Json
from strata_hooks.host import Obstacle
from strata_hooks.payload import objects, part
from strata_hooks.setup.reading import read_settings

_TYPES: dict[tuple[type | tuple[type, ...], str], str] = {
    (str, "text"): "model outputStyle apiKeyHelper",
    ((int, float), "a number"): "cleanupPeriodDays",
    (bool, "true or false"): (
        "includeCoAuthoredBy disableAllHooks alwaysThinkingEnabled respectGitignore sandbox.enabled"
    ),
    (list, "a list"): (
        "permissions.allow permissions.deny permissions.ask permissions.additionalDirectories "
        "enabledMcpjsonServers disabledMcpjsonServers"
    ),
    (dict, "an object"): "env permissions statusLine enabledPlugins sandbox",
}
_MODES = ("acceptEdits", "auto", "bypassPermissions", "default", "dontAsk", "manual", "plan")
_GUARDING_EVENTS = ("PreToolUse", "PermissionRequest")  # for the others it skips a bad entry
_A_GROUP = 'a list like [{"matcher": "Bash", "hooks": [{"type": "command", "command": "..."}]}]'


def mistakes_in(path: str) -> Iterator[Obstacle]:
    for key, wanted in _mistakes(read_settings(path)):
        wrong = f"{key} in {path} is not valid, so the host ignores all of the file"
        yield Obstacle("syntax", wrong, f"Make it {wanted}.")


def _mistakes(settings: Json) -> Iterator[tuple[str, str]]:
    for (kind, wanted), keys in _TYPES.items():
        for key in keys.split():
            *tables, name = key.split(".")
            if name in (table := part(settings, *tables)) and not isinstance(table[name], kind):
                yield key, wanted
    if settings.get("cleanupPeriodDays") == 0:
        yield "cleanupPeriodDays", "a number above zero"
    if part(settings, "permissions").get("defaultMode", "default") not in _MODES:
        yield "permissions.defaultMode", f"one of {', '.join(_MODES)}"
    if (line := part(settings, "statusLine")) and line.get("type") != "command":
        yield "statusLine.type", '"command"'
    for event in _GUARDING_EVENTS:
        if not all(map(_is_group, objects(part(settings, "hooks").get(event)))):
            yield f"hooks.{event}", f"{_A_GROUP}, with any timeout as a number above zero"


def _is_group(group: Json) -> bool:
    is_shaped = isinstance(group.get("matcher", ""), str) and isinstance(group.get("hooks"), list)
    return is_shaped and all(map(_is_entry, objects(group["hooks"])))


def _is_entry(entry: Json) -> bool:
    kind, seconds = entry.get("type"), entry.get("timeout", 1)
    is_whole = isinstance(entry.get("command"), str) if kind == "command" else bool(kind)
    return is_whole and isinstance(seconds, int | float) and seconds > 0
