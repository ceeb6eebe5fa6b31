"""Ed25519, and the private keys in `<store>/keys/`, each filed under its public key."""

import os

# PyNaCl's compiled module. Its wrappers import every primitive of libsodium, which would cost
# each hook more than its whole append. A test holds these calls to `nacl.signing`.
from nacl._sodium import ffi, lib  # type: ignore[import-not-found,import-untyped,unused-ignore]

from strata.errors import StrataError
from strata.ledger import disk
from strata.system import paths

SIGNATURE_SIZE = 64
lib.sodium_init()


class PrivateKey:
    def __init__(self, seed: bytes) -> None:
        if len(seed) != 32:
            raise ValueError("an Ed25519 seed is 32 bytes")
        public, self._secret = ffi.new("unsigned char[32]"), ffi.new("unsigned char[64]")
        lib.crypto_sign_seed_keypair(public, self._secret, seed)
        self.seed = seed
        self.public: bytes = ffi.buffer(public)[:]

    def sign(self, message: bytes) -> bytes:
        signed = ffi.new("unsigned char[]", SIGNATURE_SIZE + len(message))
        lib.crypto_sign(signed, ffi.NULL, message, len(message), self._secret)
        return bytes(ffi.buffer(signed, SIGNATURE_SIZE))


def is_signed(public: bytes, message: bytes, signature: bytes) -> bool:
    if len(public) != 32 or len(signature) != SIGNATURE_SIZE:
        return False
    signed = signature + message
    opened = ffi.new("unsigned char[]", len(signed))
    return bool(lib.crypto_sign_open(opened, ffi.NULL, signed, len(signed), public) == 0)


def key_path(store: str, public: bytes) -> str:
    return paths.join(store, "keys", public.hex() + ".key")


def find_key(store: str, public: bytes) -> PrivateKey | None:
    seed = disk.read(key_path(store, public), 0, 33)
    key = PrivateKey(seed) if len(seed) == 32 else None
    return key if key and key.public == public else None


def load_key(store: str, public: bytes) -> PrivateKey:
    if key := find_key(store, public):
        return key
    raise StrataError(
        "key_lost",
        f"The ledger's private key is missing or altered ({key_path(store, public)}). "
        "Put it back from a backup, or run `strata rotate-key --lost` to go on under a new one.",
    )


def save_key(store: str, key: PrivateKey) -> PrivateKey:
    disk.create_folder(paths.join(store, "keys"))
    disk.create(key_path(store, key.public), key.seed)
    return key


def new_key(store: str) -> PrivateKey:
    return save_key(store, PrivateKey(os.urandom(32)))
