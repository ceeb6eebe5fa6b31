"""The labels under which the index files a memory.

A label is a handle's key, or a fact about the memory. Those start with a space, as no key can.
"""

import re

from blake3 import blake3

from strata.encryption.stored import Cipher
from strata.memory.handles import CODE_TYPES, PATH_TYPES, name_of, type_of
from strata.memory.state import State
from strata.text import storable

PINNED = " is:pinned"
DUE = " is:due"
TODO = " is:todo"
INBOX = " is:inbox"  # it has no handle
FORMER = -1  # the `live_until` of a handle that the memory no longer has

_PRIVATE_FACTS = (" text:", " origin:", " key:", " place:")  # the others hold only ids and scopes
_MOST_MENTIONS = 20
_PATH_LIKE = r"(?<![\w/.:@*-])[\w.~/*-]{0,200}(?:[\w*]\.[A-Za-z]\w{1,9}|\w/)(?![\w/(-]|\.\w)"


def of_scope(scope: str) -> str:
    return f" scope:{scope}"


def of_text(text: str) -> str:
    return f" text:{blake3(text.encode()).hexdigest(12)}"


def of_link(target: str) -> str:
    return f" link:{target}"


def of_successor(id_: str) -> str:
    return f" successor:{id_}"


def of_origin(origin: str) -> str:
    return f" origin:{storable(origin)}"


def of_key(key: str) -> str:
    return f" key:{key}"


def of_session(session: str) -> str:
    return f" session:{session}"


def of_place(place: str) -> str:
    return f" place:{storable(place)}"


def stored(label: str, cipher: Cipher) -> str:
    """Return the label as the index holds it. A fact keeps its prefix, so that it can be listed."""
    if not label.startswith(" "):
        return cipher.term(label)
    prefix, colon, rest = label.partition(":")
    return prefix + colon + cipher.term(rest) if label.startswith(_PRIVATE_FACTS) else label


def is_counted(label: str) -> bool:
    """Say whether `holders` counts the label. Most facts are about one memory, and are not."""
    return label.startswith((" scope:", " key:")) or not label.startswith(" ")


def labels_of(state: State) -> set[str]:
    found = {*state.handles, of_scope(state.scope), of_text(state.text)}
    found.update(of_link(link.target) for link in state.links)
    found.update(map(of_key, state.having("keys")), map(of_origin, state.origins))
    found.update(map(of_place, places_of(state)))
    if state.author["session"]:
        found.add(of_session(state.author["session"]))
    if state.superseded_by:
        found.add(of_successor(state.superseded_by))
    facts = {
        PINNED: state.pinned,
        DUE: state.due is not None,
        TODO: state.kind == "todo",
        INBOX: not state.handles,
    }
    return found | {label for label, holds in facts.items() if holds}


def places_of(state: State) -> set[str]:
    return places_held(state) or _places_mentioned(state.text)


def places_held(state: State) -> set[str]:
    """Return the files and folders that a memory's handles name."""
    found = set()
    for key, held in state.handles.items():
        if type_of(key) in PATH_TYPES or (type_of(key) in CODE_TYPES and "::" in key):
            found.add(_place(name_of(key)))
        elif not type_of(key) and ("." in key or "/" in key):
            found.add(_place(held.spelling))
    return found - {""}


def _places_mentioned(text: str) -> set[str]:
    """Return what looks like a file's name, or a folder's with its slash. Imports have no more."""
    return set(map(_place, re.findall(_PATH_LIKE, text)[:_MOST_MENTIONS])) - {""}


def _place(name: str) -> str:
    """Drop what is no part of a path: a line, a symbol, `./`, and a folder's `/` or `/**`."""
    path = re.sub(r"::.*|(?::\d+)+$|#L\d+.*|(?:/\*{0,2})+$", "", name.replace("\\", "/"))
    return path.removeprefix("./").removeprefix("**/")
