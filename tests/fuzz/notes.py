"""Keys, checkpoints and proofs: any input is refused cleanly, or says what was really signed."""

import json
from contextlib import suppress
from pathlib import Path

from strata.errors import StrataError
from strata.ledger.format.signed_notes import parse_key, parse_note
from strata.ledger.verification.proofs import verify_proof

VECTORS = json.loads((Path(__file__).parents[2] / "docs/vectors.json").read_text(encoding="utf-8"))
KEYS = [VECTORS["first_key"], VECTORS["last_key"]]
SIGNED = {parse_note(each.encode()).checkpoint for each in VECTORS["checkpoints"]}

SEEDS = [each.encode() for each in (*KEYS, *VECTORS["checkpoints"], VECTORS["proof"])]


def check(data: bytes) -> None:
    with suppress(StrataError):
        key = parse_key(data.decode(errors="replace"))
        assert parse_key(str(key)) == key
    with suppress(StrataError):
        note = parse_note(data)
        assert not note.signer(map(parse_key, KEYS)) or note.checkpoint in SIGNED
    result = verify_proof(data, KEYS[0])
    assert not result["ok"] or result["receipt"]["hash"] == VECTORS["frames"][2]["hash"]
