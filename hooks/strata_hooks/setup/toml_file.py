"""An MCP server in a TOML settings file."""

import re
from dataclasses import dataclass

import tomlkit

from strata.record import Json
from strata_hooks.payload import part
from strata_hooks.setup.files import (
    SERVER_NAME,
    BadSettings,
    SettingsFile,
    is_our_server,
    server_program,
)
from strata_hooks.setup.json_file import merged
from strata_hooks.setup.reading import parse_settings


@dataclass
class TomlFile(SettingsFile):
    table: str  # the key of the table of servers
    server: Json

    def with_ours(self, text: str) -> str:
        servers = parse_settings(text, self.path).get(self.table, {})
        if not isinstance(servers, dict):
            raise BadSettings(self.path, f"has a `{self.table}` that is not a table: mend it")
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


def _inline(values: Json) -> tomlkit.items.InlineTable:
    table = tomlkit.inline_table()
    table.update(values)
    return table
