"""The log's Merkle tree. Its upper rows are kept in `cache/tree`, which only readers update.

The file holds a count of blocks, the hash of the last frame in them, where each block's last
frame is, the rows, and a checksum. The last frame's hash covers all before it, so the file is
good for any log that still holds the frame, and is otherwise built again.
"""

import struct
from contextlib import suppress

from strata.ledger import disk
from strata.ledger.errors import LedgerDamaged
from strata.ledger.format import merkle
from strata.ledger.format.frames import HEADER_SIZE, digest, parse_header
from strata.ledger.format.head import Head
from strata.ledger.format.segments import PREAMBLE_SIZE
from strata.ledger.ledger import Ledger
from strata.ledger.reader import Reader
from strata.ledger.scan import Scan
from strata.record import Position
from strata.replacing import replace_file

BLOCK = 256  # frames under one hash of the lowest row that is kept
_TOP = struct.Struct(">Q32s")
_PLACE = struct.Struct(">II")
_HASH = 32


class Tree:
    """Reads the log only as far as it is asked about."""

    def __init__(self, ledger: Ledger, head: Head) -> None:
        self._ledger, self._head = ledger, head
        self._path = f"{ledger.path}/cache/tree"
        self._tip = b""
        self._places = bytearray()  # of each block's last frame
        self._rows: list[bytearray] = []
        self._leaves: dict[int, list[bytes]] = {}
        self._tail: list[bytes] = []  # the frame hashes after the last whole block
        self._load()

    def add(self, scan: Scan) -> None:
        """Take frames that the caller has read anyway, which spares reading them again."""
        if scan.frames:
            self._reach(scan.frames[0].seq)
            before = self._blocks
            self._add_frames(scan)
            if self._blocks > before:
                self._save()

    def root(self, size: int) -> bytes:
        self._reach(size)
        return self._root(0, size) if size else merkle.EMPTY_ROOT

    def inclusion(self, index: int, size: int) -> list[bytes]:
        self._reach(size)
        return merkle.prove_inclusion(self._root, index, size)

    def consistency(self, old_size: int, size: int) -> list[bytes]:
        self._reach(size)
        return merkle.prove_consistency(self._root, old_size, size)

    @property
    def _blocks(self) -> int:
        return len(self._places) // _PLACE.size

    @property
    def _size(self) -> int:
        return self._blocks * BLOCK + len(self._tail)

    def _root(self, start: int, end: int) -> bytes:
        if not start < end <= min(self._size, self._head.frames):
            raise ValueError(f"the log has no frames from {start} up to {end}")
        width = end - start
        if width < BLOCK:
            block, first = divmod(start, BLOCK)
            return merkle.root_of(self._block(block)[first : first + width])
        if width.bit_count() == 1:
            row, at = self._rows[(width // BLOCK).bit_length() - 1], start // width * _HASH
            return bytes(row[at : at + _HASH])
        middle = merkle.split(start, end)
        return merkle.node_hash(self._root(start, middle), self._root(middle, end))

    def _block(self, block: int) -> list[bytes]:
        """Return the frame hashes of a block, held to the root that was kept for it."""
        if block == self._blocks:
            return self._tail
        if block not in self._leaves:
            hashes = self._read_hashes(self._start(block))
            if merkle.root_of(hashes) != self._root(block * BLOCK, (block + 1) * BLOCK):
                raise LedgerDamaged(f"a frame near number {block * BLOCK} has changed")
            self._leaves[block] = hashes
        return self._leaves[block]

    def _read_hashes(self, start: Position) -> list[bytes]:
        segment, offset = start
        hashes: list[bytes] = []
        while len(hashes) < BLOCK and segment <= self._head.segment:
            if frame := parse_header(self._header(Position(segment, offset)), offset):
                hashes.append(frame.hash)
                offset = frame.end
            else:
                segment, offset = segment + 1, PREAMBLE_SIZE
        return hashes

    def _header(self, place: Position) -> bytes:
        return self._ledger.files.read_segment(*place, HEADER_SIZE)

    def _last_of(self, block: int) -> Position:
        return Position(*_PLACE.unpack_from(self._places, block * _PLACE.size))

    def _start(self, block: int) -> Position:
        if not block:
            return Position(1, PREAMBLE_SIZE)
        place = self._last_of(block - 1)
        frame = parse_header(self._header(place), place.offset)
        return Position(place.segment, frame.end) if frame else place

    def _reach(self, size: int) -> None:
        before = self._blocks
        if self._size < size:
            for scan in Reader(self._ledger.files).scans(self._head, self._start(before)):
                self._add_frames(scan)
                if self._size >= size:
                    break
        if self._blocks > before:
            self._save()

    def _add_frames(self, scan: Scan) -> None:
        size, hashes = self._size, self._tail
        previous = hashes[-1] if hashes else self._tip or digest(self._head.log_id)
        for frame in scan.frames:
            if frame.seq < size:
                continue
            if frame.previous != previous:
                raise LedgerDamaged(f"frame {frame.seq} does not follow the one before")
            previous = frame.hash
            hashes.append(frame.hash)
            if len(hashes) == BLOCK:
                self._add_block(hashes, Position(scan.number, frame.offset))
                hashes.clear()

    def _add_block(self, hashes: list[bytes], last: Position) -> None:
        self._tip = hashes[-1]
        self._places += _PLACE.pack(*last)
        if len(self._rows) < self._blocks.bit_length():
            self._rows.append(bytearray())
        node = merkle.root_of(hashes)
        for row in self._rows:
            row += node
            if len(row) // _HASH % 2:
                break
            node = merkle.node_hash(bytes(row[-2 * _HASH : -_HASH]), node)

    def _save(self) -> None:
        data = b"".join([_TOP.pack(self._blocks, self._tip), self._places, *self._rows])
        with suppress(OSError):  # on a read-only store the next reader does the work again
            replace_file(self._path, data + digest(data))

    def _load(self) -> None:
        raw = disk.read(self._path, 0, 1 << 30)
        if len(raw) < _TOP.size + _HASH or digest(raw[:-_HASH]) != raw[-_HASH:]:
            return
        blocks, tip = _TOP.unpack_from(raw)
        at = _TOP.size + blocks * _PLACE.size
        last = Position(*_PLACE.unpack_from(raw, at - _PLACE.size))
        if not self._ledger.holds(last, tip.hex()):
            return
        self._tip, self._places = tip, bytearray(raw[_TOP.size : at])
        while blocks:
            self._rows.append(bytearray(raw[at : at + blocks * _HASH]))
            at, blocks = at + blocks * _HASH, blocks // 2
