"""Other people's text, made safe to show."""

# Spaces that hold their neighbours together. They show as a space, and hide nothing.
_FIXED_SPACES = "\u00a0\u2007\u2009\u202f\u3000"
_JOINERS = "\u200c\u200d"
# The flags of England, Scotland and Wales are a black flag and a code in invisible tag letters.
_FLAGS = tuple(
    "\U0001f3f4" + "".join(chr(0xE0000 + ord(letter)) for letter in code) + "\U000e007f"
    for code in ("gbeng", "gbsct", "gbwls")
)
_FIRST_JOINING_SCRIPT = "\u0600"  # Arabic. Latin, Greek and Cyrillic letters come before it.


def visible(text: str, *, keep: str = "") -> str:
    """Spell out what a terminal would obey or hide (escapes, bidi marks), except `keep`.

    Invisible characters that ordinary writing needs, in emoji or in Persian, stay as they are.
    """
    if text.isprintable():
        return text
    for flag in _FLAGS:
        if flag in text:
            return flag.join(visible(part, keep=keep) for part in text.split(flag))
    return "".join(
        char
        if char.isprintable() or char in keep + _FIXED_SPACES or _joins(text, at)
        else char.encode("unicode_escape").decode()
        for at, char in enumerate(text)
    )


def _joins(text: str, at: int) -> bool:
    """Say whether this is a joiner where one has a visible effect: after an emoji, or after a
    letter of a script that joins its letters."""
    before = text[at - 1] if at else ""
    return text[at] in _JOINERS and before >= _FIRST_JOINING_SCRIPT and before.isprintable()


def storable(text: str) -> str:
    """Spell out lone surrogates, which a file's name may hold and SQLite does not take."""
    return text if text.isascii() else text.encode(errors="backslashreplace").decode()


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
