"""Follow literal text through variables, pipes and files, to the places that take a secret.

This part knows no syntax. `bash.py` and `powershell.py` walk their trees and report to a `Trace`.
A value stands for what it was made from, so decoding or trimming a text leaves it as it was.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from os.path import basename

from operator_gate.programs.credentials import reads_a_secret, secret_arguments
from operator_gate.records.masking.likely_passwords import likely_passwords
from operator_gate.values import UNKNOWN
from strata.secret_names import looks_real, may_be_secret, secrecy
from strata.secrets import secret_spans

LONGEST_SECRET = 4000
LONGEST_COMMAND = 20_000  # no record keeps more of one
_SHORTEST_PART = 3  # of a secret that is put together from several values
_MOST_VALUES = 200
_MOST_WORDS = 50  # of one command, which a glob may give thousands
_NAMING_MARKS = frozenset(
    ":= ('\""
)  # a secret that is known by its place has one of these before it
_PRINTERS = frozenset({"echo", "printf", "yes", "write-output"})
_READERS = frozenset({"cat", "head", "get-content", "gc", "type"})
_FILTERS = _READERS | {"tr", "base64", "tee", "tail", "rev", "xxd", "sed", "cut"}


class Trace:
    """What one script's variables and files hold so far, and the secrets found on the way."""

    def __init__(self, typed: str) -> None:
        self.variables: dict[str, str] = {}
        self.files: dict[str, str] = {}
        self._typed = typed
        self._assigned: list[str] = []
        self._found: set[str] = set()
        self._searched: set[tuple[str, ...]] = set()  # the reader and the tree report most twice

    def secrets(self) -> set[str]:
        """Return each secret, and each variable's value that is a part of one."""
        whole = "\0".join(self._found)
        parts = (value for value in self._assigned[:_MOST_VALUES] if len(value) >= _SHORTEST_PART)
        return self._found | {part for part in parts if part in whole}

    def add(self, secrets: Iterable[str]) -> None:
        self._found.update(secrets)

    def assign(self, name: str, value: str) -> None:
        self.variables[name] = value
        self._assigned.append(value)
        # In a script, unlike in a parser, a token is nearly always a credential.
        self.add(under_name("TOKEN" if name.lower() == "token" else name, value))

    def write(self, path: str, text: str) -> None:
        self.files[path] = text
        if secrecy(basename(path).removesuffix(".txt")):
            self.add(filter(looks_real, _lines(text)))

    def search(self, text: str) -> None:
        """Look into a text that expansion has made. What was typed is searched as a whole."""
        if not _NAMING_MARKS.isdisjoint(text) and text not in self._typed:
            self.add(in_text(text))

    def run(self, argv: Sequence[str], given: str = "", *, is_unwrapped: bool = False) -> str:
        """Note a command with what it is `given` on standard input, and return what it prints."""
        if tuple(argv) not in self._searched:
            self._searched.add(tuple(argv))
            self.add(secret_arguments(argv, is_unwrapped=is_unwrapped))
            self.add(likely_passwords(argv))
            for word in argv[1:_MOST_WORDS]:
                self.search(word)
        self.add(self._in_secret_files(argv) if self.files else ())
        if given and reads_a_secret(argv):
            self.add(_lines(given))
        elif argv[0] == "base64":  # as for a header or a manifest
            self.add(filter(looks_real, _lines(given)))
        printed = self._printed(argv, given)
        self.search(printed)
        return printed

    def run_unparsed(self, text: str) -> None:
        """What cannot be parsed still has words."""
        self.run([word.strip("'\"\\") for word in text.split()] or [""])

    def _printed(self, argv: Sequence[str], given: str) -> str:
        program, *words = argv
        if program.lower() in _PRINTERS:
            texts = [word for word in words if word[:2] not in ("-n", "-e") and "%s" not in word]
        elif program.lower() in _READERS and not given:
            texts = [self.files[word] for word in words if word in self.files]
        else:
            texts = [given] if given and program in _FILTERS else []
        return "\n".join(texts)[:LONGEST_SECRET] or UNKNOWN

    def _in_secret_files(self, argv: Sequence[str]) -> Iterator[str]:
        """Find what the script itself put in the file of an option such as `--password-file`."""
        for option, path in (*pairwise(argv), *(word.partition("=")[::2] for word in argv)):
            if path in self.files and secrecy(option.removesuffix("-file")):
                yield from _lines(self.files[path])


def under_name(name: str, value: str) -> Iterator[str]:
    if (under := secrecy(name)) and may_be_secret(value, under):
        yield value


def in_text(text: str) -> Iterator[str]:
    return (text[start:end] for _, start, end in secret_spans(text))


def _lines(text: str) -> list[str]:
    return text.replace("\\n", "\n").splitlines()
