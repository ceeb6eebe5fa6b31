"""docs/vectors.json holds format version 1 still. It must never be regenerated."""

import json
from pathlib import Path

import pytest

from strata.ledger import Ledger
from strata.ledger.verification.proofs import verify_proof
from strata.ledger.verification.verify import verify
from tests.support import second_verifier
from tests.support.ledgers import second_verdict

VECTORS = json.loads((Path(__file__).parents[3] / "docs/vectors.json").read_text(encoding="utf-8"))
FILES = {name: bytes.fromhex(data) for name, data in VECTORS["files"].items()}


def lay_out(store, case):
    (store / "log").mkdir()
    for name, sound in FILES.items():
        data = bytearray(sound)
        if name == case.get("file"):
            if "flip" in case:
                data[case["flip"]] ^= 1
            data = data[: case.get("cut")] + bytes.fromhex(case.get("append", ""))
        (store / "log" / name).write_bytes(data)
    return store


@pytest.mark.parametrize("case", VECTORS["cases"], ids=lambda case: case["name"])
def test_case(case, tmp_path):
    assert verify(lay_out(tmp_path, case), VECTORS["first_key"])["verdict"] == case["verdict"]
    assert second_verdict(Ledger(tmp_path), VECTORS["first_key"]) == case["verdict"]


def test_frames_checkpoints_and_the_proof(tmp_path):
    entries = Ledger(lay_out(tmp_path, {})).entries()
    found = [(e.id, e.hash, e.record.kind, *e.position, e.erased) for e in entries]
    assert found == [tuple(frame.values()) for frame in VECTORS["frames"]]
    assert all(verify(tmp_path, against=each.encode())["ok"] for each in VECTORS["checkpoints"])
    proved = verify_proof(VECTORS["proof"].encode(), VECTORS["first_key"])
    assert proved["receipt"]["body"]["summary"] == "Café ☕"


def test_the_format_page_is_enough_to_read_frames_checkpoints_and_the_proof():
    log, key = second_verifier.read_log(FILES), VECTORS["first_key"]
    hashes = [frame.hash for frame in log.frames]
    assert [each.hex() for each in hashes] == [frame["hash"] for frame in VECTORS["frames"]]
    assert log.erased == {frame["id"] for frame in VECTORS["frames"] if frame["erased"]}
    keys = second_verifier.vouched(key, log.head.log_id, log.seals)
    for note in VECTORS["checkpoints"]:
        _, size, root = second_verifier.read_checkpoint(note.encode(), keys)
        assert second_verifier.tree_root(hashes[:size]) == root
    assert second_verifier.proven_record(VECTORS["proof"].encode(), key)["summary"] == "Café ☕"
