"""Import only those modules of a package that can have what is wanted.

A hook pays for every import, and reading a module's source costs a tenth as much. So programs and
rules each end in a table, and a module is loaded only if its table spells the wanted word.
"""

import os
from collections.abc import Iterator
from importlib import import_module
from types import ModuleType


class Catalog:
    def __init__(self, package: str, folder: str, table: str) -> None:
        self._package, self._folder, self._table_start = package, folder, f"\n{table}".encode()
        files = sorted(os.listdir(folder))
        self._names = [file[:-3] for file in files if file.endswith(".py") and file[0] != "_"]
        self._tables: dict[str, bytes] = {}

    def modules(self, spelling: str = "") -> Iterator[ModuleType]:
        """Yield the modules whose table holds this text, or with no text all of them."""
        wanted = spelling.encode(errors="replace")
        for name in self._names:
            if (table := self._table(name)) and wanted in table:
                yield import_module(f"{self._package}.{name}")

    def _table(self, name: str) -> bytes:
        if name not in self._tables:
            with open(f"{self._folder}/{name}.py", "rb", buffering=0) as source:
                self._tables[name] = source.read().partition(self._table_start)[2]
        return self._tables[name]
