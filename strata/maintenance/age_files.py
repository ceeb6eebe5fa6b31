"""Encrypt and decrypt a backup in the age format (https://age-encryption.org/v1), with pyrage."""

import base64
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from tempfile import SpooledTemporaryFile
from typing import IO, Any

import pyrage  # type: ignore[import-untyped]

from strata.errors import StrataError
from strata.ledger import disk
from strata.ledger.verification.archive import AGE_ARMOR, Sink, is_encrypted

_IN_MEMORY = 256 << 20  # bytes; a larger archive goes to an owner-only file that has no name
_LARGEST_IDENTITY = 1 << 16
_SCRYPT_START = b"age-encryption.org/v1\n-> scrypt "
_EMPTY = "The passphrase is empty. Type a long one, or give it as one line on standard input."
_SECRET_KEY = "AGE-SECRET-KEY-"


@contextmanager
def clear_copy() -> Iterator[IO[bytes]]:
    """Yield room for an archive in the clear, which must never lie in the backup's folder."""
    with SpooledTemporaryFile(_IN_MEMORY) as file:
        yield file


class Encryption:
    """To recipients, or under a passphrase. A bad one is refused before any work is done."""

    def __init__(self, recipients: Sequence[str], passphrase: str | None) -> None:
        if recipients and passphrase is not None:
            raise StrataError("bad_argument", "Give recipients or a passphrase, not both.")
        if passphrase == "":
            raise StrataError("bad_passphrase", _EMPTY)
        self._recipients = [_recipient(text.strip()) for text in recipients]
        self._passphrase = passphrase

    def write(self, clear: IO[bytes], path: str) -> None:
        clear.seek(0)
        sink = Sink(path)
        if self._passphrase is None:
            pyrage.encrypt_io(clear, sink, self._recipients)
        else:
            sink.write(pyrage.passphrase.encrypt(clear.read(), self._passphrase))
        sink.flush()
        disk.sync(path)


def _recipient(text: str) -> Any:
    if _SECRET_KEY in text.upper() or "PRIVATE KEY" in text:
        why = "That is a private key. Give its public key, which `age-keygen -y FILE` prints."
        raise StrataError("bad_recipient", why)
    try:
        return (pyrage.ssh if text.startswith("ssh-") else pyrage.x25519).Recipient.from_str(text)
    except pyrage.RecipientError:
        raise StrataError(
            "bad_recipient",
            f"{text[:70]!r} is not a public key. Give the key itself, not its file: one that "
            "starts with age1, as `age-keygen` prints it, or an SSH public key.",
        ) from None


def decrypt(path: str, clear: IO[bytes], identity: str | None, passphrase: str | None) -> None:
    """Write the whole archive to `clear`. It is complete only if this returns."""
    try:
        with open(path, "rb") as file:
            if needs_passphrase(path):
                key = "passphrase"
                if not passphrase:
                    raise StrataError("needs_passphrase", f"{path} needs its passphrase. Give it.")
                clear.write(pyrage.passphrase.decrypt(file.read(), passphrase))
            else:
                key = "identity"
                pyrage.decrypt_io(file, clear, _identities(identity, path))
    except (pyrage.DecryptError, OSError) as error:
        if isinstance(error, OSError) and error.errno:
            raise  # the disk's fault, not the file's
        # The library tells the two apart only in its words.
        if str(error) in ("Decryption failed", "No matching keys found"):
            why = f"That {key} does not open {path}. Nothing was changed. Try another."
            raise StrataError("wrong_key", why) from None
        raise StrataError(
            "bad_archive",
            f"{path} cannot be decrypted: it is cut short or damaged ({error}). "
            "Nothing was changed. Use another copy.",
        ) from None


def needs_passphrase(path: str) -> bool:
    start = disk.read(path, 0, 256) if is_encrypted(path) else b""
    if start.startswith(AGE_ARMOR):
        return base64.b64encode(_SCRYPT_START[:30]) in start
    return start.startswith(_SCRYPT_START)


def _identities(path: str | None, backup: str) -> list[Any]:
    if path is None:
        why = f"{backup} is encrypted to a recipient. Give its private key with --identity FILE."
        raise StrataError("needs_identity", why)
    with open(path, "rb") as file:
        content = file.read(_LARGEST_IDENTITY)
    lines = [line.strip() for line in content.decode("utf-8-sig", "replace").splitlines()]
    try:
        if keys := [line for line in lines if line.startswith(_SECRET_KEY)]:
            return [pyrage.x25519.Identity.from_str(key) for key in keys]
        return [pyrage.ssh.Identity.from_buffer(content)]
    except pyrage.IdentityError:
        raise StrataError(
            "bad_identity",
            f"{path} holds no usable private key. Give a file that `age-keygen` wrote, or an SSH "
            "key without a passphrase. Nothing was changed.",
        ) from None
