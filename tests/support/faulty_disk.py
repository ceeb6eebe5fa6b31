"""Stands in the ledger's seam: fails a chosen call, and knows what a power cut would keep.

Calls reach the real files, which play the page cache. Beside them a model keeps what is durable.
"""

import errno
import os
import shutil
from pathlib import Path

from strata.ledger import disk

CALLS = ("write", "sync", "sync_folder", "truncate", "rename", "remove", "make_folder")
REAL = {name: getattr(disk, name) for name in CALLS}
SECTOR = 512


class Crash(BaseException):
    """The process died."""


class Node:
    """A file or a folder, as the disk has it: a bytearray, or a dict of nodes."""

    def __init__(self, durable):
        self.durable = durable


class FaultyDisk:
    def __init__(self, root, monkeypatch, skip_sync=lambda path: False):
        self.root, self.skip_sync = Path(root), skip_sync
        for name in CALLS:
            monkeypatch.setattr(disk, name, getattr(self, name))
        self._take_as_durable()
        self.arm()

    def arm(self, at=None, fault=None):
        """Start a new process, whose call number `at` will meet `fault`."""
        self.calls, self._at, self._fault = 0, at, fault

    def cut_power(self, survives):
        """Keep only those unsynced changes for which `survives()` is true."""
        for _, change in self._pending:
            if survives():
                change()
        top = self._nodes[str(self.root)]
        shutil.rmtree(self.root)
        self._lay_out(self.root, top)
        self._take_as_durable()

    def write(self, path, offset, data):
        if self._is_due() and self._fault in ("short write", "torn write", "ENOSPC"):
            data = data[: min(100, len(data) // 2 + 1)]
            self._write(path, offset, data)
            self._step()
            return len(data)
        self._step()
        return self._write(path, offset, data)

    def sync(self, path):
        if self._is_due() and self._fault == "EIO":
            self._take(path)  # as Linux does: the cache goes on showing what will never be written
        self.sync_folder(path)

    def sync_folder(self, path):
        self._step()
        if not self.skip_sync(path):
            for change in self._take(path):
                change()

    def truncate(self, path, size):
        self._step()
        REAL["truncate"](path, size)
        node = self._nodes[path]
        self._pending.append(([node], lambda: node.durable.__delitem__(slice(size, None))))

    def rename(self, source, target):
        self._step()
        REAL["rename"](source, target)
        self._link(self._nodes[source], source, target)
        for path in [each for each in self._nodes if f"{each}/".startswith(f"{source}/")]:
            self._nodes[target + path.removeprefix(source)] = self._nodes.pop(path)

    def remove(self, path):
        self._step()
        REAL["remove"](path)
        self._link(self._nodes.pop(path), path, None)

    def make_folder(self, path):
        self._step()
        REAL["make_folder"](path)
        self._create(path, {})

    def _is_due(self):
        return self.calls == self._at

    def _step(self):
        is_due, is_past = self._is_due(), self._at is not None and self.calls >= self._at
        self.calls += 1
        if is_past and self._fault in ("crash", "torn write"):
            raise Crash  # from now on, since a dead process cleans nothing up
        if is_due and self._fault in ("ENOSPC", "EIO"):
            code = getattr(errno, self._fault)
            raise OSError(code, os.strerror(code))

    def _write(self, path, offset, data):
        REAL["write"](path, offset, data)
        node, end = self._create(path, bytearray()), offset + len(data)
        for sector in range(offset - offset % SECTOR, end, SECTOR):
            start = max(sector, offset)

            def change(start=start, piece=data[start - offset : sector + SECTOR - offset]):
                node.durable.extend(bytes(max(0, start - len(node.durable))))
                node.durable[start : start + len(piece)] = piece

            self._pending.append(([node], change))
        return len(data)

    def _create(self, path, empty):
        if path not in self._nodes:
            self._nodes[path] = Node(empty)
            self._link(self._nodes[path], None, path)
        return self._nodes[path]

    def _link(self, node, source, target):
        old, new = (path and self._nodes[os.path.dirname(path)] for path in (source, target))

        def change():
            if old and old.durable.get(os.path.basename(source)) is node:
                del old.durable[os.path.basename(source)]
            if new:
                new.durable[os.path.basename(target)] = node

        self._pending.append(([old, new], change))

    def _take(self, path):
        node = self._nodes[path]
        taken = [change for owners, change in self._pending if node in owners]
        self._pending = [each for each in self._pending if node not in each[0]]
        return taken

    def _take_as_durable(self):
        self._nodes, self._pending = {}, []
        self._read(str(self.root))

    def _read(self, path):
        if os.path.isdir(path):
            durable = {name: self._read(f"{path}/{name}") for name in os.listdir(path)}
        else:
            durable = bytearray(Path(path).read_bytes())
        self._nodes[path] = Node(durable)
        return self._nodes[path]

    def _lay_out(self, path, node):
        if isinstance(node.durable, dict):
            path.mkdir()
            for name, child in node.durable.items():
                self._lay_out(path / name, child)
        else:
            path.write_bytes(node.durable)
