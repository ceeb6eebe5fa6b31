"""The RFC 6962 tree over frame hashes. Nothing here reads a file.

The proofs ask for the roots of ranges of leaves, so they do not care how hashes are stored.
"""

from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256

EMPTY_ROOT = sha256().digest()

RangeRoot = Callable[[int, int], bytes]  # the root over the leaves from `start` up to `end`


def leaf_hashes(frame_hashes: Iterable[bytes]) -> list[bytes]:
    return [sha256(b"\0" + each).digest() for each in frame_hashes]


def node_hash(left: bytes, right: bytes) -> bytes:
    return sha256(b"\1" + left + right).digest()


def parents(row: Sequence[bytes]) -> list[bytes]:
    """Return the row above `row`. An odd one at the end has no parent yet."""
    pairs = zip(row[::2], row[1::2], strict=False)
    return [sha256(b"\1" + left + right).digest() for left, right in pairs]


def split(start: int, end: int) -> int:
    """Return where a range divides: after the greatest power of two below its size (§2.1)."""
    return start + (1 << (end - start - 1).bit_length() - 1)


class Frontier:
    """A growing tree, of which only the roots of its full subtrees are kept, largest first."""

    def __init__(self, size: int = 0, hashes: Iterable[bytes] = ()) -> None:
        self.size, self.hashes = size, list(hashes)

    def extend(self, frame_hashes: Iterable[bytes]) -> None:
        row = leaf_hashes(frame_hashes)
        before, unpaired = self.size, []
        self.size += len(row)
        while row:
            if before % 2:
                row.insert(0, self.hashes.pop())
            if len(row) % 2:
                unpaired.append(row[-1])
            row, before = parents(row), before // 2
        self.hashes += reversed(unpaired)

    def root(self) -> bytes:
        *others, root = self.hashes or [EMPTY_ROOT]
        for left in reversed(others):
            root = node_hash(left, root)
        return root


def root_of(frame_hashes: Iterable[bytes]) -> bytes:
    tree = Frontier()
    tree.extend(frame_hashes)
    return tree.root()


def _siblings(index: int, size: int) -> list[tuple[int, int]]:
    """Return the ranges beside the path from a leaf up to the root."""
    start, end, ranges = 0, size, []
    while end - start > 1:
        middle = split(start, end)
        ranges.append((middle, end) if index < middle else (start, middle))
        start, end = (start, middle) if index < middle else (middle, end)
    return ranges[::-1]


def prove_inclusion(root: RangeRoot, index: int, size: int) -> list[bytes]:
    """Return the audit path of §2.1.1."""
    return [root(*each) for each in _siblings(index, size)]


def check_inclusion(
    proof: Sequence[bytes], frame_hash: bytes, index: int, size: int, root: bytes
) -> bool:
    ranges = _siblings(index, size)
    if not 0 <= index < size or len(proof) != len(ranges):
        return False
    [found] = leaf_hashes([frame_hash])
    for sibling, (start, _) in zip(proof, ranges, strict=True):
        found = node_hash(sibling, found) if start < index else node_hash(found, sibling)
    return found == root


def _consistency_ranges(old_size: int, size: int) -> list[tuple[int, int]]:
    """Return the old tree's last full subtree, and the ranges beside its path to the new root."""
    width = old_size & -old_size
    above = _siblings(old_size - 1, size)[width.bit_length() - 1 :]
    return [(old_size - width, old_size), *above]


def prove_consistency(root: RangeRoot, old_size: int, size: int) -> list[bytes]:
    """Return the proof of §2.1.2, which leaves out the old root, as the checker has it."""
    if old_size in (0, size):
        return []
    return [root(*each) for each in _consistency_ranges(old_size, size) if each != (0, old_size)]


def check_consistency(
    proof: Sequence[bytes], old_size: int, old_root: bytes, size: int, root: bytes
) -> bool:
    if not 0 < old_size < size:
        expected = {size: root, 0: EMPTY_ROOT}.get(old_size)
        return not proof and old_root == expected
    ranges = _consistency_ranges(old_size, size)
    hashes = [old_root, *proof] if ranges[0] == (0, old_size) else proof
    if len(hashes) != len(ranges):
        return False
    old = new = hashes[0]
    for sibling, (start, _) in zip(hashes[1:], ranges[1:], strict=True):
        if start < old_size:
            old, new = node_hash(sibling, old), node_hash(sibling, new)
        else:
            new = node_hash(new, sibling)
    return (old, new) == (old_root, root)
