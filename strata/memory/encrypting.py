"""Turn the encryption of memory on and off, and change who holds its key.

A switch has three steps, and memory refuses between the first and the last: a frame that announces
it, commits that each erase some records and append their copies, and a frame that ends it. Every
commit leaves each record in exactly one frame, so an interrupted switch is simply run again.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import takewhile

from strata import system
from strata.encryption import keys, stored
from strata.encryption.cipher import KeyedCipher
from strata.encryption.stored import CLEAR, Cipher, MemoryLocked
from strata.errors import StrataError
from strata.index import Index
from strata.index.decrypting import OFF, ON, TURNING_OFF, TURNING_ON, Switch
from strata.ledger import Transaction, aside
from strata.ledger.erasure import UNNAMED_FROM, forgets
from strata.memory import filing, places
from strata.memory.results import Encryption
from strata.record import Entry, Json, Record

Progress = Callable[[int, int], None]

# A restore erases again whatever was forgotten since the backup. This tells it that these were not.
_NOT_FORGOTTEN = {"by": "encrypt"}
_MOST_RECORDS, _MOST_BYTES = 2000, 8 << 20  # in one commit, for which the gate has to wait
_COPIES = 2  # of the frame with the wrapped key, without which no memory could be read
_KEPT_ASIDE = (
    "The store's aside/ folder keeps logs that a restore or a repair replaced. Memories that only "
    "they hold are not encrypted: remove the folder if you no longer need it."
)
_KEY_IN_SETTINGS = (
    "`memory.key_command` spells out the key, so every copy of the store has it in config.toml. "
    "Use a command that fetches it from elsewhere."
)


def status(index: Index) -> Encryption:
    wrapped, cause = None, None
    try:
        wrapped = index.decrypter.switch().wrapped
        index.decrypter.cipher()
    except MemoryLocked as error:
        cause = error.message
    return {
        "encrypted": bool(wrapped or cause),
        "locked": cause is not None,
        "holder": wrapped["holder"] if wrapped else None,
        "cause": cause,
    }


def turn_on(index: Index, progress: Progress) -> Encryption:
    store, switch = index.ledger.path, _settled(index)
    if switch.state == ON:
        return status(index) | {"carried": 0}
    _waiting(index, encrypted=False)  # refuses a damaged log before anything is changed
    key = keys.unwrap_key(store, switch.wrapped) if switch.wrapped else keys.new_key()
    # Wrapped afresh even when resuming, since the first recovery key was never shown.
    wrapped, recovery_key = keys.wrap_key(store, key)
    turning = _announce(index, switch, TURNING_ON, wrapped)
    warnings = keys.discard_secret(switch.wrapped) if switch.wrapped else []
    carried = _carry(index, turning, CLEAR, KeyedCipher(key), progress)
    done = _announce(index, turning, ON, wrapped)
    _reindex(index)
    warnings += [_KEPT_ASIDE] if aside.kept_logs(store) else []
    return _with_new_key(index, done, recovery_key, warnings) | {"carried": carried}


def turn_off(index: Index, progress: Progress) -> Encryption:
    switch = _settled(index)
    if switch.wrapped is None:
        return status(index) | {"carried": 0}
    cipher = KeyedCipher(keys.unwrap_key(index.ledger.path, switch.wrapped))
    _waiting(index, encrypted=True)
    turning = _announce(index, switch, TURNING_OFF, switch.wrapped)
    carried = _carry(index, turning, cipher, CLEAR, progress)
    # The keychain keeps its secret, which still opens the backups made in the meantime.
    done = _announce(index, turning, OFF, None)
    _reindex(index)
    return status(index) | {"receipt": done.frames[0].id, "carried": carried}


def rewrap(index: Index, recovery_key: str | None) -> Encryption:
    """Wrap the memory key under a new secret and a new recovery key, and erase the old wrapping."""
    store, switch = index.ledger.path, _settled(index)
    if switch.wrapped is None:
        raise StrataError("not_encrypted", "Memory is not encrypted. Run `strata encrypt on`.")
    if recovery_key is None:
        key = keys.unwrap_key(store, switch.wrapped)
    else:
        key = keys.recover_key(switch.wrapped, recovery_key)
    wrapped, new_recovery_key = keys.wrap_key(store, key)
    done = _announce(index, switch, switch.state, wrapped)
    warnings = keys.discard_secret(switch.wrapped) if recovery_key is None else []
    return _with_new_key(index, done, new_recovery_key, warnings)


def _settled(index: Index) -> Switch:
    """Return the state once the last writer's work is finished, which taking the lock does."""
    if index.ledger.head():
        index.ledger.append()
    return index.decrypter.switch()


def _reindex(index: Index) -> None:
    """Build the index here, and not in the next hook, which has a deadline."""
    with suppress(StrataError):  # the switch is done, and its recovery key must still be shown
        filing.attach(index)
        index.catch_up(["memory"])


def _with_new_key(index: Index, done: Switch, recovery_key: str, warnings: list[str]) -> Encryption:
    in_settings = [_KEY_IN_SETTINGS] if keys.is_in_settings(index.ledger.path) else []
    return status(index) | {
        "receipt": done.frames[0].id,
        "recovery_key": recovery_key,
        "warnings": warnings + in_settings,
    }


def _announce(index: Index, before: Switch, state: str, wrapped: keys.Wrapped | None) -> Switch:
    record = Record(
        "encryption", f"Encryption of memory: {state}", {"state": state, "wrapped": wrapped}
    )
    with index.ledger.transaction() as transaction:
        _must_be_unchanged(index, before)
        if before.frames:
            transaction.erase(*before.frames, note=_NOT_FORGOTTEN | _shortcut(index, before))
        for _ in range(_COPIES):
            transaction.add(record)
    return Switch(state, wrapped, tuple(transaction.entries[: -_COPIES - 1 : -1]))


def _shortcut(index: Index, before: Switch) -> Json:
    """Let readers of the copies skip the switch's forget frames, if none of those names a copy."""
    ledger, start = index.ledger, before.frames[-1]
    since = takewhile(
        lambda each: each[0] > start.seq, forgets(ledger.files, ledger.require_head())
    )
    is_true = all(max(targets.values(), default=(0, 0)) < start.position for _, targets in since)
    return {UNNAMED_FROM: start.seq} if is_true else {}


def _carry(index: Index, turning: Switch, old: Cipher, new: Cipher, progress: Progress) -> int:
    """Replace every record that is not yet stored as `new` stores it, in the log's order."""
    waiting, done = _waiting(index, encrypted=old is not CLEAR), 0
    for batch in _batches(waiting):
        copies = [new.store(old.open(entry.record), stored.carrying(entry)) for entry in batch]
        with index.ledger.transaction() as transaction:
            _must_be_unchanged(index, turning)
            _replace(transaction, batch, copies)
        done += len(batch)
        progress(done, len(waiting))
    index.discard_memory()
    places.write_filter(index.ledger.path, places.ANYWHERE)
    system.sync_folder(f"{index.ledger.path}/index")  # or a power cut could bring the files back
    return done


def _replace(transaction: Transaction, entries: Sequence[Entry], copies: Sequence[Record]) -> None:
    transaction.erase(*entries, note=_NOT_FORGOTTEN)
    for copy in copies:
        transaction.add(copy)


def _waiting(index: Index, *, encrypted: bool) -> list[Entry]:
    entries = index.ledger.entries(stored.KINDS)
    return [e for e in entries if not e.erased and stored.is_encrypted(e.record) == encrypted]


def _batches(entries: Sequence[Entry]) -> Iterator[list[Entry]]:
    batch: list[Entry] = []
    size = 0
    for entry in entries:
        batch.append(entry)
        size += len(ascii(entry.record))
        if len(batch) == _MOST_RECORDS or size >= _MOST_BYTES or entry is entries[-1]:
            yield batch
            batch, size = [], 0


def _must_be_unchanged(index: Index, expected: Switch) -> None:
    found = index.decrypter.switch()
    if [frame.id for frame in found.frames] != [frame.id for frame in expected.frames]:
        raise StrataError(
            "encryption_changed",
            "Another `strata encrypt` has taken over. Let it finish, then run `strata encrypt`.",
        )
