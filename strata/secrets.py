"""Recognise secrets in a text, so that they never reach the ledger."""

import re
from collections.abc import Iterable, Iterator

from strata.secret_names import (
    CLUES,
    is_hexadecimal,
    looks_like_password,
    looks_random,
    looks_real,
    may_be_secret,
    secrecy,
)
from strata.secret_shapes import ANY_QUOTED, BY_CONTEXT, BY_PLACE, CERTAIN, SECRET_NAME

Span = tuple[str, int, int]  # the kind of secret, and where it starts and ends

MASK = r"\[masked [A-Za-z ]{1,24}\]"
_CLUES = {clue for _, clues, _ in CERTAIN + BY_PLACE + BY_CONTEXT for clue in clues}
# `NAME=value`, `name: value`, `"name": "value"`, `["NAME"] = "value"` and `("name", "value")`.
_SETTING = (
    r"""(?<![\w.-])(?P<name>[\w.-]{2,80})(?:\\?["']?\]?[ ]{0,3}(?P<sign>=>|:=|[=:])(?![=:])|"""
    r"""\\?["'],(?=[ ]?\\?["']))(?=[ ]{0,3}(?P<quote>b?\\?["'])?"""
    r"""(?P<secret>(?<=")[^"\n]{1,2000}?(?=\\?")|(?<=')[^'\n]{1,2000}|[^\s"'&;,|<>\\]{1,500}))"""
)
# `"name": "DB_PASSWORD", "value": "…"`, as in a container's environment.
_NAME_AND_VALUE = (
    r"""(?i)(?:name|key)\\?["']?[:=] ?\\?["']?(?P<name>[\w.-]{2,80})\\?["']?[,\s]{1,40}"""
    r"""\\?["']?(?:parameter)?value\\?["']?[:=] ?\\?["']?(?P<secret>[^\s"'\\]{1,2000})"""
)
_NAME_THEN_WORD = (
    r"""(?<![\w.-])(?P<name>[\w.-]{2,80})(?:(?P<sign>=)|:? )["']?"""
    r"""(?=(?P<secret>[A-Za-z0-9][\w!#%^@+/-]{5,500})(?![\w(\[]|\.\w))"""
)
_CALLS = ("passw", "bcrypt", "connect", "login", "auth", "credential")
_CALL = rf"(?i:{'|'.join(_CALLS)})\w{{0,30}}\(([^()\n]{{1,400}})"
# A client is often made from a user's name and a password: `Github("ann", "…")`.
_CONSTRUCTOR = rf"\b[A-Z]\w{{1,40}}\({ANY_QUOTED}, ?([^(),\n]{{1,100}})"
_INSERT = (
    r"(?i)insert into \S{1,100} ?\((?P<columns>[^()]{1,1000})\)\s{0,20}values ?\("
    r"(?P<values>[^;\n]{1,2000})"
)
_SQL_VALUE = r"\s*(?:\w+\()?(?:'([^']*)'|[^,']+)[^,]*"
_TEST_ID = r"(?<![\w./:-])(?P<name>[\w./:-]{1,400})\[(?P<secret>[^\s\]]{1,300})\]"
_SIGNING_IN = ("login", "signin", "sign_in", "auth", "passw", "token", "secret", "cred", "key")
_LONG_WORD = r"(?<![\w+/.~\\-])[\w+-][\w+/-]{19,}={0,2}(?![\w+/-]|\.[a-z]{1,4}\b)"


def _matches(text: str, shapes: Iterable[tuple[str, tuple[str, ...], str]]) -> Iterator[Span]:
    lowered = text.lower()
    present = {clue for clue in _CLUES if clue in lowered}
    for kind, clues, pattern in shapes:
        if not present.isdisjoint(clues):
            for match in re.finditer(pattern, text):
                start, end = match.span(match.lastgroup or 0)
                if not _is_reference(text[start:end]):
                    yield kind, start, end


def _is_reference(value: str) -> bool:
    """Tell a variable, a placeholder or a mask from a value."""
    is_variable = value[0] == "$" and (
        value[1:2] in "({" or value[1:].partition(":")[0].isidentifier()
    )
    return is_variable or value[0] in "<{[`…" or value.startswith(("$env:", "\\$"))


def _settings(text: str) -> Iterator[Span]:
    """Find values under secret names: in variables, headers, query strings, JSON and code."""
    lowered = text.lower()
    if not any(mark in text for mark in "=:,") or not any(clue in lowered for clue in CLUES):
        return
    for match in re.finditer(_SETTING, text):
        under, value = secrecy(match["name"]), match["secret"]
        if not under or _is_reference(value) or _ends_a_mask(match):
            continue
        is_spaced = text[match.end()] == " "
        if not match["quote"]:
            value = value.rstrip(")}]")
            if not value or _is_code(value, is_spaced):
                continue
        elif value[0] in " ,)|":
            continue  # the quote closes an earlier text
        elif not match["sign"] and not looks_real(value) and not _sets_a_variable(match):
            continue  # this is only a list of words
        is_sent = _is_in_a_request(match)
        # After `PASS: ` or `secret: ` there is often prose, and after a branch's `name:` a path.
        is_prose = is_spaced and "passw" not in match["name"].lower()
        may_be_other = is_prose or (match["sign"] == ":" and "/" in value)
        is_doubtful = may_be_other and not (match["quote"] or is_sent or looks_real(value))
        if may_be_secret(value, "password" if is_sent else under) and not is_doubtful:
            yield "password or key", match.start("secret"), match.start("secret") + len(value)


def _ends_a_mask(setting: re.Match[str]) -> bool:
    """In `[masked secret]: word`, nothing is being set."""
    end = setting.end("name") + 1
    return setting.string[end - 1] == "]" and bool(
        re.search(f"{MASK}$", setting.string[:end][-40:])
    )


def _is_in_a_request(setting: re.Match[str]) -> bool:
    """In a header, a query string or JSON, a token is a credential even if it is a plain word."""
    before, name = setting.string[max(0, setting.start() - 12) : setting.start()], setting["name"]
    is_quoted = before[-1:] in "'\""
    if setting["sign"] == "=":
        return before.endswith(("?", "&")) and name.lower().endswith(("token", "key"))
    is_header = "-" in name or before[:-1].endswith(("-H ", "--header ", "--header="))
    return is_quoted and (is_header or (bool(setting["quote"]) and name in ("token", "pin")))


def _sets_a_variable(pair: re.Match[str]) -> bool:
    """Tell `setenv("DB_PASSWORD", "value")` from a list of names."""
    is_first_argument = pair.string[: pair.start()].rstrip("\\\"'").endswith("(")
    return is_first_argument and pair["name"].isupper() and not pair["secret"].isupper()


def _is_code(value: str, is_spaced: bool) -> bool:
    """Tell `os.environ[`, `read_token()` or `self.password` from a value without quotes."""
    if re.match(r"[A-Za-z_][\w.]*[(\[]$|[a-z_]+(?:\.\w+)*\(|[a-z_]+\.[A-Za-z_.]+$", value):
        return True
    return is_spaced and value.replace("_", "").isalpha() and bool(secrecy(value))


def _named_values(text: str) -> Iterator[Span]:
    for match in re.finditer(_NAME_AND_VALUE, text) if "value" in text.lower() else ():
        under, value = secrecy(match["name"]), match["secret"]
        if under and may_be_secret(value, under) and not _is_reference(value):
            yield "password or key", *match.span("secret")


def _call_arguments(text: str) -> Iterator[Span]:
    """Find a password by its look among the arguments of `connect(…)`, `login(…)` and the like."""
    lowered = text.lower()
    calls = re.finditer(_CALL, text) if "(" in text and any(c in lowered for c in _CALLS) else ()
    has_two_texts = "(" in text and ("'," in text or '",' in text)
    for call in (*calls, *(re.finditer(_CONSTRUCTOR, text) if has_two_texts else ())):
        for literal in re.finditer(r"""(?<=["'])[^\s"'\\]+(?=\\?["'])""", call[1]):
            if looks_like_password(literal[0]):
                yield "password", call.start(1) + literal.start(), call.start(1) + literal.end()


def _inserted_values(text: str) -> Iterator[Span]:
    """Find what an SQL `INSERT` puts in a column with a secret name."""
    for insert in re.finditer(_INSERT, text) if "insert into" in text.lower() else ():
        values = re.compile(_SQL_VALUE).finditer(text, *insert.span("values"))
        for column, value in zip(insert["columns"].split(","), values, strict=False):
            if secrecy(column) == "password" and value[1] and not _is_reference(value[1]):
                yield "password", *value.span(1)


def _test_parameters(text: str) -> Iterator[Span]:
    """A test's id holds its parameters, as in `test_login[ann-hunter2]`."""
    if "[" not in text or "est" not in text:
        return
    for match in re.finditer(_TEST_ID, text):
        name, parts = match["name"].lower(), match["secret"].split("-")
        if "test" not in name:
            continue
        if any(word in name for word in _SIGNING_IN):
            is_secret = any(len(part) > (9 if part.isalpha() else 4) for part in parts)
            is_secret |= len(parts) > 1 and (
                "login" in name or "passw" in name
            )  # a user, then this
        else:
            is_secret = any(map(_is_strong_password, parts))
        if is_secret and not _is_reference(match["secret"]):
            yield "parameters", *match.span("secret")


def _is_strong_password(value: str) -> bool:
    return len(value) >= 10 and looks_real(value) and value not in (value.lower(), value.upper())


def secret_spans(text: str) -> Iterator[Span]:
    """Find whatever may be a secret by its shape, its place or its name."""
    yield from _matches(text, CERTAIN + BY_PLACE + BY_CONTEXT)
    yield from _settings(text)
    yield from _named_values(text)
    yield from _call_arguments(text)
    yield from _inserted_values(text)
    yield from _test_parameters(text)


def random_spans(text: str) -> Iterator[Span]:
    """Find long words that look random. Ids do too, so this is only for what an agent typed."""
    if all(len(word) < 20 for word in text.split()):
        return  # and no pattern is compiled
    for match in re.finditer(_LONG_WORD, text, re.ASCII):
        word = match[0]
        is_path = "/" in word and re.search(r"(?:^|/)[a-z_-]{3,}(?:/|$)", word)
        if not is_path and looks_random(word):
            yield "random value", *match.span()


def find_secret(text: str) -> str | None:
    """Return the kind of a secret in `text`, where there is good reason to think it is one."""
    for kind, _, _ in _matches(text, CERTAIN):
        return kind
    named = (
        span
        for span in _settings(text)
        if _ends_in_secret_name(text[max(0, span[1] - 40) : span[1]])
    )
    for kind, start, end in (*_matches(text, BY_PLACE), *named):
        if looks_real(text[start:end]):
            return kind
    return None


def find_secret_in_note(text: str) -> str | None:
    """Like find_secret, but under any secret name. A note is kept whole, so it cannot be masked."""
    if kind := find_secret(text):
        return kind
    if not any(clue in text.lower() for clue in CLUES):
        return None
    for match in re.finditer(_NAME_THEN_WORD, text):
        under, value = secrecy(match["name"]), match["secret"]
        if under and looks_real(value) and may_be_secret(value, under):
            is_long = len(value) >= 16 and value.isalnum()
            is_assigned = match["sign"] and (is_long or under == "password")
            # Under a name such as `key` or `session`, hexadecimal is more often an id.
            is_id = under == "token" and not match["name"].isupper() and is_hexadecimal(value)
            if (is_assigned and not is_id) or (under == "password" and looks_random(value)):
                return "password or key"
    return None


def _ends_in_secret_name(lead: str) -> bool:
    return bool(re.search(rf"""(?i){SECRET_NAME}\\?["']? *[=:] *\\?["']?$""", lead))


def masked(text: str, spans: Iterable[Span]) -> str:
    """Replace the spans. What is masked already stays as it is."""
    masks = re.finditer(MASK, text) if "[masked " in text else ()
    kept = {at for each in masks for at in range(*each.span())}
    pieces, done = [], 0
    for kind, start, end in sorted(spans, key=lambda span: span[1]):
        if start in kept:
            continue
        if start >= done:
            pieces += [text[done:start], f"[masked {kind}]"]
        done = max(done, end)
    return "".join([*pieces, text[done:]])


def mask(text: str) -> str:
    """Hide whatever may be a secret. This errs towards hiding, since nothing is refused for it."""
    return masked(text, secret_spans(text))
