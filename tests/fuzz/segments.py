"""Splice the input into a sound log: no reader may crash, serve other text, or miss the change."""

import json
import struct
import tempfile
from pathlib import Path

from strata.errors import StrataError
from strata.ledger import Ledger
from strata.ledger.verification.verify import verify
from strata.maintenance.repair import plan

VECTORS = json.loads((Path(__file__).parents[2] / "docs/vectors.json").read_text(encoding="utf-8"))
FILES = [(name, bytes.fromhex(data)) for name, data in VECTORS["files"].items()]
HASHES = {frame["hash"] for frame in VECTORS["frames"]}
SPLICE = struct.Struct(">BHH")  # which file, where, and how many bytes the rest replaces

SEEDS = [
    SPLICE.pack(0, 0, 0),
    SPLICE.pack(0, 271, 0) + FILES[1][1][271:],
    *(SPLICE.pack(which, 0, len(data)) + data for which, (_, data) in enumerate(FILES)),
]


def check(data: bytes) -> None:
    which, at, replaced = SPLICE.unpack_from(data.ljust(SPLICE.size, b"\0"))
    name, sound = FILES[which % len(FILES)]
    spliced = sound[:at] + data[SPLICE.size :] + sound[at + replaced :]
    with tempfile.TemporaryDirectory() as store:
        Path(store, "log").mkdir()
        for each, content in (dict(FILES) | {name: spliced}).items():
            Path(store, "log", each).write_bytes(content)
        report = verify(store, VECTORS["first_key"])
        try:
            served = {entry.hash for entry in Ledger(store).entries(on_damage=lambda _: None)}
            assert plan(Ledger(store))["needed"] != report["ok"]
        except StrataError:
            assert not report["ok"]
            return
    assert served == HASHES or not report["ok"]
