import json

from blake3 import blake3

from strata.ledger import Ledger
from tests.support.ledgers import contents, flip, segment, small_log, texts


def test_from_a_receipt_to_a_proof_that_needs_no_store(home, run, tmp_path):
    entry = next(small_log(home / ".strata").entries())
    shown = json.loads(run("strata", "receipt", entry.id[:8], "--json").stdout)
    body = bytes.fromhex(shown["salt"]) + shown["body_text"].encode()
    assert blake3(body).hexdigest()[:16] == shown["id"] == entry.id
    assert blake3(bytes.fromhex(shown["header"])[:92]).hexdigest() == shown["hash"]
    key = json.loads(run("strata", "status", "--json").stdout)["key"]
    proof, nowhere = run("strata", "receipt", entry.id, "--proof").stdout, {"HOME": str(tmp_path)}
    checked = run("strata-verify", "--key", key, "--proof", "-", stdin=proof, env=nowhere)
    assert checked.returncode == 0 and entry.id in checked.stdout
    signed, before = run("strata", "checkpoint").stdout, contents(home)
    assert run("strata-verify", "--key", key, "--against", "-", stdin=signed).returncode == 0
    assert contents(home) == before
    refused = run("strata-verify", "--against", "-", "--json", stdin="hello")
    assert (refused.returncode, json.loads(refused.stdout)["error"]) == (1, "bad_checkpoint")


def test_from_damage_back_to_a_sound_log(home, run):
    log = small_log(home / ".strata")
    assert "holds the private key" in run("strata", "backup", "saved.zip").stdout
    assert "moments ago" in run("strata", "status").stdout
    flip(segment(log, 1), 400)
    assert [run(*argv).returncode for argv in (["strata-verify"], ["strata", "status"])] == [1, 1]
    unconfirmed = run("strata", "repair", stdin="y\n")
    assert unconfirmed.returncode == 1 and "loses 1" in unconfirmed.stdout
    assert json.loads(run("strata", "repair", "--yes", "--json").stdout)["lost"] == 1
    assert texts(log) == list("bcdef")
    assert run("strata", "restore", "saved.zip").returncode == 0
    assert run("strata", "rotate-key").returncode == 0
    assert texts(Ledger()) == list("abcdef") and run("strata-verify").returncode == 0
