"""A Windows command line: its words, and its `/switches`."""

import re
from collections.abc import Sequence
from itertools import pairwise


def split_words(line: str, also_at: str = "") -> list[str]:
    """Split a command line at the spaces outside double quotes, and drop the quotes."""
    return [word.replace('"', "") for word in re.findall(rf'(?:"[^"]*"?|[^\s"{also_at}])+', line)]


class Switches:
    """A Windows program's words: its `/switches`, in lower case, and the rest."""

    def __init__(self, words: Sequence[str]) -> None:
        self.names: list[str] = []
        self.operands: list[str] = []
        for word in words:
            if is_switch(word):
                name = word.lower().lstrip("/")
                self.names += [name] if ":" in name else name.split("/")
            else:
                self.operands.append(word)

    def has(self, *names: str) -> bool:
        return any(name.partition(":")[0] in names for name in self.names)


def switch_values(words: Sequence[str]) -> dict[str, str]:
    """Return the word that follows each `/switch` or `-switch`, by its name in lower case."""
    return {one.lstrip("/-").lower(): word for one, word in pairwise(words) if one[:1] in "/-"}


def is_switch(word: str) -> bool:
    """Git Bash needs the slash doubled. `/s/q` is two switches, but `/tmp/x` is a path."""
    return (
        bool(re.fullmatch(r"//?(?:[\w?+-]+(?::.*)?|[a-zA-Z](?:/[a-zA-Z])+)", word))
        and word != "/tmp"
    )
