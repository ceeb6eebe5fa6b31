"""Another implementation reads our checkpoints and proofs."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from strata.ledger import Ledger
from strata.ledger.format.signed_notes import format_base64
from strata.ledger.verification.checkpoints import checkpoint
from strata.ledger.verification.proofs import prove
from strata.ledger.verification.tree import Tree
from tests.support.ledgers import key_of, note

GOPATH = "/usr/share/gocode"

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not (shutil.which("go") and Path(GOPATH, "src/golang.org/x/mod/sumdb").is_dir()),
        reason="needs Debian's golang-go and golang-golang-x-mod-dev",
    ),
]


def test_go_accepts_ours_and_rejects_spoiled_ones(tmp_path):
    program, source = tmp_path / "gocheck", Path(__file__).parent / "gocheck/main.go"
    env = os.environ | {"GO111MODULE": "off", "GOPATH": GOPATH, "GOTOOLCHAIN": "local"}
    subprocess.run(["go", "build", "-o", program, source], env=env, check=True)
    ledger = Ledger(tmp_path / "store")
    entries = ledger.append(*(note(f"frame {number}") for number in range(777)))

    def accepts(data, *args):
        argv = [program, key_of(ledger), *map(str, args)]
        return subprocess.run(argv, input=data, capture_output=True).returncode == 0

    signed, tree = checkpoint(ledger), Tree(ledger, ledger.head())
    assert accepts(signed, "checkpoint")
    assert not accepts(signed.replace(b"\n777\n", b"\n778\n"), "checkpoint")
    for index in (0, 1, 255, 256, 600, 776):
        proof, frame = prove(ledger, entries[index]), entries[index].hash
        assert accepts(proof, "proof", frame)
        assert not accepts(proof, "proof", entries[index - 1].hash)
        lines = proof.split(b"\n")
        lines[3] = format_base64(bytes(32)).encode()
        assert not accepts(b"\n".join(lines), "proof", frame)
    for old in (1, 3, 256, 300, 512, 776):
        path = [format_base64(each) for each in tree.consistency(old, 777)]
        assert accepts(signed, "extends", old, format_base64(tree.root(old)), *path)
        assert not accepts(signed, "extends", old, format_base64(tree.root(old - 1)), *path)
