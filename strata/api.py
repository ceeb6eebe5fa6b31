"""The store's operations for Python programs. Each returns what its command's `--json` prints."""

import os
from collections.abc import Sequence
from typing import Self

from strata.causes import gather, walk
from strata.causes.gather import Gathered
from strata.causes.results import Walk
from strata.index import Index
from strata.ledger import Ledger
from strata.ledger.verification import checkpoints, proofs
from strata.ledger.verification import verify as verifier
from strata.ledger.verification.report import Rederived, Verified
from strata.maintenance import backup, repair, restore, rotation, status
from strata.maintenance.backup import BackedUp
from strata.maintenance.repair import Repair
from strata.maintenance.restore import Restored
from strata.maintenance.rotation import Rotated
from strata.maintenance.status import Status

Path = str | os.PathLike[str]


def verify(
    store: Path | None = None, *, key: str | None = None, against: bytes | None = None
) -> Verified:
    """Check a store or a backup, also against a verifier key and a checkpoint. Writes nothing."""
    return verifier.verify(store, key, against)


def verify_proof(proof: bytes, key: str) -> Verified:
    """Check one receipt's proof against a verifier key, with no store."""
    return proofs.verify_proof(proof, key)


class Opened:
    """An open store: at `store`, else $STRATA_HOME, else ~/.strata. Give each thread its own."""

    def __init__(self, store: Path | None = None) -> None:
        self._ledger = Ledger(store)
        self._index = Index(self._ledger)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the index's files."""
        self._index.close()


class Store(Opened):
    """The ledger's records, their causes, and the owner's care of it."""

    def status(self, *, verify: bool = False) -> Status:
        """Report health, size and growth. With `verify`, check every byte."""
        return status.status(self._ledger, verify)

    def receipt(self, id: str) -> Rederived:
        """Re-derive a record from its own bytes."""
        return proofs.receipt(self._ledger, self._index.get(id))

    def proof(self, id: str) -> bytes:
        """Return a proof of one record, for `verify_proof`."""
        return proofs.prove(self._ledger, self._index.get(id))

    def checkpoint(self) -> bytes:
        """Return a signed checkpoint, to keep somewhere else."""
        return checkpoints.checkpoint(self._ledger)

    def causal_walk(
        self, start: str | None = None, *, cwd: Path | None = None, depth: int = walk.DEPTH
    ) -> Walk:
        """List what may have caused `start`, along recorded edges."""
        return walk.causal_walk(self._index, start, cwd, depth)

    def gather(
        self,
        issue_url: str | None = None,
        *,
        repo: Path | None = None,
        worked_in: str | None = None,
        broke_in: str | None = None,
    ) -> Gathered:
        """Record a GitHub issue, a checkout's commits, or both."""
        return gather.gather(
            self._index, issue_url, repo=repo, worked_in=worked_in, broke_in=broke_in
        )

    def backup(
        self,
        path: Path,
        *,
        keep: int | None = None,
        with_key: bool = True,
        recipient: str | Sequence[str] = (),
        passphrase: str | None = None,
    ) -> BackedUp:
        """Write one verified archive. In a folder, keep the last `keep`.

        With a `recipient` (one or several public keys) or a `passphrase`, it is an age file.
        """
        keys = [recipient] if isinstance(recipient, str) else recipient
        return backup.backup(
            self._ledger, path, keep, with_key, recipients=keys, passphrase=passphrase
        )

    def restore(
        self, archive: Path, *, identity: Path | None = None, passphrase: str | None = None
    ) -> Restored:
        """Verify a backup and make it the ledger. The log that it replaces is kept aside."""
        key_file = None if identity is None else os.fspath(identity)
        return restore.restore(self._ledger, archive, identity=key_file, passphrase=passphrase)

    def repair(self, *, dry_run: bool = False) -> Repair:
        """Rebuild a damaged log from what can be trusted, or with `dry_run` return the plan."""
        plan = repair.plan(self._ledger)
        return repair.repair(self._ledger, plan) if plan["needed"] and not dry_run else plan

    def rotate_key(self, *, lost: bool = False) -> Rotated:
        """Go on under a new signing key."""
        return rotation.rotate_key(self._ledger, lost)
