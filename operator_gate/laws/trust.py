"""Which repositories' exceptions the owner has read. Trust is in the exact exceptions."""

import json
from collections.abc import Sequence

from blake3 import blake3

from operator_gate.laws.law import Exemption
from strata.replacing import replace_file
from strata.repository import main_root


def fingerprint(exemptions: Sequence[Exemption]) -> str:
    """Cover all that they say, but not where they stand, so that editing a law changes nothing."""
    said = [each._replace(project="", file="", line=0) for each in exemptions]
    return blake3(json.dumps(said).encode()).hexdigest()


def is_trusted(store: str, root: str, exemptions: Sequence[Exemption]) -> bool:
    """A linked worktree also has the trust of its main checkout, while their exceptions agree."""
    trusted = _load(store)
    return fingerprint(exemptions) in (trusted.get(root), trusted.get(main_root(root) or root))


def set_trust(store: str, root: str, trusted: str | None) -> bool:
    """Trust a fingerprint, or with None nothing in the project. Say whether that is a change."""
    before, project = _load(store), main_root(root) or root
    if trusted:
        after = before | {root: trusted}
    else:
        after = {key: kept for key, kept in before.items() if (main_root(key) or key) != project}
    if after != before:
        replace_file(trust_path(store), json.dumps(after, indent=1).encode())
    return after != before


def trust_path(store: str) -> str:
    return f"{store}/trusted.json"


def _load(store: str) -> dict[str, str]:
    try:
        with open(trust_path(store), "rb") as file:
            return dict(json.load(file))
    except (OSError, ValueError, TypeError):
        return {}  # then nothing is trusted
