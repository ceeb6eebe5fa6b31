"""The names and arguments of MCP calls, which every server spells in its own way."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from operator_gate.call import Mcp
from operator_gate.values import literal


def words_of(name: str) -> list[str]:
    """Split `executeSql`, `execute-sql` and `execute_SQL` alike."""
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z][a-z0-9]*", name)]


def texts(arguments: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Yield every string, at any depth, with the name that it stands under."""
    pending: list[tuple[str, Any]] = list(arguments.items())
    for name, value in pending:  # grows, as a list cannot overflow the stack
        if isinstance(value, str):
            yield name, value
        elif isinstance(value, Mapping):
            pending += value.items()
        elif isinstance(value, list):
            pending += ((name, item) for item in value)


class McpCall:
    """Questions about a call. Every list of words or names is separated by spaces."""

    def __init__(self, call: Mcp) -> None:
        self.arguments = call.arguments
        self.name = f"{call.server} {call.tool}".strip()
        self.tool_words = words_of(call.tool)
        self._all_words = {*self.tool_words, *words_of(call.server)}
        self._texts = [("_".join(words_of(name)), text) for name, text in texts(call.arguments)]

    def tool_says(self, words: str) -> bool:
        return any(word in self.tool_words for word in words.split())

    def says(self, words: str) -> bool:
        """Like `tool_says`, with the server's name counted too."""
        return not self._all_words.isdisjoint(words.split())

    def values(self, names: str) -> list[str]:
        wanted = names.split()
        return [literal(text) for name, text in self._texts if name in wanted]

    def value(self, names: str) -> str:
        return next(iter(self.values(names)), "")

    def is_set(self, names: str) -> bool:
        return any(self.arguments.get(name) in (True, "true") for name in names.split())
