"""Wrap and unwrap the memory key.

The memory key is random and never changes while encryption is on. The log holds it only wrapped:
once under a secret from the keychain or from `memory.key_command`, and once under the recovery key.

Each is a box under `K(wrapping, salt + secret)`. The holder's secret is its text without the white
space around it, or if that has under 32 bytes, 32 bytes of its Argon2id with the salt, 2 passes and
64 MiB. The recovery key's secret is the 25 bytes that it spells in base32.
"""

import os
from base64 import b32decode, b32encode, b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from textwrap import wrap
from typing import TypedDict

from blake3 import blake3
from nacl.exceptions import CryptoError
from nacl.pwhash import argon2id
from nacl.secret import Aead

from strata.config import settings
from strata.encryption.stored import MemoryLocked
from strata.errors import StrataError
from strata.secrets import mask
from strata.system import paths
from strata.text import shorten

KEYCHAIN, COMMAND = "keychain", "command"
_SERVICE = "Strata memory"
_COMMAND_SECONDS = 60  # a password manager may ask for a fingerprint
_UNGUESSABLE = 32  # bytes. A shorter secret may be a password, and is stretched.
_RECOVERY_BYTES = 25
_RECOVER = "If the key is lost or has changed, run `strata encrypt recover`."
_SET_COMMAND = "set `memory.key_command` to a program that prints a key"


class Wrapped(TypedDict):
    """The memory key, as an `encryption` frame holds it."""

    holder: str  # KEYCHAIN or COMMAND
    salt: str  # in hex. It is also the account's name in the keychain.
    key: str
    recovery: str


class _OutOfReach(Exception):
    """The cause, and what to do about it."""


def new_key() -> bytes:
    return os.urandom(Aead.KEY_SIZE)


def wrap_key(store: str, key: bytes) -> tuple[Wrapped, str]:
    """Wrap the key for whichever holder is set up now. Also return a new recovery key."""
    salt, recovery = os.urandom(argon2id.SALTBYTES).hex(), os.urandom(_RECOVERY_BYTES)
    holder = COMMAND if settings(store)["memory.key_command"] else KEYCHAIN
    try:
        secret = _from_command(store) if holder == COMMAND else _put_in_keychain(salt)
        # Some keychains drop what they are given, and a command might make up a key each time.
        if _secret(store, holder, salt) != secret:
            raise _OutOfReach("`memory.key_command` prints another key each time. Fix the command.")
    except _OutOfReach as cause:
        raise StrataError("no_key", f"Nothing was changed: {cause}") from None
    wrapped = Wrapped(
        holder=holder,
        salt=salt,
        key=b64encode(_wrapper(_stretched(secret, salt), salt).encrypt(key)).decode(),
        recovery=b64encode(_wrapper(recovery, salt).encrypt(key)).decode(),
    )
    return wrapped, "-".join(wrap(b32encode(recovery).decode(), 5))


def unwrap_key(store: str, wrapped: Wrapped) -> bytes:
    holder, salt = wrapped["holder"], wrapped["salt"]
    try:
        secret = _stretched(_secret(store, holder, salt), salt)
        return _wrapper(secret, salt).decrypt(b64decode(wrapped["key"]))
    except _OutOfReach as error:
        cause = str(error)
    except CryptoError:
        source = "`memory.key_command` printed" if holder == COMMAND else "the keychain holds"
        cause = f"{source} the wrong key."
    raise MemoryLocked(f"Memory is encrypted and locked: {cause} {_RECOVER}")


def recover_key(wrapped: Wrapped, recovery_key: str) -> bytes:
    """Unwrap with the recovery key, however it was spaced or capitalised when it was typed."""
    typed = "".join(filter(str.isalnum, recovery_key))
    try:
        recovery = b32decode(typed, casefold=True, map01="I")
        return _wrapper(recovery, wrapped["salt"]).decrypt(b64decode(wrapped["recovery"]))
    except (CryptoError, ValueError):
        raise StrataError(
            "wrong_key",
            "That is not this store's recovery key, so nothing was changed. It is eight groups of "
            "five characters, and each `strata encrypt rotate` or `recover` replaces it.",
        ) from None


def discard_secret(wrapped: Wrapped) -> list[str]:
    """Take a replaced secret out of the keychain. Return a warning if it stays there."""
    if wrapped["holder"] != KEYCHAIN:
        return []
    import keyring

    try:
        with _using_keychain():
            keyring.delete_password(_SERVICE, wrapped["salt"])
    except _OutOfReach:
        return [f'The old key is still in the keychain, as "{_SERVICE}" {wrapped["salt"]}.']
    return []


def is_in_settings(store: str) -> bool:
    """Say whether the command's key is spelled out in the store's own settings."""
    argv = settings(store)["memory.key_command"]
    try:
        return bool(argv) and _from_command(store) in os.fsencode(" ".join(argv))
    except _OutOfReach:
        return False


def _wrapper(secret: bytes, salt: str) -> Aead:
    material = bytes.fromhex(salt) + secret
    return Aead(blake3(material, derive_key_context="Strata memory 1 wrapping").digest())


def _stretched(secret: bytes, salt: str) -> bytes:
    if len(secret) >= _UNGUESSABLE:
        return secret
    limits = argon2id.OPSLIMIT_INTERACTIVE, argon2id.MEMLIMIT_INTERACTIVE
    return argon2id.kdf(Aead.KEY_SIZE, secret, bytes.fromhex(salt), *limits)


def _secret(store: str, holder: str, account: str) -> bytes:
    return _from_command(store) if holder == COMMAND else _from_keychain(account)


def _from_command(store: str) -> bytes:
    import subprocess

    argv = [os.path.expanduser(word) for word in settings(store)["memory.key_command"]]
    if not argv:
        raise _OutOfReach("its key came from `memory.key_command`, which is not set. Set it again.")
    try:
        # Not in the caller's folder, where a repository could supply the script that it names.
        done = subprocess.run(
            argv, stdin=subprocess.DEVNULL, capture_output=True, timeout=_COMMAND_SECONDS,
            cwd=paths.expanduser("~"), check=False,
        )  # fmt: skip
    except subprocess.TimeoutExpired:
        problem = f"gave no answer in {_COMMAND_SECONDS} seconds"
    except (OSError, ValueError) as error:
        problem = f"could not be run ({error})"
    else:
        if done.returncode == 0 and done.stdout.strip():
            return done.stdout.strip()
        said = " ".join(mask(done.stderr.decode(errors="replace")[:1000]).split())
        problem = f"exited with {done.returncode}" if done.returncode else "printed no key"
        problem += f" ({shorten(said, 200)})" if said else ""
    raise _OutOfReach(f"`memory.key_command` {problem}. Fix the command.")


def _put_in_keychain(account: str) -> bytes:
    import keyring

    secret = new_key().hex()
    with _using_keychain():
        keyring.set_password(_SERVICE, account, secret)
    return secret.encode()


def _from_keychain(account: str) -> bytes:
    import keyring

    with _using_keychain():
        secret = keyring.get_password(_SERVICE, account)
    if secret is None:
        raise _OutOfReach(
            f"the keychain does not hold its key. Where there is none, {_SET_COMMAND}."
        )
    return secret.encode()


@contextmanager
def _using_keychain() -> Iterator[None]:
    from keyring.errors import NoKeyringError

    try:
        yield
    except NoKeyringError:
        raise _OutOfReach(
            f"no keychain can be reached here. Start one, or {_SET_COMMAND}."
        ) from None
    except Exception as error:  # each backend lets its own library's errors through
        raise _OutOfReach(f"the keychain refused ({error}). Unlock it.") from None
