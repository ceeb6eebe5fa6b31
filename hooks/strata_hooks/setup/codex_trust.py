"""Codex runs a hook only while its config holds the hash of that entry, at that position."""

import hashlib
import json
import re
from collections.abc import Iterator

from strata.record import Json
from strata.system import paths
from strata_hooks.host import Obstacle
from strata_hooks.payload import part
from strata_hooks.setup.json_file import hook_entries, our_hooks
from strata_hooks.setup.reading import read_settings
from strata_hooks.setup.switches import unless_plain_json


def obstacles_in(codex_home: str, folder: str) -> Iterator[Obstacle]:
    """Yield what keeps Codex from running our entries in the folder's hooks.json."""
    path = f"{folder}/hooks.json"
    settings = read_settings(path)
    yield from unless_plain_json(path)
    for key in sorted(settings.keys() - {"hooks", "description"}):
        yield Obstacle("syntax", f"Codex ignores all of {path}, for its key `{key}`")
    if any(entry.get("type") == "http" for _, entry in hook_entries(settings)):
        wrong = f"Codex ignores all of {path}, for its hook of type http"
        yield Obstacle("syntax", wrong, "Delete that hook.")
    if events := untrusted_events(codex_home, folder):
        wrong = f"Codex does not trust the hooks for {', '.join(events)} in {path}, and skips them"
        yield Obstacle("trust", wrong, "Start Codex, type /hooks and trust Strata's entries.")


def project_obstacles(codex_home: str, project: str) -> Iterator[Obstacle]:
    folder = f"{project}/.codex"
    if folder == codex_home or not any(our_hooks(read_settings(f"{folder}/hooks.json"))):
        return
    yield from obstacles_in(codex_home, folder)
    record = part(read_settings(f"{codex_home}/config.toml"), "projects", project)
    if record.get("trust_level") != "trusted":
        wrong = f"Codex does not list {project} as trusted, and reads no hooks from it until it is"
        yield Obstacle("trust", wrong, "Start it there and trust the folder.", certain=False)


def untrusted_events(codex_home: str, folder: str) -> list[str]:
    """Return the events whose entries of ours, in the folder's hooks.json, Codex would skip."""
    records = part(read_settings(f"{codex_home}/config.toml"), "hooks", "state")
    path = f"{folder}/hooks.json"
    spellings = (path, f"{paths.realpath(folder)}/hooks.json", paths.realpath(path))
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
