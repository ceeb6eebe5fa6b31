"""Hook entries and an MCP server in a JSON settings file."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from strata.record import Json
from strata_hooks.host import Host
from strata_hooks.payload import part
from strata_hooks.setup import jsonc
from strata_hooks.setup.launch import Launch, program_of
from strata_hooks.setup.project import event_of
from strata_hooks.setup.reading import as_document, parse_settings
from strata_hooks.setup.settings_file import (
    SERVER_NAME,
    BadSettings,
    SettingsFile,
    is_our_server,
    server_program,
)

Path = tuple[str | int, ...]
_ALLOWED = ("permissions", "allow")
_WRAPPER = '{"hooks":'
_OPTIONAL_EVENTS = ("subagent-start",)  # a set-up from before they were added is still sound


def json_files(host: Host, launch: Launch, hooks: str, servers: str) -> list[SettingsFile]:
    """Return the files for a host's hooks and its MCP server. Either path may be empty."""
    layout, files = host.layout, {path: JsonFile(path) for path in (hooks, servers) if path}
    if hooks:
        files[hooks] = JsonFile(
            hooks, launch.hooks(host, hooks), layout.grouped, defaults=dict(layout.defaults),
            permissions=host.permissions(launch.guard), known_permissions=host.permissions(True),
        )  # fmt: skip
    if servers:
        files[servers].server = (layout.table, {**layout.server_fields, **launch.server()})
    return list(files.values())


@dataclass
class JsonFile(SettingsFile):
    hooks: dict[str, Json] = field(default_factory=dict)  # by the host's name for the event
    grouped: bool = True  # an event lists groups, and each group lists entries under "hooks"
    server: tuple[str, Json] | None = None  # the dotted key of the servers' table, and our entry
    defaults: Json = field(default_factory=dict)  # what the host requires of any such file
    permissions: tuple[str, ...] = ()  # to allow
    known_permissions: tuple[str, ...] = ()  # all that `init` may have allowed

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
            wanted[self._server_path] = merged(part(settings, *self._server_path), self.server[1])
        rules = part(settings, "permissions")
        decided = [rule for kind in ("allow", "ask", "deny") for rule in _listed(rules.get(kind))]
        missing = (rule for rule in self.permissions if rule not in decided)
        for number, rule in enumerate(missing, len(_listed(rules.get("allow")))):
            wanted[*_ALLOWED, number] = rule
        for path, value in wanted.items():
            if _at(settings, path) != value:
                text = jsonc.put(text, path, value)
        return text

    def without_ours(self, text: str) -> str:
        settings = parse_settings(text, self.path)
        paths = [path for path, _ in our_hooks(settings)] if self.hooks else []
        allowed = enumerate(_listed(part(settings, "permissions").get("allow")) if paths else [])
        paths += [(*_ALLOWED, at) for at, rule in allowed if rule in self.known_permissions]
        if self.server and is_our_server(part(settings, *self._server_path)):
            paths.append(self._server_path)
        for path in reversed(paths):
            settings = parse_settings(text, self.path)
            while len(path) > 1 and _holds_only(_at(settings, path[:-1]), path):
                path = path[:-1]
            text = jsonc.remove(text, path)
        only_defaults, has_comment = parse_settings(text, self.path) == self.defaults, "/" in text
        return "" if paths and only_defaults and not has_comment else text

    def is_current(self, text: str) -> bool:
        present = part(parse_settings(text, self.path), "hooks")
        ours = {path[1] for path, _ in our_hooks({"hooks": present})}
        hooks = {
            name: entry
            for name, entry in self.hooks.items()
            if name in ours or event_of(entry) not in _OPTIONAL_EVENTS
        }
        return replace(self, hooks=hooks, permissions=()).with_ours(text) == text

    def guards(self, text: str) -> bool:
        hooks = our_hooks(parse_settings(text, self.path))
        return any(event_of(entry) == "pre-tool" for _, entry in hooks)

    def programs(self, text: str) -> set[str]:
        settings = parse_settings(text, self.path)
        found = {program_of(entry) for _, entry in our_hooks(settings)} - {""}
        server = part(settings, *self._server_path) if self.server else {}
        return found | ({server_program(server)} if is_our_server(server) else set())

    @property
    def _server_path(self) -> tuple[str, ...]:
        return (*self.server[0].split("."), SERVER_NAME) if self.server else ()

    def _check_shape(self, settings: Json) -> None:
        tables = [self._server_path[:depth] for depth in range(1, len(self._server_path))]
        tables += [("hooks",)] * bool(self.hooks) + [_ALLOWED[:1]] * bool(self.permissions)
        for *above, table in tables:
            if not isinstance(part(settings, *above).get(table, {}), dict):
                raise BadSettings(self.path, f"has a `{table}` that is not an object: fix it")
        allowed = part(settings, "permissions").get("allow", [])
        if self.permissions and not isinstance(allowed, list):
            raise BadSettings(self.path, "has a `permissions.allow` that is not a list: fix it")
        for event in self.hooks:
            items = part(settings, "hooks").get(event, [])
            if not _lists_objects(items) or not all(
                _lists_objects(item.get("hooks", [])) for item in items
            ):
                problem = f"has a `hooks.{event}` that is not a list of entries: fix it"
                raise BadSettings(self.path, problem)
        if self.server:
            self.check_server(_at(settings, self._server_path))


class EventsFile(JsonFile):
    """A file whose top level is the table of events. It is edited as if under "hooks"."""

    def with_ours(self, text: str) -> str:
        return self._unwrapped(super().with_ours(self._wrapped(text)))

    def without_ours(self, text: str) -> str:
        if not self.programs(text):
            return text
        left = super().without_ours(self._wrapped(text))
        return self._unwrapped(left) if left.startswith(_WRAPPER) else ""

    def is_current(self, text: str) -> bool:
        return self.with_ours(text) == text

    def guards(self, text: str) -> bool:
        return super().guards(self._wrapped(text))

    def programs(self, text: str) -> set[str]:
        return super().programs(self._wrapped(text))

    def _wrapped(self, text: str) -> str:
        parse_settings(text, self.path)  # so that an error has the true line and column
        return f"{_WRAPPER}{as_document(text)}\n}}"

    def _unwrapped(self, text: str) -> str:
        return text.removeprefix(_WRAPPER).removesuffix("\n}")


def hook_entries(settings: Json) -> Iterator[tuple[Path, Json]]:
    """Yield each group and entry of hooks with its place, in order."""
    for event, items in part(settings, "hooks").items():
        for number, item in enumerate(items if _lists_objects(items) else []):
            place = ("hooks", event, number)
            yield place, item
            members = item["hooks"] if _lists_objects(item.get("hooks")) else []
            yield from (((*place, "hooks", n), member) for n, member in enumerate(members))


def our_hooks(settings: Json) -> Iterator[tuple[Path, Json]]:
    return ((place, entry) for place, entry in hook_entries(settings) if event_of(entry))


def merged(present: Json, entry: Json) -> Json:
    """Lay our entry over the one that is there, keeping what the user added to it."""
    return present | {
        key: part(present, key) | value if isinstance(value, dict) else value
        for key, value in entry.items()
    }


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else []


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
