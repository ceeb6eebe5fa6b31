"""The one spelling rule for handles, applied on every read and write."""

import re
from functools import lru_cache
from unicodedata import normalize

MAX_HANDLE = 500
# What follows these is a name in a file system, a program or a network, where spelling matters.
PATH_TYPES = frozenset({"file", "path", "dir", "folder"})
EXACT_TYPES = PATH_TYPES | {"symbol", "test", "url"}
CODE_TYPES = EXACT_TYPES - {"url"}


@lru_cache(maxsize=1024)  # the memories of one page share most of their handles
def key_of(handle: str) -> str:
    """Return the form under which two spellings of a handle are equal."""
    handle = handle.strip()
    prefix, colon, name = handle.partition(":")
    if _is_location(prefix if colon and not name.startswith("//") else handle):
        return handle
    if not colon:
        return fold(handle)
    prefix, name = fold(prefix), name.strip()
    return f"{prefix}:{name if prefix in EXACT_TYPES or _is_location(name) else fold(name)}"


def fold(text: str) -> str:
    """Apply NFC and case folding, and drop spaces, `_` and `-` except between digits."""
    parts = normalize("NFC", normalize("NFD", text).casefold()).replace("_", " ").replace("-", " ")
    folded = ""
    for part in parts.split():
        folded += "-" + part if folded[-1:].isdecimal() and part[0].isdecimal() else part
    return folded


def type_of(key: str) -> str:
    prefix, colon, name = key.partition(":")
    return prefix if colon and not name.startswith("//") else ""


def name_of(handle: str) -> str:
    return handle.partition(":")[2].strip() if type_of(handle) else handle


def looks_like_id(text: str) -> bool:
    return 8 <= len(text) <= 64 and not text.lower().strip("0123456789abcdef")


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", normalize("NFC", text))


def _is_location(text: str) -> bool:
    """Tell a path or a URL from a nested tag such as `Work/Plans`."""
    return "://" in text or text.startswith(("/", "~/")) or ("/" in text and "." in text)
