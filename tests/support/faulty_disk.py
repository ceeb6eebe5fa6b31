"""Stands in the ledger's seam: fails a chosen call, and knows what a power cut would keep.

Calls reach the real files, which play the page cache. Beside them a model keeps what is durable.
"""

import errno
import os
import shutil

import pytest

from strata.ledger import disk
from tests.support.ledgers import overwrite

CALLS = ("write", "sync", "sync_folder", "truncate", "rename", "remove", "make_folder")
REAL = {name: getattr(disk, name) for name in CALLS}
SECTOR = 512


class Crash(BaseException):
    """The process died."""


class Node:
    """A file or a folder, as the disk has it: a bytearray, or a dict of nodes."""

    def __init__(self, durable):
        self.durable = durable

    def tree(self):
        if isinstance(self.durable, dict):
            return {name: child.tree() for name, child in self.durable.items()}
        return bytes(self.durable)


class FaultyDisk:
    def __init__(self, root, monkeypatch, skip_sync=lambda path: False):
        if os.name == "nt":
            pytest.skip("models POSIX's flushing of folders")
        self.root, self.skip_sync = str(root), skip_sync
        for name in CALLS:
            monkeypatch.setattr(disk, name, getattr(self, name))
        self._take_as_durable(read_tree(self.root))
        self.arm()

    def load(self, tree):
        """Make the disk hold `tree`, all of it durably."""
        _lay_out(self.root, tree, read_tree(self.root))
        self._take_as_durable(tree)

    def is_all_durable(self):
        return not self._pending and not self._has_dropped

    def arm(self, at=None, fault=None):
        """Start a new process, whose call number `at` will meet `fault`."""
        self.calls, self._at, self._fault = [], at, fault

    def cut_power(self, survives):
        """Keep only those unsynced changes for which `survives()` is true."""
        for _, change in self._pending:
            if survives():
                change()
        self.load(self._nodes[self.root].tree())

    def write(self, path, offset, data):
        if self._is_due() and self._fault in ("short write", "torn write", "ENOSPC"):
            data = data[: min(100, len(data) // 2 + 1)]
            self._write(path, offset, data)
            self._step("write")
            return len(data)
        self._step("write")
        return self._write(path, offset, data)

    def sync(self, path):
        if self._is_due() and self._fault == "EIO":
            self._take(path)  # as Linux does: the cache goes on showing what will never be written
            self._has_dropped = True
        self._sync("sync", path)

    def sync_folder(self, path):
        self._sync("sync_folder", path)

    def truncate(self, path, size):
        self._step("truncate")
        REAL["truncate"](path, size)
        node = self._nodes[path]
        self._pending.append(([node], lambda: node.durable.__delitem__(slice(size, None))))

    def rename(self, source, target):
        self._step("rename")
        REAL["rename"](source, target)
        self._link(self._nodes[source], source, target)
        for path in [each for each in self._nodes if f"{each}/".startswith(f"{source}/")]:
            self._nodes[target + path.removeprefix(source)] = self._nodes.pop(path)

    def remove(self, path):
        self._step("remove")
        REAL["remove"](path)
        self._link(self._nodes.pop(path), path, None)

    def make_folder(self, path):
        self._step("make_folder")
        REAL["make_folder"](path)
        self._create(path, {})

    def _is_due(self):
        return len(self.calls) == self._at

    def _step(self, call):
        is_due, is_past = self._is_due(), self._at is not None and len(self.calls) >= self._at
        self.calls.append(call)
        if is_past and self._fault in ("crash", "torn write"):
            raise Crash  # from now on, since a dead process cleans nothing up
        if is_due and self._fault in ("ENOSPC", "EIO"):
            code = getattr(errno, self._fault)
            raise OSError(code, os.strerror(code))

    def _sync(self, call, path):
        self._step(call)
        if not self.skip_sync(path):
            for change in self._take(path):
                change()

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

    def _take_as_durable(self, tree):
        self._nodes, self._pending, self._has_dropped = {}, [], False
        self._add_nodes(self.root, tree)

    def _add_nodes(self, path, tree):
        if isinstance(tree, dict):
            durable = {name: self._add_nodes(f"{path}/{name}", tree[name]) for name in tree}
        else:
            durable = bytearray(tree)
        self._nodes[path] = Node(durable)
        return self._nodes[path]


def read_tree(path):
    """Return a file's bytes, or a dict of what a folder holds."""
    if os.path.isdir(path):
        return {name: read_tree(f"{path}/{name}") for name in os.listdir(path)}
    with open(path, "rb", buffering=0) as file:
        return file.read()


def _lay_out(path, tree, present):
    """Make `path`, which holds `present`, hold `tree`. None stands for nothing."""
    if tree == present:
        return
    if isinstance(tree, dict):
        os.makedirs(path, exist_ok=True)
        present = present or {}
        for name in {*tree, *present}:
            _lay_out(f"{path}/{name}", tree.get(name), present.get(name))
    elif tree is not None:
        overwrite(path, tree)
    else:
        (shutil.rmtree if isinstance(present, dict) else os.unlink)(path)
