"""Judge whether a name says that its value is secret, and whether a value looks like one."""

import re
from itertools import groupby
from typing import Literal

# Under a "password" name any literal value is secret. A "token" name is also used for other
# things, such as a parser's token or a sort key, so its value must look the part too.
Secrecy = Literal["password", "token"]

# A name can be secret only if it holds one of these, which spares most text all further work.
CLUES = (
    "pass", "pw", "secret", "token", "key", "auth", "cred", "cookie", "psk", "pin", "otp", "salt",
    "pat", "sig", "sess", "sid", "jwt", "bearer", "dsn", "licen", "mnemonic", "pepper",
    "code", "appid", "webhook",
)  # fmt: skip
_PASSWORD_ENDINGS = (
    "password", "passwd", "passphrase", "passcode", "secret", "apikey", "secretkey", "accesskey",
    "authkey", "privatekey", "masterkey", "authtoken", "apitoken", "accesstoken", "sshpass",
    "storepass", "keypass", "requirepass", "masterauth", "mnemonic",
)  # fmt: skip
_PASSWORD_WORDS = frozenset({"pw", "psk", "pword"})
_ORDINARY = ("bypass", "compass", "surpass", "overpass", "askpass", "lowpass", "highpass")
_TOKEN_WORDS = frozenset(
    {"key", "auth", "credential", "credentials", "cred", "creds", "cookie", "pin", "otp", "totp"}
    | {"salt", "pepper", "pat", "sig", "signature", "session", "sessionid", "sid", "jwt", "bearer"}
    | {"phpsessid", "jsessionid", "license", "licence", "dsn", "keys", "secrets", "authorization"}
)
# A name that ends in one of these is about a secret, and does not hold it.
_ABOUT_A_SECRET = frozenset(
    {"file", "path", "dir", "name", "id", "ids", "url", "uri", "type", "count", "length", "size"}
    | {"ttl", "limit", "env", "var", "stdin", "fd", "command", "cmd", "method", "mode", "enabled"}
    | {"required", "policy", "provider", "user", "username", "host", "port", "format", "field"}
    | {"arn", "ref", "store", "timeout", "usage", "region", "version", "prefix", "sock", "endpoint"}
    | {"algorithm", "alg", "alias", "authentication", "expiry", "days", "domain", "email", "rate"}
)
_NOT_SECRET = frozenset(
    {"public", "pub", "publishable", "no", "ask", "skip", "max", "min", "num", "is", "has", "use"}
    | {"cache", "sort", "primary", "foreign", "partition", "idempotency", "page", "next", "test"}
)
_QUALIFYING = frozenset(
    {"api", "secret", "access", "private", "master", "encryption", "signing", "license", "account"}
    | {"auth", "refresh", "bearer", "bot"}
)
_PLACEHOLDERS = ("example", "xxxx", "your", "changeme", "placeholder", "redacted", "...", "***")
_PUBLIC_STARTS = (
    "sha1-",
    "sha256-",
    "sha384-",
    "sha512-",
    "AAAA",
    "age1",
    "toolu_",
    "call_",
    "msg_",
)
_DIGEST_LENGTHS = (56, 64, 96, 128)  # and any up to a commit id's 40


def secrecy(name: str) -> Secrecy | None:
    """Judge a variable, an option, a header or a field: `DB_PASSWORD_PROD`, `--api-key`."""
    lowered = name.lower()
    if not any(clue in lowered for clue in CLUES) or name in ("PWD", "OLDPWD"):
        return None
    own = name.rpartition("/:")[2]  # npm puts a registry's address first: `//host/:_authToken`
    words = [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", own)]
    if lowered in ("code", "appid") or ("webhook" in words and words[-1] in ("webhook", "url")):
        return "token"
    if not words or words[-1] in _ABOUT_A_SECRET:
        # Vault's AppRole calls its password a secret id, and a session's id signs its user in.
        return "token" if words[-2:] in (["secret", "id"], ["role", "id"]) else None
    if any(word.endswith(_PASSWORD_ENDINGS) for word in words):
        return None if words[0] in ("no", "ask", "skip", "is", "has", "use") else "password"
    if not _NOT_SECRET.isdisjoint(words) and not (name.isupper() and words[0] == "test"):
        return None
    is_variable = name.isupper() and name != "KEY" and words[-1] in ("key", "token", "pat")
    is_qualified = ("key" in words or "token" in words) and not _QUALIFYING.isdisjoint(words)
    if is_variable or is_qualified:
        return "password"
    is_joined = any(word.endswith(("pass", "pwd")) and word not in _ORDINARY for word in words)
    if is_joined or not _PASSWORD_WORDS.isdisjoint(words):
        return "password"
    is_token = any(word.endswith("token") for word in words)
    if is_token or words[-1] in _TOKEN_WORDS or (name.isupper() and "key" in words):
        return "token"
    return None


def may_be_secret(value: str, under: Secrecy) -> bool:
    """Say whether a literal value under such a name is to be masked."""
    if value.lower() in _NO_SECRET or value.startswith("[masked ") or _is_path(value):
        return False
    if under == "password":
        return len(value) > 2
    is_word = re.fullmatch(
        r"[A-Za-z]?[a-z]{1,11}|[A-Z_]+|[A-Z]?[a-z]+(?:[-_.][A-Z]?[a-z]+)+", value
    )
    return len(value) >= 6 and not is_word and len(value.split()) < 3


_NO_SECRET = frozenset(
    {"true", "false", "yes", "no", "on", "off", "none", "null", "nil", "undefined", "required"}
    | {"string", "str", "stdin", "prompt", "ask", "bearer", "basic", "[withheld]"}
)


def _is_path(value: str) -> bool:
    if value.startswith(("./", "../", "~/", "file:", "op://", "env:", "arn:")):
        return True
    is_file = re.fullmatch(r"[\w./@-]+\.(?:pem|key|json|txt|crt|p12|jks|pub|ya?ml|env|asc)", value)
    return bool(is_file or re.fullmatch(r"(?:/[a-z_.-]+){2,}[\w./-]*", value))


def looks_real(value: str) -> bool:
    """Tell `hunter2hunter2` from `required`, `your-key-here` and `settings.API_KEY_2`."""
    if len(value) < 6 or any(word in value.lower() for word in _PLACEHOLDERS):
        return False
    is_code = re.fullmatch(r"[A-Za-z_]+(?:\.\w+)+|[A-Z]+(?:_[A-Z0-9]+)+|[~.]?/.*", value)
    has_letter = any(map(str.isalpha, value))
    return has_letter and not is_code and " " not in value and bool(re.search(r"[\d!#%^]", value))


def is_hexadecimal(value: str) -> bool:
    return not value.strip("0123456789abcdefABCDEF")


def looks_like_password(value: str) -> bool:
    """Tell `hunter22` from a path, a host, an option, a commit id or a name such as `db-2`."""
    if not 8 <= len(value) <= 64 or not value[0].isalnum() or is_hexadecimal(value):
        return False
    return all(char.isalnum() or char in "!#%^@" for char in value) and looks_real(value)


def looks_random(value: str) -> bool:
    """Tell a long key from a long name, a commit id, a digest or a UUID."""
    if value.startswith(_PUBLIC_STARTS):
        return False
    pieces = re.split(r"[-_/+=]", value)
    if hexadecimal := [piece for piece in pieces if re.fullmatch(r"(?:0x)?[0-9a-fA-F]{8,}", piece)]:
        size = max(len(piece.removeprefix("0x")) for piece in hexadecimal)
        if size > 40 and size not in _DIGEST_LENGTHS:
            return True
    rest = [piece for piece in pieces if not re.fullmatch(r"[0-9a-fA-F]*|[a-z]+|[A-Z]+", piece)]
    text = "".join(rest)
    if len(text) < 16 or max(map(len, rest)) < 10:
        return False
    # Names are made of words, and seldom change between letters and digits.
    in_words = sum(map(len, re.findall(r"[A-Z]?[a-z]{3,}", text)))
    changes = sum(1 for _ in groupby(text, str.isdigit)) - 1
    if text.islower() or text.isupper():
        return len(text) >= 20 and changes >= len(text) / 5
    capitals = sum(map(str.isupper, text))
    if changes >= 3:
        return in_words < len(text) * 0.7
    return in_words < len(text) * 0.5 and capitals > len(text) * 0.35
