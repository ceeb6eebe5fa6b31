"""The calls in a Codex transcript, in each of the forms that it has had."""

import json
import re
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from strata.record import Json
from strata_hooks.host import Recorded
from strata_hooks.payload import objects, part, prose, text

_ENVELOPES = ("session_meta", "turn_context", "response_item", "event_msg")
_BARE_CALLS = ("function_call", "local_shell_call")
_HEADER = {"id", "timestamp", "instructions", "git"}
_TOLD_FOLDER = re.compile(r"<environment_context>\s*(?:<cwd>|Current working directory: )([^<\n]+)")
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_SCRIPTED_CALL = re.compile(rf'\btools\.exec_command\(\s*\{{((?:{_STRING}|[^"{{}}])*+)\}}')
_SCRIPTED_FIELD = re.compile(rf'\b(cmd|workdir)"?\s*:\s*({_STRING})\s*(?:,|\Z)')
_CHANGES = {"add": "Add", "delete": "Delete"}


def is_rollout(row: Json) -> bool:
    kind = row.get("type")
    if kind in _ENVELOPES:
        return "payload" in row
    return kind in _BARE_CALLS or _is_header(part(row, "session") or row)


def _is_header(row: Json) -> bool:
    """Before rows had envelopes, only the first said when the session was."""
    return {"id", "timestamp"} <= row.keys() <= _HEADER


class Rollout:
    def __init__(self) -> None:
        self._cwd = self._session = ""
        self._time: object = None
        self._asked: set[str] = set()
        self._scripted: list[Recorded] = []
        self._reports_commands = False

    def calls(self, rows: Iterable[Json]) -> Iterator[Recorded]:
        for row in rows:
            # The first versions wrote a session as one document.
            for each in (part(row, "session") or row, *objects(row.get("items"))):
                yield from self._read(each)
        if not self._reports_commands:
            yield from self._scripted

    def _read(self, row: Json) -> Iterator[Recorded]:
        body = part(row, "payload") or row
        self._time = row.get("timestamp") or self._time
        if row.get("type") in ("session_meta", "turn_context") or _is_header(row):
            self._cwd = text(body, "cwd") or self._cwd
            self._session = self._session or text(body, "id")
        elif row.get("role") == "user":
            told = _TOLD_FOLDER.match(prose(row.get("content")))
            self._cwd = told[1].strip() if told else self._cwd
        elif body.get("type") == "item_completed":
            yield from self._reported(part(body, "item"))
        else:
            yield from self._requested(body)

    def _requested(self, body: Json) -> Iterator[Recorded]:
        name, namespace = text(body, "name"), text(body, "namespace")
        call_id = text(body, "call_id")
        if namespace.startswith("mcp__"):
            name = f"{namespace.removesuffix('__')}__{name}"
        match body.get("type"):
            case "function_call":
                yield self._call(name, body.get("arguments") or {}, call_id)
            case "local_shell_call":
                yield self._call("local_shell", body.get("action"), call_id)
            case "custom_tool_call":
                yield self._call(name, {"input": body.get("input")}, call_id)
                commands = _commands_in(text(body, "input")) if name == "exec" else ()
                for number, fields in enumerate(commands):
                    self._scripted.append(self._call("exec_command", fields, f"{call_id}/{number}"))

    def _reported(self, item: Json) -> Iterator[Recorded]:
        """Yield a call that an `exec` script made. Any other was counted when it was asked for."""
        kind, call_id = item.get("type"), text(item, "id")
        self._reports_commands |= kind == "CommandExecution"
        by_the_agent = item.get("source") not in ("user_shell", "unified_exec_interaction")
        if call_id in self._asked or not by_the_agent:
            return
        match kind:
            case "CommandExecution":
                workdir = unquote(text(item, "cwd").removeprefix("file://"))
                fields = {"command": item.get("command"), "workdir": workdir}
                yield self._call("shell", fields, call_id)
            case "FileChange":
                yield self._call("apply_patch", {"input": _patch(part(item, "changes"))}, call_id)
            case "McpToolCall":
                name = f"mcp__{text(item, 'server')}__{text(item, 'tool')}"
                yield self._call(name, item.get("arguments") or {}, call_id)

    def _call(self, tool: str, fields: object, call_id: str) -> Recorded:
        if call_id:
            self._asked.add(call_id)
        return Recorded(tool, fields, call_id, self._time, self._cwd, self._session)


def _commands_in(script: str) -> Iterator[Json]:
    """Yield the commands that a script spells out, for sessions that do not report what ran."""
    for arguments in _SCRIPTED_CALL.findall(script):
        try:
            fields = {key: json.loads(value) for key, value in _SCRIPTED_FIELD.findall(arguments)}
        except ValueError:
            continue  # an escape that only JavaScript has
        if "cmd" in fields:
            yield fields


def _patch(changes: Json) -> str:
    """Spell the files that a patch changed as that patch, without its lines."""
    verbs = {path: _CHANGES.get(text(part(changes, path), "type"), "Update") for path in changes}
    headings = "".join(f"*** {verb} File: {path}\n" for path, verb in verbs.items())
    return f"*** Begin Patch\n{headings}*** End Patch\n"
