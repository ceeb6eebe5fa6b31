"""An MCP server, or hook entries, in a TOML settings file."""

import re
from dataclasses import dataclass

import tomlkit

from strata.record import Json
from strata_hooks.payload import objects, part
from strata_hooks.setup.json_file import merged
from strata_hooks.setup.launch import event_of, program_of
from strata_hooks.setup.reading import parse_settings
from strata_hooks.setup.settings_file import (
    SERVER_NAME,
    BadSettings,
    SettingsFile,
    is_our_server,
    server_program,
)

# A table's header and the settings right below it, each on one line. Comments after it stay.
_HOOK_TABLE = re.compile(
    r"""(?:^\r?\n)?^\[\[hooks\]\]\r?\n(?:\w+ *= *(?!"{3}|'{3}).*(?:\n|\Z))*""", re.MULTILINE
)


@dataclass
class TomlFile(SettingsFile):
    table: str  # the key of the table of servers
    server: Json

    def with_ours(self, text: str) -> str:
        servers = parse_settings(text, self.path).get(self.table, {})
        if not isinstance(servers, dict):
            raise BadSettings(self.path, f"has a `{self.table}` that is not a table: fix it")
        self.check_server(servers.get(SERVER_NAME))
        present = part(servers, SERVER_NAME)
        entry = merged(present, self.server)
        if entry == present:
            return text
        document = tomlkit.parse(text)
        table = document.setdefault(self.table, tomlkit.table(is_super_table=True))
        inline = isinstance(table, tomlkit.items.InlineTable)
        ours = table.setdefault(SERVER_NAME, tomlkit.inline_table() if inline else tomlkit.table())
        for key, value in entry.items():
            if value != present.get(key):
                ours[key] = _inline(value) if isinstance(value, dict) else value
        return self._checked(document.as_string(), text)

    def without_ours(self, text: str) -> str:
        if not self.programs(text):
            return text
        document = tomlkit.parse(text)
        servers = document.setdefault(self.table, {})
        header = re.compile(rf"(?:^\r?\n)?^\[{self.table}\.{SERVER_NAME}\]\r?\n", re.MULTILINE)
        if header.search(text):
            # Comments that lead into the next table count as part of ours, and must stay.
            for key in list(servers[SERVER_NAME]):
                del servers[SERVER_NAME][key]
        else:
            del servers[SERVER_NAME]
        return self._checked(header.sub("", document.as_string()), text)

    def programs(self, text: str) -> set[str]:
        server = part(parse_settings(text, self.path), self.table, SERVER_NAME)
        return {server_program(server)} if is_our_server(server) else set()

    def _checked(self, text: str, before: str) -> str:
        if "\r\n" in before:
            text = text.replace("\r\n", "\n").replace("\n", "\r\n")
        if self._others(text) != self._others(before):
            raise BadSettings(self.path, f"cannot be edited safely: tidy its `{self.table}`")
        return text

    def _others(self, text: str) -> Json:
        settings = parse_settings(text, self.path)
        return settings | {self.table: part(settings, self.table) | {SERVER_NAME: None}}


@dataclass
class TomlHooks(SettingsFile):
    """Hook entries as `[[hooks]]` tables, each naming its event."""

    hooks: dict[str, Json]

    def with_ours(self, text: str) -> str:
        wanted = [{"event": event, **entry} for event, entry in self.hooks.items()]
        if self._ours(text) == wanted:
            return text
        newline = "\r\n" if "\r\n" in text else "\n"
        tables = "".join(f"\n[[hooks]]\n{tomlkit.dumps(entry)}" for entry in wanted)
        own = self.without_ours(text)
        text = own + ("\n" * (own[-1:] not in "\n") + tables).replace("\n", newline)
        try:
            parse_settings(text, self.path)
        except BadSettings:
            problem = "has `hooks` that are not written as [[hooks]] tables: rewrite them so"
            raise BadSettings(self.path, problem) from None
        return text

    def without_ours(self, text: str) -> str:
        before = parse_settings(text, self.path)
        left = _HOOK_TABLE.sub(lambda found: "" if self._ours(found[0]) else found[0], text)
        others = [entry for entry in objects(before.get("hooks")) if not event_of(entry)]
        is_clean = {"hooks": []} | parse_settings(left, self.path) == before | {"hooks": others}
        if self._ours(text) and not is_clean:
            raise BadSettings(self.path, "cannot be edited safely: delete Strata's hooks from it")
        return left

    def guards(self, text: str) -> bool:
        return "pre-tool" in map(event_of, self._ours(text))

    def programs(self, text: str) -> set[str]:
        return set(map(program_of, self._ours(text)))

    def _ours(self, text: str) -> list[Json]:
        return list(filter(event_of, objects(parse_settings(text, self.path).get("hooks"))))


def _inline(values: Json) -> tomlkit.items.InlineTable:
    table = tomlkit.inline_table()
    table.update(values)
    return table
