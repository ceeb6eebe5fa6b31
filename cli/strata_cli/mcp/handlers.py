"""What each tool does: it hands its checked arguments to the library."""

import os
from collections.abc import Callable
from inspect import signature

from strata.errors import StrataError
from strata.memory import Author, Memory
from strata.record import Json
from strata_cli.mcp.arguments import refusal
from strata_cli.mcp.tools import TOOLS

Action = Callable[..., Json]


class Handlers:
    """One client's tools. The client is never the owner, whatever it calls itself."""

    def __init__(self, client: str) -> None:
        # MCP does not say what the host calls its session, so one server's life stands for one.
        self._memory = Memory(author=Author(client, f"mcp-{os.urandom(4).hex()}"))

    def run(self, tool: str, arguments: Json) -> Json:
        handler: Callable[[Json], Json] = getattr(self, f"_{tool}")
        try:
            return handler(dict(arguments))
        except StrataError as error:
            if next_call := _next_call(tool, arguments, error):
                error.details["next"] = next_call
            raise

    def _remember(self, given: Json) -> Json:
        if "memories" in given:
            return _apply("remember", lambda memories: self._memory.remember_many(memories), given)
        return _apply("remember", self._memory.remember, given)

    def _recall(self, given: Json) -> Json:
        memory = self._memory
        if "find" in given:
            given["words"] = given.pop("find")
            return _apply("recall", memory.find, given)
        handles = _take_all(given, "handle", "handles")
        return memory.recall(*handles, **given)

    def _amend(self, given: Json) -> Json:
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

    def _forget(self, given: Json) -> Json:
        if not (ids := _take_all(given, "id", "ids")):
            raise refusal(TOOLS["forget"], "`id` or `ids` is required.")
        return self._memory.forget(*ids, **given)

    def _backfill(self, given: Json) -> Json:
        memory = self._memory
        actions: dict[str, Action] = {
            "run": memory.backfill,
            "receipts": memory.backfill_receipts,
            "undo": lambda receipt_id: memory.undo_backfill(receipt_id),
        }
        return _apply("backfill", actions[given.pop("action", "run")], given)

    def _causal_walk(self, given: Json) -> Json:
        from strata.causes.walk import causal_walk

        return causal_walk(self._memory.index, **given)

    def _precedent(self, given: Json) -> Json:
        from operator_gate.records.precedent import precedent

        return precedent(self._memory.index, **given)

    def _gather(self, given: Json) -> Json:
        from strata.causes.gather import gather

        return gather(self._memory.index, given.pop("issue_url", None), **given)


def _take_all(given: Json, one: str, several: str) -> list[str]:
    """Remove and join the two spellings of an argument, such as `id` and `ids`."""
    return ([given.pop(one)] if one in given else []) + list(given.pop(several, ()))


def _apply(tool: str, action: Action, given: Json) -> Json:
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
