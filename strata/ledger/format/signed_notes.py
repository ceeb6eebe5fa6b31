"""C2SP verifier keys, signed notes and checkpoints. Nothing here reads a file."""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from strata.errors import StrataError
from strata.ledger.keys import PrivateKey, is_signed

MAX_NOTE = 64 << 10
MAX_SIGNATURES = 100
_ED25519 = b"\x01"
_DASH = "\N{EM DASH}"


class VerifierKey(NamedTuple):
    name: str
    public: bytes

    @property
    def id(self) -> bytes:
        return sha256(self.name.encode() + b"\n" + _ED25519 + self.public).digest()[:4]

    def __str__(self) -> str:
        return f"{self.name}+{self.id.hex()}+{format_base64(_ED25519 + self.public)}"


class Checkpoint(NamedTuple):
    origin: str
    size: int
    root: bytes


class Note(NamedTuple):
    """A checkpoint as it was read. It means nothing until `signer` has named a trusted key."""

    checkpoint: Checkpoint
    text: bytes
    signatures: list[tuple[str, bytes]]  # a key's name, and its id followed by its signature

    def signer(self, keys: Iterable[VerifierKey]) -> VerifierKey | None:
        """Return the last of `keys` that signed. A bad signature by one of them is refused."""
        found = None
        for key in keys:
            for name, signature in self.signatures:
                if (name, signature[:4]) == (key.name, key.id):
                    if not is_signed(key.public, self.text, signature[4:]):
                        raise _unreadable("its signature does not match its text")
                    found = key
        return found


def format_base64(raw: bytes) -> str:
    return b64encode(raw).decode()


def parse_base64(text: str) -> bytes:
    """Invert format_base64. Return no bytes for any other spelling."""
    try:
        raw = b64decode(text, validate=True)
    except ValueError:
        return b""
    return raw if format_base64(raw) == text else b""


def parse_size(text: str) -> int | None:
    # int() alone would also take "007", "1_0" and " 7".
    return int(text) if re.fullmatch(r"0|[1-9][0-9]{0,18}", text) else None


def parse_key(text: str) -> VerifierKey:
    """Invert str(key). White space is dropped, since mail wraps long lines."""
    spelled = "".join(text.split())
    name, _, rest = spelled.partition("+")
    key = VerifierKey(name, parse_base64(rest.partition("+")[2])[1:])
    if not name or not name.isprintable() or len(key.public) != 32 or str(key) != spelled:
        raise StrataError(
            "bad_key",
            f"{spelled[:120]!r} is not a verifier key, or was changed or cut on its way. "
            "Copy the whole NAME+ID+KEY that `strata status` shows.",
        )
    return key


def format_note(checkpoint: Checkpoint, name: str, key: PrivateKey) -> bytes:
    text = f"{checkpoint.origin}\n{checkpoint.size}\n{format_base64(checkpoint.root)}\n"
    signature = VerifierKey(name, key.public).id + key.sign(text.encode())
    return f"{text}\n{_DASH} {name} {format_base64(signature)}\n".encode()


def clean_lines(raw: bytes) -> str:
    """Undo what editors and mail do: a BOM, CRLF, indents, `>` quoting and blank lines around."""
    try:
        lines = raw.decode("utf-8-sig").splitlines()
    except UnicodeDecodeError:
        raise _unreadable("it is not UTF-8, so an editor or mail has re-encoded it") from None
    return "\n".join(line.strip().lstrip("> \t") for line in lines).strip()


def parse_note(raw: bytes) -> Note:
    """Invert format_note. The signatures are over the cleaned text, so cleaning forges nothing."""
    if len(raw) > MAX_NOTE:
        raise _unreadable(f"it is over {MAX_NOTE >> 10} KiB")
    text, dash, block = clean_lines(raw).partition(f"\n{_DASH}")
    if not dash:
        raise _unreadable(
            f"no signature line starts with an em dash ({_DASH}), which mail may have replaced"
        )
    lines = [line for line in text.split("\n") if line]
    origin, size_line, root_line = (*lines, "", "", "")[:3]
    size, root = parse_size(size_line), parse_base64(root_line)
    if size is None or len(root) != 32 or not all(map(str.isprintable, lines)):
        raise _unreadable("its first three lines are not an origin, a size and a root hash")
    signatures = [_parse_signature(each) for each in block.split(f"\n{_DASH}", MAX_SIGNATURES)]
    if len(signatures) > MAX_SIGNATURES:
        raise _unreadable(f"it has over {MAX_SIGNATURES} signatures")
    return Note(Checkpoint(origin, size, root), "\n".join([*lines, ""]).encode(), signatures)


def _parse_signature(wrapped: str) -> tuple[str, bytes]:
    name, *pieces = wrapped.split() or [""]
    signature = parse_base64("".join(pieces))
    if len(signature) < 5:
        raise _unreadable("a signature is cut, or other text follows it")
    return name, signature


def _unreadable(cause: str) -> StrataError:
    return StrataError(
        "bad_checkpoint",
        f"The checkpoint cannot be used: {cause}. Use an unchanged copy of what "
        "`strata checkpoint` printed, with nothing around it.",
    )
