"""Guess which words of a command are passwords, where no description of the program says.

Most guesses need a word that looks like a password, so that names, paths and numbers stay readable.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from os.path import basename

from operator_gate.programs import find_program
from strata.secret_names import looks_like_password, looks_real

_USER_OPTIONS = frozenset({"-u", "-U", "--user", "--username", "/u", "/U", "/ru", "/RU"})
_PASSWORD_OPTIONS = frozenset({"-p", "-P", "-K", "/p", "/P", "/rp", "/RP"})
# A program, a subcommand or an option with one of these in its name deals in credentials.
_TOPICS = ("passw", "login", "signin", "register", "auth", "user", "admin", "pw", "otp", "pfx")
_LONGEST_TOPIC = 30  # characters
_WORDS_READ = 40


def likely_passwords(argv: Sequence[str]) -> Iterator[str]:
    words = argv[:_WORDS_READ]
    yield from filter(_meets_a_password_policy, words[1:])
    is_known = find_program(basename(words[0])) is not None
    yield from _beside_a_user(words, is_known)
    # What a known program acts on may look like a password, and the owner must see it in a stop.
    if not is_known:
        yield from _after_a_topic(words)


def _meets_a_password_policy(word: str) -> bool:
    """Few words but a password have both cases, a digit and a sign, as `Summer2024!` does."""
    if len(word) < 8 or word.isalnum() or not looks_like_password(word):
        return False
    is_versioned = word.rpartition("@")[2].removeprefix("v").isdecimal() and word.count("@") == 1
    has_both_cases = word not in (word.lower(), word.upper())
    has_sign = any(sign in word for sign in "!#@")
    return has_both_cases and has_sign and any(map(str.isdigit, word)) and not is_versioned


def _beside_a_user(words: Sequence[str], is_known: bool) -> Iterator[str]:
    """Find `-u ann -p VALUE` and `-u ann:VALUE`. If the program is not known, any word will do."""
    start = next((at for at, word in enumerate(words) if word in _USER_OPTIONS), len(words))
    for option, following in pairwise([*words[start:], ""]):
        if option in _USER_OPTIONS:
            value = following.partition(":")[2].rsplit("@", 1)[0]
        elif option in _PASSWORD_OPTIONS:
            value = following
        else:
            value = option[2:] if option[:2] == "-p" and looks_like_password(option[2:]) else ""
        is_word = not is_known and len(value) > 4 and value.isalpha()
        if (
            (is_word or looks_real(value))
            and value[0] != "-"
            and not any(mark in value for mark in "/:=.")
        ):
            yield value


def _after_a_topic(words: Sequence[str]) -> Iterator[str]:
    """Find the password in `drush user:password ann VALUE`. A user's own name is left."""
    start = next((at for at, word in enumerate(words) if _is_topic(word)), len(words))
    for before, word in pairwise(words[start:]):
        if before not in _USER_OPTIONS and looks_like_password(word):
            yield word


def _is_topic(word: str) -> bool:
    name = basename(word).lower()
    return len(name) <= _LONGEST_TOPIC and " " not in name and any(t in name for t in _TOPICS)
