"""docs/vectors.json holds format version 1 still. It must never be regenerated."""

import json
from base64 import b64decode
from pathlib import Path

import pytest
from blake3 import blake3
from nacl.signing import VerifyKey

from strata.ledger import Ledger
from strata.ledger.proofs import verify_proof
from strata.ledger.verify import verify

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


def test_frames_checkpoints_and_the_proof(tmp_path):
    entries = Ledger(lay_out(tmp_path, {})).entries()
    found = [(e.id, e.hash, e.record.kind, *e.position, e.erased) for e in entries]
    assert found == [tuple(frame.values()) for frame in VECTORS["frames"]]
    assert all(verify(tmp_path, against=each.encode())["ok"] for each in VECTORS["checkpoints"])
    proved = verify_proof(VECTORS["proof"].encode(), VECTORS["first_key"])
    assert proved["receipt"]["body"]["summary"] == "Café ☕"


def test_the_offsets_of_the_format_page_with_none_of_our_code():
    first, last = (b64decode(VECTORS[k].split("+", 2)[2])[1:] for k in ("first_key", "last_key"))
    sealed, opened = FILES["00000001.seg"], FILES["00000002.seg"]
    previous = blake3(sealed[10:26]).digest()
    for seq, frame in enumerate(VECTORS["frames"]):
        data = FILES[f"{frame['segment']:08d}.seg"][frame["offset"] :]
        body = data[96 : 96 + int.from_bytes(data[24:28])]
        assert (data[:4], int.from_bytes(data[4:12]), data[28:60]) == (b"\xf5FRM", seq, previous)
        assert not any(body) if frame["erased"] else blake3(body).digest() == data[60:92]
        previous = blake3(data[:92]).digest()
        assert (previous.hex(), previous[:4]) == (frame["hash"], data[92:96])
    seal = sealed[-209:]
    VerifyKey(first).verify(seal[:145], seal[145:])
    assert (sealed[30:62], seal[80:112], seal[112:144]) == (first, first, last)
    assert opened[62:271] == seal
    slot = max(FILES["head"][:4096], FILES["head"][4096:], key=lambda each: each[66:74])
    VerifyKey(last).verify(slot[8:164], slot[164:228])
    assert (int.from_bytes(slot[78:82]), slot[90:122]) == (len(opened), previous)
