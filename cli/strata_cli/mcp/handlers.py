"""What each tool does: it hands its checked arguments to the library.

`python -m strata_cli.mcp.handlers` makes one call, from stdin to stdout.
"""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from inspect import signature
from typing import Any

from strata import system
from strata.errors import StrataError
from strata.index import Index
from strata.ledger import Ledger
from strata.memory import Author, Memory
from strata.record import Json
from strata.system import paths
from strata_cli.mcp.arguments import quoted, refusal
from strata_cli.mcp.requests import Request
from strata_cli.mcp.tools import TOOLS, Caller
from strata_cli.mcp.wire import INVALID_PARAMS, ProtocolError, tool_result

Result = Mapping[str, Any]
Action = Callable[..., Result]

_CALLS_A_PAGE = 50

_this_thread = threading.local()  # SQLite's connections are not shared between threads


def call(tool: str, arguments: Json, caller: Caller) -> Json:
    """Run a tool. Whatever goes wrong is its result, so that the model reads it."""
    try:
        if tool == "remember" and caller.call_id:
            caller = caller._replace(session=_session_of(caller))
        return tool_result(Handlers(_memory_for(caller)).run(tool, arguments))
    except StrataError as error:
        failure = error
    except OSError as error:
        advice = "Ask the owner to run `strata doctor`, then call again."
        failure = StrataError("os_error", f"{error.strerror or error}. {advice}")
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)  # for the host's log
        failure = _internal(type(error).__name__)
    return tool_result(failure.to_json(), is_error=True)


def call_apart(tool: str, arguments: Json, caller: Caller, request: Request) -> Json:
    """Run a tool in a process of its own, which cancelling ends, with all that it started."""
    with subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"STRATA_HOME": Ledger().path},
        cwd=caller.folder,
        start_new_session=True,
    ) as child:
        request.on_cancel(lambda: system.end_process_tree(child.pid))
        printed, _ = child.communicate(json.dumps([tool, arguments, caller]).encode())
    if child.returncode:
        return tool_result(_internal(f"exit status {child.returncode}").to_json(), is_error=True)
    return dict(json.loads(printed))


def prompt(name: str, arguments: Json, caller: Caller) -> Json:
    from strata_cli.mcp.prompts import COMMANDS

    if not (command := COMMANDS.get(name)):
        advice = f"Unknown prompt {quoted(name)}. Use one of {', '.join(COMMANDS)}."
        raise ProtocolError(INVALID_PARAMS, advice)
    given = {key: value for key, value in arguments.items() if value not in (None, "")}
    if not all(key in command.arguments and isinstance(given[key], str) for key in given):
        takes = " and ".join(command.arguments) or "no arguments"
        raise ProtocolError(INVALID_PARAMS, f"The prompt {name} takes {takes}, as text.")
    try:
        content = {"type": "text", "text": command.text(_memory_for(caller), **given)}
    except StrataError as error:
        raise ProtocolError(INVALID_PARAMS, error.message) from error
    return {"description": command.description, "messages": [{"role": "user", "content": content}]}


def _internal(cause: str) -> StrataError:
    advice = "Try other arguments, or ask the owner to run `strata doctor`."
    return StrataError("internal", f"Strata failed ({cause}). {advice}")


def _session_of(caller: Caller) -> str:
    """Ask the gate's receipt for this call: after `/clear`, a server outlives its first session."""
    receipts = (entry.record.data for entry in _index().select(["pass", "flag"], limit=20))
    sessions = (data["session"] for data in receipts if data.get("call_id") == caller.call_id)
    return next(sessions, "") or caller.session


def _memory_for(caller: Caller) -> Memory:
    return Memory(_index(), cwd=caller.folder, author=Author(caller.name, caller.session))


def _index() -> Index:
    if not hasattr(_this_thread, "index"):
        _this_thread.index = Index(Ledger())
    index: Index = _this_thread.index
    return index


class Handlers:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory

    def run(self, tool: str, arguments: Json) -> Result:
        handler: Callable[[Json], Result] = getattr(self, f"_{tool}")
        try:
            return handler(dict(arguments))
        except StrataError as error:
            if next_call := _next_call(tool, arguments, error):
                error.details["next"] = next_call
            raise

    def _remember(self, given: Json) -> Result:
        if "memories" in given:
            return _apply("remember", lambda memories: self._memory.remember_many(memories), given)
        return _apply("remember", self._memory.remember, given)

    def _recall(self, given: Json) -> Result:
        memory = self._memory
        if "find" in given:
            given["words"] = given.pop("find")
            return _apply("recall", memory.find, given)
        handles = _take_all(given, "handle", "handles")
        return memory.recall(*handles, **given)

    def _amend(self, given: Json) -> Result:
        memory, action = self._memory, given.pop("action")
        ids = _take_all(given, "id", "ids")
        if action != "alias" and not ids:
            raise refusal(TOOLS["amend"], f"{action} needs `id`.")
        if action in ("tag", "untag", "link", "undo") and len(ids) > 1:
            raise refusal(TOOLS["amend"], f"{action} takes one id a call.")
        actions: dict[str, Action] = {
            "pin": lambda: memory.pin(*ids),
            "unpin": lambda: memory.unpin(*ids),
            "done": lambda: memory.done(*ids),
            "undo": lambda: memory.undo(*ids),
            "retract": lambda reason=None: memory.retract(*ids, reason=reason),
            "tag": lambda tags=(), entities=(), attributes=(): memory.tag(
                ids[0], *tags, entities=entities, attributes=attributes
            ),
            "untag": lambda tags=(), entities=(), attributes=(): memory.untag(
                ids[0], *tags, *entities, *attributes
            ),
            "link": lambda type, target: memory.link(ids[0], type, target),
            "alias": lambda name, target: memory.alias(name, target),
            "promote": lambda reason=None, dry_run=False, force=False: memory.promote(
                *ids, reason=reason, dry_run=dry_run, force=force
            ),
        }
        return _apply("amend", actions[action], given)

    def _forget(self, given: Json) -> Result:
        if not (ids := _take_all(given, "id", "ids")):
            raise refusal(TOOLS["forget"], "`id` or `ids` is required.")
        return self._memory.forget(*ids, **given)

    def _backfill(self, given: Json) -> Result:
        memory = self._memory
        actions: dict[str, Action] = {
            "run": memory.backfill,
            "receipts": memory.backfill_receipts,
            "undo": lambda receipt_id: memory.undo_backfill(receipt_id),
        }
        return _apply("backfill", actions[given.pop("action", "run")], given)

    def _causal_walk(self, given: Json) -> Result:
        from operator_gate.review.walking import causal_walk

        return causal_walk(self._memory.index, cwd=self._memory.cwd, **given)

    def _precedent(self, given: Json) -> Result:
        from operator_gate.records.precedent import precedent

        return precedent(self._memory.index, **self._with_project_placed(given))

    def _sessions(self, given: Json) -> Result:
        from operator_gate.review.timeline import sessions

        page: Json = {"limit": _CALLS_A_PAGE} if "session" in given else {}
        folder = os.fspath(self._memory.cwd or ".")
        return sessions(self._memory.index, cwd=folder, **page | self._with_project_placed(given))

    def _with_project_placed(self, given: Json) -> Json:
        """Read a relative `project` from the client's folder, which may not be ours."""
        from operator_gate.records.selection import project_name

        if "project" not in given or project_name(given["project"]):
            return given
        folder = paths.join(self._memory.cwd or "", paths.expanduser(given["project"]))
        return given | {"project": folder}

    def _gather(self, given: Json) -> Result:
        from strata.causes.gather import gather

        return gather(self._memory.index, given.pop("issue_url", None), **given)


def _take_all(given: Json, one: str, several: str) -> list[str]:
    """Remove and join the two spellings of an argument, such as `id` and `ids`."""
    return ([given.pop(one)] if one in given else []) + list(given.pop(several, ()))


def _apply(tool: str, action: Action, given: Json) -> Result:
    """Run one of a tool's actions. An ignored `dry_run` would do harm, so none is ignored."""
    takes = signature(action).parameters
    for name, value in given.items():
        if name not in takes and value:
            raise refusal(TOOLS[tool], f"`{name}` does not go with the rest of this call.")
    for name, parameter in takes.items():
        if parameter.default is parameter.empty and name not in given:
            raise refusal(TOOLS[tool], f"This call needs `{name}`.")
    return action(**{name: value for name, value in given.items() if name in takes})


def _next_call(tool: str, given: Json, error: StrataError) -> Json | None:
    """Spell out the call that is most likely to follow a refusal."""
    if scopes := error.details.get("scopes"):
        return {"tool": "recall", "arguments": given | {"scope": scopes[0]["scope"]}}
    if suggestions := error.details.get("suggestions"):
        return {"tool": "recall", "arguments": {"handle": suggestions[0]["handle"]}}
    if tool == "recall" or (error.code in ("unknown_id", "bad_id") and tool != "causal_walk"):
        return {"tool": "recall", "arguments": {}}
    return None


if __name__ == "__main__":
    tool, arguments, caller = json.load(sys.stdin)
    json.dump(call(tool, arguments, Caller(*caller)), sys.stdout)
