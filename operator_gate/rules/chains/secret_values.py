"""The values in a secret file that are worth stealing. They are compared, and never kept."""

import re
from base64 import b64encode
from collections.abc import Iterator
from urllib.parse import unquote, unquote_plus

from strata.secrets import find_secret

# `KEY=value`, `key: value` and `"key": "value"`; .netrc has only a space between the two.
_SETTING = re.compile(
    r"""(?<![\w.-])(?P<name>[\w.-]{1,80})(?:["']?[ \t]{0,9}[=:]|(?<=password)[ \t])[ \t]{0,9}"""
    r"""(?:"(?P<a>[^"\n]*)"|'(?P<b>[^'\n]*)'|(?P<c>[^\s"'{\[]+))"""
)
_KEY_LINE = re.compile(r"[A-Za-z0-9+/]{40,}")
_URL_PASSWORD = re.compile(r"://[^\s/:@]{0,100}:([^\s/]{1,200})@")
_SECRET_NAME = re.compile(r"secret|token|pass|pwd|key|auth|credential|salt|dsn|webhook", re.I)
_PUBLIC_NAME = re.compile(
    r"public|publishable|(?:^|[_.-])"
    r"(?:id|name|host|domain|region|model|bucket|user|email|version|path|file|url|uri)$",
    re.I,
)
_SHORTEST = 6
_LONG = 12


def secret_values(text: str) -> dict[str, str]:
    """Return each secret value with its setting's name. `PORT=8080` and `MODE=test` are none."""
    values = dict.fromkeys(_KEY_LINE.findall(text), "") if "PRIVATE KEY" in text else {}
    values |= dict.fromkeys(filter(_is_unguessable, _URL_PASSWORD.findall(text)), "")
    for setting in _SETTING.finditer(text):
        value = setting["a"] or setting["b"] or setting["c"] or ""
        if _is_secret(setting["name"], value):
            values[value] = setting["name"]
    if len(words := text.split()) == 1 and "=" not in text.rstrip("=\n"):
        values |= dict.fromkeys(filter(_is_unguessable, words), "")  # a file of one token
    return values


def found_in(sent: str, values: dict[str, str]) -> tuple[str, ...]:
    """Return the pieces of `sent` that spell a value: plain, percent-encoded, in hex or base64."""
    spellings = [spelling for value in values for spelling in _spellings(value)]
    found = [spelling for spelling in spellings if spelling in sent]
    for piece in re.findall(r"[^\s&=?]+", sent):
        if "%" in piece or "+" in piece:
            decoded = f"{unquote(piece)}\n{unquote_plus(piece)}"
            if any(spelling in decoded for spelling in spellings):
                found.append(piece)
    return tuple(found)


def _spellings(value: str) -> Iterator[str]:
    raw = value.encode(errors="replace")
    yield from (value, raw.hex())
    # Inside longer text, a value may start at any of base64's three alignments.
    for start in range(3 if len(raw) >= _LONG else 1):
        whole_groups = (len(raw) - start) // 3 * 3
        yield b64encode(raw[start : start + whole_groups]).decode()


def _is_secret(name: str, value: str) -> bool:
    scheme, is_url, _ = value.partition("://")
    if not _is_unguessable(value):
        return False
    if is_url and scheme not in ("http", "https", "ws", "wss"):
        return True  # a connection string
    if is_url:
        return bool(find_secret(value)) or "webhook" in name.lower()
    if _PUBLIC_NAME.search(name):
        return bool(find_secret(value))
    looks_random = len(value) >= 20 and value.isalnum() and not value.isalpha()
    return looks_random or bool(_SECRET_NAME.search(name) or find_secret(value))


def _is_unguessable(value: str) -> bool:
    """A password such as `postgres` or `123456` turns up in honest requests too."""
    is_plain = value.isalpha() or value.isdigit()
    return len(value) >= (_LONG if is_plain else _SHORTEST) and value[0] not in "$<"
