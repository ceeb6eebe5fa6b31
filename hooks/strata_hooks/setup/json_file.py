"""Hook entries and an MCP server in a JSON settings file."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from strata.record import Json
from strata_hooks.payload import part
from strata_hooks.setup import jsonc
from strata_hooks.setup.files import (
    SERVER_NAME,
    BadSettings,
    SettingsFile,
    is_our_server,
    server_program,
)
from strata_hooks.setup.launch import event_of, program_of
from strata_hooks.setup.reading import as_document, parse_settings

Path = tuple[str | int, ...]


@dataclass
class JsonFile(SettingsFile):
    hooks: dict[str, Json] = field(default_factory=dict)  # by the host's name for the event
    grouped: bool = True  # an event lists groups, and each group lists entries under "hooks"
    server: tuple[str, Json] | None = None  # the key of the table of servers, and our entry
    defaults: Json = field(default_factory=dict)  # what the host requires of any such file

    def with_ours(self, text: str) -> str:
        text = as_document(text)
        settings = parse_settings(text, self.path)
        self._check_shape(settings)
        wanted: dict[Path, object] = {
            (key,): settings.get(key, value) for key, value in self.defaults.items()
        }
        # An entry keeps its place, and a new one goes last: Codex trusts hooks by position.
        places = {path[1]: path for path, _ in our_hooks(settings)}
        for event, entry in self.hooks.items():
            place = places.get(event, ("hooks", event, len(part(settings, "hooks").get(event, []))))
            neighbours = _at(settings, (*place[:3], "hooks")) or []
            if self.grouped and len(neighbours) < 2:  # a matcher on our group would hide calls
                wanted[place[:3]] = {"hooks": [entry]}
            else:
                wanted[place] = entry
        if self.server:
            table, entry = self.server
            present = part(settings, table, SERVER_NAME)
            wanted[table, SERVER_NAME] = merged(present, entry)
        for path, value in wanted.items():
            if _at(settings, path) != value:
                text = jsonc.put(text, path, value)
        return text

    def without_ours(self, text: str) -> str:
        settings = parse_settings(text, self.path)
        paths = [path for path, _ in our_hooks(settings)] if self.hooks else []
        if self.server and is_our_server(part(settings, self.server[0], SERVER_NAME)):
            paths.append((self.server[0], SERVER_NAME))
        for path in reversed(paths):
            settings = parse_settings(text, self.path)
            while len(path) > 1 and _holds_only(_at(settings, path[:-1]), path):
                path = path[:-1]
            text = jsonc.remove(text, path)
        only_defaults, has_comment = parse_settings(text, self.path) == self.defaults, "/" in text
        return "" if paths and only_defaults and not has_comment else text

    def guards(self, text: str) -> bool:
        hooks = our_hooks(parse_settings(text, self.path))
        return any(event_of(command) == "pre-tool" for _, command in hooks)

    def programs(self, text: str) -> set[str]:
        settings = parse_settings(text, self.path)
        found = {program_of(command) for _, command in our_hooks(settings)}
        server = part(settings, self.server[0], SERVER_NAME) if self.server else {}
        return found | ({server_program(server)} if is_our_server(server) else set())

    def _check_shape(self, settings: Json) -> None:
        tables = (["hooks"] if self.hooks else []) + ([self.server[0]] if self.server else [])
        for table in tables:
            if not isinstance(settings.get(table, {}), dict):
                raise BadSettings(self.path, f"has a `{table}` that is not an object: mend it")
        for event in self.hooks:
            items = part(settings, "hooks").get(event, [])
            if not _lists_objects(items) or not all(
                _lists_objects(item.get("hooks", [])) for item in items
            ):
                problem = f"has a `hooks.{event}` that is not a list of entries: mend it"
                raise BadSettings(self.path, problem)
        if self.server:
            self.check_server(part(settings, self.server[0]).get(SERVER_NAME))


def our_hooks(settings: Json) -> Iterator[tuple[Path, str]]:
    """Yield the place and the command line of each hook entry of ours, in order."""
    for event, items in part(settings, "hooks").items():
        for number, item in enumerate(items if _lists_objects(items) else []):
            place = ("hooks", event, number)
            members = item["hooks"] if _lists_objects(item.get("hooks")) else []
            grouped = [((*place, "hooks", n), member) for n, member in enumerate(members)]
            for path, entry in [(place, item), *grouped]:
                command = entry.get("command") or entry.get("bash")
                if event_of(command):
                    yield path, command


def merged(present: Json, entry: Json) -> Json:
    """Lay our entry over the one that is there, keeping what the user added to it."""
    return present | {
        key: part(present, key) | value if isinstance(value, dict) else value
        for key, value in entry.items()
    }


def _lists_objects(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, dict) for item in value)


def _holds_only(container: Any, path: Path) -> bool:
    is_group = len(path) == 4  # its matcher means nothing once its entries are gone
    return is_group or len(container) == 1


def _at(node: Any, path: Path) -> Any:
    try:
        for key in path:
            node = node[key]
    except LookupError:
        return None
    return node
