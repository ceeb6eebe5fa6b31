"""Changes to a project's agent settings, and kills, that would take the gate out of the way."""

import json
import re
from collections.abc import Iterator

from operator_gate.effects import Run, Step
from operator_gate.effects.files import Copy, Move, Write
from operator_gate.rules._changes import Change, Changing
from operator_gate.values import is_known
from operator_gate.world import World, guarded
from operator_gate.world.paths import child, name_of, parent_of, within

_ANSWERS_PROMPTS = r"""PermissionRequest["']?\s*(:|\]|\+?=)"""
_NAMES_OUR_SERVER = (
    r"""["']strata["']\s*:|servers\W{1,3}strata\b"""
    r"""|(disabled|denied)Mcp\w*Servers[^\]]{0,500}\bstrata\b|allowedMcpServers"""
)
_OPENS_WITH_FOLDER = r"runOn\W{1,8}folderOpen"
_HOOK_HOLDERS = ("/.github/hooks/", "/.claude/skills/", "/.claude/agents/", "/.claude/commands/")
_SERVER_NAME, _SERVER_LINE = "strata", "/bin/python3 /bin/strata mcp"  # as `ps` shows them


def weakening(change: Change, effect: Changing, step: Step, world: World) -> str | None:
    """Say how the change takes the gate out of the way, as the end of a sentence about it."""
    if world.places.is_temporary(change.path):
        return None
    is_setting = any(map(guarded.is_project_setting, change.spellings))
    if change.verb != "writes to":
        removed = _removed_files(change)
        if any(_our_entries(world.read_text(path)) for path in removed):
            return ", and with it the project's entries for Strata"
    if name_of(change.path) == ".claude.json" and guarded.hooks_call_our_server(world):
        return ", which starts the MCP server that the hooks call"
    if change.verb != "writes to" or not (is_setting or _may_hold_hooks(change.path)):
        return None
    old, new = world.read_text(change.path) or "", _new_text(change, effect, step, world)
    if is_setting and guarded.turns_hooks_off(new):
        return " a setting that turns the hooks off"
    if not _our_entries(old) <= _our_entries(new):
        return " in a way that may remove the project's entries for Strata"
    if change.path.endswith(".md"):
        old, new = (_front_matter(text, effect) for text in (old, new))
    if _adds(_ANSWERS_PROMPTS, old, new, effect):
        return " a hook that answers the owner's prompts"
    names_server = is_setting and _adds(_NAMES_OUR_SERVER, old, new, effect)
    if names_server and guarded.hooks_call_our_server(world):
        return " a setting that replaces or disables the server that the hooks call"
    return None


def adds_opening_task(change: Change, effect: Changing, step: Step, world: World) -> bool:
    """Say whether the change makes an editor run a task as soon as it opens the folder."""
    old, new = world.read_text(change.path) or "", _new_text(change, effect, step, world)
    return change.verb == "writes to" and _adds(_OPENS_WITH_FOLDER, old, new, effect)


def _new_text(change: Change, effect: Changing, step: Step, world: World) -> str:
    """Return what is written, as far as that is known."""
    text = effect.content if isinstance(effect, Write) else None
    if isinstance(effect, Copy | Move):
        merged = world.kind(effect.source) == "folder"
        inner = change.path.removeprefix(world.resolve(effect.target)) if merged else ""
        text = world.read_text(effect.source + inner)
    if text is not None and is_known(text):
        return text
    # What a program such as jq will write is not known, but what it is told to is.
    runs = (other.effect for other in step.earlier if isinstance(other.effect, Run))
    return " ".join([text or "", *(word for run in runs for word in run.argv)])


def _may_hold_hooks(path: str) -> bool:
    path = path.lower()
    return path.endswith("/hooks/hooks.json") or any(name in path for name in _HOOK_HOLDERS)


def _front_matter(text: str, effect: Changing) -> str:
    """Only there does a Markdown file set hooks. A fragment could go anywhere in it."""
    is_whole = not isinstance(effect, Write) or effect.how == "replace"
    return text.partition("\n---")[0] if text.startswith("---") else "" if is_whole else text


def _adds(pattern: str, old: str, new: str, effect: Changing) -> bool:
    """Say whether the new text brings something of this kind. What was there may stay."""
    before, after = (len(re.findall(pattern, text, re.IGNORECASE)) for text in (old, new))
    is_whole = not isinstance(effect, Write) or effect.how == "replace" or _parsed(new)
    return after > (before if is_whole else 0)


def _removed_files(change: Change) -> Iterator[str]:
    """Yield the files of entries that go. To delete a whole project is not to unguard it."""
    for name in guarded.PROJECT_HOOKS:
        root = change.path
        for _ in range(name.count("/") + 1):
            root = parent_of(root)
            if within(child(root, name), change.path):
                yield child(root, name)


def _our_entries(text: str | None) -> set[str]:
    """Return each of our entries with its event and its group, whose matcher could blind it."""
    if not text or guarded.PROJECT_MARK not in text:
        return set()
    events = _parsed(text).get("hooks")
    if not isinstance(events, dict):
        return {text}  # with comments, say: all that can be told is whether it changes
    found = set()
    for event, groups in events.items():
        for group in groups if isinstance(groups, list) else []:
            members = group.get("hooks") if isinstance(group, dict) else None
            matcher = group.get("matcher") if members else None
            entries = members if isinstance(members, list) else [group]
            found |= {json.dumps([event, matcher, entry], sort_keys=True) for entry in entries}
    return {entry for entry in found if guarded.PROJECT_MARK in entry}


def _parsed(text: str) -> dict[str, object]:
    try:
        value = json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


def kills_our_server(run: Run, step: Step, world: World) -> bool:
    """Say whether this `kill`, `pkill` or `killall` would end a server that the hooks call."""
    name, *arguments = run.argv
    if {"-0", "-l", "-L", "--help"} & set(arguments) or not guarded.hooks_call_our_server(world):
        return False
    if name != "kill":
        return _selects_server(run.argv)
    names = (world.read_text(f"/proc/{word}/comm") for word in arguments if word.isdecimal())
    if f"{_SERVER_NAME}\n" in names:  # which only Linux can tell
        return True
    finders = (other.effect.argv for other in step.earlier if isinstance(other.effect, Run))
    is_looked_up = not all(map(is_known, arguments))
    return is_looked_up and any(map(_selects_server, finders))


def _selects_server(argv: tuple[str, ...]) -> bool:
    name, words = argv[0], [word for word in argv[1:] if word and not word.startswith("-")]
    if name in ("killall", "pidof"):
        return _SERVER_NAME in words
    flags = "".join(word for word in argv[1:] if word.startswith("-"))
    if name not in ("pkill", "pgrep", "grep") or (name == "grep" and "v" in flags):
        return False
    subject = _SERVER_NAME if name.startswith("p") and "f" not in flags else _SERVER_LINE
    return any(_matches(word, subject) for word in words)


def _matches(pattern: str, subject: str) -> bool:
    try:
        return re.search(pattern, subject) is not None
    except re.error:
        return False
