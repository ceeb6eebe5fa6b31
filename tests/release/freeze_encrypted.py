"""Freeze the first store with its memory encrypted: `python -m tests.release.freeze_encrypted`.

It was run once. The key is in the store's settings, so that every test can open the copy.
"""

import json
import shutil
import tempfile
from pathlib import Path

from strata import Memory, Store
from strata.ledger import Ledger
from tests.release.freeze import DERIVED, STORES
from tests.release.surface import be_someone_at

KEY_COMMAND = 'memory.key_command = ["echo", "the public key of a frozen test store"]\n'


def freeze(home, folder):
    settings = shutil.copytree(STORES / "v1/store", home / ".strata") / "config.toml"
    settings.write_text(KEY_COMMAND + settings.read_text())
    memory, store = Memory(), Store()
    memory.encrypt("on")
    memory.remember("Saved after the switch.", tags="encrypted")
    recovery_key = memory.encrypt("rotate")["recovery_key"]
    store.backup(home / "backup.zip")
    facts = {
        "key": store.status()["key"],
        "recovery_key": recovery_key,
        "checkpoint": store.checkpoint().decode(),
        "records": [store.receipt(entry.id) for entry in Ledger().entries() if not entry.erased],
    }
    shutil.copytree(home / ".strata", folder / "store", ignore=shutil.ignore_patterns(*DERIVED))
    shutil.copy(home / "backup.zip", folder)
    (folder / "facts.json").write_text(json.dumps(facts, indent=1) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="frozen-") as scratch:
        be_someone_at(Path(scratch))
        freeze(Path(scratch), STORES / "v1-encrypted")
