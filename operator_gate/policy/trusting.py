"""Give or withdraw the owner's trust in a repository's exceptions."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from operator_gate.laws.book import repository_book
from operator_gate.laws.law import Exemption
from operator_gate.laws.roots import REPOSITORY_FILE
from operator_gate.laws.trust import fingerprint, set_trust
from operator_gate.policy.exceptions import policy_record
from operator_gate.values import safe
from operator_gate.world import World
from strata.errors import StrataError
from strata.ledger import Ledger


class Offered(NamedTuple):
    """The exceptions as they were read, so that a later change to the file is not trusted."""

    root: str
    exceptions: Sequence[Exemption]


class Trust(TypedDict):
    project: str
    trusted: bool
    receipt: str | None  # none if nothing changed


def offered(store: str, cwd: str) -> Offered:
    root = _root(store, cwd)
    if not (exceptions := repository_book(root, store).exemptions):
        why = f"{root}/{REPOSITORY_FILE} holds no exceptions, so there is nothing to trust."
        raise StrataError("nothing_to_trust", why)
    return Offered(root, exceptions)


def trust(ledger: Ledger, read: Offered) -> Trust:
    return _set(ledger, read.root, fingerprint(read.exceptions))


def untrust(ledger: Ledger, cwd: str) -> Trust:
    return _set(ledger, _root(ledger.path, cwd), None)


def _root(store: str, cwd: str) -> str:
    if project := World.live(cwd, store=store).project:
        return project
    raise StrataError("no_project", f"{cwd} is not in a project. Run this in one, or give --cwd.")


def _set(ledger: Ledger, root: str, trusted: str | None) -> Trust:
    receipt = None
    with ledger.transaction() as txn:
        if set_trust(ledger.path, root, trusted):
            summary = f"A repository's exceptions {'trusted' if trusted else 'no longer trusted'}"
            data = {"project": safe(root, 4096), "trusted": trusted}
            receipt = txn.add(policy_record(ledger, summary, data))
    return {"project": root, "trusted": bool(trusted), "receipt": receipt}
