"""Codex runs a hook only while its config holds the hash of that entry, at that position."""

import hashlib
import json
import os
import re
from collections.abc import Iterator

from strata.record import Json
from strata_hooks.payload import part
from strata_hooks.setup.json_file import our_hooks
from strata_hooks.setup.reading import read_settings


def untrusted_events(codex_home: str) -> list[str]:
    """Return the events whose entries of ours Codex would skip."""
    records = part(read_settings(f"{codex_home}/config.toml"), "hooks", "state")
    path = f"{codex_home}/hooks.json"
    spellings = (path, f"{os.path.realpath(codex_home)}/hooks.json", os.path.realpath(path))
    return [
        event
        for event, place, digest in _identities(read_settings(path))
        if not any(_trusts(part(records, f"{file}:{place}"), digest) for file in spellings)
    ]


def _trusts(record: Json, digest: str) -> bool:
    return record.get("trusted_hash") == digest and record.get("enabled") is not False


def _identities(settings: Json) -> Iterator[tuple[str, str, str]]:
    for path, _ in our_hooks(settings):
        if len(path) != 5:
            continue  # outside a group it is no hook to Codex
        _, event, number, _, position = path
        group = settings["hooks"][event][number]
        label = re.sub(r"(?<!^)(?=[A-Z])", "_", str(event)).lower()
        entry = {"async": False} | group["hooks"][position]
        identity = group | {"event_name": label, "hooks": [entry]}
        spelled = json.dumps(identity, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        digest = hashlib.sha256(spelled.encode(errors="replace")).hexdigest()
        yield str(event), f"{label}:{number}:{position}", f"sha256:{digest}"
