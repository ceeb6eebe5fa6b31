"""Values that are only partly known.

A value is a `str` in which one private-use character stands for each unknown part. It can be
sliced, joined and parsed again as code, and what is unknown stays marked.
"""

from collections.abc import Iterable, Sequence

from strata.secrets import mask
from strata.system import paths
from strata.text import shorten

UNKNOWN = "\U0010ff00"  # some text
MAYBE_EMPTY = "\U0010ff01"  # some text or none: a variable that nothing here has set
FETCHED = "\U0010ff02"  # text that came from the network
COMMITTED = "\U0010ff03"  # the content of a file as git has stored it
UNKNOWN_MARKS = UNKNOWN + MAYBE_EMPTY + FETCHED + COMMITTED
MAX_VALUE = 8 << 20  # characters; a longer value counts as unknown
_LONGEST_SECRET = 4000


class Matched(str):
    """A path that a glob or a search chose, not one that somebody named.

    Where the disk could not be listed, or nothing matched, the text is the glob itself.
    """

    __slots__ = ()


def is_known(value: str) -> bool:
    return value.isascii() or not any(mark in value for mark in UNKNOWN_MARKS)


def absolute(value: str, cwd: str) -> str:
    """Make a value a path from `cwd`. `..` stays, since only the World knows the symlinks."""
    return value if value and value[0] in UNKNOWN_MARKS else paths.join(cwd, value)


def shown(value: str) -> str:
    """Return the value for a message, with an ellipsis for each unknown part."""
    return _replace_unknown(value, "…")


def literal(text: str) -> str:
    """Return outside text as a known value, so that it cannot pose as unknown."""
    return _replace_unknown(text, "\ufffd")


def _replace_unknown(text: str, mark: str) -> str:
    for unknown in UNKNOWN_MARKS:
        text = text.replace(unknown, mark)
    return text


def joined(texts: Sequence[str], separator: str = "") -> str:
    """Join values, so that what holds a matched path stays matched."""
    if sum(map(len, texts)) > MAX_VALUE:
        return UNKNOWN
    text = separator.join(texts)
    return Matched(text) if any(isinstance(one, Matched) for one in texts) else text


def like(model: str, text: str) -> str:
    """Return `text`, which was cut from `model`, marked as `Matched` if `model` is."""
    return Matched(text) if isinstance(model, Matched) else text


def safe(text: str, limit: int = 500) -> str:
    """Mask, then cut: a secret that was cut first would not be recognised."""
    return shorten(mask(shown(text[: limit + _LONGEST_SECRET])), limit)


def without(text: str, secrets: Iterable[str]) -> str:
    """Mask values that are known to be secret, though their shape does not tell."""
    for secret in sorted(secrets, key=len, reverse=True):
        text = text.replace(secret, "[masked secret]")
    return text
